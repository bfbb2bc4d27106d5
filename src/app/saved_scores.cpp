// Scores and progress: what two copies of the game add to, and so must merge.

#include <starwake/app/player_records.hpp>

#include "json_file.hpp"

namespace starwake::app {
namespace {

constexpr std::string_view scores_file = "scores.json";
constexpr std::string_view progress_file = "progress.json";

/// Every whole number up to this is exact in any JSON reader.
constexpr std::int64_t largest_saved_number = std::int64_t{1} << 53U;

ui::Score score_from(const Json& json) {
    const auto text = [&](const char* key) { return json.at(key).get<std::string>(); };
    const auto difficulty =
        named_member(json, "difficulty", difficulty_names, static_cast<int>(Difficulty::normal));
    return {.id = text("id"),
            .table = {text("course"), text("ship"), static_cast<Difficulty>(difficulty), text("mods"),
                      json.value("assisted", false)},
            .initials = text("initials"),
            .points = whole_member<std::int64_t>(json, "points", 0, 0, largest_saved_number),
            .stage = whole_member(json, "stage", 1, 1, 1'000'000),
            .cleared = json.value("cleared", false),
            .date = whole_member<std::int64_t>(json, "date", 0, 0, largest_saved_number),
            .replay = text("replay")};
}

Json json_of(const ui::Score& score) {
    return {{"id", score.id},
            {"course", score.table.course},
            {"ship", score.table.ship},
            {"difficulty", difficulty_names.at(static_cast<std::size_t>(score.table.difficulty))},
            {"mods", score.table.mods},
            {"assisted", score.table.assisted},
            {"initials", score.initials},
            {"points", score.points},
            {"stage", score.stage},
            {"cleared", score.cleared},
            {"date", score.date},
            {"replay", score.replay}};
}

JsonReader score_reader(ui::ScoreBook& book) {
    return [&book](const Json& json) {
        std::vector<ui::Score> scores;
        for (const Json& entry : json.at("scores").get_ref<const Json::array_t&>())
            scores.push_back(score_from(entry));
        book = ui::ScoreBook{std::move(scores)};
    };
}

JsonReader progress_reader(ui::Progress& reached) {
    return [&reached](const Json& json) { reached.merge(json.at("reached").get<ui::Progress>()); };
}

}  // namespace

bool PlayerRecords::read_scores(ui::ScoreBook& book) {
    const bool whole = read_json(folder_, scores_file, score_reader(book));
    for (const ui::Score& score : unsaved_scores_) book.put(score);
    return whole && !folder_.has_set_aside(scores_file);
}

ui::ScoreBook PlayerRecords::scores() {
    ui::ScoreBook book;
    read_scores(book);
    return book;
}

void PlayerRecords::put_score(const ui::Score& score) {
    unsaved_scores_.push_back(score);
    ui::ScoreBook book;
    const bool saved = update_json(folder_, scores_file, score_reader(book), [&] {
        for (const ui::Score& unsaved : unsaved_scores_) book.put(unsaved);
        Json json{{"scores", Json::array()}};
        for (const ui::Score& entry : book.all()) json["scores"].push_back(json_of(entry));
        return json;
    });
    if (saved) unsaved_scores_.clear();
}

ui::Progress PlayerRecords::progress() {
    ui::Progress reached = unsaved_progress_;
    read_json(folder_, progress_file, progress_reader(reached));
    return reached;
}

void PlayerRecords::reach(const ui::Progress& places) {
    if (std::ranges::includes(progress(), places)) return;
    unsaved_progress_.insert(places.begin(), places.end());
    const bool saved = update_json(folder_, progress_file, progress_reader(unsaved_progress_), [&] {
        return Json{{"reached", unsaved_progress_}};
    });
    if (saved) unsaved_progress_.clear();
}

}  // namespace starwake::app
