#pragma once

#include <starwake/content/scenery.hpp>
#include <starwake/gfx/canvas.hpp>
#include <starwake/view/gfx_names.hpp>

#include <memory>

namespace starwake::view {

/// A Backdrop is a background on its own: nebula, tile and stars. It keeps bitmaps in the canvas's Art, which
/// must outlive it, and has them painted again, in the background, when the look or the size changes.
class Backdrop {
public:
    Backdrop();
    Backdrop(Backdrop&&) noexcept;
    Backdrop& operator=(Backdrop&&) noexcept;
    ~Backdrop();

    /// Fills `area` after the farthest layer has moved `travel` units down; for a menu, about 20 a second.
    void draw(const Canvas& canvas, Rect area, const Background& look, double travel, float brightness = 1);

private:
    struct State;
    std::unique_ptr<State> state_;
};

/// Returns the look behind the title and the menus.
const Background& menu_background();

}  // namespace starwake::view
