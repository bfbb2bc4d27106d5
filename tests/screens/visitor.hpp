#pragma once

#include "console.hpp"

namespace starwake::test {

/// Someone with one device, who knows the game only by the words in its picture.
class Visitor {
public:
    Visitor(Console& console, input::Device device);

    input::Device device() const { return device_; }

    /// The first phrase that is exactly these words, if any.
    const Phrase* find(std::string_view words) const;
    /// Whether any phrase has these words in it.
    bool sees(std::string_view words) const;
    /// Fails the test if they have not come within a minute of the game's time.
    void wait_for(std::string_view words);
    /// Checks that no word is cut off, runs into another or is left in English. With $STARWAKE_PICTURES,
    /// saves the picture in that folder.
    void look(const std::string& name);

    /// Does the same for a screen with a diagnostic, which stays in English.
    void look_at_diagnostic(const std::string& name);

    /// Selects a row.
    void reach(std::string_view row);
    void choose(std::string_view row);
    /// Moves a row's choice, switch or slider to the right (1) or to the left (-1).
    void turn(std::string_view row, int step);
    /// Clicks the prompt, or presses whatever it shows.
    void follow(std::string_view prompt);
    /// For a prompt that shows an arrow.
    void follow(std::string_view prompt, input::MenuAction arrow);
    /// Not for the mouse.
    void press(input::MenuAction action);
    void pause();

    /// Moves the mouse there in short steps, as a hand would, and clicks. `place` is in the field's units.
    void click_in_page(gfx::Point place);
    gfx::Point to_pixels(gfx::Point place) const;

private:
    const Phrase& last(std::string_view words) const;
    std::string everything() const;
    void glide_to(gfx::Point pixel);
    void settle();

    Console& console_;
    input::Device device_;
    gfx::PixelSize size_;  ///< of the window at first
    gfx::Point pointer_;
};

}  // namespace starwake::test
