#pragma once

#include <starwake/collision.hpp>

namespace starwake::ui::lab {

/// Returns a field-sized cave with rock, a hill, a fence and a wall one pixel thin.
WallMask sample_walls();

/// This is the walls that every mode of the lab shares. They lie on whole pixels and do not repeat.
class Terrain {
public:
    /// As in a stage, the image's bottom row starts at the bottom of the field.
    explicit Terrain(const WallMask& mask) : original_{mask}, mask_{mask} {}

    Walls walls() const;
    Solid solid() const { return solid_; }
    MaskView plane() const { return walls().plane(solid_); }

    /// Returns what puts the field's coordinates on a copy of the mask.
    PaintOptions placing() const { return {.top = walls().top}; }
    const Mask& pixels() const { return mask_.pixels(solid_); }

    /// Takes a copy of pixels() that was carved or filled. What was filled becomes rock.
    void repaint(const Mask& changed);

    void toggle_fence() { solid_ = solid_ == Solid::rock ? Solid::rock_and_fence : Solid::rock; }
    bool can_scroll() const;
    void scroll(int pixels);

    /// Undoes the scrolling and the choice of what is solid.
    void reset_view();
    void undo_painting() { mask_ = original_; }

private:
    WallMask original_, mask_;
    Solid solid_ = Solid::rock_and_fence;
    int scrolled_ = 0;
};

}  // namespace starwake::ui::lab
