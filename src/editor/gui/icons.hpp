#pragma once

#include <starwake/gfx/colour.hpp>
#include <starwake/gfx/geometry.hpp>

#include <string_view>

namespace starwake::editor {

/// An Icon is shapes on a grid of 24 by 24, each a letter and whole numbers: `l` is a line through points,
/// `p` a closed one, `f` a filled convex polygon that runs clockwise, and `o` and `d` a ring and a disc, by
/// centre and radius.
struct Icon {
    std::string_view shapes;
};

/// Draws it in the current window.
void draw_icon(Icon icon, gfx::Point centre, float side, gfx::Colour colour);

namespace icons {
inline constexpr Icon brush{"p 18 3 21 6 12 15 9 12 f 7 14 10 17 8 20 2 22 4 17"};
inline constexpr Icon eraser{"p 14 4 21 11 12 20 8 20 3 15 l 8 10 15 17 l 12 20 21 20"};
inline constexpr Icon line{"l 5 19 19 5 d 5 19 2 d 19 5 2"};
inline constexpr Icon rectangle{"p 4 6 20 6 20 18 4 18"};
inline constexpr Icon ellipse{"o 12 12 8"};
inline constexpr Icon polygon{"p 10 3 21 8 18 20 7 19 3 11"};
inline constexpr Icon fill{"p 10 4 18 12 10 20 2 12 f 3 12 17 12 10 19 d 21 19 2"};
inline constexpr Icon mirror{"l 12 3 12 21 f 8 6 8 18 2 18 p 16 7 21 17 16 17"};
inline constexpr Icon play{"f 7 4 20 12 7 20"};
inline constexpr Icon pause{"f 6 5 10 5 10 19 6 19 f 14 5 18 5 18 19 14 19"};
inline constexpr Icon to_start{"l 6 5 6 19 f 19 5 19 19 8 12"};
inline constexpr Icon to_end{"l 18 5 18 19 f 5 5 16 12 5 19"};
inline constexpr Icon back{"l 15 6 9 12 15 18"};
inline constexpr Icon forward{"l 9 6 15 12 9 18"};
inline constexpr Icon down{"l 6 9 12 15 18 9"};
inline constexpr Icon undo{"l 9 4 4 9 9 14 l 4 9 15 9 18 10 20 14 18 18 15 19 10 19"};
inline constexpr Icon redo{"l 15 4 20 9 15 14 l 20 9 9 9 6 10 4 14 6 18 9 19 14 19"};
inline constexpr Icon save{"p 4 4 17 4 20 7 20 20 4 20 l 8 20 8 13 16 13 16 20 l 8 8 14 8"};
inline constexpr Icon ship{"f 12 2 12 16 4 21 f 12 2 20 21 12 16"};
inline constexpr Icon hitbox{"p 4 4 20 4 20 20 4 20 d 12 12 3"};
inline constexpr Icon plus{"l 12 5 12 19 l 5 12 19 12"};
inline constexpr Icon minus{"l 5 12 19 12"};
inline constexpr Icon cross{"l 6 6 18 18 l 18 6 6 18"};
inline constexpr Icon pointer{"p 6 3 19 13 13 14 16 20 13 21 10 15 6 19"};
inline constexpr Icon monster{
    "p 4 11 8 6 16 6 20 11 20 19 16 16 12 19 8 16 4 19 d 9 11 2 d 15 11 2 l 8 6 6 3 l 16 6 18 3"};
inline constexpr Icon path{"l 4 20 5 14 8 12 16 12 19 10 20 4 d 4 20 2 d 20 4 2 d 12 12 3"};
inline constexpr Icon warning{"p 12 3 22 20 2 20 l 12 9 12 14 d 12 17 1"};
}  // namespace icons

}  // namespace starwake::editor
