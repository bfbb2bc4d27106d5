#pragma once

#include <functional>
#include <memory>

#include <starwake/content/content.hpp>
#include <starwake/sim/events.hpp>
#include <starwake/sim/world.hpp>

namespace starwake::sim {

/// A tick runs these passes in order.
enum class Pass : std::uint8_t { movement, boxes, circles, walls, effects };

/// Both kinds of culling give the same results. `reference` sends everything to the exact tests, and is slow.
enum class Culling : std::uint8_t { fast, reference };

struct Scratch;

/// Holds the buffers that step() works in. They carry nothing from one tick to the next, so one Workspace can
/// step any number of worlds; keeping it only saves allocating them again.
class Workspace {
public:
    Workspace();
    explicit Workspace(Culling culling);
    Workspace(Workspace&&) noexcept;
    Workspace& operator=(Workspace&&) noexcept;
    ~Workspace();

    Scratch& scratch() { return *scratch_; }

    /// step() calls this as each pass ends, so that the caller can time the passes.
    std::function<void(Pass)> after_pass;

private:
    std::unique_ptr<Scratch> scratch_;
};

/// Gives the world before its first tick.
World start_run(const Content& content, const Setup& setup);

/// Adds a bullet that flies straight, and gives a default key if the pool is full. A world that will be
/// stepped must get its bullets from here, and not from Pool::spawn(), or culling could overlook them.
Key spawn_bullet(World& world, const Content& content, Vec2 position, Vec2 velocity, Bullet bullet);

/// Advances the world by one tick. The events are valid until the workspace is used again.
///
/// A run that has ended stays as it is, tick included, unless Button::start continues it.
const Events& step(World& world, const Content& content, const Inputs& inputs, Workspace& workspace);

}  // namespace starwake::sim
