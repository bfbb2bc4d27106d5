#include <starwake/base/user_error.hpp>
#include <starwake/base/utf8.hpp>
#include <starwake/ui/prompts.hpp>

#include "pages.hpp"
#include "widgets/grid.hpp"
#include "widgets/widgets.hpp"

#include <numeric>

namespace starwake::ui {
namespace {

using input::Scancode;

/// A pad or a mouse picks from these.
constexpr std::string_view line_keys = "1234567890ABCDEFGHIJKLMNOPQRSTUVWXYZ.:- ";
constexpr std::size_t letters_in_a_line = 30;
constexpr float typed_line_height = 28;

/// Splits text into its characters, and leaves out those that control.
std::vector<std::string> letters_of(std::string_view text) {
    std::vector<std::string> letters;
    for (const char byte : valid_utf8(text)) {
        const auto value = static_cast<unsigned char>(byte);
        if ((value & 0xC0U) == 0x80U) {
            letters.back() += byte;
        } else if (value >= ' ' && value != 0x7F) {
            letters.emplace_back(1, byte);
        }
    }
    return letters;
}

class LineEntryScreen final : public Screen {
public:
    LineEntryScreen(UiContext& context, LineEntry entry)
        : context_(context), entry_(std::move(entry)), keys_(context), bar_(context) {
        insert(entry_.text);
    }

    Wishes wishes() const override { return {.typing = true}; }
    bool at_rest() const override { return true; }

    Transition update(const FrameInput& frame) override {
        input::Controls controls = frame.controls;
        // The letter keys that also work menus are only letters here.
        if (controls.device != input::Device::pad) controls.menu.clear();
        for (const input::Event& event : controls.events) {
            if (event.type == input::Event::Type::text) insert(event.text);
            if (event.type == input::Event::Type::key_down) edit(event.key);
        }
        if (std::erase(controls.menu, MenuAction::previous) > 0) move_to(cursor_ - 1);
        if (std::erase(controls.menu, MenuAction::next) > 0) move_to(cursor_ + 1);
        if (keys_.update(key_count, controls)) insert(line_keys.substr(keys_.selected(key_count), 1));
        if (controls.pressed(Scancode::keypad_enter)) return accept();
        return bar_.update(prompts(), controls);
    }

    void draw(const Canvas& window) override {
        const Canvas page = view::field_canvas(window);
        const std::size_t lines = (entry_.limit + letters_in_a_line - 1) / letters_in_a_line;
        const float height = typed_line_height * static_cast<float>(lines) + 24;
        const Rect box{page_middle - page_width / 2, 226 - height / 2, page_width, height};
        draw_veil(page, 0.8f);
        draw_footer(page, 616);
        draw_heading(page, entry_.title, box.y - 56);
        theme::panel(page, box, fault_.empty() ? theme::accent : theme::fire);
        for (std::size_t line = 0; line < lines; ++line)
            draw_line(page, box.inset(12), line, line + 1 == lines);
        page.paragraph_within(
            fault_.empty() ? entry_.help : fault_, {box.x, box.bottom() + 8, box.width, 48},
            theme::centred(theme::in(theme::small, fault_.empty() ? theme::muted : theme::fire)));
        const bool typing = context_.device == input::Device::keyboard;
        keys_.draw(page, key_count, {{box.x, box.bottom() + 68, box.width, 196}, 10, 4, 6},
                   [&](int index, Rect cell, bool selected) {
                       draw_key(page.faded(typing ? 0.45f : 1), cell, line_keys.substr(index, 1),
                                selected && !typing);
                   });
        bar_.draw(prompts(), page, prompts_position, page_width);
    }

private:
    static constexpr int key_count = static_cast<int>(line_keys.size());

    std::string text(std::ptrdiff_t from, std::ptrdiff_t to) const {
        const std::ptrdiff_t size = std::ssize(letters_);
        return std::accumulate(letters_.begin() + std::min(from, size), letters_.begin() + std::min(to, size),
                               std::string{});
    }

