#pragma once

#include <starwake/platform/clock.hpp>

#include <array>
#include <cstdint>
#include <optional>
#include <vector>

namespace starwake::platform {

/// Something that can fly a ship: one of the keyboard's two sets of keys, or a pad by SDL's instance ID.
using Source = std::int32_t;
inline constexpr Source first_keys = -1;
inline constexpr Source second_keys = -2;

constexpr bool is_pad(Source source) {
    return source >= 0;
}

/// Decides which device flies which ship.
class DeviceAssignment {
public:
    void set_players(int count);
    void pad_added(Source pad);
    /// True if it was someone's own.
    bool pad_removed(Source pad);

    /// Notes a press. A lone player who changes device has let go of the old one, so fire from one device
    /// while another is flying comes from a second person: this returns true for that.
    bool pressed(Source source, bool fire, Nanoseconds now);
    /// Notes that the source is steering or firing in play.
    void flown(Source source, Nanoseconds now);

    bool flies(Source source, int player) const;
    Source own(int player) const { return assignment_.at(player).source; }

private:
    struct Seat {
        Source source;
        bool lost_pad = false;
    };

    /// The best device for a player whose neighbour has `taken`.
    Source free_source(Source taken) const;

    int players_ = 1;
    std::array<Seat, 2> assignment_{{{first_keys}, {second_keys}}};
    std::vector<Source> pads_;
    std::optional<Source> joiner_;
    std::optional<Nanoseconds> last_flown_;
};

}  // namespace starwake::platform
