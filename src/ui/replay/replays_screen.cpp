#include "pages.hpp"
#include "run_list.hpp"

namespace starwake::ui {
namespace {

class ReplaysScreen final : public RunList {
public:
    explicit ReplaysScreen(UiContext& context) : RunList(context, "Replays", "Watch") {
        layout_.when_empty = "No replays yet";
        layout_.empty_advice = "Every run is recorded, and will be here.";
    }

private:
    std::vector<play::ReplayEntry> read_entries() override { return saves().replays(); }

    Transition open(const play::ReplayEntry& entry) override {
        return push(saved_replay_screen(context_, entry.name));
    }

    std::string help(const play::ReplayEntry& entry) const override {
        if (!entry.fault.empty()) return entry.fault;
        if (entry.kept) return "Kept: it is never cleared out.";
        return "Old replays are cleared out, unless they are kept or hold a score.";
    }

    std::vector<Prompt> actions(const play::ReplayEntry& entry) override {
        return {{MenuAction::alternate, entry.kept ? "Let go" : "Keep", staying([this, &entry] {
                     context_.sound("menu_confirm");
                     saves().keep_replay(entry.name, !entry.kept);
                     shown();
                 })},
                {MenuAction::erase, "Delete", [this, &entry] { return ask_to_delete(entry.name); }}};
    }

    Transition ask_to_delete(const std::string& name) {
        const bool scored = std::ranges::count(saves().scores().all(), name, &play::Score::replay) > 0;
        return ask("Delete this replay?", "Delete",
                   scored ? "A score links to it. The score will stay, without its replay."
                          : "This cannot be undone.",
                   [this, name] { saves().delete_replay(name); });
    }
};

}  // namespace

ScreenPtr replays_screen(UiContext& context) {
    return std::make_unique<ReplaysScreen>(context);
}

}  // namespace starwake::ui
