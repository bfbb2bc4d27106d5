#pragma once

#include "entities/look_view.hpp"
#include "particles.hpp"
#include "scene.hpp"

namespace starwake::view {

/// This draws what events leave behind for the eye: particles, wrecks, shake and flashes.
class Effects {
public:
    /// The screen flashes at most once in this many ticks.
    static constexpr int flash_gap = ticks_per_second / 3;

    void observe(const sim::World& world, const Content& content, const sim::Events& events);
    void clear();

    /// `lag` is the picture's own, since effects go on after the world has stopped.
    void draw(const Canvas& field, const Scene& scene, float lag);
    /// Returns how far the field is thrown down, in units.
    float shake(float lag) const;
    /// Returns the light over the whole field.
    Colour flash() const;

private:
    /// A Wreck is a boss that burns for a moment before it is gone.
    struct Wreck {
        starwake::Look look;
        Pose pose;
        int ticks_left;
    };

    void react(const sim::World& world, const Content& content, const sim::Event& event);
    void react_to_player(const sim::World& world, const Content& content, const sim::Event& event);
    /// Returns false if the event is not the wake's.
    bool react_to_wake(const Content& content, const sim::Event& event);
    void pop_shard_scores(const std::array<Point, sim::player_limit>& ships);
    void shower(Point from);
    void react_to_rock(const sim::World& world, const Content& content, const sim::Event& event);
    void kill(const MonsterDef& kind, const sim::Event& event);
    void show(const Actions& actions, Point place);
    void react_to_weapons(const sim::Event& event);
    void splash_beams(const sim::World& world);
    void burn_wrecks();
    void smoulder(const sim::World& world, const Content& content);
    void skim(const sim::World& world, const Content& content);

    void explode(Point centre, float radius, Colour hull);
    void crumble(Point centre, float radius, int pieces, Colour rock);
    void spray(Point centre, int count, float direction, float spread, float speed, Colour colour);
    void pop_score(Point centre, std::int64_t score, Colour colour);
    void shake_and_flash(float shake, Colour flash);
    Point somewhere_in(Point centre, Size size);

    Particles particles_;
    std::vector<Wreck> wrecks_;
    std::array<std::int64_t, sim::player_limit> shard_scores_{};  ///< These have yet to be shown.
    Rng rng_;
    std::int64_t ticks_ = 0;
    float shake_ = 0;
    Colour flash_ = transparent;
    int since_flash_ = flash_gap;
    int cancelled_ = 0;  ///< This counts the bullets cancelled in this tick.
};

}  // namespace starwake::view
