#pragma once

#include <deque>

#include "panel.hpp"

namespace starwake::editor {

/// Shows dialogs one at a time, in the order in which they were asked for.
class Dialogs {
public:
    void ask(Dialog dialog) { waiting_.push_back(std::move(dialog)); }
    /// Asks for a line of text. If `accept` throws UserError, the dialog shows that and stays.
    void ask_for_name(std::string title, std::string text, std::string verb,
                      std::function<void(const std::string& name)> accept, std::string name = {});
    bool empty() const { return waiting_.empty(); }
    /// Call this once in each frame, outside any window.
    void show();

private:
    std::deque<Dialog> waiting_;
    bool opened_ = false;
};

}  // namespace starwake::editor
