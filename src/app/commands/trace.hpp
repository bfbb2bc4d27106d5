#pragma once
// The lines of JSON that `sim` and `verify` print.

#include <string>
#include <vector>

#include <starwake/content/content.hpp>
#include <starwake/play/run_facts.hpp>
#include <starwake/sim/events.hpp>
#include <starwake/sim/world.hpp>

namespace starwake::app {

std::string summary_line(const sim::World& world, const Content& content, const play::RunFacts& facts);

class Tracer {
public:
    /// The content must outlive the tracer.
    explicit Tracer(const Content& content);

    /// The line ends with a newline, and is valid until the next call.
    std::string_view line(const sim::World& world, const sim::Events& events);

private:
    template <typename Data, typename Extra>
    void list(std::string_view name, const sim::Pool<Data>& pool, Extra extra);
    void add_event(const sim::Event& event);

    const Content& content_;
    /// IDs come from file names, so each is made a JSON string once.
    std::vector<std::string> bullet_ids_, monster_ids_, pickup_ids_;
    std::vector<const sim::GunState*> barrels_;  ///< These are indexed by monster slot.
    std::string line_;
};

}  // namespace starwake::app
