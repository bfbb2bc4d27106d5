#pragma once

#include <cstdint>
#include <memory>
#include <vector>

#include <starwake/content/stage.hpp>

namespace starwake::sim {

/// For each small cell of a stage, a distance within which there is no rock: in px, along the axis on which
/// it is greater. One look at it clears most shots and bullets of the exact test.
class RockMap {
public:
    static constexpr int cell_bits = 2;
    static constexpr int cell_size = 1 << cell_bits;

    /// It answers for places up to this far outside the field.
    static constexpr int margin = 64;
    static constexpr int columns = (field_width + 2 * margin) / cell_size + 2;

    /// The part of the map that lies under the field and its margin. A cell can be read as the low byte of
    /// four.
    struct View {
        const std::uint8_t* cells = nullptr;  ///< null for a stage with no walls
        Vec2 corner;                          ///< of the first cell, in the field
    };

    /// Makes the map anew if the stage has other walls than in the last call.
    View view(const StageDef& stage, Walls walls);

private:
    void build();

    std::shared_ptr<const WallMask> mask_;  ///< held, so that no other mask can take its address
    bool repeats_ = false;
    std::vector<std::uint8_t> cells_;
};

}  // namespace starwake::sim
