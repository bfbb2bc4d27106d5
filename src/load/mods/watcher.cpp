#include <starwake/load/watcher.hpp>

#include <algorithm>

namespace starwake::load {
namespace {

std::vector<Change> changes_between(const Files& before, const Files& after) {
    std::vector<Change> changes;
    for (std::size_t i = 0; i < kind_count; ++i) {
        const auto kind = static_cast<Kind>(i);
        for (const auto& [id, file] : after.all(kind)) {
            const File* old = before.find(kind, id);
            if (old == nullptr || old->version != file.version) {
                changes.push_back({kind, id, file.name});
            }
        }
        for (const auto& [id, file] : before.all(kind)) {
            if (after.find(kind, id) == nullptr) changes.push_back({kind, id, file.name});
        }
    }
    return changes;
}

bool is_newly_empty(const Change& change, const Files& files) {
    const File* file = files.find(change.kind, change.id);
    return file != nullptr && file->version.size == 0;
}

}  // namespace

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
    next_listing_ = now + interval;
    if (!report_at_ || now < *report_at_) return {};
    report_at_.reset();

    std::vector<Change> changes = changes_between(reported_.files, listing.files);
    // A file that was refused is in neither list, yet its coming or going changes what a load reports.
    if (listing.faults != reported_.faults) changes.push_back({Kind::settings, {}, {}});
    reported_ = std::move(listing);
    return changes;
}

}  // namespace starwake::load
