#include "score_files.hpp"

#include "json_file.hpp"

#include <charconv>

namespace starwake::app {
namespace {

constexpr JsonFile scores_json{"scores.json", 3}, progress_json{"progress.json", 2};

/// Version 1 has a score's player and continues only in its ID, which is REPLAY/PLAYER/CONTINUES.
void upgrade_version_1(std::vector<play::Score>& scores) {
    std::set<std::string> two_player_replays;
    for (play::Score& score : scores) {
        if (score.id.starts_with(score.replay + "/2/")) two_player_replays.insert(score.replay);
        if (const std::size_t slash = score.id.rfind('/'); slash != std::string::npos)
            std::from_chars(score.id.data() + slash + 1, score.id.data() + score.id.size(), score.continues);
    }
    for (play::Score& score : scores) score.table.players = two_player_replays.contains(score.replay) ? 2 : 1;
}

JsonReader score_reader(play::ScoreBook& book) {
    return [&book](const Json& json) {
        std::vector<play::Score> scores;
        for (const Json& entry : json.at("scores").get_ref<const Json::array_t&>())
            scores.push_back(score_from_json(entry));
        if (json.at("version").get<double>() < 2) upgrade_version_1(scores);
        book = play::ScoreBook{std::move(scores)};
    };
}

JsonReader unlocks_reader(play::Unlocks& unlocks) {
    return [&unlocks](const Json& json) {
        auto reached = json.at("reached").get<play::Unlocks>();
        unlocks.merge(json.at("version").get<double>() < 2 ? play::with_whole_bosses(reached)
                                                           : std::move(reached));
    };
}

}  // namespace

play::TableKey table_from_json(const Json& json) {
    const auto text = [&](const char* key) { return json.at(key).get<std::string>(); };
    const auto difficulty =
        named_member(json, "difficulty", difficulty_names, static_cast<int>(Difficulty::normal));
    return {text("course"),
            text("ship"),
            static_cast<Difficulty>(difficulty),
            text("mods"),
            json.value("assisted", false),
            whole_member(json, "players", 1, 1, 2),
            json.value("release", std::string{play::release_of_old_table(text("course"))})};
}

Json table_to_json(const play::TableKey& table) {
    return {{"course", table.mode},
            {"ship", table.ship},
            {"difficulty", difficulty_names.at(static_cast<std::size_t>(table.difficulty))},
            {"mods", table.mods},
            {"assisted", table.assisted},
            {"players", table.players},
            {"release", table.release}};
}

play::Score score_from_json(const Json& json) {
    const auto text = [&](const char* key) { return json.at(key).get<std::string>(); };
    return {.id = text("id"),
            .table = table_from_json(json),
            .initials = text("initials"),
            .points = whole_member<std::int64_t>(json, "points", 0, 0, largest_saved_number),
            .stage = whole_member(json, "stage", 1, 1, 1'000'000),
            .cleared = json.value("cleared", false),
            .date = whole_member<std::int64_t>(json, "date", 0, 0, largest_saved_number),
            .replay = text("replay"),
            .continues = whole_member(json, "continues", 0, 0, 1'000'000)};
}

Json score_to_json(const play::Score& score) {
    Json json = table_to_json(score.table);
    json.update(Json{{"id", score.id},
                     {"initials", score.initials},
                     {"points", score.points},
                     {"stage", score.stage},
                     {"cleared", score.cleared},
                     {"continues", score.continues},
                     {"date", score.date},
                     {"replay", score.replay}});
    return json;
}

void ScoreFiles::add(const play::Score& score) {
    const std::scoped_lock lock{mutex_};
    unsaved_scores_.push_back(score);
}

void ScoreFiles::add(const play::Unlocks& unlocks) {
    const std::scoped_lock lock{mutex_};
    unsaved_unlocks_.insert(unlocks.begin(), unlocks.end());
}

bool ScoreFiles::read_book(play::ScoreBook& book) {
    // They are copied first, or one that is saved meanwhile could be missed in both places.
    const std::vector<play::Score> unsaved = copy_of(unsaved_scores_);
    const bool whole = read_json(folder_, scores_json, score_reader(book));
    for (const play::Score& score : unsaved) book.put(score);
    return whole && !folder_.has_set_aside(scores_json.name);
}

play::ScoreBook ScoreFiles::book() {
    play::ScoreBook book;
    read_book(book);
    return book;
}

std::optional<play::ScoreBook> ScoreFiles::whole_book() {
    play::ScoreBook book;
    return read_book(book) ? std::optional{std::move(book)} : std::nullopt;
}

play::Unlocks ScoreFiles::unlocks() {
    play::Unlocks reached = copy_of(unsaved_unlocks_);
    read_json(folder_, progress_json, unlocks_reader(reached));
    return reached;
}

bool ScoreFiles::save() {
    const bool scores_saved = save_scores();
    return save_unlocks() && scores_saved;
}

bool ScoreFiles::save_scores() {
    const std::vector<play::Score> unsaved = copy_of(unsaved_scores_);
    play::ScoreBook book;
    const auto merged = [&] {
        for (const play::Score& score : unsaved) book.put(score);
        Json json{{"scores", Json::array()}};
        for (const play::Score& score : book.all()) json["scores"].push_back(score_to_json(score));
        return json;
    };
    if (!unsaved.empty() && !update_json(folder_, scores_json, score_reader(book), merged)) return false;
    const std::scoped_lock lock{mutex_};
    unsaved_scores_.erase(unsaved_scores_.begin(), unsaved_scores_.begin() + std::ssize(unsaved));
    return true;
}

bool ScoreFiles::save_unlocks() {
    const play::Unlocks unsaved = copy_of(unsaved_unlocks_);
    if (unsaved.empty()) return true;
    play::Unlocks reached;
    read_json(folder_, progress_json, unlocks_reader(reached));
    if (!std::ranges::includes(reached, unsaved)) {
        reached = unsaved;
        if (!update_json(folder_, progress_json, unlocks_reader(reached), [&] {
                return Json{{"reached", reached}};
            }))
            return false;
    }
    const std::scoped_lock lock{mutex_};
    for (const std::string& key : unsaved) unsaved_unlocks_.erase(key);
    return true;
}

}  // namespace starwake::app
