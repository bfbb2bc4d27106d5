#pragma once

#include <starwake/editor/screens.hpp>

#include "screens/rig.hpp"

namespace starwake::test {

/// The game with no window, and the editor open over its title screen. Each action is followed by as many
/// frames as the editor needs to catch up, unless it comes within `at_once`.
class Desk {
public:
    /// The mod is a new one, with the stage "cave", unless files have been written to `mod` first.
    explicit Desk(const Home& home, const std::optional<std::string>& stage = {},
                  gfx::PixelSize size = {1600, 900});

    static std::filesystem::path mod_of(const Home& home) { return home.scratch.path() / "cave"; }

    Rig rig;
    std::shared_ptr<editor::EditorState> state;

    void settle();
    /// Delivers all that `actions` do in a single frame.
    void at_once(const std::function<void()>& actions);

    /// `shortcut` is like "F5" or "Ctrl+Shift+Z".
    void key(std::string_view shortcut);
    void type(std::string_view text);
    void move(gfx::Point pixel);
    void button(bool down, input::MouseButton which = input::MouseButton::main);
    void wheel(float notches);
    void click(gfx::Point pixel, input::MouseButton which = input::MouseButton::main);
    /// Clicks on the words, where they were drawn last in the picture.
    void click(std::string_view words);
    void drag(const std::vector<gfx::Point>& pixels, input::MouseButton which = input::MouseButton::main);
    void drop(const std::filesystem::path& file);
    void close_window();

    bool shows(std::string_view words) const { return rig.shows(words); }
    gfx::Point place_of(std::string_view words) const;
    /// Returns the pixel at which a view shows this point of stage space, and fails the test if it does not.
    gfx::Point at(float x, float y, editor::StageView view = editor::StageView::strip) const;
    /// Returns the wall at this point of stage space, in the content that has loaded.
    Wall wall_at(int x, int y) const;

private:
    void send(const input::Event& event);

    gfx::Point pointer_;
    bool batching_ = false;
};

}  // namespace starwake::test
