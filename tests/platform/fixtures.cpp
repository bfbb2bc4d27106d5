#include "fixtures.hpp"

namespace starwake::test {
namespace {

gfx::Bitmap checked_tile() {
    gfx::Bitmap bitmap{90, 40};
    for (int y = 0; y < bitmap.height; ++y) {
        for (int x = 20; x < bitmap.width; ++x) {
            bitmap.at(x, y) =
                gfx::faded(gfx::rgb((x / 5 + y / 5) % 2 == 0 ? 0x3060A0 : 0xA08040), x < 70 ? 1 : 0.5f);
        }
    }
    return bitmap;
}

}  // namespace

Studio::Studio()
    : files{{"gem", folder.write("gem.svg", R"(<svg viewBox="0 0 20 20">
                <circle cx="10" cy="10" r="9" fill="#4de3ff" opacity="0.5"/>
                <path d="M3 2L18 8L6 17Z" fill="#ff4f9a" stroke="#ffffff"/></svg>)")},
            {"block", folder.write("block.svg", R"(<svg width="4" height="4">
                <rect width="4" height="4" fill="#ff0000"/></svg>)")}},
      art(files, game_font()),
      tile(art, checked_tile()) {}

gfx::Canvas Studio::start(gfx::PixelSize size, gfx::Colour background) {
    list.reset(size, background);
    return {list, art};
}

void Studio::draw_sampler(gfx::PixelSize size) {
    using namespace gfx;
    const Canvas whole = start(size, rgb(0x101830));
    const Canvas canvas = whole.fitted({300, 300}, whole.bounds());
    canvas.fade_down({0, 0, 300, 150}, rgb(0x402060), transparent);
    canvas.fade_right({0, 280, 300, 20}, rgb(0x20A060), faded(white, 0.5f), Blend::add);
    canvas.blit(tile.image(), {-30, 5});
    canvas.blit(tile.image(), {190, 10}, {.scale = 1.6f});
    const std::vector<Point> crowd{{0, 70}, {20.3f, 70.5f}, {30, 75}, {299, 299}, {150, -2}};
    canvas.sprites("gem", crowd, {16, 16});
    canvas.sprite("gem", {80, 90}, {60, 60}, {.angle = 33});
    canvas.sprite("gem", {140, 90}, {40, 40}, {.tint = faded(rgb(0x80FF40), 0.7f), .flip_x = true});
    canvas.sprite("gem", {190, 90}, {40, 30}, {.angle = 90, .scale = 1.4f, .whiten = 0.6f, .flip_x = true});
    canvas.sprite("gem", {250, 90}, {40, 40},
                  {.tint = rgb(0xFFB347), .blend = Blend::add, .effect = SpriteEffect::halo});
    canvas.sprite("gem", {30, 110}, {30, 30}, {.tint = faded(rgb(0x7098FF), 0.6f), .whiten = 1});
    canvas.sprite("absent", {250, 90}, {30, 30}, {.whiten = 0.2f});
    canvas.clipped({20, 130, 70, 45}).sprite("block", {60, 160}, {60, 60}, {.angle = -20});
    canvas.ring({140, 160}, 30, 3, rgb(0xC08CFF));
    canvas.disc({140, 160}, 12.5f, faded(white, 0.6f));
    canvas.glow({220, 170}, 60, faded(rgb(0xFFB347), 0.8f));
    canvas.line({10, 200}, {310, 230}, 2.5f, rgb(0x7DFF9B));
    canvas.line({100, 120}, {100, 220}, 1, white, Blend::add);
    canvas.outline({10, 235, 280, 40}, 1, faded(white, 0.5f));
    canvas.text("Starwake 0117 Ωжé", {150, 255}, {.size = 24, .align = Align::centre, .shadow = black});
}

Difference difference(const gfx::Bitmap& a, const gfx::Bitmap& b) {
    REQUIRE(a.width == b.width);
    REQUIRE(a.height == b.height);
    Difference result;
    const gfx::Colour* other = b.pixels.data();
    for (const gfx::Colour& pixel : a.pixels) {
        const int gap = std::max(std::max(std::abs(pixel.r - other->r), std::abs(pixel.g - other->g)),
                                 std::max(std::abs(pixel.b - other->b), std::abs(pixel.a - other->a)));
        result.largest = std::max(result.largest, gap);
        result.mean += gap;
        ++other;
    }
    result.mean /= static_cast<double>(a.pixels.size());
    return result;
}

}  // namespace starwake::test
