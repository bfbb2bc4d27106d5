#include "page_screen.hpp"
#include "pages.hpp"

#include <fmt/format.h>
#include <fmt/ranges.h>

namespace starwake::ui {
namespace {

/// Waits for the key or button of one action. It gives up by itself, since on a pad any button is an answer.
class CaptureScreen final : public Screen {
public:
    CaptureScreen(Shell& shell, view::BindingSet set, view::Action action)
        : shell_(shell), set_(set), action_(action) {}

    Transition update(const Frame& frame) override {
        waited_ += frame.seconds();
        for (const view::Press& press : frame.controls.presses) {
            if (press.repeat) continue;
            const bool escape = press.control == view::Key::escape;
            if (escape && (action_ != view::Action::pause || set_ == view::BindingSet::pad)) return cancel();
            if (view::can_bind(set_, press.control)) return bind(press.control);
            if (press.control == view::PadButton::east) return cancel();
            shell_.sound("menu_refuse");
        }
        const view::Pointer& pointer = frame.controls.pointer;
        return waited_ > patience || pointer.pressed || pointer.second_pressed ? cancel() : stay();
    }

    void draw(const Canvas& window) override {
        const Canvas page = view::field_canvas(window);
        const Rect area = Rect::around(view::field_area.centre(), {440, 176});
        draw_veil(page, 0.72f);
        theme::panel(page, area);
        page.text(set_ == view::BindingSet::pad ? "PRESS A PAD BUTTON FOR" : "PRESS A KEY FOR",
                  {page_middle, area.y + 40}, theme::centred(theme::label));
        page.text(theme::capitals(view::action_name(action_)), {page_middle, area.y + 88},
                  theme::centred(theme::in(theme::heading, theme::accent)));
        theme::gauge(page, {area.x + 64, area.y + 136, area.width - 128, 4}, 1 - waited_ / patience,
                     theme::accent);
        page.text("To leave it as it is, just wait.", {page_middle, area.bottom() + 24},
                  theme::centred(theme::in(theme::small, theme::muted)));
    }

private:
    static constexpr float patience = 5;

    Transition cancel() {
        shell_.sound("menu_back");
        return pop();
    }

    Transition bind(view::Control control) {
        view::Bindings& bindings = shell_.settings.bindings;
        shell_.sound("menu_confirm");
        if (const auto loser = bindings.bind(set_, action_, control)) {
            const std::vector<view::Control>& left = bindings.of(loser->set, loser->action);
            shell_.say(fmt::format("{} was {}{}, which is now on {}.", shell_.label(control),
                                   loser->set == set_ ? "" : "the other player's ",
                                   view::action_name(loser->action),
                                   left.empty() ? "nothing" : shell_.label(left.front())));
        }
        return pop();
    }

    Shell& shell_;
    view::BindingSet set_;
    view::Action action_;
    float waited_ = 0;
};

class BindingsScreen final : public PageScreen {
public:
    explicit BindingsScreen(Shell& shell)
        : PageScreen(shell, {"Keys and buttons"}),
          set_(shell.device == view::Device::pad ? view::BindingSet::pad : view::BindingSet::keyboard) {}

private:
    MenuItems items() override {
        MenuItems rows{choice_item("Device", "Two can share one keyboard, each with their own keys.",
                                   {"Keyboard", "Keyboard, player 2", "Pad"}, static_cast<int>(set_),
                                   [this](int index) { set_ = static_cast<view::BindingSet>(index); })};
        for (int i = 0; i < view::action_count; ++i) {
            const auto action = static_cast<view::Action>(i);
            std::vector<std::string> labels;
            for (const view::Control control : shell_.settings.bindings.of(set_, action))
                labels.push_back(shell_.label(control));
            rows.push_back(
                {titled(view::action_name(action)), "Select it, then press what you want for it.",
                 [this, action] { return push(std::make_unique<CaptureScreen>(shell_, set_, action)); },
                 labels.empty() ? "None" : fmt::format("{}", fmt::join(labels, ",  "))});
        }
        rows.push_back({"Restore the defaults", "For the keyboard and for pads.", staying([this] {
                            shell_.settings.bindings = view::Bindings::defaults();
                            shell_.say("The keys and buttons are as they came.");
                        })});
        return rows;
    }

    view::BindingSet set_;
};

}  // namespace

ScreenPtr bindings_screen(Shell& shell) {
    return std::make_unique<BindingsScreen>(shell);
}

}  // namespace starwake::ui
