#pragma once

#include "widgets/page_screen.hpp"

namespace starwake::ui {

/// A page of recorded runs, each of which can be opened or have something done to it.
class RunList : public PageScreen {
public:
    void shown() override;
    Transition update(const FrameInput& frame) override;
    bool at_rest() const override { return to_examine_ == nullptr; }

protected:
    /// `verb` says what opening a run does.
    RunList(UiContext& context, std::string title, std::string verb);

    virtual std::vector<play::ReplayEntry> read_entries() = 0;
    virtual Transition open(const play::ReplayEntry& entry) = 0;
    virtual std::string help(const play::ReplayEntry& entry) const = 0;
    /// The actions are shown as prompts, or for the mouse as buttons in the row.
    virtual std::vector<Prompt> actions(const play::ReplayEntry& entry) = 0;

    /// Asks before doing what cannot be undone.
    Transition ask(std::string question, const std::string& verb, const std::string& warning,
                   const std::function<void()>& act);

private:
    MenuItems items() override;
    std::vector<Prompt> prompts() override;

    std::string verb_;
    std::vector<play::ReplayEntry> entries_;
    /// A replay must be read whole to say what it was, so each frame does that for one row that is in view.
    play::ReplayEntry* to_examine_ = nullptr;
};

}  // namespace starwake::ui
