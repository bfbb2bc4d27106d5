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
        page.text_within(
            set_ == input::BindingSet::pad ? tr("PRESS A PAD BUTTON FOR") : tr("PRESS A KEY FOR"),
            {page_middle, area.y + 40}, area.width - 32, theme::centred(theme::label));
        page.text(theme::capitals(action_title(action_)), {page_middle, area.y + 88},
                  theme::centred(theme::in(theme::heading, theme::accent)));
        theme::gauge(page, {area.x + 64, area.y + 136, area.width - 128, 4}, 1 - waited_ / patience,
                     theme::accent);
        page.text(tr("To leave it as it is, just wait."), {page_middle, area.bottom() + 24},
                  theme::centred(theme::in(theme::small, theme::muted)));
    }

private:
    static constexpr float patience = 5;

    Transition cancel() {
        context_.sound("menu_back");
        return pop();
    }

    /// Says what became of the action that had this control.
    std::string displacement(input::Control control, input::Bindings::Use loser) const {
        const std::vector<input::Control>& left = context_.settings.bindings.of(loser.set, loser.action);
        const std::string taken = context_.label(control), action = action_title(loser.action);
        const bool own = loser.set == set_;
        if (left.empty()) {
            return own ? tr("{0} was {1}, which is now on nothing.", taken, action)
                       : tr("{0} was the other player's {1}, which is now on nothing.", taken, action);
        }
        const std::string now = context_.label(left.front());
        return own ? tr("{0} was {1}, which is now on {2}.", taken, action, now)
                   : tr("{0} was the other player's {1}, which is now on {2}.", taken, action, now);
    }

    Transition bind(input::Control control) {
        input::Bindings& bindings = context_.settings.bindings;
        context_.sound("menu_confirm");
        if (const auto loser = bindings.bind(set_, action_, control)) {
            context_.say(displacement(control, *loser));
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
        : PageScreen(context, {tr("Keys and buttons")}),
          set_(context.device == input::Device::pad ? input::BindingSet::pad : input::BindingSet::keyboard) {}

private:
    MenuItems items() override {
        MenuItems rows{choice_item(tr("Device"), tr("Two can share one keyboard, each with their own keys."),
                                   {tr("Keyboard"), tr("Keyboard, player 2"), tr("Pad")},
                                   static_cast<int>(set_),
                                   [this](int index) { set_ = static_cast<input::BindingSet>(index); })};
        for (int i = 0; i < input::action_count; ++i) {
            const auto action = static_cast<input::Action>(i);
            std::vector<std::string> labels;
            for (const input::Control control : context_.settings.bindings.of(set_, action))
                labels.push_back(context_.label(control));
            rows.push_back(
                {action_title(action), tr("Select it, then press what you want for it."),
                 [this, action] { return push(std::make_unique<CaptureScreen>(context_, set_, action)); },
                 labels.empty() ? tr_as("no key or button", "None")
                                : fmt::format("{}", fmt::join(labels, ",  "))});
        }
        rows.push_back({tr("Restore the defaults"), tr("For the keyboard and for pads."), staying([this] {
                            context_.settings.bindings = input::Bindings::defaults();
                            context_.say(tr("The keys and buttons are as they came."));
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
