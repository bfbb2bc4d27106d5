#pragma once

#include "look_view.hpp"
#include "scene.hpp"

namespace starwake::view {

/// Returns the look of a monster in one of its phases.
const starwake::Look& look_of(const MonsterDef& kind, std::size_t phase);

Point pivot_position(const Scene& scene, const sim::GunState& gun);

class MonsterView {
public:
    /// Draws the monsters on and under the ground, and then the shadows that the others cast on rock.
    void draw_ground(const Canvas& field, const Scene& scene);
    /// Draws the others, with their parts and barrels, back to front. It follows draw_ground().
    void draw_flying(const Canvas& field, const Scene& scene) const;

private:
    enum class Height : std::uint8_t { ground, scenery, on_walls, boss, flying };

    struct SortKey {
        Height layer;
        std::uint32_t family;  ///< This is the generation of the monster that carries it.
        float height;          ///< This orders the parts within the family.
        std::uint32_t generation;
        sim::Slot slot;

        friend auto operator<=>(const SortKey&, const SortKey&) = default;
    };

    static SortKey sort_key_of(const Scene& scene, sim::Slot slot);
    void sort(const Scene& scene);
    void draw_with_barrels(const Canvas& field, const Scene& scene, sim::Slot slot) const;

    std::vector<SortKey> order_;
    std::vector<const sim::GunState*> barrels_;  ///< These are sorted by their owners' slots.
};

/// Draws the harmless line that a laser shows before it fires, as far as the first rock, and the light at its
/// muzzle.
void draw_laser_warnings(const Canvas& field, const Scene& scene);

}  // namespace starwake::view
