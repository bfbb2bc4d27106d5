#pragma once

#include <starwake/platform/clock.hpp>

#include <array>
#include <cstdint>
#include <optional>
#include <vector>

namespace starwake::platform {

/// A DeviceId is something that can fly a ship: one of the keyboard's two sets of keys, or a pad by SDL's
/// instance ID.
using DeviceId = std::int32_t;
inline constexpr DeviceId first_keys = -1;
inline constexpr DeviceId second_keys = -2;

constexpr bool is_pad(DeviceId device) {
    return device >= 0;
}

/// Decides which device flies which ship.
class DeviceAssignment {
public:
    void set_players(int count);
    void pad_added(DeviceId pad);
    /// Returns true if the pad was assigned to a player.
    bool pad_removed(DeviceId pad);

    /// Notes a press. A lone player who changes device has let go of the old one, so fire from one device
    /// while another is flying comes from a second person: this returns true for that.
    bool pressed(DeviceId device, bool fire, Nanoseconds now);
    /// Notes that the source is steering or firing in play.
    void note_activity(DeviceId device, Nanoseconds now);

    bool controls_player(DeviceId device, int player) const;
    DeviceId device_of(int player) const { return assignments_.at(player).device; }

private:
    struct Assignment {
        DeviceId device;
        bool lost_pad = false;
    };

    /// Returns the best device for a player whose neighbour has `taken`.
    DeviceId free_device(DeviceId taken) const;

    int players_ = 1;
    std::array<Assignment, 2> assignments_{{{first_keys}, {second_keys}}};
    std::vector<DeviceId> pads_;
    std::optional<DeviceId> joiner_;
    std::optional<Nanoseconds> last_active_;
};

}  // namespace starwake::platform
