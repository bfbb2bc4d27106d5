#include "art_exchange.hpp"

#include <starwake/language/tr.hpp>
#include <starwake/ui/services.hpp>

namespace starwake::ui {
namespace {

template <typename Result>
bool is_done(const std::future<Result>& job) {
    return job.valid() && job.wait_for(std::chrono::seconds{0}) == std::future_status::ready;
}

}  // namespace

bool ArtOffer::is_current() const {
    return !packing_.valid() && mods_ == context_.services.content_service.active_mods();
}

void ArtOffer::update(net::HostMatch& match) {
    try {
        if (is_done(packing_)) match.offer_art(packing_.get());
    } catch (const std::runtime_error& fault) {
        context_.complain(tr("The art and sound of your mods cannot be sent: {0}", fault.what()));
    }
    if (packing_.valid() || is_current() || match.phase() != net::MatchPhase::lobby) return;
    mods_ = context_.services.content_service.active_mods();
    match.offer_art({});
    packing_ = context_.services.online->pack_art();
}

void ArtReceipt::update(net::GuestMatch& match) {
    const net::Room& room = match.room();
    try {
        if (is_done(unpacking_)) loan_ = unpacking_.get()();
    } catch (const std::runtime_error& fault) {
        context_.complain(tr("The host's art and sound cannot be used: {0}", fault.what()));
    }
    if (taken_ != room.art_number) loan_.reset();
    if (std::optional<std::string> zip = unpacking_.valid() ? std::nullopt : match.take_art()) {
        taken_ = room.art_number;
        unpacking_ = context_.services.online->unpack_art(std::move(*zip));
    }

    if (room.art_size == 0) {
        state_ = State::none;
    } else if (unpacking_.valid() || match.art_download().total > 0) {
        state_ = State::coming;
    } else {
        state_ = loan_ ? State::in_use : taken_ == room.art_number ? State::refused : State::offered;
    }
}

std::string size_text(std::size_t bytes) {
    if (bytes <= 999'000) return tr("{0} kB", (bytes + 999) / 1000);
    const std::size_t tenths = (bytes + 99'999) / 100'000;
    return tr_as("a size: whole megabytes and tenths", "{0}.{1} MB", tenths / 10, tenths % 10);
}

}  // namespace starwake::ui
