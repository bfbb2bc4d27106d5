#include <starwake/ui/prompts.hpp>

#include "pages.hpp"
#include "widgets/widgets.hpp"

namespace starwake::ui {
namespace {

/// Returns the letter on the key, or, if that is not in the alphabet, the one in that position on a US
/// keyboard.
char typed_letter(const input::Press& press) {
    if (press.control.device != input::Device::keyboard || press.ctrl || press.alt) return 0;
    if (press.character >= 'a' && press.character <= 'z')
        return static_cast<char>(press.character - 'a' + 'A');
    std::string name = input::control_name(press.control);
    if (name.starts_with("Keypad ")) name.erase(0, name.find(' ') + 1);
    return name.size() == 1 ? name.front() : '\0';
}

class TextEntryScreen final : public Screen {
public:
    TextEntryScreen(UiContext& context, TextEntry entry)
        : context_(context), bar_(context), word_(std::move(entry)) {}

    Transition update(const FrameInput& frame) override {
        const input::Controls& controls = frame.controls;
        // The letter keys that also work menus are only letters here.
        if (type(controls)) return stay();
        if (controls.has(MenuAction::left) || controls.has(MenuAction::erase)) move(-1);
        if (controls.has(MenuAction::right)) move(1);
        if (controls.has(MenuAction::up)) dial(1);
        if (controls.has(MenuAction::down)) dial(-1);
        if (controls.pointer.wheel != 0) dial(controls.pointer.wheel > 0 ? 1 : -1);
        const Point position = map_.position_of(controls.pointer);
        for (int i = 0; (controls.pointer.pressed || controls.pointer.moved) && i < length(); ++i) {
            const Rect cell = cell_of(i);
            if (!Rect::around(cell.centre(), {cell.width, cell.height + 96}).contains(position)) continue;
            cursor_ = i;
            if (controls.pointer.pressed && !cell.contains(position)) dial(position.y < cell.y ? 1 : -1);
        }
        return controls.pressed(input::PadButton::start) ? accept() : bar_.update(prompts(), controls);
    }

    void draw(const Canvas& window) override {
        const Canvas page = view::field_canvas(window);
        map_ = PointerMap{page};
        draw_veil(page, 0.8f);
        draw_heading(page, word_.title, 200);
        theme::panel(page, Rect::around({page_middle, 340},
                                        {std::max(360.0f, 60 * static_cast<float>(length()) + 40), 176}));
        for (int i = 0; i < length(); ++i) {
            const Rect cell = cell_of(i);
            const Colour trim = i == cursor_ ? theme::accent : theme::disabled;
            page.rect(cell, i == cursor_ ? gfx::faded(theme::accent, 0.2f) : theme::space);
            page.outline(cell, 1, trim);
            page.text(word_.text.substr(i, 1), cell.centre(),
                      {.size = 40, .colour = theme::text, .align = gfx::Align::centre});
            draw_chevron(page, {cell.centre().x, cell.y - 20}, {0, -1}, trim);
            draw_chevron(page, {cell.centre().x, cell.bottom() + 20}, {0, 1}, trim);
        }
        page.text_within(word_.help, {page_middle, 456}, page_width, theme::centred(theme::small));
        page.text_within(advice(), {page_middle, 484}, page_width,
                         theme::centred(theme::in(theme::small, theme::muted)));
        bar_.draw(prompts(), page, prompts_position, page_width);
    }

    bool at_rest() const override { return true; }

private:
    int length() const { return static_cast<int>(word_.text.size()); }

    std::string advice() const {
        if (context_.device == input::Device::pad) return tr("Up and down turn each place.");
        if (context_.device == input::Device::mouse)
            return tr("Type it, or turn each place with its arrows or the wheel.");
        return tr("Type it, or turn each place with the arrows.");
    }

    Rect cell_of(int index) const {
        return Rect::around({page_middle + 30 * static_cast<float>(2 * index + 1 - length()), 340}, {52, 72});
    }

    bool type(const input::Controls& controls) {
        bool typed = false;
        for (const input::Press& press : controls.presses) {
            const char letter = typed_letter(press);
            typed |= letter != 0;
            if (press.repeat || word_.alphabet.find(letter) == std::string::npos) continue;
            word_.text[cursor_] = letter;
            move(1);
        }
        // A held letter goes on giving menu actions between its own repeats.
        return typed ||
               (controls.presses.empty() && std::ranges::any_of(controls.held, [](input::Control control) {
                    return typed_letter({control}) != 0;
                }));
    }

    void move(int step) {
        cursor_ = std::clamp(cursor_ + step, 0, length() - 1);
        context_.sound("menu_move");
    }

    void dial(int step) {
        word_.text[cursor_] = word_.alphabet[wrapped(index_of(word_.alphabet, word_.text[cursor_]) + step,
                                                     word_.alphabet.size())];
        context_.sound("menu_move");
    }

    Transition accept() {
        context_.sound("menu_confirm");
        word_.accept(word_.text);
        return pop();
    }

    /// On a pad, as in an arcade, the button settles one letter at a time.
    std::vector<Prompt> prompts() {
        std::vector<Prompt> list{{MenuAction::confirm, tr("Done"), [this] { return accept(); }},
                                 {MenuAction::back, tr("Cancel"), [] { return pop(); }}};
        if (context_.device == input::Device::pad && cursor_ + 1 < length()) {
            list.front().trigger = input::PadButton::start;
            list.insert(list.begin(), {MenuAction::confirm, tr("Next"), staying([this] { move(1); })});
        }
        return list;
    }

    UiContext& context_;
    PromptBar bar_;
    TextEntry word_;
    int cursor_ = 0;
    PointerMap map_;
};

}  // namespace

ScreenPtr text_entry_screen(UiContext& context, TextEntry entry) {
    return std::make_unique<TextEntryScreen>(context, std::move(entry));
}

}  // namespace starwake::ui
