#include "terrain.hpp"

namespace starwake::view {
namespace {

/// While a stage rises out of the dark, its walls may take this long to appear.
constexpr Ticks opening_ticks = 40;
constexpr int prepared_rows_a_frame = 12;
/// The picture of a kind of monster is kept for this many frames after the last was seen.
constexpr int kept_frames = 600;

std::int64_t pixels_in(const WallMask& mask) {
    return mask.pixels(Solid::rock_and_fence).count();
}

}  // namespace

PlacedWalls PlacedWalls::of(const Scene& scene) {
    const Walls walls = sim::walls_of(scene.world, scene.content);
    return {walls, 0,
            static_cast<double>(walls.top) / Fixed::one - to_float(scene.world.stage.scrolled) * scene.lag};
}

PlacedWalls PlacedWalls::of(const Scene& scene, const sim::CarriedWalls& carried) {
    const sim::MovingWalls moving = sim::walls_of(scene.world, carried);
    const Point behind = to_point(moving.motion) * scene.lag;
    return {moving.walls, to_float(moving.left) - behind.x,
            static_cast<double>(moving.walls.top) / Fixed::one - behind.y};
}

std::optional<int> PlacedWalls::row(std::int64_t y) const {
    if (!walls.mask || walls.mask->height() == 0) return {};
    if (walls.repeats) y = wrapped<std::int64_t>(y, walls.mask->height());
    if (y < 0 || y >= walls.mask->height()) return {};
    return static_cast<int>(y);
}

Wall PlacedWalls::at(Point point) const {
    const std::optional<int> y = row(static_cast<std::int64_t>(std::floor(point.y - top)));
    return y ? walls.mask->at(floor_int(point.x - left), *y) : Wall::none;
}

std::shared_ptr<WallPainter> Terrain::painter_for(const TerrainLook& look, float scale) {
    for (const auto& painter : painters_) {
        if (painter->look() == look && painter->scale() == scale) return painter;
    }
    return painters_.emplace_back(std::make_shared<WallPainter>(look, scale));
}

void Terrain::prepare(const TerrainLook& look, const WallMask& mask, float scale) {
    WallPainter& painter = *prepared_.emplace_back(painter_for(look, scale));
    rows_prepared_ += painter.prepare(mask, prepared_rows_a_frame - rows_prepared_);
}

void Terrain::draw_stage(const Canvas& field, const Scene& scene, int& new_strips) {
    const PlacedWalls placed = PlacedWalls::of(scene);
    if (!placed.walls.mask) return stage_.reset();
    const WallMask& mask = *placed.walls.mask;
    const Beyond beyond = placed.walls.repeats ? Beyond::all_round : Beyond::sides;
    const std::shared_ptr<WallPainter> painter = painter_for(scene.stage.terrain, field.scale());
    if (!stage_ || !stage_->suits(*painter, mask, beyond)) stage_.emplace(painter, mask, beyond);
    stage_->update(mask);
    if (stage_->draw(field, 0, placed.top, scene.time, new_strips)) stage_->follow_scroll(field.art());
}

WallPicture& Terrain::picture_of(const Scene& scene, const sim::CarriedWalls& carried, float scale) {
    const sim::Monster& monster = scene.world.monsters[carried.owner.slot];
    const MonsterDef& kind = scene.content.monsters[monster.kind];
    const std::shared_ptr<WallPainter> painter =
        painter_for(kind.terrain.applied_to(scene.stage.terrain), scale);
    const auto suits = [&](const Kept& kept) {
        return kept.picture.suits(*painter, carried.mask, Beyond::nothing);
    };

    const std::pair key{&kind, monster.mirrored};
    auto whole = whole_.find(key);
    if (whole == whole_.end() || !suits(whole->second) ||
        pixels_in(whole->second.picture.mask()) < pixels_in(carried.mask))
        whole = whole_.insert_or_assign(key, Kept{{painter, carried.mask, Beyond::nothing}}).first;
    whole->second.last_frame = frame_;
    if (whole->second.picture.mask() == carried.mask) return whole->second.picture;

    Kept& own = dug_.try_emplace(carried.owner.slot, whole->second).first->second;
    if (!suits(own)) own = whole->second;
    own.last_frame = frame_;
    own.picture.update(carried.mask);
    return own.picture;
}

void Terrain::draw(const Canvas& field, const Scene& scene) {
    // An art that waits for its pictures is always settled, and gets whole walls too.
    const bool gradually = scene.world.stage.ticks < opening_ticks && (unfinished_ || !field.art().settled());
    int new_strips = gradually ? static_cast<int>(frame_ > 0) : INT_MAX;
    ++frame_;
    draw_stage(field, scene, new_strips);
    for (const sim::CarriedWalls& carried : scene.world.carried_walls) {
        const PlacedWalls placed = PlacedWalls::of(scene, carried);
        picture_of(scene, carried, field.scale())
            .draw(field, placed.left, placed.top, scene.time, new_strips);
    }
    unfinished_ = new_strips < 0;
    for (auto& [kind, kept] : whole_) kept.picture.age();
    for (auto& [slot, kept] : dug_) kept.picture.age();
    std::erase_if(dug_, [this](const auto& entry) { return entry.second.last_frame != frame_; });
    std::erase_if(whole_, [&](const auto& entry) { return frame_ - entry.second.last_frame > kept_frames; });
    std::erase_if(painters_, [](const auto& painter) { return painter.use_count() == 1; });
    WallPainter::age();
    prepared_.clear();
    rows_prepared_ = 0;
}

}  // namespace starwake::view
