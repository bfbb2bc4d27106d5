#pragma once

#include <starwake/app/loop.hpp>

namespace starwake::app {

/// Shows the progress of a load that holds a frame up.
class LoadingPicture {
public:
    LoadingPicture(Desktop& desktop, gfx::Art& art, platform::Clock& clock)
        : desktop_(desktop), art_(art), clock_(clock) {}

    /// This has the form of a load::OnProgress.
    void show(std::string_view task, std::size_t done, std::size_t total);
    /// Call it between frames.
    void start_frame() { due_.reset(); }

private:
    Desktop& desktop_;
    gfx::Art& art_;
    platform::Clock& clock_;
    std::optional<platform::Nanoseconds> due_;  ///< Once a load has begun, the next picture is due then.
};

}  // namespace starwake::app
