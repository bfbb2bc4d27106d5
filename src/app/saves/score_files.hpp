#pragma once

#include <starwake/app/save_folder.hpp>
#include <starwake/play/scores.hpp>
#include <starwake/play/unlocks.hpp>

#include <nlohmann/json_fwd.hpp>

#include <mutex>

namespace starwake::app {

nlohmann::json table_to_json(const play::TableKey& table);
nlohmann::json score_to_json(const play::Score& score);
/// These throw nlohmann::json::exception if a member is missing or of the wrong type.
play::TableKey table_from_json(const nlohmann::json& json);
play::Score score_from_json(const nlohmann::json& json);

/// scores.json and progress.json, which two copies of the game add to, and so must merge. Any thread may add
/// and read while one saves. What could not be saved is still read back, and is tried again with the next
/// save.
class ScoreFiles {
public:
    explicit ScoreFiles(SaveFolder& folder) : folder_{folder} {}

    void add(const play::Score& score);
    void add(const play::Unlocks& unlocks);

    /// Each is true if nothing is left unsaved.
    bool save();
    bool save_unlocks();

    play::ScoreBook book();
    /// Gives nothing if there are scores that cannot be read.
    std::optional<play::ScoreBook> whole_book();
    play::Unlocks unlocks();

private:
    bool read_book(play::ScoreBook& book);
    bool save_scores();

    template <typename Value>
    Value copy_of(const Value& member) {
        const std::scoped_lock lock{mutex_};
        return member;
    }

    SaveFolder& folder_;
    std::mutex mutex_;
    std::vector<play::Score> unsaved_scores_;
    play::Unlocks unsaved_unlocks_;
};

}  // namespace starwake::app
