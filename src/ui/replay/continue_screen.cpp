#include "pages.hpp"
#include "run_list.hpp"

#include <fmt/format.h>

namespace starwake::ui {
namespace {

class ContinueScreen final : public RunList {
public:
    explicit ContinueScreen(UiContext& context) : RunList(context, tr("Continue"), tr("Fly on")) {
        layout_.when_empty = tr("No run is waiting");
        layout_.empty_advice = tr("Leave in mid-run, and it will be here.");
    }

private:
    std::vector<play::ReplayEntry> read_entries() override { return saves().suspended(); }

    Transition open(const play::ReplayEntry& entry) override {
        return replace(resume_screen(context_, entry.name));
    }

    std::string help(const play::ReplayEntry& /*entry*/) const override {
        return tr("Up to {0} runs wait here. With more, the shortest goes to Replays.",
                  play::suspended_run_limit);
    }

    std::vector<Prompt> actions(const play::ReplayEntry& entry) override {
        return {{MenuAction::erase, tr("Give up"), [this, &entry] {
                     return ask(tr("Give this run up?"), tr("Give up"),
                                tr("It cannot be continued afterwards, and sets no score."),
                                [this, id = play::SuspendedId{entry.name, entry.checksum}] {
                                    saves().drop_suspended(id);
                                });
                 }}};
    }
};

}  // namespace

ScreenPtr continue_screen(UiContext& context) {
    return std::make_unique<ContinueScreen>(context);
}

}  // namespace starwake::ui
