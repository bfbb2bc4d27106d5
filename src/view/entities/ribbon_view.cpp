// A curved laser is drawn as one body through its living segments.

#include <starwake/view/theme.hpp>

#include "bullet_view.hpp"

namespace starwake::view {
namespace {

/// Calls `piece(from, to, width)` for each stretch of the body. It is thickest near the head, and never
/// thinner than what hits.
template <typename Piece>
void for_each_stretch(const Scene& scene, const sim::Ribbon& ribbon, Piece piece) {
    const sim::Pool<sim::Bullet>& bullets = scene.world.bullets;
    const BulletDef& kind = scene.content.bullets[ribbon.kind];
    const float thinnest = std::max(2 * to_float(kind.radius), 2.0f);
    const float thickest = std::max(to_float(kind.size.x), thinnest);
    const float count = real(ribbon.links.size()) + real(ribbon.to_come);
    std::optional<Point> ahead;
    for (std::size_t i = 0; i < ribbon.links.size(); ++i) {
        if (!bullets.contains(ribbon.links[i].bullet)) {
            ahead.reset();
            continue;
        }
        const Point centre = scene.position_of(bullets, ribbon.links[i].bullet.slot);
        const float along = (real(i) + 0.5f) / count;
        const float belly = ease_out(ramp(along, 0, 0.2f)) * ease_out(ramp(along, 1, 0.2f));
        piece(ahead.value_or(centre), centre, lerp(thinnest, thickest, belly));
        ahead = centre;
    }
}

Colour ribbon_colour(const Scene& scene, const sim::Ribbon& ribbon) {
    const starwake::Look& look = scene.content.bullets[ribbon.kind].look;
    if (scene.options.high_contrast) return rgb(0xFFF200);
    return look.glow ? to_colour(*look.glow) : theme::laser;
}

}  // namespace

void draw_ribbon_glow(const Canvas& field, const Scene& scene, float strength) {
    for (const sim::Ribbon& ribbon : scene.world.arms.ribbons) {
        const Colour colour = ribbon_colour(scene, ribbon);
        for_each_stretch(scene, ribbon, [&](Point from, Point to, float width) {
            // Each glow is as bright as its stretch is long, so that a slow laser is no brighter.
            const float radius = width * 1.2f + 8;
            field.glow(to, radius, faded(colour, 0.5f * strength * saturate(magnitude(to - from) / radius)));
        });
        if (ribbon.to_come > 0) field.glow(to_point(ribbon.muzzle), 20, faded(colour, 0.4f * strength));
    }
}

/// The layers are opaque, so that no joint shows where two stretches overlap.
void draw_ribbons(const Canvas& field, const Scene& scene) {
    for (const sim::Ribbon& ribbon : scene.world.arms.ribbons) {
        const Colour colour = ribbon_colour(scene, ribbon);
        const auto layer = [&](float share, float rim, Colour paint) {
            for_each_stretch(scene, ribbon, [&](Point from, Point to, float width) {
                const float thickness = width * share + rim;
                if (from != to) field.line(from, to, thickness, paint);
                field.disc(to, thickness / 2, paint);
            });
        };
        layer(1, 2, scene.options.high_contrast ? black : mix(colour, theme::space, 0.7f));
        layer(1, 0, colour);
        layer(0.62f, 0, mix(colour, white, 0.5f));
        layer(0.34f, 0, white);
    }
}

}  // namespace starwake::view
