#include <starwake/editor/screens.hpp>

#include <starwake/base/folders.hpp>
#include <starwake/language/tr.hpp>
#include <starwake/view/backdrop.hpp>

#include "gui/widgets.hpp"

namespace starwake::editor {
namespace {

std::vector<std::string> mod_folders_in(const std::filesystem::path& folder) {
    constexpr std::size_t most_mods = 10'000;
    std::error_code ignored;
    std::vector<std::string> names;
    for (const FolderEntry& entry : list_folder(folder, most_mods, ignored)) {
        if (!entry.name.starts_with('.') &&
            std::filesystem::is_directory(folder / path_from_utf8(entry.name), ignored))
            names.push_back(entry.name);
    }
    std::ranges::sort(names);
    return names;
}

class StartScreen final : public ui::Screen {
public:
    StartScreen(ui::UiContext& context, Environment environment)
        : context_{context}, environment_{std::move(environment)} {
        if (environment_.mods_folder) mods_ = mod_folders_in(*environment_.mods_folder);
    }

    ui::Transition update(const ui::FrameInput& frame) override {
        gui_.update(frame);
        if (opened_) return ui::replace(editor_screen(std::move(opened_)));
        return leaving_ || frame.controls.pressed(input::PadButton::east) ? ui::pop() : ui::stay();
    }

    ui::BackdropKind backdrop() const override { return ui::BackdropKind::still; }
    void draw_backdrop(const gfx::Canvas& window) override {
        sky_.draw(window, window.bounds(), view::menu_background(), 0);
        gui_.draw(window);
    }
    void draw(const gfx::Canvas& /*window*/) override {}
    bool at_rest() const override { return gui_.at_rest(); }
    ui::Wishes wishes() const override { return gui_.wishes(); }

    bool take_dropped(const std::filesystem::path& path) override {
        std::error_code ignored;
        if (std::filesystem::is_directory(path, ignored)) {
            open(path);
        } else {
            fault_ = tr("Only a folder can be edited. Unpack a zip first.");
        }
        return true;
    }

private:
    void open(const std::filesystem::path& mod, const std::optional<std::string>& stage = {}) {
        try {
            opened_ = std::make_shared<EditorState>(context_, environment_, mod, stage);
        } catch (const UserError& error) {
            fault_ = error.what();
        }
    }

    void make_mod() {
        focused_ = false;
        const std::string folder = id_from(name_);
        const auto is_taken = [&](const std::string& mod) { return load::lowercase(mod) == folder; };
        if (name_.find_first_not_of(' ') == std::string::npos) {
            fault_ = tr("Type a name first.");
        } else if (!environment_.mods_folder) {
            fault_ = tr("There is no folder for mods. Drop an empty folder on this window.");
        } else if (std::ranges::any_of(mods_, is_taken)) {
            fault_ = tr("You already have a mod of that name.");
        } else {
            open(*environment_.mods_folder / path_from_utf8(folder), name_);
        }
    }

    void show_new_mod() {
        heading(tr("A new mod"));
        if (!focused_) ImGui::SetKeyboardFocusHere();
        ImGui::SetNextItemWidth(-px(130));
        const bool entered = ImGui::InputTextWithHint("##name", tr("Name it").c_str(), &name_,
                                                      ImGuiInputTextFlags_EnterReturnsTrue);
        focused_ = focused_ || ImGui::IsItemActive();
        ImGui::SameLine();
        if (button("start", {.icon = icons::plus, .text = tr("Start it"), .primary = true}) || entered)
            make_mod();
        if (!fault_.empty()) paragraph(fault_, theme::fire);
    }

    void show_mods() {
        heading(tr("Your mods"));
        if (ImGui::BeginChild("mods", {0, -px(64)})) {
            if (mods_.empty()) paragraph(tr("There are none yet."));
            for (const std::string& mod : mods_) {
                if (list_row(mod, mod, tr("Open"), false))
                    open(*environment_.mods_folder / path_from_utf8(mod));
            }
        }
        ImGui::EndChild();
        paragraph(tr("To edit a mod from somewhere else, drop its folder on this window."));
    }

    void show_widgets() {
        const ImVec2 window = ImGui::GetIO().DisplaySize;
        const gfx::Size size{std::min(px(520), window.x - px(24)), std::min(px(420), window.y - px(24))};
        const gfx::Rect card{std::floor((window.x - size.width) / 2),
                             std::floor((window.y - size.height) / 2), size.width, size.height};
        ImGui::PushStyleVar(ImGuiStyleVar_WindowPadding, {px(28), px(24)});
        region("start", card, gfx::transparent, true, [&] {
            ImGui::GetWindowDrawList()->PushClipRectFullScreen();
            draw_here([card](const gfx::Canvas& canvas) { theme::panel(canvas, card); });
            ImGui::GetWindowDrawList()->PopClipRect();
            ImGui::SetWindowFontScale(2);
            label(tr("MAKE"));
            ImGui::SetWindowFontScale(1);
            paragraph(tr("Paint a stage, fly it, and hand it to a friend."));
            ImGui::Spacing();
            show_new_mod();
            ImGui::Spacing();
            show_mods();
            const input::Press* key = key_pressed();
            if (button("back", {icons::back, tr("Back")}) ||
                (key != nullptr && key->control == input::Scancode::escape))
                leaving_ = true;
        });
        ImGui::PopStyleVar();
    }

    ui::UiContext& context_;
    Environment environment_;
    std::vector<std::string> mods_;
    std::string name_, fault_;
    bool focused_ = false;
    bool leaving_ = false;
    std::shared_ptr<EditorState> opened_;
    view::Backdrop sky_;
    Gui gui_{context_, [this] { show_widgets(); }};
};

}  // namespace

ui::ScreenPtr start_screen(ui::UiContext& context, Environment environment) {
    return std::make_unique<StartScreen>(context, std::move(environment));
}

}  // namespace starwake::editor
