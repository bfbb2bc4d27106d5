#pragma once
// A mask file is a decoded wall image, as replays carry it. docs/formats.md gives the layout.

#include <optional>
#include <string>
#include <string_view>

#include <starwake/collision/wall_mask.hpp>

namespace starwake::load {

inline constexpr std::string_view mask_extension = ".mask";

/// A PaintedSize is the size of a wall image in its own pixels, in which waves give their `map` positions.
struct PaintedSize {
    int width = 0, height = 0;
};

/// A stage's walls are scaled to the field's width, and a monster's are as they were painted.
enum class WallScale : bool { field, painted };

inline constexpr int largest_carried_side = 2048;

/// Returns the size of an image's mask, or nothing if that is empty or too large.
std::optional<PaintedSize> mask_size(PaintedSize painted, WallScale scale);

struct MaskFile {
    PaintedSize painted;
    WallMask mask;
};

/// Equal masks give equal bytes.
std::string encode_mask_file(const WallMask& mask, PaintedSize painted);

/// Throws std::runtime_error, in words for the user, if the bytes are corrupt.
MaskFile decode_mask_file(std::string_view bytes, WallScale scale = WallScale::field);
/// Gives nothing if the size is corrupt.
std::optional<PaintedSize> size_in_mask_file(std::string_view bytes);

}  // namespace starwake::load