    void draw_line(const Canvas& page, Rect area, std::size_t line, bool last) const {
        const auto first = static_cast<std::ptrdiff_t>(line * letters_in_a_line);
        const std::ptrdiff_t end = first + std::ptrdiff_t{letters_in_a_line};
        const std::string words = text(first, end);
        const gfx::TextStyle style = page.shrunk(words, area.width - 8, theme::item);
        const Point start{area.x + 4, area.y + typed_line_height * (static_cast<float>(line) + 0.5f)};
        page.clipped(area).text(words, start, style);
        if (cursor_ < first || (cursor_ >= end && !last)) return;
        page.rect({start.x + page.measure(text(first, cursor_), style), start.y - 12, 2, 24}, theme::accent);
    }

    static void draw_key(const Canvas& page, Rect cell, std::string_view key, bool selected) {
        page.rect(cell, selected ? gfx::faded(theme::accent, 0.3f) : gfx::faded(theme::slate, 0.9f));
        page.outline(cell, selected ? 2 : 1, selected ? theme::accent : theme::rule);
        page.text(key, cell.centre(),
                  theme::centred(theme::in(theme::body, selected ? gfx::white : theme::text)));
        if (key == " ") page.rect(Rect::around(cell.centre() + Point{0, 7}, {20, 2}), theme::text);
    }

    void insert(std::string_view typed) {
        fault_.clear();
        for (std::string& letter : letters_of(typed)) {
            if (letters_.size() < entry_.limit)
                letters_.insert(letters_.begin() + cursor_++, std::move(letter));
        }
    }

    void move_to(std::ptrdiff_t place) {
        cursor_ = std::clamp<std::ptrdiff_t>(place, 0, std::ssize(letters_));
    }

    void erase_at(std::ptrdiff_t place) {
        if (place < 0 || place >= std::ssize(letters_)) return;
        fault_.clear();
        letters_.erase(letters_.begin() + place);
        cursor_ = place;
    }

    void paste() {
        const std::string pasted = context_.clipboard.get();
        const std::optional<std::string> whole = entry_.whole_in ? entry_.whole_in(pasted) : std::nullopt;
        if (whole) clear();
        // No character has more than four bytes.
        insert(whole.value_or(pasted.substr(0, 4 * entry_.limit)));
        if (pasted.empty()) fault_ = tr("There is nothing to paste.");
    }

    void clear() {
        letters_.clear();
        cursor_ = 0;
    }

    /// These keys are heeded in their order among the typed letters.
    void edit(const input::Press& key) {
        const bool command = key.ctrl && !key.alt;
        if ((command && input::letter_of(key) == 'v') || (key.shift && key.control == Scancode::insert))
            paste();
        if (key.control == Scancode::backspace) command ? clear() : erase_at(cursor_ - 1);
        if (key.control == Scancode::del) erase_at(cursor_);
        if (key.control == Scancode::left) move_to(cursor_ - 1);
        if (key.control == Scancode::right) move_to(cursor_ + 1);
        if (key.control == Scancode::home) move_to(0);
        if (key.control == Scancode::end) move_to(std::ssize(letters_));
    }

    Transition accept() {
        try {
            Transition next = entry_.accept(text(0, std::ssize(letters_)));
            context_.sound("menu_confirm");
            return next;
        } catch (const UserError& fault) {
            context_.sound("menu_refuse");
            fault_ = fault.what();
            return stay();
        }
    }

    std::vector<Prompt> prompts() {
        const bool pad = context_.device == input::Device::pad;
        std::vector<Prompt> list{
            {context_.either(Scancode::enter, input::PadButton::start), tr("Done"),
             [this] { return accept(); }},
            {context_.either(Scancode::tab, input::PadButton::north), tr("Paste"),
             staying([this] { paste(); })},
            {MenuAction::erase, tr("Erase"), staying([this] { erase_at(cursor_ - 1); })},
            {context_.either(Scancode::escape, input::PadButton::east), tr("Cancel"), [] { return pop(); }}};
        if (pad) list.insert(list.begin(), {MenuAction::confirm, tr_as("a letter", "Type")});
        return list;
    }

    UiContext& context_;
    LineEntry entry_;
    Grid keys_;
    PromptBar bar_;
    std::vector<std::string> letters_;
    std::ptrdiff_t cursor_ = 0;
    std::string fault_;
};

}  // namespace

ScreenPtr line_entry_screen(UiContext& context, LineEntry entry) {
    return std::make_unique<LineEntryScreen>(context, std::move(entry));
}

}  // namespace starwake::ui
