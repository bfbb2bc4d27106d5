// This file holds the compositor's rectangles, rings, glows and triangles. Highway includes this once for
// each instruction set.
#if defined(STARWAKE_DRAW_SHAPES) == defined(HWY_TARGET_TOGGLE)
#ifdef STARWAKE_DRAW_SHAPES
#undef STARWAKE_DRAW_SHAPES
#else
#define STARWAKE_DRAW_SHAPES
#endif

#include "pixel_ops-inl.hpp"

HWY_BEFORE_NAMESPACE();
namespace starwake::platform::HWY_NAMESPACE {

HWY_INLINE void fill_span(const FrameBuffer& frame, int y, int begin, int end, gfx::Colour ink) {
    const PixelVec colour = broadcast(ink);
    if (ink.a == 255) {
        Pixel* const row = frame.row(y);
        for (; begin + lanes <= end; begin += lanes) hn::StoreU(colour, words, row + begin);
    }
    blend_span(frame, y, begin, end, [&](int) HWY_ATTR { return colour; });
}

HWY_INLINE PixelVec covered(PixelVec colour, FloatVec coverage) {
    const FactorVec factors = factors_of(coverage);
    return scaled(colour, factors, factors);
}

inline HWY_FLATTEN void fill_box(const RenderTarget& target, gfx::PixelBounds box, gfx::Colour ink) {
    const gfx::PixelBounds area = intersection(target.clip, box);
    const FrameBuffer frame = target.frame;
    for (int y = area.top; y < area.bottom; ++y) fill_span(frame, y, area.left, area.right, ink);
}

inline HWY_FLATTEN void draw_fade(const RenderTarget& target, const gfx::DrawCommand& command,
                                  gfx::Point centre) {
    const gfx::PixelBounds box = snapped_box(centre, command.size);
    const gfx::PixelBounds area = intersection(target.clip, box);
    if (area.empty()) return;
    const gfx::Colour from = premultiplied_tint(command.tint, command.blend);
    const gfx::Colour to = premultiplied_tint(command.end_tint, command.blend);
    const FrameBuffer frame = target.frame;
    if (command.shape == gfx::Shape::fade_down) {
        for (int y = area.top; y < area.bottom; ++y) {
            const float amount = (static_cast<float>(y - box.top) + 0.5f) / static_cast<float>(box.height());
            fill_span(frame, y, area.left, area.right, gfx::mix(from, to, amount));
        }
        return;
    }
    const float step = 1 / static_cast<float>(box.width());
    const PixelVec first = broadcast(from);
    const PixelVec last = broadcast(to);
    for (int y = area.top; y < area.bottom; ++y) {
        blend_span(frame, y, area.left, area.right, [&](int x) HWY_ATTR {
            return between(first, last, factors_of(ramp(x - box.left, step / 2, step)));
        });
    }
}

inline HWY_FLATTEN void draw_turned_box(const RenderTarget& target, const gfx::DrawCommand& command,
                                        gfx::Point centre, gfx::Colour ink) {
    const gfx::Size half{command.size.width / 2 + 0.5f, command.size.height / 2 + 0.5f};
    const gfx::Point axis = x_axis(command);
    const PixelVec colour = broadcast(ink);
    const FrameBuffer frame = target.frame;
    const auto inside = [](FloatVec at, float extent)
                            HWY_ATTR { return clamped(hn::Sub(hn::Set(floats, extent), hn::Abs(at)), 0, 1); };
    for_each_turned_row(
        target.clip, centre, axis, half, [&](int y, ColumnRange columns, gfx::Point start) HWY_ATTR {
            blend_span(frame, y, columns.begin, columns.end, [&](int x) HWY_ATTR {
                return covered(colour, hn::Min(inside(ramp(x, start.x, axis.x), half.width),
                                               inside(ramp(x, start.y, -axis.y), half.height)));
            });
        });
}

/// Returns half the width of a circle on a row that is `down` from its centre.
inline float half_chord(float radius, float down) {
    return radius > std::abs(down) ? std::sqrt(radius * radius - down * down) : 0;
}

inline HWY_FLATTEN void draw_ring(const RenderTarget& target, const gfx::DrawCommand& command,
                                  gfx::Point centre, gfx::Colour ink) {
    const float outer = command.size.width / 2 + 0.5f;
    const float inner = command.size.height > 0 ? command.size.height / 2 - 0.5f : -1;
    const PixelVec colour = broadcast(ink);
    const FrameBuffer frame = target.frame;
    const gfx::PixelBounds clip = target.clip;
    const ColumnRange rows = ColumnRange::covering(centre.y - outer, centre.y + outer, clip.top, clip.bottom);
    for (int y = rows.begin; y < rows.end; ++y) {
        const float down = static_cast<float>(y) + 0.5f - centre.y;
        const auto source = [&](int x) HWY_ATTR {
            const FloatVec across = ramp(x, 0.5f - centre.x, 1);
            const FloatVec distance =
                hn::Sqrt(hn::Add(hn::Mul(across, across), hn::Set(floats, down * down)));
            const FloatVec depth =
                hn::Min(hn::Sub(hn::Set(floats, outer), distance), hn::Sub(distance, hn::Set(floats, inner)));
            return covered(colour, clamped(depth, 0, 1));
        };
        const float extent = half_chord(outer, down);
        const float hole = half_chord(inner, down);
        const ColumnRange whole =
            ColumnRange::covering(centre.x - extent, centre.x + extent, clip.left, clip.right);
        const ColumnRange gap =
            ColumnRange::covering(centre.x - hole, centre.x + hole, whole.begin, whole.end);
        if (gap.end - gap.begin <= lanes) {
            blend_span(frame, y, whole.begin, whole.end, source);
        } else {
            blend_span(frame, y, whole.begin, gap.begin, source);
            blend_span(frame, y, gap.end, whole.end, source);
        }
    }
}

inline HWY_FLATTEN void draw_glow(const RenderTarget& target, const gfx::DrawCommand& command,
                                  gfx::Point centre, gfx::Colour ink) {
    const gfx::Size half{std::max(command.size.width / 2, 1e-3f), command.size.height / 2};
    const PixelVec colour = broadcast(ink);
    const FrameBuffer frame = target.frame;
    const gfx::PixelBounds clip = target.clip;
    const float step = 1 / half.width;
    const ColumnRange rows =
        ColumnRange::covering(centre.y - half.height, centre.y + half.height, clip.top, clip.bottom);
    for (int y = rows.begin; y < rows.end; ++y) {
        const float down = (static_cast<float>(y) + 0.5f - centre.y) / half.height;
        const float extent = half_chord(1, down) * half.width;
        const ColumnRange columns =
            ColumnRange::covering(centre.x - extent, centre.x + extent, clip.left, clip.right);
        const FloatVec peak = hn::Set(floats, 1 - down * down);
        blend_span(frame, y, columns.begin, columns.end, [&](int x) HWY_ATTR {
            const FloatVec across = ramp(x, (0.5f - centre.x) * step, step);
            const FloatVec light = hn::Max(hn::Sub(peak, hn::Mul(across, across)), hn::Zero(floats));
            return covered(colour, hn::Mul(light, light));
        });
    }
}

/// Calls `draw(y, columns)` for each row of a triangle whose corners run from the top down. An edge is always
/// worked out from its upper end, so two triangles that share it agree on it to the last bit.
template <class Draw>
HWY_INLINE void for_each_triangle_row(gfx::PixelBounds clip, const std::array<gfx::Corner, 3>& corners,
                                      const Draw& draw) {
    const gfx::Point top = corners[0].position, middle = corners[1].position, bottom = corners[2].position;
    const ColumnRange rows = ColumnRange::covering(top.y, bottom.y, clip.top, clip.bottom);
    for (int y = rows.begin; y < rows.end; ++y) {
        const float level = static_cast<float>(y) + 0.5f;
        const auto cross = [level](gfx::Point from, gfx::Point to) {
            return from.x + (to.x - from.x) * (level - from.y) / std::max(to.y - from.y, 1e-6f);
        };
        const float along = cross(top, bottom);
        const float other = level <= middle.y ? cross(top, middle) : cross(middle, bottom);
        draw(y, ColumnRange::covering(std::min(along, other), std::max(along, other), clip.left, clip.right));
    }
}

/// The corners' colours are premultiplied.
inline HWY_FLATTEN void draw_triangle(const RenderTarget& target, std::array<gfx::Corner, 3> corners) {
    std::ranges::sort(corners, {}, [](const gfx::Corner& corner) { return corner.position.y; });
    const gfx::Point origin = corners[0].position;
    const gfx::Point first = corners[1].position - origin, second = corners[2].position - origin;
    const float area = first.x * second.y - first.y * second.x;
    if (std::abs(area) < 1e-6f) return;
    const FrameBuffer frame = target.frame;
    if (corners[0].colour == corners[1].colour && corners[0].colour == corners[2].colour) {
        return for_each_triangle_row(target.clip, corners, [&](int y, ColumnRange columns) HWY_ATTR {
            fill_span(frame, y, columns.begin, columns.end, corners[0].colour);
        });
    }
    const auto colour_at = [&](int x, int y) {
        const gfx::Point at = gfx::Point{static_cast<float>(x) + 0.5f, static_cast<float>(y) + 0.5f} - origin;
        const float u = (at.x * second.y - at.y * second.x) / area,
                    v = (first.x * at.y - first.y * at.x) / area;
        const auto blend = [u, v](float a, float b, float c) {
            return gfx::channel(a + (b - a) * u + (c - a) * v);
        };
        const gfx::Colour a = corners[0].colour, b = corners[1].colour, c = corners[2].colour;
        return gfx::Colour{blend(a.r, b.r, c.r), blend(a.g, b.g, c.g), blend(a.b, b.b, c.b),
                           blend(a.a, b.a, c.a)};
    };
    for_each_triangle_row(target.clip, corners, [&](int y, ColumnRange columns) HWY_ATTR {
        if (columns.begin >= columns.end) return;
        const PixelVec left = broadcast(colour_at(columns.begin, y));
        const PixelVec right = broadcast(colour_at(columns.end - 1, y));
        const float step = 1 / static_cast<float>(std::max(1, columns.end - 1 - columns.begin));
        blend_span(frame, y, columns.begin, columns.end, [&](int x) HWY_ATTR {
            return between(left, right, factors_of(clamped(ramp(x - columns.begin, 0, step), 0, 1)));
        });
    });
}

inline void draw_triangles(const RenderTarget& target, std::span<const gfx::Point> positions,
                           std::span<const gfx::Colour> colours) {
    const auto corner = [&](std::size_t i) {
        return gfx::Corner{positions[i], premultiplied_tint(colours[i], gfx::Blend::alpha)};
    };
    for (std::size_t i = 0; i + 2 < positions.size(); i += 3) {
        const auto [top, bottom] = std::minmax({positions[i].y, positions[i + 1].y, positions[i + 2].y});
        if (bottom > static_cast<float>(target.clip.top) && top < static_cast<float>(target.clip.bottom) &&
            is_drawable_triangle(positions.subspan(i, 3)))
            draw_triangle(target, {corner(i), corner(i + 1), corner(i + 2)});
    }
}

inline void draw_shapes(const RenderTarget& target, const gfx::DrawCommand& command,
                        std::span<const gfx::Point> centres) {
    const gfx::Colour ink = premultiplied_tint(command.tint, command.blend);
    for (const gfx::Point centre : centres) {
        if (!is_in_draw_range(centre.x, centre.y)) continue;
        if (command.shape == gfx::Shape::glow) {
            draw_glow(target, command, centre, ink);
        } else if (command.shape == gfx::Shape::ring) {
            draw_ring(target, command, centre, ink);
        } else if (command.shape != gfx::Shape::box) {
            draw_fade(target, command, centre);
        } else if (command.angle == 0) {
            fill_box(target, snapped_box(centre, command.size), ink);
        } else {
            draw_turned_box(target, command, centre, ink);
        }
    }
}

}  // namespace starwake::platform::HWY_NAMESPACE
HWY_AFTER_NAMESPACE();

#endif
