#include "header_codec.hpp"

#include <algorithm>

namespace starwake::replay {
namespace {

/// A campaign may go through every stage that there is.
constexpr std::uint32_t name_limit = 1U << 16U;
constexpr Ticks clock_limit = 10 * 3600 * ticks_per_second;
constexpr std::size_t longest_release = 32;
constexpr std::uint8_t assisted_bit = 1, practice_bit = 2, taken_over_bit = 4;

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
    sim::Setup setup;
    setup.players = in.number_within<std::uint8_t>(1, sim::player_limit, "number of players");
    setup.difficulty =
        static_cast<Difficulty>(in.number_within<std::uint8_t>(0, difficulty_names.size() - 1, "difficulty"));
    setup.seed = in.number<std::uint64_t>();
    setup.invulnerable = in.number<bool>();
    setup.start_clock = in.number_within(0, clock_limit, "starting time");
    setup.start_phase = in.number_within(0, 31, "starting phase");
    setup.power = unless_zero(in.number_within(0, 999, "power"));
    setup.lives = unless_zero(in.number_within(0, 999, "number of lives"));
    return setup;
}

std::string read_release(ByteReader& in) {
    const std::string_view release = in.text();
    const auto is_printable = [](char c) { return c > ' ' && c <= '~'; };
    if (release.size() > longest_release || !std::ranges::all_of(release, is_printable))
        throw BadReplay{"this replay is damaged: it does not name its release"};
    return std::string{release};
}

std::int64_t read_date(ByteReader& in) {
    constexpr std::int64_t year_10000 = 253'402'300'800;
    return in.number_within<std::int64_t>(0, year_10000, "date");
}

/// Version 1 names a mode, of which only "practice" says what the rest of the file cannot.
Header read_version_1_opening(ByteReader& in) {
    Header header{.recorded_at = read_date(in), .format = 1, .release = ""};
    header.flags.practice = in.text() == "practice";
    header.mods = read_names(in, 0, "number of mods");
    header.flags.assisted = in.number<bool>();
    header.setup = read_setup(in);
    header.setup.rules_version = sim::first_rules_version;
    return header;
}

Header read_opening(ByteReader& in, std::uint32_t format) {
    Header header{.format = format, .release = read_release(in)};
    if (format > format_version) throw NewerReplay{header.release};
    const auto rules_version = in.number_within(sim::first_rules_version, INT32_MAX, "rules version");
    if (rules_version > sim::newest_rules_version) throw NewerReplay{header.release};
    header.recorded_at = read_date(in);
    header.mods = read_names(in, 0, "number of mods");
    const auto bits = in.number<std::uint8_t>();
    header.flags = {(bits & assisted_bit) != 0, (bits & practice_bit) != 0, (bits & taken_over_bit) != 0};
    header.setup = read_setup(in);
    header.setup.rules_version = rules_version;
    return header;
}

}  // namespace

void write_header(ByteWriter& out, const Header& header) {
    const Flags flags = header.flags;
    out.text(header.release);
    out.number(header.setup.rules_version);
    out.number(header.recorded_at);
    write_names(out, header.mods);
    out.number(static_cast<std::uint8_t>((flags.assisted ? assisted_bit : 0) |
                                         (flags.practice ? practice_bit : 0) |
                                         (flags.taken_over ? taken_over_bit : 0)));
    write_setup(out, header.setup);
    write_names(out, header.stages);
    for (const std::string& ship : header.ships) out.text(ship);
    out.number(header.ticks);
    out.number(static_cast<std::uint8_t>(header.outcome));
    out.number(header.score);
    out.number(header.stages_cleared);
    out.number(header.last_check);
}

Header read_header(ByteReader& in, std::uint32_t format) {
    Header header = format == 1 ? read_version_1_opening(in) : read_opening(in, format);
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

void write_ticks(ByteWriter& out, std::span<const sim::Inputs> inputs, std::span<const std::uint8_t> checks) {
    for (int player = 0; player < sim::player_limit; ++player) {
        for (const sim::Inputs& tick : inputs) {
            out.number(tick[player].buttons);
            out.number(tick[player].stick_x);
            out.number(tick[player].stick_y);
        }
    }
    out.bytes.append(checks.begin(), checks.end());
}

void read_ticks(ByteReader& in, std::size_t count, std::vector<sim::Inputs>& inputs,
                std::vector<std::uint8_t>& checks) {
    constexpr std::size_t input_size = 4;
    if (in.rest().size() != count * (sim::player_limit * input_size + 1)) {
        throw BadReplay{"this replay is damaged: its inputs do not match its length"};
    }
    inputs.resize(count);
    for (int player = 0; player < sim::player_limit; ++player) {
        for (sim::Inputs& tick : inputs) {
            tick[player].buttons = in.number<std::uint16_t>();
            tick[player].stick_x = in.number<std::int8_t>();
            tick[player].stick_y = in.number<std::int8_t>();
        }
    }
    checks.assign(in.rest().begin(), in.rest().end());
}

}  // namespace starwake::replay
