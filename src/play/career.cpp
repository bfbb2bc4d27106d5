#include <starwake/play/career.hpp>

#include <fmt/format.h>

#include <algorithm>

namespace starwake::play {
namespace {

using sim::Button;

constexpr auto hinted_controls =
    std::to_array<std::pair<std::string_view, Button>>({{"move", Button::left},
                                                        {"move", Button::right},
                                                        {"fire", Button::fire},
                                                        {"focus", Button::focus},
                                                        {"bomb", Button::bomb},
                                                        {"burn", Button::burn},
                                                        {"burn", Button::auto_burn}});

void keep_better(Career& career, const Career& other) {
    for (const auto& [table, clear] : other.clears) {
        Clear& own = career.clears[table];
        own.one_credit |= clear.one_credit;
        own.last_stages.insert(clear.last_stages.begin(), clear.last_stages.end());
    }
    for (const auto& [key, best] : other.bests) {
        if (StageBest& own = career.bests[key]; best.points > own.points) own = best;
    }
    for (const auto& [stage, won] : other.medals) {
        Medals& own = career.medals[stage];
        std::ranges::transform(own, won, own.begin(), std::logical_or{});
    }
    career.controls_used.insert(other.controls_used.begin(), other.controls_used.end());
    career.stages_cleared.insert(other.stages_cleared.begin(), other.stages_cleared.end());
}

}  // namespace

void Career::add(const Career& news) {
    keep_better(*this, news);
    for (const auto& [key, more] : news.phases) {
        PhaseRecord& own = phases[key];
        own = {std::min(own.attempts + more.attempts, career_count_limit),
               std::min(own.captures + more.captures, career_count_limit)};
    }
}

void Career::merge(const Career& other) {
    keep_better(*this, other);
    for (const auto& [key, record] : other.phases) {
        PhaseRecord& own = phases[key];
        own = {std::max(own.attempts, record.attempts), std::max(own.captures, record.captures)};
    }
}

Medals Career::medals_of(const std::string& stage) const {
    const auto found = medals.find(stage);
    return found == medals.end() ? Medals{} : found->second;
}

bool Career::has_learnt(const std::string& stage, std::string_view hint) const {
    return stages_cleared.contains(stage) && std::ranges::all_of(hinted_controls, [&](const auto& control) {
               return controls_used.contains(std::string{control.first}) ||
                      hint.find(fmt::format("{{{}}}", control.first)) == std::string_view::npos;
           });
}

std::vector<std::string_view> controls_held(sim::Input input) {
    std::vector<std::string_view> names;
    for (const auto& [name, button] : hinted_controls) {
        if (input.held(button)) names.push_back(name);
    }
    return names;
}

}  // namespace starwake::play
