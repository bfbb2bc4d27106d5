#include "route_report.hpp"

#include <fmt/format.h>

#include <algorithm>
#include <map>

#include "mistakes.hpp"
#include "route.hpp"

namespace starwake::load {
namespace {

std::string describe_dead_end(const DeadEnd& end, const ShipDef& ship, const WallMask& mask,
                              const File& image, PaintedSize size) {
    const int height = mask.height();
    // The hull's nose shows the position better than its centre, and may lie in an earlier round of the
    // image.
    const int nose = end.y - (end.clock == 0 ? 0 : ship.hull_half_size().y.ceil());
    const std::int64_t row = (nose % height + height) % height;
    const std::string location =
        fmt::format("x = {}, y = {} in {}", std::int64_t{end.x} * size.width / field_width,
                    row * size.height / height, image.name);
    if (end.clock == 0) {
        return fmt::format("the walls leave no route: the ship \"{}\" has no room to start, near {}", ship.id,
                           location);
    }
    return fmt::format(
        "the walls leave no route: the ship \"{}\" gets no further than {}, and is pinned {:.1f} s "
        "in; open a gap there wider than {} px of the field, or slow the scroll",
        ship.id, location, end.clock / double{ticks_per_second}, (ship.hull_half_size().x * 2).ceil());
}

/// Where these have a route, so do all the others: a quicker ship can fly as a slower one of its size does.
std::vector<ShipId> slowest_of_each_hull(const std::vector<ShipId>& ships, const Content& content) {
    std::map<std::pair<Fixed, Fixed>, ShipId> by_hull;
    for (const ShipId id : ships) {
        const ShipDef& ship = content.ships[id];
        ShipId& slowest = by_hull[{ship.hull_half_size().x, ship.hull_half_size().y}];
        if (!slowest || ship.speed < content.ships[slowest].speed) slowest = id;
    }
    std::vector<ShipId> found;
    found.reserve(by_hull.size());
    for (const auto& [hull, id] : by_hull) found.push_back(id);
    return found;
}

/// Logic can make a way where the walls show none.
bool needs_route(const StageDef& stage, const Sources& sources) {
    return stage.walls && !stage.endless &&
           !sources.any_logic(stage.id, [](const LogicSource& logic) { return logic.opens_routes; });
}

std::optional<DeadEnd> first_dead_end(const StageDef& stage, const Content& content) {
    const auto first_of = [&](const std::vector<ShipId>& ships) -> std::optional<DeadEnd> {
        for (const ShipId ship : ships) {
            if (const std::optional<DeadEnd> end = find_dead_end(stage, content.ships[ship]))
                return DeadEnd{end->clock, end->x, end->y, ship};
        }
        return std::nullopt;
    };
    if (stage.ship) return first_of({stage.ship});
    const std::vector<ShipId>& ships = content.campaign.ships;
    return first_of(slowest_of_each_hull(ships, content)) ? first_of(ships) : std::nullopt;
}

}  // namespace

std::optional<DeadEnd> dead_end_of(const Loaded& loaded, StageId stage) {
    const Content& content = *loaded.content;
    if (!needs_route(content.stages[stage], *loaded.sources)) return std::nullopt;
    return first_dead_end(content.stages[stage], content);
}

void report_missing_routes(const LoadContext& context, WallImages& images, const OnProgress& on_progress) {
    const Content& content = context.content();
    for (std::size_t i = 0; i < content.stages.all.size(); ++i) {
        const StageDef& stage = content.stages.all[i];
        if (!needs_route(stage, context.sources())) continue;
        on_progress("Looking for routes", i, content.stages.all.size());
        warn_of_unseen_walls(stage, context);
        const std::optional<DeadEnd> end = first_dead_end(stage, content);
        if (!end) continue;
        const Source& source = context.sources().files.at({Kind::stage, stage.id});
        const File& image = *context.files().find(Kind::walls, source.walls);
        context.diagnostics().error(
            context.files().find(Kind::stage, stage.id)->label, source.walls_line,
            describe_dead_end(*end, content.ships[end->ship], *stage.walls, image, *images.size(image)));
    }
}

}  // namespace starwake::load
