#include <starwake/view/backdrop.hpp>
#include <starwake/view/layout.hpp>

#include <array>
#include <future>

#include "noise.hpp"
#include "sky.hpp"

namespace starwake::view {
namespace {

struct StarLayer {
    float share;  ///< The layer has this share of the stars; the rest are painted into the buffers.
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

void lay_tile(Bitmap& sky, const Bitmap& tile) {
    if (tile.width != sky.width || tile.height != sky.height) return;
    for (std::size_t i = 0; i < sky.pixels.size(); ++i) {
        const Colour over = tile.pixels[i];
        if (over.a == 0) continue;
        const auto blend = [cover = int{over.a}](int below, int above) {
            return static_cast<std::uint8_t>((below * (255 - cover) + above * cover + 127) / 255);
        };
        Colour& pixel = sky.pixels[i];
        pixel = {blend(pixel.r, over.r), blend(pixel.g, over.g), blend(pixel.b, over.b)};
    }
}

}  // namespace

struct Backdrop::State {
    Background look;
    int revision = 0;
    /// These are the two halves of the sky's period. A plain sky's are alike, so it has only the first.
    std::array<OwnedImage, 2> buffers;

    const Image& half(int index) const { return buffers[buffers[index] ? index : 0].image(); }

    bool shows(const Background& wanted, PixelSize size, const Art& art) const {
        return buffers[0] && buffers[0].image().size == size && same_sky(look, wanted) &&
               (look.tile.empty() || revision == art.revision());
    }

    void paint(const Canvas& canvas, const Background& wanted, PixelSize size) {
        Art& art = canvas.art();
        look = wanted;
        revision = art.revision();
        // The tile is painted once, with the first buffer, and let go with the last.
        std::shared_future<Bitmap> tile;
        if (!look.tile.empty())
            tile = std::async(std::launch::deferred, art.sprite_painter({look.tile, size}));
        buffers = {};
        for (int i = 0; i < (is_plain_sky(look) ? 1 : 2); ++i) {
            const PixelBounds area{0, i * size.height, size.width, (i + 1) * size.height};
            buffers[i] = {art, size,
                          [wanted, window = SkyWindow{area, 2 * size.height, canvas.scale()}, tile] {
                              if (tile.valid()) tile.wait();
                              Bitmap sky = paint_sky(wanted, window);
                              if (tile.valid()) lay_tile(sky, tile.get());
                              return sky;
                          }};
        }
    }

    float presence(Art& art) const {
        return std::min(art.presence(half(0).id), art.presence(half(1).id));
    }

    /// Works in whole pixels, so that the two buffers always meet exactly.
    void draw_scrolled(const Canvas& canvas, Point corner, double travel) const {
        const std::int64_t height = buffers[0].image().size.height;
        const std::int64_t moved = wrapped<std::int64_t>(std::llround(travel * canvas.scale()), 2 * height);
        const Point pixel = canvas.to_pixels(corner);
        for (int i = 0; i < 2; ++i) {
            const std::int64_t top = (moved + (i + 1) * height) % (2 * height) - height;
            const Point position{std::round(pixel.x), std::round(pixel.y) + real(top)};
            canvas.blit(half(i), canvas.from_pixels(position));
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
    if (!state_->shows(look, size, canvas.art())) state_->paint(canvas, look, size);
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
