#include "look_view.hpp"

#include <starwake/view/layout.hpp>
#include <starwake/view/playhead.hpp>

#include "curves.hpp"

namespace starwake::view {
namespace {

SpriteStyle style_of(const Pose& pose, Colour tint) {
    return {.angle = pose.angle,
            .scale = pose.scale,
            .tint = tint,
            .whiten = pose.whiten,
            .flip_x = pose.mirrored};
}

void put_sprite(const Canvas& canvas, const Pose& pose, std::string_view id, Point centre, Size size,
                const SpriteStyle& style) {
    pose.is_scenery ? canvas.scenery(id, centre, size, style) : canvas.sprite(id, centre, size, style);
}

bool is_compact(Size size) {
    const auto [shorter, longer] = std::minmax(size.width, size.height);
    return longer <= 96 && longer <= 1.5f * shorter;
}

void draw_ornament(const Canvas& canvas, const Ornament& ornament, Pose pose) {
    const float beat = sine_wave(pose.age, std::max(ornament.period, 1));
    const float turn = spin_angle(ornament.spin, pose.age) + to_degrees(ornament.rock) * beat;
    for (int side = 0; side < (ornament.both_sides ? 2 : 1); ++side) {
        SpriteStyle style = style_of(pose, white);
        style.angle += pose.mirrored ? -turn : turn;
        style.scale *= 1 + to_float(ornament.pulse) * beat;
        style.playhead = playhead_of(ornament, pose.age);
        if (ornament.light) {
            style.blend = Blend::add;
            style.whiten = 0;
        }
        put_sprite(canvas, pose, ornament.sprite, pose.locate(to_point(ornament.offset)),
                   to_size(ornament.size), style);
        pose.mirrored = !pose.mirrored;
    }
}

}  // namespace

Point Pose::locate(Point offset) const {
    return centre + turned({mirrored ? -offset.x : offset.x, offset.y}, angle) * scale;
}

std::string_view frame_of(const starwake::Look& look, double age) {
    if (look.frames.empty()) return {};
    const auto step = static_cast<std::size_t>(std::max(0.0, age) / std::max(look.frame_ticks, 1));
    return look.frames[step % look.frames.size()];
}

void draw_halo(const Canvas& canvas, const starwake::Look& look, const Pose& pose, Colour colour) {
    // Round light does as well for a compact figure, and costs far less than a turned image.
    const float radius = (pose.size.width + pose.size.height) * 0.45f * pose.scale;
    if (is_compact(pose.size)) return canvas.glow(pose.centre, radius, faded(colour, 1.15f));
    if (look.frames.empty()) return;
    SpriteStyle style = style_of(pose, colour);
    style.whiten = 0;
    style.blend = Blend::add;
    style.effect = SpriteEffect::halo;
    style.playhead = playhead_of(look, 0);
    put_sprite(canvas, pose, frame_of(look, 0), pose.centre, pose.size, style);
}

void draw_silhouette(const Canvas& canvas, const starwake::Look& look, const Pose& pose, Colour colour) {
    if (look.frames.empty()) return;
    SpriteStyle style = style_of(pose, colour);
    style.whiten = 1;
    style.playhead = playhead_of(look, pose.age);
    put_sprite(canvas, pose, frame_of(look, pose.age), pose.centre, pose.size, style);
}

void draw_look(const Canvas& canvas, const starwake::Look& look, const Pose& pose) {
    for (const Ornament& ornament : look.ornaments) {
        if (ornament.below) draw_ornament(canvas, ornament, pose);
    }
    SpriteStyle style = style_of(pose, to_colour(look.tint));
    style.playhead = playhead_of(look, pose.age);
    if (!look.frames.empty())
        put_sprite(canvas, pose, frame_of(look, pose.age), pose.centre, pose.size, style);
    for (const Ornament& ornament : look.ornaments) {
        if (!ornament.below) draw_ornament(canvas, ornament, pose);
    }
}

void draw_flame(const Canvas& canvas, Point root, float angle, float scale, Colour colour) {
    constexpr Size size{12, 24};
    const auto layer = [&](float share, Colour tint, float whiten) {
        canvas.sprite(
            "flame", root - toward(angle) * (10 * scale * share), size,
            {.angle = angle, .scale = scale * share, .tint = tint, .whiten = whiten, .blend = Blend::add});
    };
    if (colour == white) return layer(1, white, 0);
    layer(1, colour, 1);
    layer(0.6f, faded(white, 0.7f), 1);
}

void preload_look(const Canvas& canvas, const starwake::Look& look, Size size) {
    const gfx::Playhead start = playhead_of(look, 0);
    for (const std::string& frame : look.frames) canvas.preload(frame, size, {.playhead = start});
    if (look.glow && !look.frames.empty() && !is_compact(size))
        canvas.preload(frame_of(look, 0), size, {.effect = SpriteEffect::halo, .playhead = start});
    for (const Ornament& ornament : look.ornaments)
        canvas.preload(ornament.sprite, to_size(ornament.size), {.playhead = playhead_of(ornament, 0)});
}

}  // namespace starwake::view
