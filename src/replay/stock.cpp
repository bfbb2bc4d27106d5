// A manifest is a line "rules VERSION", a line "campaign STAGE...", and for each file a line
// "DIGEST NAME REASON...".

#include <starwake/replay/stock.hpp>

#include <fmt/format.h>
#include <fmt/ranges.h>
#include <sodium.h>

#include <algorithm>
#include <iterator>
#include <map>
#include <set>
#include <sstream>

namespace starwake::replay {
namespace {

constexpr std::array manifest_texts{
#include "releases/1.inc"
    ,
#include "releases/2.inc"
};

using Digests = std::map<std::string, std::string>;

struct Manifest {
    std::int32_t rules_version = 0;
    std::vector<std::string> campaign;
    std::map<std::string, Digests> files_by_reason;
};

/// The hash is a cryptographic one, so that a file cannot be altered to match.
std::string digest_of(std::string_view bytes) {
    static const int ready = sodium_init();
    if (ready < 0) throw std::runtime_error{"libsodium cannot be started"};
    std::array<unsigned char, crypto_generichash_BYTES_MIN> digest{};
    crypto_generichash(digest.data(), digest.size(), reinterpret_cast<const unsigned char*>(bytes.data()),
                       bytes.size(), nullptr, 0);
    return fmt::format("{:02x}", fmt::join(digest, ""));
}

Manifest read_manifest(const char* text) {
    Manifest manifest;
    std::istringstream lines{text};
    for (std::string line; std::getline(lines, line);) {
        std::istringstream stream{line};
        const std::vector<std::string> words{std::istream_iterator<std::string>{stream}, {}};
        if (words.empty()) continue;
        if (words[0] == "rules") {
            manifest.rules_version = std::stoi(words.at(1));
        } else if (words[0] == "campaign") {
            manifest.campaign.assign(words.begin() + 1, words.end());
        } else {
            for (std::size_t i = 2; i < words.size(); ++i)
                manifest.files_by_reason[words[i]][words[1]] = words[0];
        }
    }
    return manifest;
}

/// The first release's manifest lists each wall twice: as its image, and as its mask.
bool is_carried_in(std::uint32_t format, std::string_view name) {
    return !name.ends_with(format == 1 ? ".mask" : ".png");
}

bool offers(const Manifest& manifest, std::span<const std::string> stages) {
    return stages.size() == 1 || std::ranges::equal(stages, manifest.campaign);
}

/// Gives nothing if the release cannot start such a run.
std::optional<Digests> expected_files(const Manifest& manifest, const Header& header) {
    if (header.setup.rules_version != manifest.rules_version) return std::nullopt;
    if (!offers(manifest, header.stages)) return std::nullopt;
    std::vector<std::string> reasons{"always"};
    for (const std::string& stage : header.stages) reasons.push_back("stage:" + stage);
    for (const std::string& ship : header.ships) reasons.push_back("ship:" + ship);
    Digests expected;
    for (const std::string& reason : reasons) {
        const auto files = manifest.files_by_reason.find(reason);
        if (files == manifest.files_by_reason.end()) return std::nullopt;
        expected.insert(files->second.begin(), files->second.end());
    }
    std::erase_if(expected, [&](const auto& file) { return !is_carried_in(header.format, file.first); });
    return expected;
}

bool are_exactly(std::span<const NamedBytes> content, Digests expected) {
    const auto take = [&](const NamedBytes& file) {
        const auto entry = expected.extract(file.name);
        return entry && entry.mapped() == digest_of(file.bytes);
    };
    return content.size() == expected.size() && std::ranges::all_of(content, take);
}

const auto& manifests() {
    static const auto all = [] {
        std::array<Manifest, manifest_texts.size()> read;
        std::ranges::transform(manifest_texts, read.begin(), read_manifest);
        return read;
    }();
    return all;
}

}  // namespace

bool may_be_stock(std::span<const std::string> stages) {
    return std::ranges::any_of(manifests(),
                               [&](const Manifest& manifest) { return offers(manifest, stages); });
}

bool is_stock(const Header& header, std::span<const NamedBytes> content) {
    return std::ranges::any_of(manifests(), [&](const Manifest& manifest) {
        std::optional<Digests> expected = expected_files(manifest, header);
        return expected && are_exactly(content, std::move(*expected));
    });
}

std::string write_manifest(std::span<const std::string> campaign, std::span<const FileGroup> groups) {
    std::map<std::string, std::string> lines;
    std::set<std::string> always;
    for (const FileGroup& group : groups) {
        for (const NamedBytes& file : group.files) {
            // A reason must stand somewhere, even that of the default ship, whose files are always carried.
            const bool names_reason = file.name.starts_with("ships/") && group.reason.starts_with("ship:");
            if (always.contains(file.name) && !names_reason) continue;
            if (group.reason == "always") always.insert(file.name);
            std::string& line = lines[file.name];
            if (line.empty()) line = digest_of(file.bytes) + " " + file.name;
            line += " " + group.reason;
        }
    }
    std::string text =
        fmt::format("R\"(\nrules {}\ncampaign {}\n", sim::newest_rules_version, fmt::join(campaign, " "));
    for (const auto& [name, line] : lines) text += line + "\n";
    return text + ")\"\n";
}

}  // namespace starwake::replay
