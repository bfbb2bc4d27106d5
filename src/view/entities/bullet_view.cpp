#include "bullet_view.hpp"

#include <starwake/view/playhead.hpp>
#include <starwake/view/theme.hpp>

#include "look_view.hpp"

namespace starwake::view {
namespace {

constexpr unsigned bullet_angle_bits = 6;
constexpr std::uint32_t bullet_angles = 1U << bullet_angle_bits;
constexpr float bullet_angle_step = 360.0f / bullet_angles;
constexpr int pop_ticks = 6;
/// Beyond this many bullets, glows and pops would only merge into a haze, at a great cost.
constexpr float dense_bullet_count = 3000;

std::uint32_t nearest_bullet_angle(Angle direction) {
    return (direction.raw() + (1U << (31 - bullet_angle_bits))) >> (32 - bullet_angle_bits);
}

}  // namespace

void BulletView::gather(const Scene& scene) {
    const std::vector<BulletDef>& kinds = scene.content.bullets.all;
    batches_.resize(kinds.size());
    for (std::size_t i = 0; i < kinds.size(); ++i) {
        BulletBatch& batch = batches_[i];
        if (std::exchange(batch.present, false)) {
            for (std::vector<Point>& centres : batch.by_angle) centres.clear();
            batch.singles.clear();
        }
        batch.laser = kinds[i].is_laser();
        batch.curved = kinds[i].is_curved();
        batch.turns = kinds[i].is_laser() || kinds[i].look.facing != Facing::fixed;
    }
    order_.clear();

    const sim::Pool<sim::Bullet>& bullets = scene.world.bullets;
    const int young = real(bullets.size()) < dense_bullet_count ? pop_ticks : 0;
    for (const sim::Slot slot : bullets.slots()) {
        const sim::Bullet& bullet = bullets[slot];
        BulletBatch& batch = batches_[bullet.kind.index];
        if (batch.curved) continue;
        if (!batch.present) {
            batch.present = true;
            batch.by_angle.resize(batch.turns ? bullet_angles : 1);
            order_.push_back(bullet.kind.index);
        }
        const Point centre = scene.position_of(bullets, slot);
        const int age = static_cast<std::uint16_t>(scene.world.tick - bullet.born);
        if (batch.laser || age < young) {
            const float scale = batch.laser ? 1 : lerp(1.5f, 1, ramp(real(age), 0, pop_ticks));
            batch.singles.push_back(
                {centre, batch.turns ? to_degrees(bullet.direction) : 0, scale, bullet.head, age});
        } else {
            batch.by_angle[batch.turns ? nearest_bullet_angle(bullet.direction) : 0].push_back(centre);
        }
    }
    for (const std::size_t i : order_) {
        if (kinds[i].is_laser()) follow_beams(batches_[i].singles, to_float(kinds[i].size.y));
    }
    std::ranges::sort(order_, {}, [&](std::size_t i) {
        return std::tuple{!kinds[i].is_laser(), -to_float(kinds[i].size.x) * to_float(kinds[i].size.y), i};
    });
}

/// The pieces of a sweeping beam do not fly along it. Each is turned toward the one that was fired just
/// before it, or away from the one just after, so that the beam is a curve and not a staircase.
void BulletView::follow_beams(std::vector<SingleBullet>& pieces, float length) {
    if (real(pieces.size()) > dense_bullet_count) return;
    std::ranges::stable_sort(pieces, {}, &SingleBullet::age);
    for (SingleBullet& piece : pieces) {
        for (const int step : {piece.head ? -1 : 1, -1}) {
            const std::span<const SingleBullet> others{
                std::ranges::lower_bound(pieces, piece.age + step, {}, &SingleBullet::age),
                std::ranges::upper_bound(pieces, piece.age + step, {}, &SingleBullet::age)};
            const auto distance = [&](const SingleBullet& other) {
                return magnitude(other.centre - piece.centre);
            };
            const auto nearest = std::ranges::min_element(others, {}, distance);
            if (nearest == others.end() || distance(*nearest) > 2 * length || distance(*nearest) < 1)
                continue;
            piece.angle = bearing((nearest->centre - piece.centre) * real(step));
            break;
        }
    }
}

void BulletView::draw_kind(const Canvas& field, const Scene& scene, std::size_t kind,
                           SpriteStyle style) const {
    const BulletDef& bullet = scene.content.bullets.all[kind];
    const BulletBatch& batch = batches_[kind];
    const std::string_view sprite = frame_of(bullet.look, scene.time);
    const Size size = to_size(bullet.size);
    style.playhead = playhead_of(bullet.look, scene.time);
    const float spin = std::floor(spin_angle(bullet.look.spin, scene.time) / bullet_angle_step);
    for (std::size_t i = 0; i < batch.by_angle.size(); ++i) {
        style.angle = std::fmod(spin + real(i), real(bullet_angles)) * bullet_angle_step;
        field.sprites(sprite, batch.by_angle[i], size, style);
    }
    for (const bool heads : {false, true}) {
        for (const SingleBullet& single : batch.singles) {
            if (single.head != heads) continue;
            SpriteStyle own = style;
            own.angle = spin * bullet_angle_step + single.angle;
            own.scale *= single.scale;
            if (heads && bullet.is_laser() && !bullet.laser().head_sprite.empty()) {
                const Size natural = field.art().natural_size(bullet.laser().head_sprite);
                const float width = size.width * 1.4f;
                own.playhead = {scene.time};
                field.sprite(bullet.laser().head_sprite, single.centre,
                             {width, width * natural.height / natural.width}, own);
            } else {
                field.sprite(sprite, single.centre, size, own);
            }
        }
    }
}

void BulletView::draw_glow(const Canvas& field, const Scene& scene) const {
    const float strength = ramp(real(scene.world.bullets.size()), dense_bullet_count, dense_bullet_count / 3);
    if (strength == 0 || scene.options.high_contrast) return;
    draw_ribbon_glow(field, scene, strength);
    for (const std::size_t kind : order_) {
        const BulletDef& bullet = scene.content.bullets.all[kind];
        const Colour usual = bullet.is_laser() ? theme::laser : theme::hostile;
        const Colour colour = bullet.look.glow ? to_colour(*bullet.look.glow) : usual;
        if (bullet.is_laser()) {
            for (const SingleBullet& single : batches_[kind].singles) {
                field.glow(single.centre, to_float(bullet.size.x) * 1.5f, faded(colour, 0.14f * strength));
            }
            continue;
        }
        // The glow is round and upright whichever way the bullet points, since that is much the quickest to
        // draw.
        const float side = (to_float(bullet.size.x) + to_float(bullet.size.y)) / 2;
        const SpriteStyle style{.tint = faded(colour, 0.35f * strength),
                                .blend = Blend::add,
                                .effect = SpriteEffect::halo,
                                .playhead = playhead_of(bullet.look, 0)};
        for (const std::vector<Point>& centres : batches_[kind].by_angle) {
            field.sprites(frame_of(bullet.look, 0), centres, {side, side}, style);
        }
    }
}

void BulletView::draw(const Canvas& field, const Scene& scene) const {
    draw_ribbons(field, scene);
    for (const std::size_t kind : order_) {
        if (scene.options.high_contrast) {
            draw_kind(field, scene, kind, {.scale = 1.45f, .tint = black, .whiten = 1});
            draw_kind(field, scene, kind, {.scale = 1.2f, .tint = rgb(0xFFF200), .whiten = 1});
        }
        draw_kind(field, scene, kind, {.tint = to_colour(scene.content.bullets.all[kind].look.tint)});
    }
}

}  // namespace starwake::view
