// The layout is described in docs/formats.md.

#include <starwake/replay/replay_file.hpp>

#include <fmt/format.h>
#include <xxhash.h>
#include <zstd.h>

#include "bytes.hpp"

namespace starwake::replay {
namespace {

constexpr std::string_view magic = "STARWAKE";
constexpr std::size_t checksum_size = sizeof(std::uint64_t);
constexpr int compression_level = 3;
/// A campaign may go through every stage that there is.
constexpr std::uint32_t name_limit = 1U << 16U;
constexpr std::uint32_t content_file_limit = 1U << 19U;
constexpr Ticks clock_limit = 10 * 3600 * ticks_per_second;

void require_size_within(std::size_t limit, std::uint64_t size, std::string_view how = {}) {
    if (size <= limit) return;
    throw BadReplay{fmt::format("this replay is too large: the limit is {} MiB{}", limit >> 20U, how)};
}

void write_names(ByteWriter& out, const std::vector<std::string>& names) {
    out.number(static_cast<std::uint32_t>(names.size()));
    for (const std::string& name : names) out.text(name);
}

std::vector<std::string> read_names(ByteReader& in, std::uint32_t least, std::string_view what) {
    std::vector<std::string> names(in.number_within(least, name_limit, what));
    for (std::string& name : names) name = in.text();
    return names;
}

void write_setup(ByteWriter& out, const sim::Setup& setup) {
    out.number(static_cast<std::uint8_t>(setup.players));
    out.number(static_cast<std::uint8_t>(setup.difficulty));
    out.number(setup.seed);
    out.number(setup.invulnerable);
    out.number(setup.start_clock);
    out.number(setup.start_phase);
    out.number(setup.power.value_or(0));
    out.number(setup.lives.value_or(0));
}

sim::Setup read_setup(ByteReader& in) {
    const auto unless_zero = [](std::int32_t value) {
        return value == 0 ? std::nullopt : std::optional{value};
    };
    sim::Setup setup{.rules_version = sim::first_rules_version};
    setup.players = in.number_within<std::uint8_t>(1, sim::player_limit, "number of players");
    setup.difficulty = static_cast<Difficulty>(in.number_within<std::uint8_t>(0, 2, "difficulty"));
    setup.seed = in.number<std::uint64_t>();
    setup.invulnerable = in.number<bool>();
    setup.start_clock = in.number_within(0, clock_limit, "starting time");
    setup.start_phase = in.number_within(0, 31, "starting phase");
    setup.power = unless_zero(in.number_within(0, 999, "power"));
    setup.lives = unless_zero(in.number_within(0, 999, "number of lives"));
    return setup;
}

void write_header(ByteWriter& out, const Header& header) {
    out.number(header.recorded_at);
    out.text(header.mode);
    write_names(out, header.mods);
    out.number(header.assisted);
    write_setup(out, header.setup);
    write_names(out, header.stages);
    for (const std::string& ship : header.ships) out.text(ship);
    out.number(header.ticks);
    out.number(static_cast<std::uint8_t>(header.outcome));
    out.number(header.score);
    out.number(header.stages_cleared);
    out.number(header.last_check);
}

Header read_header(ByteReader& in) {
    constexpr std::int64_t year_10000 = 253'402'300'800;
    Header header;
    header.recorded_at = in.number_within<std::int64_t>(0, year_10000, "date");
    header.mode = in.text();
    header.mods = read_names(in, 0, "number of mods");
    header.assisted = in.number<bool>();
    header.setup = read_setup(in);
    header.stages = read_names(in, 1, "number of stages");
    for (std::string& ship : header.ships) ship = in.text();
    header.ticks = in.number_within<std::int64_t>(0, length_limit, "length in ticks");
    header.outcome = static_cast<sim::Outcome>(in.number_within<std::uint8_t>(0, 2, "outcome"));
    header.score = in.number<std::int64_t>();
    header.stages_cleared =
        in.number_within(0, static_cast<std::int32_t>(length_limit), "number of stages cleared");
    header.last_check = in.number<std::uint32_t>();
    return header;
}

std::string write_body(const Replay& replay) {
    ByteWriter out;
    out.number(static_cast<std::uint32_t>(replay.content.size()));
    for (const ContentFile& file : replay.content) {
        out.text(file.name);
        out.text(file.bytes);
    }
    for (int player = 0; player < sim::player_limit; ++player) {
        for (const sim::Inputs& inputs : replay.inputs) {
            out.number(inputs[player].buttons);
            out.number(inputs[player].stick_x);
            out.number(inputs[player].stick_y);
        }
    }
    out.bytes.append(replay.checks.begin(), replay.checks.end());
    return std::move(out.bytes);
}

void read_body(ByteReader in, Replay& replay) {
    constexpr std::size_t input_size = 4;
    for (auto files = in.number_within(0U, content_file_limit, "number of files"); files > 0; --files) {
        const std::string_view name = in.text();
        replay.content.push_back({std::string{name}, std::string{in.text()}});
    }
    const auto ticks = static_cast<std::size_t>(replay.header.ticks);
    if (in.rest().size() != ticks * (sim::player_limit * input_size + 1)) {
        throw BadReplay{"this replay is damaged: its inputs do not match its length"};
    }
    replay.inputs.resize(ticks);
    for (int player = 0; player < sim::player_limit; ++player) {
        for (sim::Inputs& inputs : replay.inputs) {
            inputs[player].buttons = in.number<std::uint16_t>();
            inputs[player].stick_x = in.number<std::int8_t>();
            inputs[player].stick_y = in.number<std::int8_t>();
        }
    }
    replay.checks.assign(in.rest().begin(), in.rest().end());
}

std::string pack(std::string_view body) {
    std::string packed(ZSTD_compressBound(body.size()), '\0');
    const std::size_t size =
        ZSTD_compress(packed.data(), packed.size(), body.data(), body.size(), compression_level);
    if (ZSTD_isError(size) != 0)
        throw BadReplay{fmt::format("cannot pack the replay: {}", ZSTD_getErrorName(size))};
    packed.resize(size);
    return packed;
}

std::string unpack(std::string_view packed) {
    const unsigned long long size = ZSTD_getFrameContentSize(packed.data(), packed.size());
    if (size == ZSTD_CONTENTSIZE_ERROR || size == ZSTD_CONTENTSIZE_UNKNOWN) {
        throw BadReplay{"this replay is damaged: its body cannot be unpacked"};
    }
    require_size_within(unpacked_size_limit, size, " unpacked");
    std::string body(size, '\0');
    if (ZSTD_decompress(body.data(), body.size(), packed.data(), packed.size()) != size) {
        throw BadReplay{"this replay is damaged: its body cannot be unpacked"};
    }
    return body;
}

/// Checks what every version of the format starts and ends with, and gives what lies between.
ByteReader open_envelope(std::string_view bytes) {
    require_size_within(file_size_limit, bytes.size());
    if (bytes.empty() || !magic.starts_with(bytes.substr(0, magic.size()))) {
        throw BadReplay{"this is not a Starwake replay"};
    }
    ByteReader in{bytes};
    in.take(magic.size());
    const auto version = in.number_within(1U, ~0U, "format version");
    if (version > format_version) {
        throw BadReplay{
            fmt::format("this replay has format version {}, and this Starwake reads up to {}; a newer "
                        "release will play it",
                        version, format_version)};
    }
    const auto size = in.number<std::uint32_t>();
    const ByteReader inside{in.take(size)};
    if (in.number<std::uint64_t>() != XXH64(bytes.data(), bytes.size() - checksum_size, 0) ||
        !in.rest().empty()) {
        throw BadReplay{"this replay is damaged: its checksum does not match"};
    }
    return inside;
}

}  // namespace

std::string encode(const Replay& replay) {
    if (replay.header.ticks > length_limit) {
        throw BadReplay{fmt::format("this run is too long for a replay: the limit is {} hours",
                                    length_limit / (3600 * ticks_per_second))};
    }
    const std::string body = write_body(replay);
    require_size_within(unpacked_size_limit, body.size(), " unpacked");
    ByteWriter inside;
    write_header(inside, replay.header);
    inside.bytes += pack(body);

    ByteWriter out{std::string{magic}};
    out.number(format_version);
    out.text(inside.bytes);
    out.number<std::uint64_t>(XXH64(out.bytes.data(), out.bytes.size(), 0));
    require_size_within(file_size_limit, out.bytes.size());
    return std::move(out.bytes);
}

Header decode_header(std::string_view bytes) {
    ByteReader in = open_envelope(bytes);
    return read_header(in);
}

Replay decode(std::string_view bytes) {
    ByteReader in = open_envelope(bytes);
    Replay replay{read_header(in)};
    read_body(ByteReader{unpack(in.rest())}, replay);
    return replay;
}

}  // namespace starwake::replay
