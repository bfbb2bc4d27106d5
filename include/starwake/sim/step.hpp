#pragma once

#include <functional>
#include <memory>

#include <starwake/content/content.hpp>
#include <starwake/sim/events.hpp>
#include <starwake/sim/world.hpp>

namespace starwake::sim {

/// The parts of a tick, in order.
enum class Pass : std::uint8_t { movement, aabb_centre, circle_rect, colour_mask, effects };

struct Scratch;

/// The buffers that step() works in. They carry nothing from one tick to the next, so one Workspace can step
/// any number of worlds; keeping it only saves allocating them again.
class Workspace {
public:
    Workspace();
    Workspace(Workspace&&) noexcept;
    Workspace& operator=(Workspace&&) noexcept;
    ~Workspace();

    Scratch& scratch() { return *scratch_; }

    /// Called as each pass ends, for whoever has a clock to time them with.
    std::function<void(Pass)> after_pass;

private:
    std::unique_ptr<Scratch> scratch_;
};

/// The world before its first tick.
World start_run(const Content& content, const Setup& setup);

/// Advances the world by one tick. The events are valid until the workspace is used again.
///
/// A run that has ended stays as it is, tick included, unless Button::start continues it.
const Events& step(World& world, const Content& content, const Inputs& inputs, Workspace& workspace);

}  // namespace starwake::sim
