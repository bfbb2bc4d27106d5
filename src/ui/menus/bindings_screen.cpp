#include "pages.hpp"
#include "widgets/page_screen.hpp"

#include <fmt/format.h>
#include <fmt/ranges.h>

namespace starwake::ui {
namespace {

/// Waits for the key or button of one action. It gives up by itself, since on a pad any button is an answer.
class CaptureScreen final : public Screen {
public:
    CaptureScreen(UiContext& context, input::BindingSet set, input::Action action)
        : context_(context), set_(set), action_(action) {}

    Transition update(const FrameInput& frame) override {
        waited_ += frame.seconds();
        for (const input::Press& press : frame.controls.presses) {
            if (press.repeat) continue;
            const bool escape = press.control == input::Scancode::escape;
            if (escape && (action_ != input::Action::pause || set_ == input::BindingSet::pad))
                return cancel();
            if (input::can_bind(set_, press.control)) return bind(press.control);
            if (press.control == input::PadButton::east) return cancel();
            context_.sound("menu_refuse");
        }
        const input::Pointer& pointer = frame.controls.pointer;
        return waited_ > patience || pointer.pressed || pointer.second_pressed ? cancel() : stay();
    }

    void draw(const Canvas& window) override {
        const Canvas page = view::field_canvas(window);
        const Rect area = Rect::around(view::field_area.centre(), {440, 176});
        draw_veil(page, 0.72f);
        theme::panel(page, area);
        page.text(set_ == input::BindingSet::pad ? "PRESS A PAD BUTTON FOR" : "PRESS A KEY FOR",
                  {page_middle, area.y + 40}, theme::centred(theme::label));
        page.text(theme::capitals(input::action_name(action_)), {page_middle, area.y + 88},
                  theme::centred(theme::in(theme::heading, theme::accent)));
        theme::gauge(page, {area.x + 64, area.y + 136, area.width - 128, 4}, 1 - waited_ / patience,
                     theme::accent);
        page.text("To leave it as it is, just wait.", {page_middle, area.bottom() + 24},
                  theme::centred(theme::in(theme::small, theme::muted)));
    }

private:
    static constexpr float patience = 5;

    Transition cancel() {
        context_.sound("menu_back");
        return pop();
    }

    Transition bind(input::Control control) {
        input::Bindings& bindings = context_.settings.bindings;
        context_.sound("menu_confirm");
        if (const auto loser = bindings.bind(set_, action_, control)) {
            const std::vector<input::Control>& left = bindings.of(loser->set, loser->action);
            context_.say(fmt::format("{} was {}{}, which is now on {}.", context_.label(control),
                                     loser->set == set_ ? "" : "the other player's ",
                                     input::action_name(loser->action),
                                     left.empty() ? "nothing" : context_.label(left.front())));
        }
        return pop();
    }

    UiContext& context_;
    input::BindingSet set_;
    input::Action action_;
    float waited_ = 0;
};

class BindingsScreen final : public PageScreen {
public:
    explicit BindingsScreen(UiContext& context)
        : PageScreen(context, {"Keys and buttons"}),
          set_(context.device == input::Device::pad ? input::BindingSet::pad : input::BindingSet::keyboard) {}

private:
    MenuItems items() override {
        MenuItems rows{choice_item("Device", "Two can share one keyboard, each with their own keys.",
                                   {"Keyboard", "Keyboard, player 2", "Pad"}, static_cast<int>(set_),
                                   [this](int index) { set_ = static_cast<input::BindingSet>(index); })};
        for (int i = 0; i < input::action_count; ++i) {
            const auto action = static_cast<input::Action>(i);
            std::vector<std::string> labels;
            for (const input::Control control : context_.settings.bindings.of(set_, action))
                labels.push_back(context_.label(control));
            rows.push_back(
                {titled(input::action_name(action)), "Select it, then press what you want for it.",
                 [this, action] { return push(std::make_unique<CaptureScreen>(context_, set_, action)); },
                 labels.empty() ? "None" : fmt::format("{}", fmt::join(labels, ",  "))});
        }
        rows.push_back({"Restore the defaults", "For the keyboard and for pads.", staying([this] {
                            context_.settings.bindings = input::Bindings::defaults();
                            context_.say("The keys and buttons are as they came.");
                        })});
        return rows;
    }

    input::BindingSet set_;
};

}  // namespace

ScreenPtr bindings_screen(UiContext& context) {
    return std::make_unique<BindingsScreen>(context);
}

}  // namespace starwake::ui
