#pragma once

#include "desk.hpp"

namespace starwake::test {

/// A Desk that also works forms.
class FormDesk : public Desk {
public:
    using Desk::Desk;

    void open(load::Kind kind, const std::string& id);
    /// Waits for words that another thread brings, and fails the test if they do not come.
    void await(std::string_view words);
    /// Returns a pixel in the first field of the row that has this title.
    gfx::Point field_of(std::string_view title) const { return place_of(title) + gfx::Point{150, 0}; }
    /// Clicks at the pixel, types over what is there and presses Enter.
    void enter(gfx::Point pixel, std::string_view text);
    /// Types into the field that has the keyboard, and presses Enter.
    void answer(std::string_view text);
    /// Chooses a row of the menu of a key.
    void choose_for(std::string_view title, std::string_view row);

    /// Returns the value as TOML, or "unset".
    std::string toml(const editor::FileId& file, const editor::KeyPath& path) const;
    bool has_errors() const { return state->live.diagnostics().has_errors(); }
};

}  // namespace starwake::test
