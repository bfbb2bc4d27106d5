#include "pages.hpp"
#include "run_list.hpp"

namespace starwake::ui {
namespace {

class ReplaysScreen final : public RunList {
public:
    explicit ReplaysScreen(UiContext& context) : RunList(context, tr("Replays"), tr("Watch")) {
        layout_.when_empty = tr("No replays yet");
        layout_.empty_advice = tr("Every run is recorded, and will be here.");
    }

private:
    std::vector<play::ReplayEntry> read_entries() override { return saves().replays(); }

    Transition open(const play::ReplayEntry& entry) override {
        return push(saved_replay_screen(context_, entry.name));
    }

    std::string help(const play::ReplayEntry& entry) const override {
        if (!entry.fault.empty()) return entry.fault;
        if (entry.kept) return tr("Kept: it is never cleared out.");
        return tr("Old replays are cleared out, unless they are kept or hold a score.");
    }

    std::vector<Prompt> actions(const play::ReplayEntry& entry) override {
        return {{MenuAction::alternate, entry.kept ? tr("Let go") : tr("Keep"), staying([this, &entry] {
                     context_.sound("menu_confirm");
                     saves().keep_replay(entry.name, !entry.kept);
                     shown();
                 })},
                {MenuAction::erase, tr("Delete"), [this, &entry] { return ask_to_delete(entry.name); }}};
    }

    Transition ask_to_delete(const std::string& name) {
        const bool scored = std::ranges::count(saves().scores().all(), name, &play::Score::replay) > 0;
        return ask(tr("Delete this replay?"), tr("Delete"),
                   scored ? tr("A score links to it. The score will stay, without its replay.")
                          : tr("This cannot be undone."),
                   [this, name] { saves().delete_replay(name); });
    }
};

}  // namespace

ScreenPtr replays_screen(UiContext& context) {
    return std::make_unique<ReplaysScreen>(context);
}

}  // namespace starwake::ui
