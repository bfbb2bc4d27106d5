#include "run_labels.hpp"

#include "widgets/widgets.hpp"

#include <fmt/format.h>
#include <fmt/ranges.h>

namespace starwake::ui {

std::string run_title(const play::ReplayEntry& entry, const Content& content) {
    const std::vector<std::string>& stages = entry.header.stages;
    play::Mode mode = stages.size() > 1 ? play::Mode::arcade : play::Mode::stage;
    if (play::is_practice(entry.header)) mode = play::Mode::practice;
    if (entry.facts) mode = entry.facts->mode;
    if (mode == play::Mode::daily) return tr("Daily {0}", daily_date_text(entry.header.setup.seed));
    if (mode < play::Mode::mission) return mode_title(mode);
    const std::string stage = name_of(content.stages, stages.front());
    return mode == play::Mode::practice ? tr("Practice: {0}", stage) : stage;
}

std::vector<std::string> run_labels(const play::RunFacts& facts, bool names_mods) {
    std::vector<std::string> labels;
    if (!facts.stock) labels.emplace_back(names_mods ? tr("Modded") : tr("Altered rules"));
    if (facts.assisted) labels.emplace_back(facts.taken_over ? tr("Taken over") : tr("Assisted"));
    if (facts.players > 1) labels.emplace_back(tr("Two players"));
    if (facts.continued) labels.emplace_back(tr("Continued"));
    return labels;
}

std::string continues_text(int count) {
    return tr_count("{0} continue", "{0} continues", count);
}

std::string dotted(const std::vector<std::string>& parts) {
    return fmt::format("{}", fmt::join(parts, "  ·  "));
}

}  // namespace starwake::ui
