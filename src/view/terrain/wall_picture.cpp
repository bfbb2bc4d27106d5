#include "wall_picture.hpp"

#include <starwake/view/layout.hpp>

#include <bit>

#include "curves.hpp"

namespace starwake::view {
namespace {

/// A shadow or a glow reaches this far beyond a mask.
constexpr float halo_extent = 14;
/// The next strip is painted this many tiles a frame, so that no frame bears the whole of it.
constexpr int tiles_ahead = 2;

/// Pulses of light run along a fence, both ways.
void draw_fence(const Canvas& field, const Image& image, Point corner, double time) {
    field.blit(image, corner, {.tint = faded(white, 0.9f + 0.1f * sine_wave(time, 70))});
    const float right = corner.x + real(image.size.width) / field.scale();
    for (int pulse = 0; pulse < 4; ++pulse) {
        const float along = cycle(time * (pulse % 2 == 0 ? 1 : -0.7) + pulse * 55, 220);
        const float x = lerp(-60, field_width + 60, along);
        for (const float half_width : {10.0f, 24.0f, 44.0f}) {
            if (x + half_width < corner.x || x - half_width > right) continue;
            field.clipped({x - half_width, corner.y - 1, 2 * half_width, field_height})
                .blit(image, corner, {.tint = faded(white, 0.2f), .blend = Blend::add});
        }
    }
}

std::int64_t tile_at(double pixel, int tile_size) {
    return static_cast<std::int64_t>(std::floor(pixel / tile_size));
}

}  // namespace

// A strip has at most 64 rows of pixels and about as many of the mask, so it is quick to paint at any scale.
WallPicture::WallPicture(std::shared_ptr<WallPainter> painter, WallMask mask, Beyond beyond)
    : painter_{std::move(painter)},
      mask_{std::move(mask)},
      beyond_{beyond},
      border_{beyond == Beyond::nothing ? static_cast<int>(halo_extent * painter_->scale()) : 0},
      width_{std::max(1, static_cast<int>(std::lround(real(mask_.width()) * painter_->scale()))) +
             2 * border_},
      strip_height_{std::clamp(static_cast<int>(64 * painter_->scale()), 1, 64)} {}

bool WallPicture::suits(const WallPainter& painter, const WallMask& mask, Beyond beyond) const {
    return &painter == painter_.get() && beyond == beyond_ && mask.width() == mask_.width() &&
           mask.height() == mask_.height();
}

/// Only soft rock changes in play, so only its strips are cut into tiles.
int WallPicture::tile_width(Wall kind) const {
    return kind == Wall::soft ? 96 : width_;
}

void WallPicture::update(const WallMask& mask) {
    for (const Solid solid : {Solid::rock, Solid::rock_and_fence, Solid::soft}) {
        for (const RowRange rows : mask.pixels(solid).changed_rows(mask_.pixels(solid))) {
            for (int y = rows.begin; y < rows.end && !strips_.empty(); ++y) forget_row(mask, y);
        }
    }
    mask_ = mask;
}

void WallPicture::forget_row(const WallMask& mask, int y) {
    const auto row_of = [this](std::int64_t strip) {
        return tile_at(static_cast<double>(strip * strip_height_ - border_) / painter_->scale(), 1);
    };
    constexpr int reach = ReliefPatch::reach(Wall::rock) + 2;
    const std::int64_t top = row_of(strips_.begin()->first) - reach;
    const std::int64_t bottom = row_of(strips_.rbegin()->first + 1) + reach;
    const bool repeats = beyond_ == Beyond::all_round;
    const std::int64_t first = repeats ? top + wrapped<std::int64_t>(y - top, mask.height()) : y;
    if (first < top || first > bottom) return;
    const std::int64_t last = repeats ? bottom : first;
    for (int word = 0; word * 64 < mask.width(); ++word) {
        const auto changed = [&](Wall kind) {
            return wall_bits(mask, kind, y, word) ^ wall_bits(mask_, kind, y, word);
        };
        for (std::size_t layer = 0; layer < layers.size(); ++layer) {
            const std::uint64_t bits =
                changed(layers[layer]) | (layers[layer] == Wall::soft ? changed(Wall::rock) : 0);
            for (std::int64_t row = first; bits != 0 && row <= last; row += mask.height())
                forget(layer, row, word * 64 + std::countr_zero(bits),
                       word * 64 + 64 - std::countl_zero(bits));
        }
    }
}

/// Forgets the tiles of a layer that these pixels of a row affect.
void WallPicture::forget(std::size_t layer, std::int64_t y, int begin, int end) {
    const int reach = ReliefPatch::reach(layers[layer]) + 1;
    const auto tile_of = [this](std::int64_t in_mask, int size) {
        return tile_at(static_cast<double>(in_mask) * painter_->scale() + border_, size);
    };
    const int width = tile_width(layers[layer]);
    const std::int64_t left = std::max<std::int64_t>(0, tile_of(begin - reach, width));
    const std::int64_t right = tile_of(end + reach, width);
    const std::int64_t last = tile_of(y + 1 + reach, strip_height_);
    for (auto at = strips_.lower_bound(tile_of(y - reach, strip_height_));
         at != strips_.end() && at->first <= last; ++at) {
        std::vector<Tile>& tiles = at->second.tiles[layer];
        for (std::int64_t column = left; column <= right && column < std::ssize(tiles); ++column)
            tiles[column] = {};
    }
}

const WallPicture::Strip& WallPicture::strip(Art& art, std::int64_t index, int new_tiles) {
    Strip& found = strips_[index];
    found.idle_frames = 0;
    for (std::size_t layer = 0; layer < layers.size(); ++layer) {
        if (layers[layer] == Wall::soft && mask_.pixels(Solid::soft).count() == 0) continue;
        const int width = tile_width(layers[layer]);
        found.tiles[layer].resize((width_ + width - 1) / width);
        for (int left = 0; Tile & tile : found.tiles[layer]) {
            if (!tile.painted && --new_tiles >= 0) {
                tile.painted = true;
                const Patch area{left - border_, index * strip_height_ - border_,
                                 std::min(width, width_ - left), strip_height_};
                if (const Bitmap* bitmap = painter_->paint(mask_, beyond_, layers[layer], area))
                    tile.image = std::make_shared<OwnedImage>(art, *bitmap);
            }
            left += width;
        }
    }
    return found;
}

bool WallPicture::draw(const Canvas& field, float left, double top, double time, int& new_strips) {
    const double scale = painter_->scale();
    const Rect view = field.bounds();
    const double origin = std::round(top * scale) - border_;
    first_shown_ = tile_at(view.y * scale - origin, strip_height_);
    last_shown_ = tile_at(view.bottom() * scale - origin, strip_height_);
    if (beyond_ == Beyond::nothing) {
        first_shown_ = std::max<std::int64_t>(first_shown_, 0);
        last_shown_ = std::min(last_shown_, tile_at(mask_.height() * scale + 2 * border_, strip_height_));
    }
    const Point corner = field.to_pixels({left, 0});
    for (std::int64_t index = last_shown_; index >= first_shown_; --index) {
        if (!strips_.contains(index) && --new_strips < 0) return false;
        const Strip& shown = strip(field.art(), index);
        const float y = std::round(corner.y) + real(origin + static_cast<double>(index * strip_height_));
        for (std::size_t layer = 0; layer < layers.size(); ++layer) {
            for (int x = -border_; const Tile& tile : shown.tiles[layer]) {
                const Point position = field.from_pixels({std::round(corner.x) + real(x), y});
                x += tile_width(layers[layer]);
                if (!tile.image) continue;
                if (layers[layer] == Wall::fence) {
                    draw_fence(field, tile.image->image(), position, time);
                } else {
                    field.blit(tile.image->image(), position);
                }
            }
        }
    }
    return true;
}

void WallPicture::age() {
    static constexpr int large_area = 150'000, most_idle_frames = 10;
    if (mask_.width() * mask_.height() < large_area) return;
    for (auto& [index, each] : strips_) ++each.idle_frames;
    std::erase_if(strips_, [](const decltype(strips_)::value_type& entry) {
        return entry.second.idle_frames > most_idle_frames;
    });
}

void WallPicture::follow_scroll(Art& art) {
    std::erase_if(strips_, [this](const auto& entry) {
        return entry.first < first_shown_ - 2 || entry.first > last_shown_ + 1;
    });
    if (strips_.contains(first_shown_)) strip(art, first_shown_ - 1, tiles_ahead);
}

}  // namespace starwake::view
