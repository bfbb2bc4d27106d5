#include "listing.hpp"

#include <starwake/base/utf8.hpp>

namespace starwake::net::transport {
namespace {

constexpr std::uint8_t listing_version = 1;
/// It makes a query as long as the longest answer.
using QueryPadding = Bytes<sizeof listing_version + sizeof(Tag) + listed_name_limit>;
constexpr std::size_t listed_game_limit = 64;
constexpr Duration listed_time = 4s;

}  // namespace

std::string printable_name(std::string_view name) {
    const std::string valid = valid_utf8(name.substr(0, 2 * listed_name_limit));
    std::string kept;
    for (std::size_t start = 0, end = 0; start < valid.size(); start = end) {
        for (end = start + 1; end < valid.size() && (valid[end] & 0xC0) == 0x80;) ++end;
        const std::string_view letter = std::string_view{valid}.substr(start, end - start);
        // The last two ranges hold the line separators and the marks that turn the direction of text.
        const bool is_control = letter < " " || (letter >= "\x7F" && letter <= "\xC2\x9F") ||
                                (letter >= "\xE2\x80\xA8" && letter <= "\xE2\x80\xAE") ||
                                (letter >= "\xE2\x81\xA6" && letter <= "\xE2\x81\xA9");
        if (kept.size() + letter.size() > listed_name_limit) break;
        if (!is_control) kept += letter;
    }
    return kept;
}

std::string Listing::answer(const Datagram& query, Time now) {
    Bytes<8> nonce;
    QueryPadding padding;
    const AddressScope scope = scope_of(query.route.address.ip);
    if (!unpack(query.bytes, Kind::lan_query, nonce, padding) || scope == AddressScope::internet ||
        scope == AddressScope::unusable || !answers_.spend(now, 10ms, 1s)) {
        return {};
    }
    return pack(Kind::lan_answer, nonce, listing_version, tickets_.make(pack(query.route.address.ip), now),
                name_);
}

std::string GameList::query() const {
    return pack(Kind::lan_query, nonce_, QueryPadding{});
}

void GameList::receive(const Datagram& answer, Time now) {
    Bytes<8> nonce;
    std::uint8_t version = 0;
    Tag ticket;
    std::string_view name;
    if (!unpack(answer.bytes, Kind::lan_answer, nonce, version, ticket, name) || nonce != nonce_) return;
    const Entry heard{{answer.route.address, printable_name(name), version == listing_version, ticket}, now};
    const auto known = std::find_if(entries_.begin(), entries_.end(), [&](const Entry& entry) {
        return entry.game.address == heard.game.address;
    });
    if (known != entries_.end()) {
        *known = heard;
    } else if (entries_.size() < listed_game_limit) {
        entries_.push_back(heard);
    }
}

std::vector<ListedGame> GameList::games(Time now) {
    std::erase_if(entries_, [now](const Entry& entry) { return now - entry.heard > listed_time; });
    std::vector<ListedGame> games;
    games.reserve(entries_.size());
    for (const Entry& entry : entries_) games.push_back(entry.game);
    return games;
}

}  // namespace starwake::net::transport
