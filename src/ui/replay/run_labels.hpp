#pragma once

#include <starwake/play/save_store.hpp>

#include <string>
#include <vector>

namespace starwake::ui {

/// Returns the mode or the stage. Before the entry has been examined, it goes by the stages in the header.
std::string run_title(const play::ReplayEntry& entry, const Content& content);

/// Names whatever sets a run apart from one player's unaided credit on the game's own rules, in a word or two
/// each.
std::vector<std::string> run_labels(const play::RunFacts& facts, bool names_mods);

/// Returns "1 continue" or "2 continues".
std::string continues_text(int count);

/// Joins the parts on one line, with a dot between them.
std::string dotted(const std::vector<std::string>& parts);

}  // namespace starwake::ui
