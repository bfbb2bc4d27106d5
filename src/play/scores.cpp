#include <starwake/play/scores.hpp>

#include <algorithm>
#include <tuple>

namespace starwake::play {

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
