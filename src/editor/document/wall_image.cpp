#include <starwake/editor/wall_image.hpp>

#include <fmt/format.h>

#include <algorithm>
#include <cmath>
#include <cstring>

#include <starwake/base/user_error.hpp>

#include "stroke.hpp"

namespace starwake::editor {
namespace {

WallMask blank_walls(int width, int height, WallImage::Use use) {
    const bool is_stage = use == WallImage::Use::stage;
    const int widest = is_stage ? WallMask::max_width : WallImage::largest_monster_side;
    if (width < 1 || width > widest)
        throw UserError{fmt::format("A wall image can be 1 to {} pixels wide, not {}.", widest, width)};
    const std::int64_t tallest = std::min<std::int64_t>(
        {is_stage ? WallImage::tallest : WallImage::largest_monster_side, WallImage::most_pixels / width,
         is_stage ? std::int64_t{WallMask::max_height} * width / field_width : WallImage::tallest});
    if (height < 1 || height > tallest) {
        throw UserError{
            fmt::format("A wall image of this width can be 1 to {} pixels tall, not {}.", tallest, height)};
    }
    return {width, height};
}

void read_wall_row(const load::ImageRow& row, WallMask& pixels) {
    for (int begin = 0, end = 1; begin < pixels.width(); begin = end++) {
        const std::uint8_t* colour = row.rgba.data() + 4 * begin;
        while (end < pixels.width() && std::memcmp(colour, row.rgba.data() + 4 * end, 4) == 0) ++end;
        const Wall wall = wall_or_soft_of(colour[0], colour[1], colour[2], colour[3]);
        if (wall != Wall::none) pixels.set_span(row.y, begin, end, wall);
    }
}

/// When `from` pixels are scaled to `to`, each new one takes the old one under its centre. This returns the
/// first new one that takes `pixel` or a later one.
int first_scaled(std::int64_t pixel, std::int64_t from, std::int64_t to) {
    return static_cast<int>((2 * to * pixel + from - 1) / (2 * from));
}

bool is_drawable(const Stroke& stroke) {
    constexpr double farthest = 1e9;
    return !stroke.points.empty() && stroke.size < farthest &&
           std::ranges::all_of(stroke.points, [](Point point) {
               return std::abs(point.x) < farthest && std::abs(point.y) < farthest;
           });
}

}  // namespace

PixelRect united(const PixelRect& a, const PixelRect& b) {
    if (a.empty() || b.empty()) return a.empty() ? b : a;
    return {std::min(a.left, b.left), std::min(a.top, b.top), std::max(a.right, b.right),
            std::max(a.bottom, b.bottom)};
}

WallImage::WallImage(int width, int height, Use use) : use_{use}, pixels_{blank_walls(width, height, use)} {
    settle({});
}

WallImage::WallImage(std::shared_ptr<const std::string> file, Use use, const load::ImageDecoder& decoder)
    : source_{std::move(file)}, use_{use} {
    try {
        decoder(*source_, [&](const load::ImageRow& row) {
            if (height() == 0)
                pixels_ = blank_walls(static_cast<int>(row.rgba.size() / 4), row.image_height, use);
            read_wall_row(row, pixels_);
        });
    } catch (const std::exception& failure) {
        throw UserError{failure.what()};
    }
    if (height() == 0) throw UserError{"The wall image is empty."};
    settle({0, 0, width(), height()});
}

Point WallImage::from_field(Point point) const {
    if (use_ == Use::monster) return {point.x + width() / 2.0, point.y + height() / 2.0};
    return {point.x * width() / field_width,
            (point.y - field_height + mask().height()) * height() / mask().height()};
}

Point WallImage::to_field(Point point) const {
    if (use_ == Use::monster) return {point.x - width() / 2.0, point.y - height() / 2.0};
    return {point.x * field_width / width(),
            point.y * mask().height() / height() + field_height - mask().height()};
}

PixelRect WallImage::in_mask(const PixelRect& rect) const {
    return {first_scaled(rect.left, width(), mask().width()),
            first_scaled(rect.top, height(), mask().height()),
            first_scaled(rect.right, width(), mask().width()),
            first_scaled(rect.bottom, height(), mask().height())};
}

void WallImage::paint_span(const Span& span, PixelRect& changed) {
    if (span.y < 0 || span.y >= height()) return;
    PixelRect differs;
    pixels_.for_each_run(span.y, std::max(span.begin, 0), std::min(span.end, width()),
                         [&](int begin, int end, Wall wall) {
                             if (wall != span.wall)
                                 differs = united(differs, {begin, span.y, end, span.y + 1});
                         });
    if (differs.empty()) return;
    pixels_.set_span(span.y, differs.left, differs.right, span.wall);
    changed = united(changed, differs);
}

void WallImage::flood(int x, int y, Wall wall, PixelRect& changed) {
    const Wall old = pixels_.at(x, y);
    if (old == wall) return;
    std::vector<Span> pending{{y, x, x + 1}}, found;
    while (!pending.empty()) {
        const Span seed = pending.back();
        pending.pop_back();
        if (seed.y < 0 || seed.y >= height()) continue;
        found.clear();
        pixels_.for_each_run(seed.y, 0, width(), [&](int begin, int end, Wall kind) {
            if (kind == old && begin < seed.end && end > seed.begin)
                found.push_back({seed.y, begin, end, wall});
        });
        for (const Span& run : found) {
            paint_span(run, changed);
            for (const int next : {run.y - 1, run.y + 1}) pending.push_back({next, run.begin, run.end});
        }
    }
}

PixelRect WallImage::paint(const Stroke& stroke) {
    PixelRect changed;
    if (!is_drawable(stroke)) return changed;
    if (stroke.tool == Stroke::Tool::flood) {
        const auto x = static_cast<int>(std::floor(stroke.points.front().x));
        const auto y = static_cast<int>(std::floor(stroke.points.front().y));
        flood(x, y, stroke.wall, changed);
        if (stroke.mirror) flood(width() - 1 - x, y, stroke.wall, changed);
    }
    document::rasterise(stroke, width(), height(), [&](int y, int begin, int end) {
        paint_span({y, begin, end, stroke.wall}, changed);
        if (stroke.mirror) paint_span({y, width() - end, width() - begin, stroke.wall}, changed);
    });
    return settle(changed);
}

PixelRect WallImage::paint(std::span<const Span> spans) {
    PixelRect changed;
    for (const Span& span : spans) paint_span(span, changed);
    return settle(changed);
}

void WallImage::resize(int new_height) {
    WallMask resized = blank_walls(width(), new_height, use_);
    const int added = new_height - height();
    if (added == 0) return;
    for (int y = std::max(0, -added); y < height(); ++y) {
        pixels_.for_each_run(y, 0, width(), [&](int begin, int end, Wall wall) {
            resized.set_span(y + added, begin, end, wall);
        });
    }
    pixels_ = std::move(resized);
    scaled_ = {};
    settle({0, 0, width(), height()});
}

PixelRect WallImage::settle(const PixelRect& changed) {
    if (is_scaled()) {
        if (scaled_.height() == 0)
            scaled_ = {field_width,
                       static_cast<int>(WallMask::scaled_height(width(), height(), field_width))};
        const PixelRect area = in_mask(changed);
        for (int y = area.top; y < area.bottom; ++y) {
            const auto row = static_cast<int>((2 * std::int64_t{y} + 1) * height() / (2 * scaled_.height()));
            pixels_.for_each_run(row, changed.left, changed.right, [&](int begin, int end, Wall wall) {
                scaled_.set_span(y, first_scaled(begin, width(), field_width),
                                 first_scaled(end, width(), field_width), wall);
            });
        }
    }
    // Each step of the history keeps the bands that it changed, so a large change is worth packing.
    constexpr int many_rows = 4096;
    if (changed.bottom - changed.top > many_rows) {
        pixels_.compact();
        if (is_scaled()) scaled_.compact();
    }
    return changed;
}

}  // namespace starwake::editor
