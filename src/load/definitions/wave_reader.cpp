#include "wave_reader.hpp"

#include <fmt/format.h>

#include <algorithm>
#include <cmath>

#include <starwake/content/mirror.hpp>

#include "readers.hpp"

namespace starwake::load {
namespace {

constexpr auto last_tick = static_cast<Ticks>(bounds::ticks.high);
constexpr std::int64_t farthest = Fixed{2048}.wide();

/// How one monster becomes many.
struct Spread {
    std::int64_t count = 1;
    std::int64_t gap = 0;  ///< in raw 16.16 ticks, so that rounding does not add up along a stream
    Vec2 step;
    std::vector<Vec2> formation;
    bool both_sides = false;

    std::size_t monsters() const { return count * formation.size() * (both_sides ? 2 : 1); }
};

/// In raw 16.16 px from the top left of the field, before the stage has scrolled.
struct MapPoint {
    std::int64_t x = 0, y = 0;
};

Spread read_spread(const TomlTable& table) {
    Spread spread;
    spread.count = table.integer("count", 1, {1, 10'000});
    spread.step = table.vec2("step", {}, bounds::place);
    const double gap = table.number("gap", table.has("step") || table.has("map") ? 0 : 0.25, bounds::seconds);
    spread.gap = std::llround(gap * (ticks_per_second * Fixed::one));
    for (const TomlValue& offset : read_list(table, "formation")) {
        spread.formation.push_back(offset.vec2(bounds::place).value_or(Vec2{}));
    }
    if (spread.formation.empty()) spread.formation.emplace_back();
    spread.both_sides = table.boolean("both_sides", false);
    return spread;
}

Arrival read_leader(const TomlTable& table, LoadContext& context) {
    Arrival leader;
    require_key(table, "monster", "\"faller\"");
    leader.monster = context.id<MonsterId>(table, "monster");
    const Fixed above =
        leader.monster ? scaled(context.content().monsters[leader.monster].size.y, -1, 2) : Fixed{};
    leader.at = read_time(table, "at", 0);
    leader.x = find_span(table, "x").value_or(leader.x);
    leader.y = find_span(table, "y").value_or(starwake::Range<Fixed>{above, above});
    leader.mirrored = table.boolean("mirror", false);
    leader.path = read_movement(table, context);
    leader.every = read_time(table, "every", 0);
    leader.until = read_time(table, "until", 0);
    leader.present = read_presence(table);
    if (!table.has("every"))
        refuse_keys(table, {"until"}, "needs \"every\", which makes the wave come again");
    return leader;
}

std::optional<MapPoint> read_map_point(const TomlTable& table, const WaveGround& ground,
                                       const LoadContext& context) {
    refuse_keys(table, {"at", "x", "y", "gap"},
                "cannot be given with \"map\", which sets the place and the time");
    if (ground.image == nullptr) {
        // A replay leaves out the walls of a stage that only lends its looks; other missing ones are
        // reported.
        const bool named =
            ground.stage != nullptr && (!context.source().walls.empty() || !context.files().has_art());
        if (!named) table.error("map", "\"map\" is a point in the stage's wall image, and there is none");
        return std::nullopt;
    }
    const std::optional<PaintedSize> size = ground.images->size(*ground.image);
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

/// The last tick at which the stage has scrolled no further than this, and at least the first tick. Empty if
/// the scroll never gets there.
std::optional<Ticks> clock_at_scroll(const StageDef& stage, std::int64_t scroll) {
    if (scroll_at(stage, last_tick) < scroll) return std::nullopt;
    Ticks low = 1;
    for (Ticks high = last_tick; low < high;) {
        const Ticks middle = low + (high - low) / 2;
        if (scroll_at(stage, middle) < scroll) {
            low = middle + 1;
        } else {
            high = middle;
        }
    }
    return low > 1 && scroll_at(stage, low) > scroll ? low - 1 : low;
}

bool shift(starwake::Range<Fixed>& span, std::int64_t by) {
    if (span.low.wide() + by < -farthest || span.high.wide() + by > farthest) return false;
    span = {Fixed::from_wide(span.low.wide() + by), Fixed::from_wide(span.high.wide() + by)};
    return true;
}

/// Moves a copy of the leader to its own time and place. Gives the cause if it has none.
std::string_view place_follower(Arrival& arrival, std::int64_t delay, MapPoint offset,
                                const std::optional<MapPoint>& map, const StageDef* stage) {
    std::int64_t at = arrival.at + (delay + Fixed::one / 2) / Fixed::one;
    if (map) {
        const std::optional<Ticks> clock = clock_at_scroll(*stage, arrival.y.low.wide() - map->y - offset.y);
        if (!clock) return "the scroll never brings this point of the map to the field";
        at = *clock;
        offset = {map->x + offset.x, map->y + offset.y + scroll_at(*stage, *clock)};
        arrival.x = arrival.y = {};
    }
    if (at > last_tick) return "this wave goes on past the limit of 10 hours";
    arrival.at = std::max(static_cast<Ticks>(at), 1);
    if (shift(arrival.x, offset.x) && shift(arrival.y, offset.y)) return {};
    return "this wave puts a monster outside -2048 to 2048; lower its \"count\" or \"step\"";
}

std::vector<Arrival> read_wave(const TomlTable& table, const WaveGround& ground, std::size_t room,
                               LoadContext& context) {
    const Arrival leader = read_leader(table, context);
    const Spread spread = read_spread(table);
    const auto drop = context.id<PickupId>(table, "drop");
    const bool hold = table.boolean("hold", false);
    const std::optional<MapPoint> map =
        table.has("map") ? read_map_point(table, ground, context) : std::nullopt;
    if (table.has("map") && !map) return {};
    if (spread.monsters() > room || !context.admit_arrivals(spread.monsters())) {
        table.error("count", fmt::format("this goes over the limit of {} monsters in a stage, or {} in all",
                                         limits::arrivals, limits::all_arrivals));
        return {};
    }

    std::vector<Arrival> wave;
    for (std::int64_t i = 0; i < spread.count; ++i) {
        for (const Vec2 place : spread.formation) {
            const MapPoint offset{place.x.wide() + i * spread.step.x.wide(),
                                  place.y.wide() + i * spread.step.y.wide()};
            const std::string_view fault =
                place_follower(wave.emplace_back(leader), i * spread.gap, offset, map, ground.stage);
            if (!fault.empty()) {
                table.error(map ? "map" : "count", fault);
                return {};
            }
            if (spread.both_sides) wave.push_back(mirror_image(wave.back()));
        }
    }
    std::ranges::stable_sort(wave, {}, &Arrival::at);
    wave.back().drop = drop;
    // Were the earlier ones to hold the clock too, a stream would come one by one.
    for (Arrival& arrival : wave) arrival.hold = hold && arrival.at == wave.back().at;
    if (ground.stage != nullptr && ground.stage->ticks != 0 && wave.front().at > ground.stage->ticks) {
        table.warning(map ? "map" : "at",
                      "this wave would come after the stage has ended; raise the stage's \"seconds\"");
    }
    return wave;
}

}  // namespace

std::vector<Arrival> read_waves(const TomlTable& table, const WaveGround& ground, LoadContext& context) {
    std::vector<Arrival> arrivals;
    for (const TomlTable& entry : read_tables(table, "wave", limits::waves)) {
        if (ground.stage == nullptr) refuse_keys(entry, {"every"}, "cannot be used in an endless group");
        const std::vector<Arrival> wave =
            read_wave(entry, ground, limits::arrivals - arrivals.size(), context);
        arrivals.insert(arrivals.end(), wave.begin(), wave.end());
    }
    std::ranges::stable_sort(arrivals, {}, &Arrival::at);
    return arrivals;
}

}  // namespace starwake::load
