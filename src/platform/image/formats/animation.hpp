#pragma once

#include <starwake/gfx/bitmap.hpp>
#include <starwake/gfx/geometry.hpp>

#include <chrono>
#include <cstdint>
#include <vector>

namespace starwake::platform {

/// Ticks, milliseconds and the frames of the usual film rates are all whole numbers of this unit.
using FrameTime = std::chrono::duration<std::int64_t, std::ratio<1, 60'000>>;
using TickTime = std::chrono::duration<std::int64_t, std::ratio<1, 60>>;

/// An Animation is whole pictures that are shown in turn, for ever.
class Animation {
public:
    static constexpr int most_frames = 1024;
    static constexpr std::int64_t most_pixels = std::int64_t{32} << 20;

    /// A frame with no duration lasts a tenth of a second. Throws Failure past the limits.
    void add(gfx::Bitmap picture, FrameTime duration);

    bool empty() const { return pictures_.empty(); }
    const gfx::Bitmap& picture(int frame) const { return pictures_.at(frame); }
    /// There must be a frame.
    int frame_at(FrameTime time) const;

private:
    std::vector<gfx::Bitmap> pictures_;
    std::vector<FrameTime> ends_;
    std::int64_t pixels_ = 0;
};

/// A FramePatch is a frame as GIF and APNG store it: the part of the picture that changes.
struct FramePatch {
    /// This is what becomes of the patch's area before the next frame.
    enum class Disposal : std::uint8_t { keep, clear, restore };

    gfx::Bitmap pixels;
    int left = 0, top = 0;  ///< Neither is negative.
    bool blends = true;     ///< Otherwise it replaces what is beneath, even where it is clear.
    Disposal disposal = Disposal::keep;
};

/// Returns `canvas` with as much of the patch as fits on it, and leaves `canvas` ready for the next.
gfx::Bitmap apply_patch(gfx::Bitmap& canvas, const FramePatch& patch);

}  // namespace starwake::platform
