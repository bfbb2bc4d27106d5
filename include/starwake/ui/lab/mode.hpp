#pragma once

#include <memory>
#include <string>
#include <vector>

#include <starwake/ui/lab/terrain.hpp>
#include <starwake/ui/prompts.hpp>

namespace starwake::ui::lab {

class Painter;
struct Readout;

/// This is where the pointer is in the field.
struct Hand {
    Vec2 at;
    Fixed reach;  ///< A handle this near is pointed at.
    bool in_picture = false;
};

/// A Mode is one of the lab's numbered scenes.
class Mode {
public:
    virtual ~Mode() = default;

    virtual std::string_view name() const = 0;

    /// Returns whether it is using the mouse's main button, which otherwise pans.
    virtual bool update(const FrameInput& frame, const Hand& hand) = 0;
    /// Returns the keys that are its own.
    virtual std::vector<Prompt> prompts() = 0;
    virtual void reset() = 0;
    virtual bool uses_walls() const = 0;
    virtual bool at_rest() const { return true; }

    virtual void draw(const Painter& paint) const = 0;
    virtual Readout readout() const = 0;
    /// Returns C++ that builds the scene and checks the library's answers.
    virtual std::string statements() const = 0;
};

/// Returns the modes in the order of their keys. The terrain must outlive them.
std::vector<std::unique_ptr<Mode>> lab_modes(Terrain& terrain);

/// Returns the scene as a source file with one Catch2 case. Files with different numbers can be joined.
std::string as_test_case(const Mode& mode, int number);

}  // namespace starwake::ui::lab
