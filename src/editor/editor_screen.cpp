#include <starwake/editor/screens.hpp>

#include "frame/layout.hpp"
#include "parts.hpp"

namespace starwake::editor {
namespace {

class EditorScreen final : public ui::Screen {
public:
    explicit EditorScreen(std::shared_ptr<EditorState> state) : state_{std::move(state)} {
        add_parts(bench_);
        layout_.emplace(bench_);
    }

    ui::Transition update(const ui::FrameInput& frame) override {
        gui_.update(frame);
        if (frame.focus_lost) state_->playing = false;
        bool stirring = state_->update();
        for (const auto& part : bench_.updates) stirring = part(frame) || stirring;
        layout_->update(frame);
        // A picture after the last stir shows what it did, and the next few let new windows settle.
        constexpr int settling_pictures = 3;
        if (stirring) pictures_due_ = settling_pictures;
        return std::exchange(bench_.transition, {});
    }

    // The whole editor is its own backdrop, so that it does not slide in under the pointer.
    ui::BackdropKind backdrop() const override { return ui::BackdropKind::still; }
    void draw_backdrop(const gfx::Canvas& window) override {
        gui_.draw(window);
        pictures_due_ = std::max(0, pictures_due_ - 1);
    }
    void draw(const gfx::Canvas& /*window*/) override {}

    std::optional<gfx::MusicCue> music() const override { return gfx::MusicCue{}; }
    bool at_rest() const override {
        return gui_.at_rest() && pictures_due_ == 0 && !state_->playing && !state_->busy() &&
               !bench_.transition;
    }
    ui::Wishes wishes() const override { return gui_.wishes(); }

    void interrupted() override { gui_.release_input(); }
    void closing() override { bench_.cancel_gesture(); }

    bool take_dropped(const std::filesystem::path& path) override {
        bench_.cancel_gesture();
        const auto takes = [&](const auto& taker) { return taker(path); };
        if (!std::ranges::any_of(bench_.drop_takers, takes))
            state_->complain("The editor has no use for " + to_utf8(path.filename()) + ".");
        return true;
    }

    bool objects_to_closing() override {
        if (!state_->document.has_unsaved()) return false;
        constexpr int every_screen = 1000;
        if (bench_.dialogs.empty())
            ask_before_leaving(bench_, [this] { bench_.transition = ui::pop(every_screen); });
        return true;
    }

private:
    void show_widgets() {
        const bool in_popup =
            ImGui::IsPopupOpen("", ImGuiPopupFlags_AnyPopupId | ImGuiPopupFlags_AnyPopupLevel);
        if (const input::Press* key = key_pressed(); key != nullptr && bench_.dialogs.empty()) {
            if (!in_popup) bench_.commands.press(*key, ImGui::GetIO().WantTextInput);
            if (in_popup && key->control == input::Scancode::escape) close_popups();
        }
        layout_->show();
        bench_.dialogs.show();
    }

    std::shared_ptr<EditorState> state_;
    Workbench bench_{*state_};
    std::optional<Layout> layout_;
    Gui gui_{state_->context, [this] { show_widgets(); }};
    int pictures_due_ = 0;
};

}  // namespace

ui::ScreenPtr editor_screen(std::shared_ptr<EditorState> state) {
    return std::make_unique<EditorScreen>(std::move(state));
}

}  // namespace starwake::editor
