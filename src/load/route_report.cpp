#include "route_report.hpp"

#include <fmt/format.h>

#include <set>
#include <tuple>

#include "route.hpp"

namespace starwake::load {
namespace {

std::string describe_dead_end(const DeadEnd& end, const ShipDef& ship, const WallMask& mask,
                              const File& image, PaintedSize size) {
    const int height = mask.height();
    // The hull's nose shows the place better than its centre, and may lie in an earlier round of the image.
    const int nose = end.y - (end.clock == 0 ? 0 : ship.hull_half_size().y.ceil());
    const std::int64_t row = (nose % height + height) % height;
    const std::string place =
        fmt::format("x = {}, y = {} in {}", std::int64_t{end.x} * size.width / field_width,
                    row * size.height / height, image.name);
    if (end.clock == 0) {
        return fmt::format("the walls leave no route: the ship \"{}\" has no room to start, near {}", ship.id,
                           place);
    }
    return fmt::format(
        "the walls leave no route: the ship \"{}\" gets no further than {}, and is pinned {:.1f} s "
        "in; open a gap there wider than {} px of the field, or slow the scroll",
        ship.id, place, end.clock / double{ticks_per_second}, (ship.hull_half_size().x * 2).ceil());
}

}  // namespace

void report_missing_routes(const Reading& reading, WallImages& images,
                           const std::function<void()>& after_route) {
    const Content& content = reading.content();
    for (const StageDef& stage : content.stages.all) {
        if (!stage.walls || stage.endless) continue;
        std::set<std::tuple<Fixed, Fixed, Fixed>> tried;
        for (const ShipId id : stage.ship ? std::vector{stage.ship} : content.campaign.ships) {
            const ShipDef& ship = content.ships[id];
            if (!tried.emplace(ship.hull_half_size().x, ship.hull_half_size().y, ship.speed).second) continue;
            const std::optional<DeadEnd> end = find_dead_end(stage, ship);
            if (!end) continue;
            const Source& source = reading.sources().files.at({Kind::stage, stage.id});
            const File& image = *reading.files().find(Kind::walls, source.walls);
            reading.diagnostics().error(
                reading.files().find(Kind::stage, stage.id)->label, source.walls_line,
                describe_dead_end(*end, ship, *stage.walls, image, *images.size(image)));
            break;
        }
        after_route();
    }
}

}  // namespace starwake::load
