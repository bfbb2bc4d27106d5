#include "rock_shadows.hpp"

namespace starwake::view {

void draw_shadow_on_rock(const Canvas& field, const PlacedWalls& rock, const starwake::Look& look,
                         Pose pose) {
    if (!rock.walls.mask || look.frames.empty()) return;
    const Mask& mask = rock.walls.mask->pixels(Solid::rock);
    pose.centre = pose.centre + Point{11, 16};
    const float diagonal = magnitude({pose.size.width, pose.size.height});
    const Rect area = Rect::around(pose.centre, pose.angle == 0 ? pose.size : Size{diagonal, diagonal});
    const int left = std::clamp(floor_int(area.x - rock.left), 0, mask.width());
    const int right = std::clamp(floor_int(area.right() - rock.left) + 1, 0, mask.width());
    const auto row_at = [&](float y) {
        return static_cast<std::int64_t>(std::floor(std::clamp(y, 0.0f, real(field_height)) - rock.top));
    };
    const std::int64_t last = row_at(area.bottom());

    // The silhouette is drawn through each run of rock, once for as many rows as have the same runs.
    std::vector<std::pair<int, int>> runs;
    std::vector<std::pair<int, int>> next;
    for (std::int64_t y = row_at(area.y), since = y; y <= last + 1; ++y) {
        next.clear();
        if (const std::optional<int> row = rock.row(y); row && y <= last) {
            const MaskRow bits = mask.row(*row);
            for (int x = first_set(bits, left, right); x < right;
                 x = first_set(bits, next.back().second, right))
                next.emplace_back(x, first_clear(bits, x, right));
        }
        if (next == runs) continue;
        // The edges are on whole pixels, so that neighbouring rows meet exactly.
        const auto edge = [&](std::int64_t row) {
            return real(std::round((rock.top + static_cast<double>(row)) * field.scale())) / field.scale();
        };
        for (const auto& [begin, end] : runs) {
            const Rect through{rock.left + real(begin), edge(since), real(end - begin),
                               edge(y) - edge(since)};
            draw_silhouette(field.clipped(through), look, pose, faded(black, 0.55f));
        }
        runs.swap(next);
        since = y;
    }
}

}  // namespace starwake::view
