#include <starwake/view/backdrop.hpp>
#include <starwake/view/layout.hpp>

#include <array>
#include <future>
#include <vector>

#include "noise.hpp"
#include "sky.hpp"

namespace starwake::view {
namespace {

struct StarLayer {
    float share;  ///< The layer has this share of the stars; the rest are painted into the strips.
    double pace;
    float radius;
    float opacity;
};

constexpr std::array<StarLayer, 2> near_star_layers{{{0.28f, 1.4, 0.7f, 0.6f}, {0.12f, 1.9, 1.0f, 0.75f}}};

void draw_star_layer(const Canvas& canvas, Rect area, const StarLayer& layer, int stars, double travel) {
    constexpr float margin = 8;
    const float fields = area.width * area.height / (field_width * field_height);
    const int count = static_cast<int>(real(stars) * layer.share * fields);
    const int salt = static_cast<int>(layer.share * 100);
    const float height = area.height + 2 * margin;
    for (int i = 0; i < count; ++i) {
        const double laps = travel * layer.pace / height + hash_noise(i, 0, salt);
        const int lap = static_cast<int>(std::floor(laps));
        const Point centre{area.x + area.width * hash_noise(i, lap, salt + 1),
                           area.y - margin + height * cycle(laps, 1)};
        const float strength = layer.opacity * lerp(0.55f, 1, hash_noise(i, lap, salt + 2));
        const Colour colour = star_colour(hash_noise(i, lap, salt + 3));
        if (layer.radius >= 1) canvas.glow(centre, 5, faded(colour, 0.16f * strength));
        canvas.disc(centre, layer.radius, faded(colour, strength));
    }
}

/// `sky` has the rows from `first_row` on, of a picture as large as the tile.
void lay_tile(Bitmap& sky, const Bitmap& tile, int first_row) {
    const Colour* const rows = &tile.at(0, first_row);
    for (std::size_t i = 0; i < sky.pixels.size(); ++i) {
        const Colour over = rows[i];
        if (over.a == 0) continue;
        const auto blend = [cover = int{over.a}](int below, int above) {
            return static_cast<std::uint8_t>((below * (255 - cover) + above * cover + 127) / 255);
        };
        Colour& pixel = sky.pixels[i];
        pixel = {blend(pixel.r, over.r), blend(pixel.g, over.g), blend(pixel.b, over.b)};
    }
}

constexpr int strip_rows = 64;

/// A SkyStrip is a few rows of one half of a sky's period. Each half is as large as the backdrop.
struct SkyStrip {
    int half = 0, first_row = 0, rows = 0;
    OwnedImage image;
};

}  // namespace

/// A strip is quick to paint, so only those in view are kept. A tile is slow to draw, so a sky that has one
/// keeps them all.
struct Backdrop::State {
    Background look;
    PixelSize size;
    float scale = 1;
    int revision = 0;
    int halves = 2;  ///< This is 1 if both are alike and kept, so that the first serves for both.
    std::vector<SkyStrip> strips;

    bool shows(const Background& wanted, PixelSize wanted_size, const Art& art) const {
        return size == wanted_size && same_sky(look, wanted) &&
               (look.tile.empty() || revision == art.revision());
    }

    /// Returns where a strip begins, in whole pixels from the top, so that strips always meet exactly.
    int top_of(const SkyStrip& strip, int half, double travel) const {
        const std::int64_t height = size.height;
        const std::int64_t moved = std::llround(travel * scale) + (half + 1) * height;
        return static_cast<int>(wrapped(moved, 2 * height) - height) + strip.first_row;
    }

    bool is_wanted(const SkyStrip& strip, double travel) const {
        const int top = top_of(strip, strip.half, travel);
        return !look.tile.empty() || (top + strip.rows > 0 && top < size.height);
    }

    gfx::Painter painter_of(const SkyStrip& strip, const std::shared_future<Bitmap>& tile) const {
        const PixelBounds area{0, strip.half * size.height, size.width, (strip.half + 1) * size.height};
        return [painted = look, whole = size, window = SkyWindow{area, 2 * size.height, scale},
                first = strip.first_row, rows = strip.rows, tile] {
            Bitmap sky = paint_sky_rows(painted, window, first, rows);
            if (tile.valid() && PixelSize{tile.get().width, tile.get().height} == whole)
                lay_tile(sky, tile.get(), first);
            return sky;
        };
    }

    /// Has the strips that are wanted now painted in the background.
    void start(const Canvas& canvas, const Background& wanted, PixelSize wanted_size, double travel) {
        Art& art = canvas.art();
        *this = {wanted, wanted_size, canvas.scale(), art.revision(),
                 is_plain_sky(wanted) && !wanted.tile.empty() ? 1 : 2};
        // The tile is painted once, with the first strip, and let go with the last.
        std::shared_future<Bitmap> tile;
        if (!look.tile.empty())
            tile = std::async(std::launch::deferred, art.sprite_painter({look.tile, size}));
        for (int half = 0; half < halves; ++half) {
            for (int row = 0; row < size.height; row += strip_rows) {
                SkyStrip strip{half, row, std::min(strip_rows, size.height - row)};
                if (is_wanted(strip, travel))
                    strip.image = {art, {size.width, strip.rows}, painter_of(strip, tile)};
                strips.push_back(std::move(strip));
            }
        }
    }

    /// Paints the strips that have come into view, and lets go of those that have left it.
    void follow(Art& art, double travel) {
        for (SkyStrip& strip : strips) {
            if (!is_wanted(strip, travel)) {
                strip.image = {};
            } else if (!strip.image) {
                strip.image = {art, painter_of(strip, {})()};
            }
        }
    }

    float presence(Art& art) const {
        float least = 1;
        for (const SkyStrip& strip : strips) {
            if (strip.image) least = std::min(least, art.presence(strip.image.image().id));
        }
        return least;
    }

    void draw_scrolled(const Canvas& canvas, Point corner, double travel) const {
        const Point pixel = canvas.to_pixels(corner);
        for (const SkyStrip& strip : strips) {
            for (int half = strip.half; strip.image && half < 2; half += halves) {
                const Point position{std::round(pixel.x),
                                     std::round(pixel.y) + real(top_of(strip, half, travel))};
                canvas.blit(strip.image.image(), canvas.from_pixels(position));
            }
        }
    }
};

Backdrop::Backdrop() : state_{std::make_unique<State>()} {}
Backdrop::Backdrop(Backdrop&&) noexcept = default;
Backdrop& Backdrop::operator=(Backdrop&&) noexcept = default;
Backdrop::~Backdrop() = default;

void Backdrop::draw(const Canvas& canvas, Rect area, const Background& look, double travel,
                    float brightness) {
    const Canvas inside = canvas.clipped(area);
    const PixelBounds pixels = canvas.snapped(area);
    const PixelSize size{pixels.width(), pixels.height()};
    if (pixels.empty()) return;
    if (!state_->shows(look, size, canvas.art())) state_->start(canvas, look, size, travel);
    state_->follow(canvas.art(), travel);
    const float presence = state_->presence(canvas.art());
    if (presence < 1) inside.rect(area, to_colour(look.colour));
    state_->draw_scrolled(inside.faded(presence), {area.x, area.y}, travel);
    for (const StarLayer& layer : near_star_layers) draw_star_layer(inside, area, layer, look.stars, travel);
    inside.rect(area, faded(black, 1 - brightness));
}

const Background& menu_background() {
    static const Background look{.nebula = {{30, 52, 128}, {84, 34, 120}, {30, 110, 140}}, .stars = 140};
    return look;
}

}  // namespace starwake::view
