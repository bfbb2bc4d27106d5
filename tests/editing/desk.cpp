#include "desk.hpp"

#include <starwake/app/editing.hpp>

#include "support/catch.hpp"

namespace starwake::test {

Desk::Desk(const Home& home, const std::optional<std::string>& stage, gfx::PixelSize size)
    : rig{home},
      state{std::make_shared<editor::EditorState>(
          rig.context, app::editor_environment(rig.content_service, rig.clock), mod_of(home), stage)} {
    rig.desktop.size = size;
    rig.loop.screens().apply(ui::push(editor::editor_screen(state)));
    settle();
}

void Desk::settle() {
    rig.frames(1);
    // The state is only updated while the editor is on top.
    while (rig.open && state->busy() && rig.context.wishes.typing && state.use_count() > 1) {
        state->live.wait();
        rig.frames(1);
    }
    rig.frames(2);
}

void Desk::at_once(const std::function<void()>& actions) {
    const bool was_batching = std::exchange(batching_, true);
    actions();
    batching_ = was_batching;
    if (!batching_) settle();
}

void Desk::send(const input::Event& event) {
    at_once([&] { rig.desktop.next.controls.events.push_back(event); });
}

void Desk::key(std::string_view shortcut) {
    const auto take = [&](std::string_view prefix) {
        if (!shortcut.starts_with(prefix)) return false;
        shortcut.remove_prefix(prefix.size());
        return true;
    };
    input::Press press;
    press.ctrl = take("Ctrl+");
    press.alt = take("Alt+");
    press.shift = take("Shift+");
    press.control = input::control_named(shortcut).value();
    at_once([&] {
        rig.desktop.next.controls.presses.push_back(press);
        send({input::Event::Type::key_down, press});
        send({input::Event::Type::key_up, {press.control}});
    });
}

void Desk::type(std::string_view text) {
    send({.type = input::Event::Type::text, .text = std::string{text}});
}

void Desk::move(gfx::Point pixel) {
    send({.type = input::Event::Type::move, .position = pointer_ = pixel});
}

void Desk::button(bool down, input::MouseButton which) {
    send({.type = down ? input::Event::Type::button_down : input::Event::Type::button_up,
          .position = pointer_,
          .button = which});
}

void Desk::wheel(float notches) {
    send({.type = input::Event::Type::wheel, .position = pointer_, .wheel = {0, notches}});
}

void Desk::click(gfx::Point pixel, input::MouseButton which) {
    drag({pixel}, which);
}

void Desk::click(std::string_view words) {
    click(place_of(words));
}

void Desk::drag(const std::vector<gfx::Point>& pixels, input::MouseButton which) {
    at_once([&] {
        move(pixels.front());
        button(true, which);
        for (const gfx::Point pixel : pixels) move(pixel);
        button(false, which);
    });
}

void Desk::drop(const std::filesystem::path& file) {
    at_once([&] { rig.desktop.next.dropped.push_back(file); });
}

void Desk::close_window() {
    at_once([&] { rig.desktop.next.quit = rig.desktop.next.close_asked = true; });
}

gfx::Point Desk::place_of(std::string_view words) const {
    const gfx::DrawList& picture = rig.desktop.picture;
    std::vector<gfx::Point> letters;
    for (const gfx::DrawCommand& command : picture.commands) {
        if (!rig.art.text({.commands = {command}}).empty())
            letters.push_back(picture.centres.at(command.first));
    }
    const std::string text = rig.art.text(picture);
    INFO("wanted " << words << " in " << text);
    REQUIRE(text.rfind(words) != std::string::npos);
    return letters.at(text.rfind(words) + words.size() / 2);
}

gfx::Point Desk::at(float x, float y, editor::StageView view) const {
    const editor::Placement& placement = state->placements.at(view);
    const gfx::Point pixel = placement.to_pixels({x, y});
    REQUIRE(placement.area.contains(pixel));
    return pixel;
}

Wall Desk::wall_at(int x, int y) const {
    REQUIRE(state->is_current());
    return walls_at(*state->stage(), 0).at({x, y});
}

}  // namespace starwake::test
