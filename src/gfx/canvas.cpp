#include <starwake/gfx/canvas.hpp>

#include <cmath>
#include <numbers>

namespace starwake::gfx {
namespace {

/// Returns the pixel edge nearest to a coordinate, kept far from overflow whatever comes in.
int nearest_pixel_edge(float coordinate) {
    constexpr float limit = 1 << 22;
    return static_cast<int>(std::floor(std::min(limit, std::max(-limit, coordinate)) + 0.5f));
}

DrawCommand image_command(const Image& source, const SpriteStyle& style) {
    return {.shape = Shape::image,
            .blend = style.blend,
            .flip_x = style.flip_x,
            .image = source.id,
            .size = Size{static_cast<float>(source.size.width), static_cast<float>(source.size.height)} *
                    style.scale,
            .angle = style.angle,
            .tint = style.tint,
            .whiten = channel(style.whiten * 255)};
}

}  // namespace

Canvas::Canvas(DrawList& list, Art& art)
    : list_(&list), art_(&art), clip_{0, 0, list.size.width, list.size.height} {}

Canvas Canvas::moved(Point origin) const {
    Canvas result = *this;
    result.origin_ = to_pixels(origin);
    return result;
}

Canvas Canvas::scaled(float factor) const {
    Canvas result = *this;
    result.scale_ *= factor;
    return result;
}

Canvas Canvas::clipped(Rect area) const {
    Canvas result = *this;
    result.clip_ = intersection(clip_, snapped(area));
    return result;
}

Canvas Canvas::faded(float opacity) const {
    Canvas result = *this;
    result.opacity_ *= std::clamp(opacity, 0.0f, 1.0f);
    return result;
}

Canvas Canvas::fitted(Size logical, Rect area) const {
    const float factor = std::min(area.width / logical.width, area.height / logical.height);
    const PixelBounds pixels = snapped(Rect::around(area.centre(), logical * factor));
    Canvas result = scaled(factor);
    result.origin_ = {static_cast<float>(pixels.left), static_cast<float>(pixels.top)};
    return result;
}

Rect Canvas::bounds() const {
    const Point corner = from_pixels({static_cast<float>(clip_.left), static_cast<float>(clip_.top)});
    return {corner.x, corner.y, static_cast<float>(std::max(0, clip_.width())) / scale_,
            static_cast<float>(std::max(0, clip_.height())) / scale_};
}

PixelSize Canvas::pixel_size(Size size) const {
    return {std::max(1, nearest_pixel_edge(size.width * scale_)),
            std::max(1, nearest_pixel_edge(size.height * scale_))};
}

PixelBounds Canvas::snapped(Rect area) const {
    const Point from = to_pixels({area.x, area.y});
    const Point to = to_pixels({area.right(), area.bottom()});
    return {nearest_pixel_edge(from.x), nearest_pixel_edge(from.y), nearest_pixel_edge(to.x),
            nearest_pixel_edge(to.y)};
}

bool Canvas::prepare(DrawCommand& command) const {
    const bool fades = command.shape == Shape::fade_down || command.shape == Shape::fade_right;
    command.tint = gfx::faded(command.tint, opacity_);
    command.end_tint = fades ? gfx::faded(command.end_tint, opacity_) : command.tint;
    command.clip = clip_;
    command.first = static_cast<std::uint32_t>(list_->centres.size());
    const bool has_area = command.size.width > 0 && (command.size.height > 0 || command.shape == Shape::ring);
    const bool has_pixels = command.shape != Shape::image || command.image != ImageId::none;
    return has_area && has_pixels && !clip_.empty() && (command.tint.a != 0 || command.end_tint.a != 0);
}

void Canvas::put(DrawCommand command, Point pixel_centre) const {
    if (!prepare(command)) return;
    command.count = 1;
    list_->commands.push_back(command);
    list_->centres.push_back(pixel_centre);
}

void Canvas::put_all(DrawCommand command, std::span<const Point> centres) const {
    if (centres.empty() || !prepare(command)) return;
    command.count = static_cast<std::uint32_t>(centres.size());
    list_->commands.push_back(command);
    list_->centres.insert(list_->centres.end(), centres.begin(), centres.end());
    const Point origin = origin_;
    const float scale = scale_;
    for (Point& centre : std::span{list_->centres}.last(centres.size())) centre = origin + centre * scale;
}

void Canvas::put_box(DrawCommand command, PixelBounds pixels) const {
    const Size size{static_cast<float>(pixels.width()), static_cast<float>(pixels.height())};
    command.size = size;
    put(command,
        {static_cast<float>(pixels.left) + size.width / 2, static_cast<float>(pixels.top) + size.height / 2});
}

DrawCommand Canvas::sprite_command(std::string_view id, Size size, const SpriteStyle& style) const {
    if (!(size.width > 0 && size.height > 0)) return {};
    const PixelSize pixels = pixel_size(size);
    DrawCommand command = image_command(art_->sprite({id, pixels, style.effect, style.playhead}), style);
    // The store gives a smaller image than was asked for when that is beyond its limit.
    const int longest = std::max(pixels.width, pixels.height);
    if (longest > max_sprite_side)
        command.size = command.size * (static_cast<float>(longest) / max_sprite_side);
    return command;
}

void Canvas::sprite(std::string_view id, Point centre, Size size, const SpriteStyle& style) const {
    put(sprite_command(id, size, style), to_pixels(centre));
}

void Canvas::sprites(std::string_view id, std::span<const Point> centres, Size size,
                     const SpriteStyle& style) const {
    if (!centres.empty()) put_all(sprite_command(id, size, style), centres);
}

void Canvas::preload(std::string_view id, Size size, const SpriteStyle& style) const {
    art_->prepare({id, pixel_size(size), style.effect, style.playhead});
}

void Canvas::scenery(std::string_view id, Point centre, Size size, const SpriteStyle& style) const {
    const float presence =
        art_->presence(art_->prepare({id, pixel_size(size), style.effect, style.playhead}));
    if (presence > 0) faded(presence).sprite(id, centre, size, style);
}

void Canvas::blit(const Image& source, Point top_left, const SpriteStyle& style) const {
    const PixelBounds corner = snapped({top_left.x, top_left.y, 0, 0});
    put(image_command(source, style),
        {static_cast<float>(corner.left) + static_cast<float>(source.size.width) / 2,
         static_cast<float>(corner.top) + static_cast<float>(source.size.height) / 2});
}

void Canvas::rect(Rect area, Colour colour, Blend blend) const {
    PixelBounds pixels = snapped(area);
    // A hairline must not come and go with its position.
    if (area.width * scale_ >= 0.5f) pixels.right = std::max(pixels.right, pixels.left + 1);
    if (area.height * scale_ >= 0.5f) pixels.bottom = std::max(pixels.bottom, pixels.top + 1);
    put_box({.blend = blend, .tint = colour}, pixels);
}

void Canvas::fade_down(Rect area, Colour top, Colour bottom, Blend blend) const {
    put_box({.shape = Shape::fade_down, .blend = blend, .tint = top, .end_tint = bottom}, snapped(area));
}

void Canvas::fade_right(Rect area, Colour left, Colour right, Blend blend) const {
    put_box({.shape = Shape::fade_right, .blend = blend, .tint = left, .end_tint = right}, snapped(area));
}

void Canvas::outline(Rect area, float thickness, Colour colour, Blend blend) const {
    const PixelBounds outer = snapped(area);
    const int edge = std::max(1, nearest_pixel_edge(thickness * scale_));
    const PixelBounds inner{outer.left + edge, outer.top + edge, outer.right - edge, outer.bottom - edge};
    const DrawCommand command{.blend = blend, .tint = colour};
    if (inner.empty()) return put_box(command, outer);
    put_box(command, {outer.left, outer.top, outer.right, inner.top});
    put_box(command, {outer.left, inner.bottom, outer.right, outer.bottom});
    put_box(command, {outer.left, inner.top, inner.left, inner.bottom});
    put_box(command, {inner.right, inner.top, outer.right, inner.bottom});
}

void Canvas::line(Point from, Point to, float thickness, Colour colour, Blend blend) const {
    const Point along = (to - from) * scale_;
    const float width = thickness * scale_;
    // A line thinner than a pixel grows fainter instead.
    put({.blend = blend,
         .size = {std::max(1.0f, std::hypot(along.x, along.y)), std::max(1.0f, width)},
         .angle = std::atan2(along.y, along.x) * (180 / std::numbers::pi_v<float>),
         .tint = gfx::faded(colour, std::min(1.0f, width))},
        to_pixels((from + to) * 0.5f));
}

void Canvas::ring(Point centre, float radius, float thickness, Colour colour, Blend blend) const {
    const float diameter = 2 * radius * scale_;
    const float width = std::max(1.0f, thickness * scale_);
    put({.shape = Shape::ring,
         .blend = blend,
         .size = {diameter + width, std::max(0.0f, diameter - width)},
         .tint = gfx::faded(colour, std::min(1.0f, thickness * scale_))},
        to_pixels(centre));
}

void Canvas::disc(Point centre, float radius, Colour colour, Blend blend) const {
    put({.shape = Shape::ring, .blend = blend, .size = {2 * radius * scale_, 0}, .tint = colour},
        to_pixels(centre));
}

void Canvas::glow(Point centre, float radius, Colour colour, Blend blend) const {
    glow(Rect::around(centre, {2 * radius, 2 * radius}), colour, blend);
}

void Canvas::glow(Rect ellipse, Colour colour, Blend blend) const {
    put({.shape = Shape::glow, .blend = blend, .size = ellipse.size() * scale_, .tint = colour},
        to_pixels(ellipse.centre()));
}

void Canvas::triangles(std::span<const Corner> corners) const {
    corners = corners.first(corners.size() / 3 * 3);
    if (corners.empty()) return;
    Point low = corners.front().position, high = low;
    for (const auto& [at, colour] : corners) {
        low = {std::min(low.x, at.x), std::min(low.y, at.y)};
        high = {std::max(high.x, at.x), std::max(high.y, at.y)};
    }
    DrawCommand command{.shape = Shape::triangles,
                        .size = Size{high.x - low.x, high.y - low.y} * scale_,
                        .count = static_cast<std::uint32_t>(corners.size()),
                        .first_colour = static_cast<std::uint32_t>(list_->corner_colours.size())};
    if (!prepare(command)) return;
    list_->commands.push_back(command);
    for (const Corner& corner : corners) {
        list_->centres.push_back(to_pixels(corner.position));
        list_->corner_colours.push_back(gfx::faded(corner.colour, opacity_));
    }
}

}  // namespace starwake::gfx
