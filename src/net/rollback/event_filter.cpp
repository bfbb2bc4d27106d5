#include <starwake/net/rollback/event_filter.hpp>

#include <algorithm>

namespace starwake::net {
namespace {

/// An event that moves further than this is taken for another.
constexpr Frame greatest_shift = 20;
constexpr std::int64_t greatest_move = 160;
constexpr std::int64_t greatest_move_of_a_kill = 16;
/// Events mostly come again in their old order, so a thousand cancelled bullets need no thousand tries each.
constexpr std::ptrdiff_t most_candidates = 64;

/// Returns how unlike two events of one sort are, or nothing if they cannot be the same.
std::optional<std::int64_t> unlikeness(const sim::Event& a, const sim::Event& b, Frame shift) {
    const std::int64_t moved = std::abs(std::int64_t{a.position.x.floor()} - b.position.x.floor()) +
                               std::abs(std::int64_t{a.position.y.floor()} - b.position.y.floor());
    // Neighbours in a wave die alike, and each is owed its explosion.
    const bool other_victim = a.type == sim::EventType::monster_killed && a.subject != b.subject;
    if (shift > greatest_shift || moved > (other_victim ? greatest_move_of_a_kill : greatest_move))
        return std::nullopt;
    return moved + shift * 16;
}

}  // namespace

bool is_turning_point(const sim::Event& event, const Content& content) {
    using enum sim::EventType;
    if (event.type == monster_killed) return content.monsters.all[event.kind].is_boss();
    return event.type == phase_ended || event.type == stage_cleared || event.type == game_over;
}

bool awaits_confirmation(const sim::Event& event, const Content& content) {
    using enum sim::EventType;
    constexpr std::array weighty{ship_destroyed, continued,      extra_life,
                                 phase_captured, capture_failed, monster_left};
    return is_turning_point(event, content) || std::ranges::find(weighty, event.type) != weighty.end();
}

bool EventFilter::is_new(Frame frame, const sim::Event& event) {
    standing_.push_back({frame, event});
    return !claim(frame, event);
}

bool EventFilter::claim(Frame frame, const sim::Event& event) {
    const auto found = awaited_.find(sort_of(event));
    if (found == awaited_.end()) return false;
    std::deque<Shown>& candidates = found->second;
    std::ptrdiff_t best = -1;
    std::int64_t least = INT64_MAX;
    for (std::ptrdiff_t i = 0; i < std::min(std::ssize(candidates), most_candidates) && least > 0; ++i) {
        const auto unlike = unlikeness(candidates[i].event, event, std::abs(candidates[i].frame - frame));
        if (!unlike || *unlike >= least) continue;
        least = *unlike;
        best = i;
    }
    if (best >= 0) candidates.erase(candidates.begin() + best);
    return best >= 0;
}

void EventFilter::take_back(Frame first) {
    for (; !standing_.empty() && standing_.back().frame >= first; standing_.pop_back())
        awaited_[sort_of(standing_.back().event)].push_front(standing_.back());
}

void EventFilter::forget_before(Frame frame) {
    while (!standing_.empty() && standing_.front().frame < frame) standing_.pop_front();
    for (auto& sort : awaited_)
        std::erase_if(sort.second,
                      [frame](const Shown& shown) { return shown.frame + greatest_shift < frame; });
    std::erase_if(awaited_, [](const auto& sort) { return sort.second.empty(); });
}

}  // namespace starwake::net
