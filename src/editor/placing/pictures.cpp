#include "pictures.hpp"

#include <starwake/math/trig.hpp>
#include <starwake/view/layout.hpp>

namespace starwake::editor::placing {
namespace {

template <typename Visit>
void for_each_part(Figure monster, Visit visit) {
    for (const std::vector<Part>* parts : {&monster->parts, &monster->phases.front().parts}) {
        for (const Part& part : *parts) visit(part, Figure{monster.content, part.monster});
    }
}

Point offset_of(const Part& part, bool mirrored) {
    const Point offset = view::to_point(rotated(part.offset, part.turn));
    return {mirrored != part.mirrored ? -offset.x : offset.x, offset.y};
}

}  // namespace

void Pictures::draw(const gfx::Canvas& canvas, const EditorState& state, Figure monster, Point centre,
                    bool mirrored) {
    const auto draw_parts = [&](bool below) {
        for_each_part(monster, [&](const Part& part, Figure kind) {
            if (part.below == below && part.present[state.run.difficulty])
                draw(canvas, state, kind, centre + offset_of(part, mirrored), mirrored != part.mirrored);
        });
    };
    draw_parts(true);
    if (const auto& mask = mirrored ? monster->mirrored_walls : monster->walls) {
        const Point half{static_cast<float>(mask->width()) / 2, static_cast<float>(mask->height()) / 2};
        walls_[{monster->id, mirrored, canvas.scale()}].draw(
            canvas, *mask, view::WallsStill::Kind::monster,
            monster->terrain.applied_to(state.stage()->terrain), centre - half);
    }
    const Phase& phase = monster->phases.front();
    view::draw_still(canvas, phase.look ? *phase.look : monster->look, centre, view::to_size(monster->size),
                     mirrored);
    for (const Gun& gun : phase.guns) {
        const Point offset = view::to_point(gun.offset);
        if (gun.has_barrel() && !gun.sprite.empty())
            canvas.sprite(gun.sprite, centre + Point{mirrored ? -offset.x : offset.x, offset.y},
                          view::to_size(gun.size), {.angle = 180});
    }
    draw_parts(false);
}

void Pictures::draw_fitted(const gfx::Canvas& canvas, const EditorState& state, Figure monster,
                           gfx::Rect area) {
    Point reach = view::to_point(monster->extent()) * 0.5f;
    for_each_part(monster, [&](const Part& part, Figure kind) {
        const Point offset = offset_of(part, false), half = view::to_point(kind->extent()) * 0.4f;
        reach = {std::max(reach.x, std::abs(offset.x) + half.x),
                 std::max(reach.y, std::abs(offset.y) + half.y)};
    });
    const float scale = std::min({area.width / (2 * reach.x), area.height / (2 * reach.y), 1.2f});
    draw(canvas.clipped(area.inset(-2)).moved(area.centre()).scaled(scale), state, monster, {});
}

void Pictures::forget_if_crowded() {
    constexpr std::size_t most_kept = 128;
    if (walls_.size() > most_kept) walls_.clear();
}

}  // namespace starwake::editor::placing
