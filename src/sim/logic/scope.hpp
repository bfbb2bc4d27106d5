#pragma once
// Works out expressions, and finds the variables and facts that they name.

#include <starwake/sim/logic.hpp>

namespace starwake::sim {

Subject subject_of(const World& world, Slot monster);
/// The stage stands at the centre of the field.
Subject stage_subject(const World& world);

/// Gives null for a monster with no logic. A default key finds the stage's mind.
const Mind* find_mind(const World& world, Key owner);

/// Gives a fact that does not follow from a place alone. An unknown one is 0.
pattern::Number read_fact(const World& world, const Content& content, const Subject& subject,
                          pattern::NameKey key);

/// Tells a pattern about the monster that fires it or, with no owner, about the stage.
struct PatternFacts final : pattern::FactSource {
    PatternFacts(const World& run, const Content& definitions) : world{run}, content{definitions} {}

    pattern::Number fact(pattern::NameKey key) const override;

    const World& world;
    const Content& content;
    Key owner;
};

struct Tick;

/// Names are looked for in the mind's variables, the stage's, the run's, and then among the facts.
struct Scope {
    Tick& tick;
    const Mind* mind;  ///< It may be null.
    Subject subject;

    pattern::Number value(const Expression& expression) const;
    /// No expression at all is true.
    bool holds(const Expression& expression) const { return !expression || value(expression).whole() >= 1; }
    /// Gives null if there is no such variable.
    pattern::Number* variable(pattern::NameKey key) const;
};

}  // namespace starwake::sim
