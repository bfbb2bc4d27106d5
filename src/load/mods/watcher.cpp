#include <starwake/load/watcher.hpp>

#include <fmt/format.h>

#include <algorithm>
#include <set>

namespace starwake::load {
namespace {

/// Zipping a mod again gives every file a new version, but most keep their checksums.
bool is_unchanged(const File& before, const File& after) {
    if (!after.checksum) return before.version == after.version;
    return before.checksum == after.checksum && before.version.size == after.version.size &&
           before.label == after.label;
}

void add_changes(const FilesById& before, const FilesById& after, std::vector<Change>& changes) {
    for (const auto& [id, file] : after) {
        const auto old = before.find(id);
        if (old == before.end() || !is_unchanged(old->second, file))
            changes.push_back({file.kind, id, file.name});
    }
    for (const auto& [id, file] : before) {
        if (!after.contains(id)) changes.push_back({file.kind, id, file.name});
    }
}

std::vector<Change> changes_between(const Files& before, const Files& after) {
    std::vector<Change> changes;
    for (const Kind kind : all_kinds) add_changes(before.all(kind), after.all(kind), changes);
    add_changes(before.sheet_data(), after.sheet_data(), changes);
    return changes;
}

bool is_newly_empty(const Change& change, const Files& files) {
    const File* file = files.find(change.kind, change.id);
    return file != nullptr && file->version.size == 0;
}

}  // namespace

std::string describe_reload(std::span<const Change> changes) {
    std::set<std::string_view> names;
    for (const Change& change : changes) {
        if (!change.name.empty()) names.insert(change.name);
    }
    if (names.empty()) return "Reloaded";
    if (names.size() <= 2) return fmt::format("Reloaded {}", fmt::join(names, " and "));
    return fmt::format("Reloaded {} and {} other files", *names.begin(), names.size() - 1);
}

Watcher::Watcher(std::filesystem::path game, std::vector<std::filesystem::path> mods)
    : game_{std::move(game)}, mods_{std::move(mods)}, reported_{list()}, seen_{reported_} {}

Watcher::Listing Watcher::list() const {
    Diagnostics diagnostics;
    Files files = Files::from_folders(game_, mods_, diagnostics);
    return {std::move(files), diagnostics.text()};
}

std::vector<Change> Watcher::poll(Time now, bool notified) {
    notified_ = notified_ || notified;
    if (now < (notified_ || report_at_ ? next_listing_ : next_fallback_listing_)) return {};
    notified_ = false;
    next_fallback_listing_ = now + fallback_interval;
    Listing listing = list();
    const std::vector<Change> fresh = changes_between(seen_.files, listing.files);
    if (listing.faults != seen_.faults || !fresh.empty()) {
        const bool emptied = std::ranges::any_of(
            fresh, [&](const Change& change) { return is_newly_empty(change, listing.files); });
        seen_ = std::move(listing);
        report_at_ = now + (emptied ? empty_file_grace : settle_time);
        next_listing_ = now + settle_time;
        return {};
    }
    // It is kept for the sake of a zip that was made again, which would otherwise be unpacked each time.
    seen_ = std::move(listing);
    next_listing_ = now + interval;
    if (!report_at_ || now < *report_at_) return {};
    report_at_.reset();

    std::vector<Change> changes = changes_between(reported_.files, seen_.files);
    // A file that was refused is in neither list, yet its coming or going changes what a load reports.
    if (seen_.faults != reported_.faults) changes.push_back({Kind::settings, {}, {}});
    reported_ = seen_;
    return changes;
}

}  // namespace starwake::load
