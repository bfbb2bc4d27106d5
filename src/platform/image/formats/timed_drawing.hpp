#pragma once

#include <starwake/gfx/bitmap.hpp>
#include <starwake/gfx/geometry.hpp>

#include <chrono>
#include <future>
#include <memory>
#include <string>
#include <string_view>
#include <thread>

namespace starwake::platform {

/// Draws an SVG on a thread of its own, because a drawing can take any time and cannot be cancelled. One that
/// is given up runs on at the lowest priority, and holds up nothing, not even the end of the program.
class TimedDrawing {
public:
    using Draw = gfx::Bitmap (*)(std::string_view bytes, gfx::PixelSize size);

    /// Throws Failure if the same bytes ran out of time before and are still being drawn.
    TimedDrawing(Draw draw, std::string_view bytes, gfx::PixelSize size);
    TimedDrawing(const TimedDrawing&) = delete;
    TimedDrawing& operator=(const TimedDrawing&) = delete;
    ~TimedDrawing();

    /// Waits no longer than `patience`, and returns whether `result` would return at once.
    bool is_over_within(std::chrono::milliseconds patience) const;
    /// Waits for the picture, once. Throws Failure if it cannot be drawn, or its time runs out.
    gfx::Bitmap result();

private:
    std::shared_ptr<const std::string> bytes_;
    std::chrono::steady_clock::time_point deadline_;
    std::future<gfx::Bitmap> picture_;
    std::thread thread_;
};

}  // namespace starwake::platform
