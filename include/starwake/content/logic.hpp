#pragma once
// Variables, and the triggers that read and change them. docs/logic.md describes how they are written.

#include <memory>
#include <optional>
#include <string>
#include <vector>

#include <starwake/collision/shapes.hpp>
#include <starwake/content/path.hpp>
#include <starwake/content/scenery.hpp>
#include <starwake/pattern/expression.hpp>
#include <starwake/pattern/facts.hpp>

namespace starwake {

/// An expression of logic, or none. Copies share their terms.
struct Expression {
    std::shared_ptr<const std::vector<pattern::Term>> terms;

    explicit operator bool() const { return terms != nullptr; }
};

struct VariableDef {
    std::string name;
    pattern::NameKey key = 0;
    pattern::Number initial;
};

struct Assignment {
    pattern::NameKey variable = 0;
    Expression value;
};

/// What a trigger's `on` can wait for.
enum class Occasion : std::uint8_t {
    started,
    killed,
    part_lost,
    phase_begun,
    phase_beaten,
    timed_out,
    pickup_taken,
    rock_dug,
    uncovered,
    ship_hit,
    cleared,
};

enum class Ending : std::uint8_t { cleared, lost };
enum class Material : std::uint8_t { free, rock, soft, fence };
enum class SpeakerSide : std::uint8_t { left, right };

/// One line of a dialogue.
struct SpokenLine {
    std::string speaker;
    std::string portrait;
    std::string text;
    Ticks ticks = 240;
    SpeakerSide side = SpeakerSide::left;
    Rgb colour{120, 214, 255};
};

/// When a trigger fires. With `on`, `at` or `every` it fires at those moments, if the rest holds. Without
/// them it fires each time that the rest turns true.
struct Conditions {
    std::optional<Occasion> on;
    MonsterId monster;
    PickupId pickup;
    std::optional<Ticks> at;
    Ticks every = 0;
    Expression when;
    std::optional<Fixed> health_below;
    std::optional<Box> place;
    std::int32_t times = 0;  ///< With 0 there is no limit.
    ByDifficulty<bool> present{true};
    std::optional<std::uint8_t> in_phase;  ///< A phase's trigger works only in that phase.
};

/// What a trigger does.
struct Actions {
    std::vector<Assignment> set, add;
    Expression x, y;

    MonsterId spawn;
    bool mirrored = false;
    PatternId fire;
    BulletId bullet;  ///< It is always set if `fire` is.
    std::vector<PickupId> drops;
    Expression score;

    MonsterId target;
    Expression phase;
    PathId path;  ///< With `spawn`, this is the new monster's.
    bool destroy = false;
    bool vanish = false;

    Expression scroll_speed;  ///< This is in px a second.
    Ticks scroll_ticks = 60;
    std::optional<bool> hold;  ///< With `spawn`, it is the new monster that holds the clock.
    StageId next_stage;
    std::optional<Ending> end;

    Expression dig, build;
    std::optional<Material> paint;
    Expression radius;
    std::optional<Vec2> size;

    std::optional<std::string> music;
    std::string sound;
    Fixed shake;
    Fixed blast;
    std::optional<Background> background;
    std::string notice;
    NoticeStyle notice_style = NoticeStyle::hint;
    Ticks notice_ticks = 240;
    std::vector<SpokenLine> say;
    bool pause = true;

    std::optional<Vec2> fly_from, fly_to;
    Ticks fly_ticks = 90;
    Ease fly_ease = Ease::both;
};

struct TriggerDef : Conditions, Actions {
    std::string name;
};

/// The logic of a stage or of a kind of monster.
struct Logic {
    std::vector<VariableDef> variables;
    std::vector<TriggerDef> triggers;

    bool empty() const { return variables.empty() && triggers.empty(); }
};

inline constexpr std::size_t medal_limit = 3;

/// A goal of a stage, which is judged as the stage is cleared.
struct Medal {
    std::string text;
    Expression when;
};

}  // namespace starwake
