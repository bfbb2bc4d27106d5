#pragma once

#include "entities/look_view.hpp"
#include "scene.hpp"

namespace starwake::view {

/// This shows how a boss's phase came out: the word for its bonus, and the flight of a boss that was not
/// beaten.
class BossVerdicts {
public:
    void observe(const sim::World& world, const Content& content, const sim::Events& events);
    void draw_leavers(const Canvas& field, float lag) const;
    void draw_words(const Canvas& field, float lag) const;

private:
    /// The world no longer has a monster by the time that it is said to have left, so this keeps how it
    /// stood.
    struct Seen {
        sim::Key key;
        sim::Monster monster;
    };
    struct Leaver {
        starwake::Look look;
        Pose pose;
        int height;
        Ticks age = 0;
    };
    struct Word {
        std::optional<std::int64_t> captured;  ///< This is the score, if the bonus was won.
        Ticks ticks_left = 0;
    };

    void see_off(const Content& content, const sim::Event& event);

    std::vector<Seen> seen_;
    std::vector<Leaver> leavers_;
    Word word_;
};

}  // namespace starwake::view
