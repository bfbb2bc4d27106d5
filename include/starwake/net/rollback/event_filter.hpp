#pragma once

#include <starwake/net/rollback/confirmed_run.hpp>

#include <deque>
#include <map>

namespace starwake::net {

/// Tells whether the event ends a phase, a boss, a stage or the run. The picture waits for its confirmation.
bool is_turning_point(const sim::Event& event, const Content& content);
/// Tells whether the event is too weighty to be shown before it is confirmed.
bool awaits_confirmation(const sim::Event& event, const Content& content);

/// Lets each event through once, however often its frame is run. A correction can move an event a little in
/// time and place, and it is then still the same event.
class EventFilter {
public:
    /// Tells whether the event has yet to be shown. Frames are offered in order, but for take_back().
    bool is_new(Frame frame, const sim::Event& event);
    /// The frames from this one on will be offered again.
    void take_back(Frame first);
    /// No frame before this one will be offered again.
    void forget_before(Frame frame);

private:
    struct Shown {
        Frame frame;
        sim::Event event;
    };
    using Sort = std::tuple<sim::EventType, std::uint16_t, std::uint8_t>;

    static Sort sort_of(const sim::Event& event) { return {event.type, event.kind, event.player}; }
    bool claim(Frame frame, const sim::Event& event);

    std::deque<Shown> standing_;
    /// These were shown and taken back, and have not yet happened again.
    std::map<Sort, std::deque<Shown>> awaited_;
};

}  // namespace starwake::net
