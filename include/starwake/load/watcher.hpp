#pragma once

#include <chrono>
#include <filesystem>
#include <string>
#include <vector>

#include <starwake/load/files.hpp>

namespace starwake::load {

/// A Change is a file that was saved, added or removed. One with no name stands for a change in what listing
/// the folders reports.
struct Change {
    Kind kind = Kind::settings;  ///< affects_play() says whether this kind can change a run.
    std::string id;
    std::string name;  ///< This is a path such as "stages/cave.toml".
};

/// Returns a short line such as "Reloaded stages/cave.toml".
std::string describe_reload(std::span<const Change> changes);

/// Notices saved files by listing the folders now and then, which works with any editor and file system.
class Watcher {
public:
    using Time = std::chrono::milliseconds;

    /// The folders are listed at most this often.
    static constexpr Time interval{50};
    /// They are listed at least this often, to catch changes for which no notification comes.
    static constexpr Time fallback_interval{5000};
    /// A change is told once a listing at least this much later finds nothing further, so that a save made in
    /// several steps is seen whole. One that pauses for longer is told twice.
    static constexpr Time settle_time{15};
    /// An empty file is given this long to fill: a paint program empties it first, and then takes its time.
    static constexpr Time empty_file_grace{1000};

    /// Make it before the first load, so that no save falls between the two.
    Watcher(std::filesystem::path game, std::vector<std::filesystem::path> mods);

    /// Call it in every frame with a steady clock's time, and whether anything in the folders may have
    /// changed since the last call. When it gives changes, list the files and load again.
    std::vector<Change> poll(Time now, bool notified);

    /// Returns how long a caller with nothing else to do may sleep between polls.
    Time longest_sleep() const { return report_at_ ? settle_time : interval; }

private:
    struct Listing {
        Files files;
        std::string faults;
    };

    Listing list() const;

    std::filesystem::path game_;
    std::vector<std::filesystem::path> mods_;
    Listing reported_;
    Listing seen_;
    std::optional<Time> report_at_;
    Time next_listing_{};
    Time next_fallback_listing_{};
    bool notified_ = false;  ///< A notification has come since the last listing.
};

}  // namespace starwake::load
