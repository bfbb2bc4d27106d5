#include "visitor.hpp"

#include "languages/proofreader.hpp"

#include <starwake/language/tr.hpp>
#include <starwake/platform/images.hpp>
#include <starwake/platform/storage.hpp>
#include <starwake/view/layout.hpp>

#include <fmt/format.h>

namespace starwake::test {
namespace {

using input::Device;
using input::MenuAction;

std::string without_spaces(std::string_view words) {
    std::string letters{words};
    std::erase(letters, ' ');
    constexpr std::string_view no_break = "\u00A0";
    for (auto at = letters.find(no_break); at != std::string::npos; at = letters.find(no_break))
        letters.erase(at, no_break.size());
    return letters;
}

input::Control control_on_cap(const std::string& cap, Device device, const ui::UiContext& context) {
    for (int code = 0; code < (device == Device::pad ? input::pad_button_count : input::key_count); ++code) {
        const input::Control control = device == Device::pad
                                           ? input::Control{static_cast<input::PadButton>(code)}
                                           : input::Control{static_cast<input::Scancode>(code)};
        if (without_spaces(context.short_label(control)) == cap) return control;
    }
    FAIL("the prompt shows " << cap);
    return input::Scancode::escape;
}

}  // namespace

Visitor::Visitor(Console& console, Device device)
    : console_(console), device_(device), size_(console.desktop.picture_size()) {
    console.desktop.rate = 12;
    if (device == Device::pad) console.pad.emplace();
    console.frames(2);
    if (device == Device::pad) console.tap(input::PadButton::left_stick);
    if (device == Device::mouse) console.point(pointer_);
}

const Phrase* Visitor::find(std::string_view words) const {
    const std::vector<Phrase>& phrases = console_.desktop.phrases;
    const auto found = std::ranges::find(phrases, without_spaces(words), &Phrase::letters);
    return found == phrases.end() ? nullptr : &*found;
}

const Phrase& Visitor::last(std::string_view words) const {
    const std::vector<Phrase>& phrases = console_.desktop.phrases;
    INFO("wanted " << words << " in " << everything());
    REQUIRE(find(words));
    return *std::ranges::find(phrases.rbegin(), phrases.rend(), without_spaces(words), &Phrase::letters);
}

std::string Visitor::everything() const {
    std::string text;
    for (const Phrase& phrase : console_.desktop.phrases) text += phrase.letters + '|';
    return text;
}

bool Visitor::sees(std::string_view words) const {
    std::string seen = everything();
    // A translation may take more lines than the English does.
    if (language::is_translating() && words.find('|') == std::string_view::npos) std::erase(seen, '|');
    return seen.find(without_spaces(words)) != std::string::npos;
}

void Visitor::wait_for(std::string_view words) {
    for (int frame = 0; frame < 60 * console_.desktop.rate && !sees(words); ++frame) console_.frames(1);
    INFO("wanted " << words << " in " << everything());
    REQUIRE(sees(words));
}

void Visitor::settle() {
    console_.frames(2);
}

void Visitor::look(const std::string& name) {
    look_at_diagnostic(name);
    check_translated(console_.desktop.art(), console_.context.settings.language,
                     console_.saves.root().value().parent_path(), name);
}

void Visitor::look_at_diagnostic(const std::string& name) {
    constexpr std::array devices{"keyboard", "pad", "mouse"};
    console_.frames(3);
    console_.desktop.watcher = [&](const gfx::DrawList& list) {
        const std::string& language = console_.context.settings.language;
        const char* folder = std::getenv("STARWAKE_PICTURES");
        if (!folder) return;
        platform::write_atomically(
            fmt::format("{}/{}-{}{}/{}.png", folder, size_.width, devices.at(static_cast<int>(device_)),
                        language.empty() ? "" : "-" + language, name),
            platform::encode_png(console_.desktop.capture(list)));
    };
    console_.frames(1);
    REQUIRE_FALSE(console_.desktop.watcher);
    check_layout(console_.desktop.phrases, name);
    CHECK(console_.context.device == device_);
}

void Visitor::press(MenuAction action) {
    REQUIRE(device_ != Device::mouse);
    console_.tap(input::prompt_control(action, device_));
}

gfx::Point Visitor::to_pixels(gfx::Point place) const {
    gfx::DrawList list{console_.desktop.picture_size()};
    return view::field_canvas({list, console_.context.art}).to_pixels(place);
}

void Visitor::glide_to(gfx::Point pixel) {
    for (const float share : {0.5f, 0.8f, 1.0f}) console_.point(pointer_ + (pixel - pointer_) * share);
    pointer_ = pixel;
}

void Visitor::click_in_page(gfx::Point place) {
    glide_to(to_pixels(place));
    console_.click(pointer_);
}

void Visitor::reach(std::string_view row) {
    constexpr int longest_list = 40;
    const auto lit = [&] {
        return std::ranges::any_of(console_.desktop.phrases, [&](const Phrase& phrase) {
            return phrase.letters == without_spaces(row) && phrase.colour == gfx::white;
        });
    };
    if (device_ == Device::mouse) {
        for (int i = 0; i < longest_list && !find(row); ++i) console_.turn_wheel(-1);
        if (const Phrase* phrase = find(row)) glide_to(phrase->area.centre());
    } else {
        for (int i = 0; i < longest_list && !lit(); ++i) press(MenuAction::down);
    }
    INFO("wanted the row " << row << " in " << everything());
    REQUIRE(lit());
}

void Visitor::choose(std::string_view row) {
    reach(row);
    device_ == Device::mouse ? console_.click(pointer_) : press(MenuAction::confirm);
    settle();
}

void Visitor::turn(std::string_view row, int step) {
    reach(row);
    if (device_ != Device::mouse) return press(step > 0 ? MenuAction::right : MenuAction::left);
    // These lie on a choice's arrows, and at the ends of a slider.
    glide_to({to_pixels({step > 0 ? 526.0f : 296.0f, 0}).x, pointer_.y});
    console_.click(pointer_);
}

void Visitor::follow(std::string_view prompt) {
    const Phrase& label = last(prompt);
    if (device_ == Device::mouse) {
        glide_to(label.area.centre());
        console_.click(pointer_);
    } else {
        console_.tap(control_on_cap(std::prev(&label)->letters, device_, console_.context));
    }
    settle();
}

void Visitor::follow(std::string_view prompt, MenuAction arrow) {
    if (device_ == Device::mouse) return follow(prompt);
    last(prompt);
    press(arrow);
}

void Visitor::pause() {
    if (device_ == Device::mouse) return follow(tr("Pause"));
    press(MenuAction::pause);
    settle();
}

}  // namespace starwake::test
