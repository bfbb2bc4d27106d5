#include <starwake/replay/journal.hpp>

#include <starwake/replay/replay_file.hpp>

#include "header_codec.hpp"

namespace starwake::replay {
namespace {

/// Gives nothing, where a kill or a full disk has cut the text short.
std::optional<std::string_view> take_whole_text(ByteReader& in, std::size_t trailer) {
    if (in.rest().size() < sizeof(std::uint32_t)) return std::nullopt;
    const std::size_t size = in.number<std::uint32_t>();
    if (size + trailer > in.rest().size()) return std::nullopt;
    return in.take(size);
}

std::optional<std::string_view> take_entry(ByteReader& in) {
    const std::optional<std::string_view> entry = take_whole_text(in, sizeof(std::uint64_t));
    return entry && in.number<std::uint64_t>() == checksum_of(*entry) ? entry : std::nullopt;
}

void read_entry(ByteReader in, Journal& journal) {
    const std::string_view note = in.text();
    Segment segment{read_header(in, journal.replay.header.format)};
    segment.first_tick = in.number_within<std::int64_t>(0, segment.header.ticks, "first tick");
    read_ticks(in, static_cast<std::size_t>(segment.header.ticks - segment.first_tick), segment.inputs,
               segment.checks);
    append(journal.replay, segment);
    if (!note.empty()) journal.notes.emplace_back(note);
}

}  // namespace

Segment segment_of(const Timeline& timeline, Header header, std::int64_t first_tick) {
    return {describe(timeline.world(), timeline.content(), std::move(header)),
            first_tick,
            {timeline.inputs().begin() + first_tick, timeline.inputs().begin() + timeline.tick()},
            {timeline.checks().begin() + first_tick, timeline.checks().begin() + timeline.tick()}};
}

void append(Replay& replay, const Segment& segment) {
    if (segment.first_tick > std::ssize(replay.inputs))
        throw BadReplay{"this replay is damaged: some of its ticks are missing"};
    replay.header = segment.header;
    replay.inputs.resize(segment.first_tick);
    replay.inputs.insert(replay.inputs.end(), segment.inputs.begin(), segment.inputs.end());
    replay.checks.resize(segment.first_tick);
    replay.checks.insert(replay.checks.end(), segment.checks.begin(), segment.checks.end());
}

std::string encode_journal_start(const Replay& replay) {
    ByteWriter out;
    out.text(encode(replay));
    return std::move(out.bytes);
}

std::string encode_journal_entry(const Segment& segment, std::string_view note) {
    ByteWriter entry;
    entry.text(note);
    write_header(entry, segment.header);
    entry.number(segment.first_tick);
    write_ticks(entry, segment.inputs, segment.checks);
    ByteWriter out;
    out.text(entry.bytes);
    out.number(checksum_of(entry.bytes));
    return std::move(out.bytes);
}

std::optional<Journal> decode_journal(std::string_view bytes) {
    ByteReader in{bytes};
    const std::optional<std::string_view> start = take_whole_text(in, 0);
    if (!start) return std::nullopt;
    Journal journal{decode(*start)};
    std::optional<std::string_view> entry = take_entry(in);
    if (!entry) return std::nullopt;
    for (; entry; entry = take_entry(in)) read_entry(ByteReader{*entry}, journal);
    return journal;
}

}  // namespace starwake::replay
