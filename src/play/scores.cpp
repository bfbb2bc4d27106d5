#include <starwake/play/scores.hpp>

#include <algorithm>
#include <tuple>

namespace starwake::play {

std::string_view release_of_old_table(std::string_view course) {
    return course == mode_name(Mode::classic) ? present_release : first_release;
}

std::string course_name(Mode mode, std::string_view stage, std::uint64_t seed) {
    std::string name{mode_name(mode)};
    if (mode == Mode::stage || mode == Mode::mission) name.append(" ").append(stage);
    if (mode == Mode::daily) name.append(" ").append(daily_date(seed));
    return name;
}

Course course_named(std::string_view name) {
    const std::string_view word = name.substr(0, name.find(' '));
    const auto* const found = std::find(mode_names.data(), mode_names.data() + mode_names.size(), word);
    const auto index = static_cast<std::size_t>(found - mode_names.data());
    if (index == mode_names.size()) return {Mode::stage, std::string{name}};
    return {static_cast<Mode>(index), std::string{name.substr(std::min(name.size(), word.size() + 1))}};
}

ScoreBook::ScoreBook(std::vector<Score> scores) : scores_(std::move(scores)) {
    sort_and_trim();
}

void ScoreBook::put(const Score& score) {
    const auto same = std::ranges::find(scores_, score.id, &Score::id);
    if (same == scores_.end()) {
        scores_.push_back(score);
    } else {
        *same = score;
    }
    sort_and_trim();
}

std::vector<Score> ScoreBook::table(const TableKey& key) const {
    return {std::ranges::lower_bound(scores_, key, std::less{}, &Score::table),
            std::ranges::upper_bound(scores_, key, std::less{}, &Score::table)};
}

int ScoreBook::rank(const Score& score) const {
    const std::vector<Score> rivals = table(score.table);
    const auto found = std::ranges::find(rivals, score.id, &Score::id);
    return found == rivals.end() ? 0 : static_cast<int>(found - rivals.begin()) + 1;
}

void ScoreBook::sort_and_trim() {
    std::stable_sort(scores_.begin(), scores_.end(), [](const Score& a, const Score& b) {
        return std::tie(a.table, b.points, a.date) < std::tie(b.table, a.points, b.date);
    });
    std::vector<Score> best;
    for (Score& score : scores_) {
        const bool full =
            best.size() >= table_length && best[best.size() - table_length].table == score.table;
        if (!full) best.push_back(std::move(score));
    }
    scores_ = std::move(best);
}

}  // namespace starwake::play
