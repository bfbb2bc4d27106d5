#pragma once
// A journal is a replay that is saved as it is played: a start, and then one small entry at a time. Cut off
// at any byte, it still gives the run as far as its last whole entry.

#include <starwake/replay/replay.hpp>

namespace starwake::replay {

/// The ticks from `first_tick` to the header's last, which replace any that were there.
struct Segment {
    Header header;
    std::int64_t first_tick = 0;
    std::vector<sim::Inputs> inputs;
    std::vector<std::uint8_t> checks;
};

/// Returns the timeline's ticks from `first_tick` to its present one.
Segment segment_of(const Timeline& timeline, Header header, std::int64_t first_tick);
/// Throws BadReplay if the segment starts past the replay's end.
void append(Replay& replay, const Segment& segment);

std::string encode_journal_start(const Replay& replay);
/// The note is kept with the entry, and means nothing to this layer.
std::string encode_journal_entry(const Segment& segment, std::string_view note);

struct Journal {
    Replay replay;
    std::vector<std::string> notes;  ///< Empty notes are left out.
};

/// Gives nothing if the bytes end before the first entry does. Throws BadReplay if the start is damaged.
std::optional<Journal> decode_journal(std::string_view bytes);

}  // namespace starwake::replay
