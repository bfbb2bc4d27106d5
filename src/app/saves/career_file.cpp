#include "career_file.hpp"

#include "json_file.hpp"
#include "score_files.hpp"

namespace starwake::app {
namespace {

constexpr JsonFile career_json{"career.json", 1};

using Names = std::set<std::string>;

const Json::array_t& entries_of(const Json& json, const char* key) {
    return json.at(key).get_ref<const Json::array_t&>();
}

play::StageBest best_from_json(const Json& json) {
    play::StageBest best{whole_member<std::int64_t>(json, "points", 0, 0, largest_saved_number)};
    for (const Json& split : entries_of(json, "splits")) {
        if (best.splits.size() == play::split_limit) break;
        best.splits.push_back(static_cast<std::int64_t>(
            std::clamp(split.get<double>(), static_cast<double>(play::unknown_split),
                       static_cast<double>(largest_saved_number))));
    }
    return best;
}

play::Career career_from_json(const Json& json) {
    play::Career career{.controls_used = json.at("controls_used").get<Names>(),
                        .stages_cleared = json.at("stages_cleared").get<Names>()};
    for (const Json& entry : entries_of(json, "clears"))
        career.clears[table_from_json(entry)] = {entry.value("one_credit", false),
                                                 entry.at("last_stages").get<Names>()};
    for (const Json& entry : entries_of(json, "phases")) {
        const auto count = [&](const char* key) {
            return whole_member(entry, key, 0, 0, play::career_count_limit);
        };
        const int difficulty =
            named_member(entry, "difficulty", difficulty_names, static_cast<int>(Difficulty::normal));
        const play::PhaseKey key{entry.at("boss").get<std::string>(), count("phase") - 1,
                                 static_cast<Difficulty>(difficulty)};
        career.phases[key] = {count("attempts"), count("captures")};
    }
    for (const Json& entry : entries_of(json, "bests"))
        career.bests[{table_from_json(entry), entry.at("stage").get<std::string>()}] = best_from_json(entry);
    for (const Json& entry : entries_of(json, "medals"))
        career.medals[entry.at("stage").get<std::string>()] = entry.at("won").get<play::Medals>();
    return career;
}

Json career_to_json(const play::Career& career) {
    Json json{{"controls_used", career.controls_used}, {"stages_cleared", career.stages_cleared}};
    for (const char* list : {"clears", "phases", "bests", "medals"}) json[list] = Json::array();
    for (const auto& [table, clear] : career.clears) {
        json["clears"]
            .emplace_back(table_to_json(table))
            .update(Json{{"one_credit", clear.one_credit}, {"last_stages", clear.last_stages}});
    }
    for (const auto& [key, record] : career.phases) {
        json["phases"].push_back(
            Json{{"boss", key.boss},
                 {"phase", key.phase + 1},
                 {"difficulty", difficulty_names.at(static_cast<std::size_t>(key.difficulty))},
                 {"attempts", record.attempts},
                 {"captures", record.captures}});
    }
    for (const auto& [key, best] : career.bests) {
        json["bests"]
            .emplace_back(table_to_json(key.table))
            .update(Json{{"stage", key.stage}, {"points", best.points}, {"splits", best.splits}});
    }
    for (const auto& [stage, won] : career.medals)
        json["medals"].push_back(Json{{"stage", stage}, {"won", won}});
    return json;
}

JsonReader career_reader(play::Career& career) {
    return [&career](const Json& json) { career = career_from_json(json); };
}

}  // namespace

void CareerFile::add(const play::Career& news) {
    const std::scoped_lock lock{mutex_};
    unsaved_.add(news);
    known_.add(news);
}

void CareerFile::save() {
    play::Career news;
    {
        const std::scoped_lock lock{mutex_};
        std::swap(news, unsaved_);
    }
    play::Career career;
    const auto with_news = [&] {
        career.add(news);
        return career_to_json(career);
    };
    if (news == play::Career{} || update_json(folder_, career_json, career_reader(career), with_news)) return;
    const std::scoped_lock lock{mutex_};
    unsaved_.add(news);
}

play::Career CareerFile::career() {
    play::Career saved;
    read_json(folder_, career_json, career_reader(saved));
    const std::scoped_lock lock{mutex_};
    known_.merge(saved);
    return known_;
}

}  // namespace starwake::app
