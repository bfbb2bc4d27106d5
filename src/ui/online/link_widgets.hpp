#pragma once
// The small drawings that show how a connection is doing.

#include <starwake/net/match/match.hpp>
#include <starwake/net/network_status.hpp>

#include "widgets/widgets.hpp"

namespace starwake::ui {

enum class Lamp : std::uint8_t { unlit, working, good, failed };

/// Each state has a shape of its own, as well as a colour.
void draw_lamp(const Canvas& page, Point centre, Lamp lamp, double time);

/// One of the ways by which a guest can reach the host.
struct WayIn {
    std::string name;
    Lamp lamp = Lamp::unlit;
    std::string sentence;
};
std::array<WayIn, 3> ways_in(const net::HostStatus& status);

/// Draws four bars, 22 units wide, with their lower left corner at `foot`. The worse the link, the fewer are
/// lit.
void draw_signal(const Canvas& page, Point foot, const net::Match& match);
std::string round_trip_text(const net::Match& match);

/// Draws the code in groups of five, as large as fits the area.
void draw_invite_code(const Canvas& page, Rect area, std::string_view code);
/// Draws the word that the host and a guest compare.
void draw_check_word(const Canvas& page, Rect area, std::string_view word);

}  // namespace starwake::ui
