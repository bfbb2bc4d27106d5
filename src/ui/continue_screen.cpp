#include "pages.hpp"
#include "run_list.hpp"

#include <fmt/format.h>

namespace starwake::ui {
namespace {

class ContinueScreen final : public RunList {
public:
    explicit ContinueScreen(Shell& shell) : RunList(shell, "Continue", "Fly on") {
        layout_.when_empty = "No run is waiting";
        layout_.empty_advice = "Leave in mid-run, and it will be here.";
    }

private:
    std::vector<ReplayEntry> read_entries() override { return records().suspended(); }

    Transition open(const ReplayEntry& entry) override { return replace(resume_screen(shell_, entry.name)); }

    std::string help(const ReplayEntry& /*entry*/) const override {
        return fmt::format("Up to {} runs wait here. After that, the shortest gives way.",
                           suspended_run_limit);
    }

    std::vector<Prompt> actions(const ReplayEntry& entry) override {
        return {{MenuAction::erase, "Give up", [this, &entry] {
                     return ask("Give this run up?", "Give up", "It cannot be continued afterwards.",
                                [this, name = entry.name] { records().drop_suspended(name); });
                 }}};
    }
};

}  // namespace

ScreenPtr continue_screen(Shell& shell) {
    return std::make_unique<ContinueScreen>(shell);
}

}  // namespace starwake::ui
