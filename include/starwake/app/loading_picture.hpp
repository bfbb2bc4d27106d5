#pragma once

#include <starwake/app/loop.hpp>

namespace starwake::app {

/// While it lives, a load that holds a frame up shows its progress in the window. One at a time.
class LoadingPicture {
public:
    LoadingPicture(Desktop& desktop, gfx::Art& art, platform::Clock& clock);
    LoadingPicture(const LoadingPicture&) = delete;
    LoadingPicture& operator=(const LoadingPicture&) = delete;
    ~LoadingPicture();

    /// Call it between frames.
    void start_frame() { due_.reset(); }

private:
    void show(std::string_view task, float share);

    Desktop& desktop_;
    gfx::Art& art_;
    platform::Clock& clock_;
    std::optional<platform::Nanoseconds> due_;  ///< of the next picture, once a load has begun in this frame
};

}  // namespace starwake::app
