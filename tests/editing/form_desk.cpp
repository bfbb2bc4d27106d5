#include "form_desk.hpp"

#include <thread>

#include "support/catch.hpp"

namespace starwake::test {

void FormDesk::open(load::Kind kind, const std::string& id) {
    state->open = {kind, id};
    settle();
}

void FormDesk::await(std::string_view words) {
    constexpr int most_tries = 6000;
    for (int tries = 0; tries < most_tries && !shows(words); ++tries) {
        std::this_thread::sleep_for(std::chrono::milliseconds{10});
        rig.frames(1);
    }
    place_of(words);
}

void FormDesk::answer(std::string_view text) {
    at_once([&] {
        key("Ctrl+A");
        type(text);
        key("Enter");
    });
}

void FormDesk::enter(gfx::Point pixel, std::string_view text) {
    click(pixel);
    answer(text);
}

void FormDesk::choose_for(std::string_view title, std::string_view row) {
    click(place_of(title), input::MouseButton::second);
    click(row);
}

std::string FormDesk::toml(const editor::FileId& file, const editor::KeyPath& path) const {
    const editor::Value* value = state->document.get(file, path);
    return value != nullptr ? editor::to_toml(*value) : "unset";
}

}  // namespace starwake::test
