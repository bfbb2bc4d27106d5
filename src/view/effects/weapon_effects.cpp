// These are the particles of beams, charges, reflections and shields.

#include <starwake/view/theme.hpp>

#include "effects.hpp"

namespace starwake::view {

void Effects::react_to_weapons(const sim::Event& event) {
    using enum sim::EventType;
    const Point at = to_point(event.position);
    const Colour colour = theme::players[event.player];
    switch (event.type) {
        case beam_hit:
            return spray(at, 1, 180, 80, 5, event.value > 0 ? theme::fire : theme::muted);
        case charge_full:
            return particles_.add({ParticleKind::ring, at, {}, 34, 12, colour});
        case charge_fired:
            particles_.add({ParticleKind::flare, at, {}, 90, 10, colour});
            return spray(at, 8, 0, 60, 8, colour);
        case bullet_reflected:
            if (++cancelled_ <= 600) particles_.add({ParticleKind::flash, at, {}, 14, 8, colour});
            return;
        case shield_gained:
        case weapon_changed:
            return particles_.add({ParticleKind::ring, at, {}, 60, 20, theme::pickup});
        case shield_broken:
            spray(at, 24, 0, 180, 9, theme::pickup);
            particles_.add({ParticleKind::ring, at, {}, 110, 22, theme::pickup});
            return shake_and_flash(4, faded(theme::pickup, 0.12f));
        default:
            return;
    }
}

/// Sparks fly back from where a beam ends.
void Effects::splash_beams(const sim::World& world) {
    for (std::size_t player = 0; player < world.arms.of_player.size(); ++player) {
        for (const sim::WeaponState& weapon : world.arms.of_player[player].weapons) {
            if (weapon.beam != sim::BeamState::stopped) continue;
            spray(to_point(weapon.beam_end), 2, to_degrees(weapon.heading) + 180, 85, 7,
                  mix(theme::players[player], white, 0.5f));
        }
    }
}

}  // namespace starwake::view
