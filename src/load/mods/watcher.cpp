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
            if (old == nullptr || old->label != file.label || old->size != file.size ||
                old->changed != file.changed) {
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
    return file != nullptr && file->size == 0;
}

}  // namespace

Watcher::Watcher(std::filesystem::path game, std::vector<std::filesystem::path> mods)
    : game_{std::move(game)}, mods_{std::move(mods)}, told_{list()}, seen_{told_} {}

Watcher::Listing Watcher::list() const {
    Diagnostics diagnostics;
    Files files = Files::from_folders(game_, mods_, diagnostics);
    return {std::move(files), diagnostics.text()};
}

std::vector<Change> Watcher::poll(Time now, bool stirred) {
    stirred_ = stirred_ || stirred;
    if (now < (stirred_ || tell_at_ ? next_look_ : next_unprompted_look_)) return {};
    stirred_ = false;
    next_unprompted_look_ = now + unprompted;
    Listing listing = list();
    const std::vector<Change> fresh = changes_between(seen_.files, listing.files);
    if (listing.faults != seen_.faults || !fresh.empty()) {
        const bool emptied = std::ranges::any_of(
            fresh, [&](const Change& change) { return is_newly_empty(change, listing.files); });
        seen_ = std::move(listing);
        tell_at_ = now + (emptied ? patience : settling);
        next_look_ = now + settling;
        return {};
    }
    next_look_ = now + interval;
    if (!tell_at_ || now < *tell_at_) return {};
    tell_at_.reset();

    std::vector<Change> changes = changes_between(told_.files, listing.files);
    // A file that was refused is in neither list, yet its coming or going changes what a load reports.
    if (listing.faults != told_.faults) changes.push_back({Kind::settings, {}, {}});
    told_ = std::move(listing);
    return changes;
}

}  // namespace starwake::load
