#pragma once

#include <starwake/play/run_facts.hpp>

#include <string>
#include <vector>

namespace starwake::ui {

/// Names whatever sets a run apart from one player's unaided credit on the game's own rules, in a word or two
/// each.
std::vector<std::string> run_labels(const play::RunFacts& facts, bool names_mods);

/// Returns "1 continue" or "2 continues".
std::string continues_text(int count);

/// Joins the parts on one line, with a dot between them.
std::string dotted(const std::vector<std::string>& parts);

}  // namespace starwake::ui
