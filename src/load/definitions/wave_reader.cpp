#include "wave_reader.hpp"

#include <fmt/format.h>

#include <algorithm>
#include <cmath>

#include <starwake/content/mirror.hpp>

#include "logic/variables.hpp"
#include "readers.hpp"

namespace starwake::load {
namespace {

constexpr std::int64_t farthest = Fixed{2048}.wide();

/// A wave as it is written: its first monster, and how that one becomes many.
struct WaveEntry : Arrival {
    std::int32_t count = 1;
    double gap = 0.25;
    Vec2 step;
    std::vector<Vec2> formation;
    bool both_sides = false;

    std::size_t monsters() const { return count * formation.size() * (both_sides ? 2 : 1); }
};

/// A point in raw 16.16 px from the top left of the field, before the stage has scrolled.
struct MapPoint {
    std::int64_t x = 0, y = 0;
};

void finish_wave(const TomlTable& table, WaveEntry& wave, LoadContext& context) {
    if (wave.monster && !table.has("y")) {
        const Fixed above = scaled(context.content().monsters[wave.monster].extent().y, -1, 2);
        wave.y = {above, above};
    }
    wave.path = read_movement(table, context);
    if (!table.has("every")) table.refuse({"until"}, "needs \"every\", which makes the wave come again");
    if (!table.has("gap") && (table.has("step") || table.has("map"))) wave.gap = 0;
    if (wave.formation.empty()) wave.formation.emplace_back();
}

const Fields<WaveEntry>& wave_fields() {
    static const Fields<WaveEntry> fields{
        "wave",
        {
            {"monster", &WaveEntry::monster, as::id<MonsterId>(), "The monster that comes.",
             required("\"faller\"")},
            {"at", &WaveEntry::at, as::seconds(), "When it comes, on the stage's clock."},
            {"x", &WaveEntry::x, as::span(), "Its centre's x on arrival. A pair gives a random one."},
            {"y", &WaveEntry::y, as::span(), "Its centre's y on arrival. A pair gives a random one.",
             by_default("just above the field")},
            {"map", as::point(units::between(0, 65'536, "px")).type,
             "In place of `at`, `x` and `y`: a point in the wall image's own pixels, from its top left. It "
             "arrives as the scroll brings that point to the field. Give the monster `rides_scroll` to keep "
             "it there."},
            {"count", &WaveEntry::count, as::whole(units::between(1, 10'000)), "How many come."},
            {"gap", &WaveEntry::gap, as::real(units::seconds), "The time from each of the count to the next.",
             by_default("0.25; 0 with `step`")},
            {"step", &WaveEntry::step, as::point(), "Added to the position for each of the count."},
            {"formation", &WaveEntry::formation, as::list(as::point()),
             "Each of the count is a group in this shape.", by_default("one at `[0, 0]`")},
            {"mirror", &WaveEntry::mirrored, as::boolean(), "Flips its path, parts and guns left to right."},
            {"both_sides", &WaveEntry::both_sides, as::boolean(), "Adds a mirrored twin at 600 − x."},
            {"drop", &WaveEntry::drop, as::id<PickupId>(), "Left by the wave's last monster."},
            {"hold", &WaveEntry::hold, as::boolean(), "The clock waits until those that came last are gone."},
            {"every", &WaveEntry::every, as::seconds(), "The wave comes again this often; 0 is never."},
            {"until", &WaveEntry::until, as::seconds(),
             "The wave does not come again after this; 0 is no end."},
            {"when", &WaveEntry::when, as::expression(),
             "Each monster comes only if this is true at its time."},
            {"difficulties", &WaveEntry::present, as::difficulties(), "It comes only on these.",
             by_default("all")},
        },
        {&movement_keys()},
        finish_wave};
    return fields;
}

std::optional<MapPoint> read_map_point(const TomlTable& table, const WaveMap& wave_map,
                                       const LoadContext& context) {
    table.refuse({"at", "x", "y", "gap"}, "cannot be given with \"map\", which sets the place and the time");
    if (wave_map.image == nullptr) {
        // A replay leaves out the walls of a stage that only lends its looks; other missing ones are
        // reported.
        const bool named =
            wave_map.stage != nullptr && (!context.source().walls.empty() || !context.files().has_art());
        if (!named) table.error("map", "\"map\" is a point in the stage's wall image, and there is none");
        return std::nullopt;
    }
    const std::optional<PaintedSize> size = wave_map.images->size(*wave_map.image);
    const std::vector<TomlValue> parts = table.find("map")->items();
    if (parts.size() != 2) table.error("map", "\"map\" must be two numbers, as in [300, 1200]");
    if (!size || parts.size() != 2) return std::nullopt;
    const std::optional<double> x = parts[0].number({0, static_cast<double>(size->width)});
    const std::optional<double> y = parts[1].number({0, static_cast<double>(size->height)});
    if (!x || !y) return std::nullopt;
    const std::int64_t height = WallMask::scaled_height(size->width, size->height, field_width);
    return MapPoint{
        std::llround(*x * Fixed::one) * field_width / size->width,
        std::llround(*y * Fixed::one) * height / size->height + (field_height - height) * Fixed::one};
}

/// Returns the last tick at which the stage has scrolled no further than this, and at least the first tick.
/// Returns nothing if the scroll never gets there.
std::optional<Ticks> clock_at_scroll(const StageDef& stage, std::int64_t scroll) {
    if (scroll_at(stage, latest_time) < scroll) return std::nullopt;
    Ticks low = 1;
    for (Ticks high = latest_time; low < high;) {
        const Ticks middle = low + (high - low) / 2;
        if (scroll_at(stage, middle) < scroll) {
            low = middle + 1;
        } else {
            high = middle;
        }
    }
    return low > 1 && scroll_at(stage, low) > scroll ? low - 1 : low;
}

bool steers_scroll(const StageDef& stage) {
    return std::ranges::any_of(stage.logic.triggers,
                               [](const TriggerDef& trigger) { return bool{trigger.scroll_speed}; });
}

bool shift(Range<Fixed>& span, std::int64_t by) {
    if (span.low.wide() + by < -farthest || span.high.wide() + by > farthest) return false;
    span = {Fixed::from_wide(span.low.wide() + by), Fixed::from_wide(span.high.wide() + by)};
    return true;
}

/// Moves a copy of the leader to its own time and position. Returns the cause if that cannot be done.
std::string_view position_follower(Arrival& arrival, std::int64_t delay, MapPoint offset,
                                   const std::optional<MapPoint>& map, const StageDef* stage) {
    std::int64_t at = arrival.at + (delay + Fixed::one / 2) / Fixed::one;
    if (map) {
        const std::int64_t needed = arrival.y.low.wide() - map->y - offset.y;
        const std::optional<Ticks> clock = clock_at_scroll(*stage, needed);
        if (!clock && !steers_scroll(*stage))
            return "the scroll never brings this point of the map to the field";
        // What only a trigger can bring is put after every time, in the order of the scroll.
        at = clock ? *clock : latest_time + 1 + needed / Fixed::one;
        arrival.scroll = clock ? scroll_at(*stage, *clock) : needed;
        offset = {map->x + offset.x, map->y + offset.y + *arrival.scroll};
        arrival.x = arrival.y = {};
    }
    if (!map && at > latest_time) return "this wave goes on past the limit of 10 hours";
    arrival.at = std::max(static_cast<Ticks>(at), 1);
    if (shift(arrival.x, offset.x) && shift(arrival.y, offset.y)) return {};
    return "this wave puts a monster outside -2048 to 2048; lower its \"count\" or \"step\"";
}

WaveSource source_of(const TomlTable& table, const std::vector<Arrival>& wave) {
    const auto [left, right] =
        std::ranges::minmax_element(wave, {}, [](const Arrival& each) { return each.x.low; });
    const auto [top, bottom] =
        std::ranges::minmax_element(wave, {}, [](const Arrival& each) { return each.y.low; });
    WaveSource source{table.line(table.has("map") ? "map" : "monster"), table.has("map")};
    for (const auto arrival : std::set{left, right, top, bottom}) source.outermost.push_back(*arrival);
    return source;
}

std::vector<Arrival> read_wave(const TomlTable& table, const WaveMap& wave_map, std::size_t room,
                               LoadContext& context) {
    const WaveEntry entry = wave_fields().read(table, context);
    Arrival leader = entry;
    leader.drop = {};
    // The gap is in raw 16.16 ticks, so that rounding does not add up along a stream.
    const std::int64_t gap = std::llround(entry.gap * (ticks_per_second * Fixed::one));
    const std::optional<MapPoint> map =
        table.has("map") ? read_map_point(table, wave_map, context) : std::nullopt;
    if (table.has("map") && !map) return {};
    if (entry.monsters() > room || !context.admit_arrivals(entry.monsters())) {
        table.error("count", fmt::format("this goes over the limit of {} monsters in a stage, or {} in all",
                                         limits::arrivals, limits::all_arrivals));
        return {};
    }

    std::vector<Arrival> wave;
    for (std::int64_t i = 0; i < entry.count; ++i) {
        for (const Vec2 member : entry.formation) {
            const MapPoint offset{member.x.wide() + i * entry.step.x.wide(),
                                  member.y.wide() + i * entry.step.y.wide()};
            const std::string_view fault =
                position_follower(wave.emplace_back(leader), i * gap, offset, map, wave_map.stage);
            if (!fault.empty()) {
                table.error(map ? "map" : "count", fault);
                return {};
            }
            if (entry.both_sides) wave.push_back(mirror_image(wave.back()));
        }
    }
    std::ranges::stable_sort(wave, {}, &Arrival::at);
    wave.back().drop = entry.drop;
    // Were the earlier ones to hold the clock too, a stream would come one by one.
    for (Arrival& arrival : wave) arrival.hold = entry.hold && arrival.at == wave.back().at;
    if (wave_map.stage != nullptr && wave_map.stage->ticks != 0 && wave.front().at > wave_map.stage->ticks &&
        !(map && steers_scroll(*wave_map.stage))) {
        table.warning(map ? "map" : "at",
                      "this wave would come after the stage has ended; raise the stage's \"seconds\"");
    }
    context.source().waves.push_back(source_of(table, wave));
    return wave;
}

}  // namespace

const TableInfo& wave_keys() {
    return wave_fields();
}

std::vector<Arrival> read_waves(const TomlTable& table, const WaveMap& wave_map, LoadContext& context) {
    std::vector<Arrival> arrivals;
    for (const TomlTable& entry : table.tables("wave", limits::waves)) {
        if (wave_map.stage == nullptr) entry.refuse({"every"}, "cannot be used in an endless group");
        const std::vector<Arrival> wave =
            read_wave(entry, wave_map, limits::arrivals - arrivals.size(), context);
        arrivals.insert(arrivals.end(), wave.begin(), wave.end());
        if (wave_map.stage != nullptr && context.files().keeps_wave_arrivals())
            context.source().wave_arrivals.push_back(wave);
    }
    std::ranges::stable_sort(arrivals, {}, &Arrival::at);
    return arrivals;
}

}  // namespace starwake::load
