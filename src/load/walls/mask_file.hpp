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

struct MaskFile {
    PaintedSize painted;
    WallMask mask;
};

/// Equal masks give equal bytes.
std::string encode_mask_file(const WallMask& mask, PaintedSize painted);

/// Throws std::runtime_error, in words for the user, if the bytes are corrupt.
MaskFile decode_mask_file(std::string_view bytes);
/// Gives nothing if the size is corrupt.
std::optional<PaintedSize> size_in_mask_file(std::string_view bytes);

}  // namespace starwake::load
