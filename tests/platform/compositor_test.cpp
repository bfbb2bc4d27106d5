#include <starwake/platform/compositor.hpp>
#include <starwake/platform/images.hpp>

#include "fixtures.hpp"

#include <hwy/targets.h>

#include <limits>
#include <numbers>
#include <numeric>
#include <random>

namespace starwake::platform {
namespace {

using gfx::Bitmap, gfx::Colour, gfx::rgb;
using test::Studio;

/// Runs `check` once on each instruction set that this machine has.
void on_every_instruction_set(auto check) {
    for (const auto target : hwy::SupportedAndGeneratedTargets()) {
        hwy::SetSupportedTargetsForTest(target);
        INFO(hwy::TargetName(target));
        check();
    }
    hwy::SetSupportedTargetsForTest(0);
}

/// Returns how many pixels' worth of full red a picture holds.
double red_area(const Bitmap& picture) {
    return std::accumulate(picture.pixels.begin(), picture.pixels.end(), 0.0,
                           [](double sum, Colour pixel) { return sum + pixel.r / 255.0; });
}

/// This comes straight from the definition of the two blends.
Colour expected_blend(Colour beneath, Colour top, const gfx::SpriteStyle& style) {
    const float alpha = top.a / 255.0f * style.tint.a / 255.0f;
    const float kept = style.blend == gfx::Blend::add ? 1 : 1 - alpha;
    const auto blend = [&](float under, float over, float tint) {
        return gfx::channel(under * kept + (over + (255 - over) * style.whiten) * tint / 255 * alpha);
    };
    return {blend(beneath.r, top.r, style.tint.r), blend(beneath.g, top.g, style.tint.g),
            blend(beneath.b, top.b, style.tint.b)};
}

}  // namespace

TEST_CASE_METHOD(Studio,
                 "images of any size, position, clip and paint blend as defined, and touch nothing else") {
    std::mt19937 random{11};
    const auto below = [&](int limit) { return static_cast<int>(random() % limit); };
    const auto any_colour = [&] {
        return gfx::faded(rgb(random() & 0xFFFFFF), static_cast<float>(below(5) - 1) / 2);
    };
    on_every_instruction_set([&] {
        for (int round = 0; round < 120; ++round) {
            Bitmap source{1 + below(70), 1 + below(9)};
            const Colour fill = any_colour();
            for (Colour& pixel : source.pixels) pixel = round % 3 == 0 ? fill : any_colour();
            const gfx::OwnedImage image{art, source};
            const Colour background = rgb(random() & 0xFFFFFF);
            gfx::SpriteStyle style{.flip_x = below(4) == 0};
            if (round % 2 == 0) style.tint = any_colour();
            if (round % 4 == 0) style.whiten = 0.4f;
            if (round % 5 == 0) style.blend = gfx::Blend::add;
            const int left = below(100) - 30;
            const int top = below(16) - 4;
            const gfx::Rect clip = round % 2 == 0 ? gfx::Rect{0, 0, 83, 12} : gfx::Rect{5, 2, 61, 8};
            start({83, 12}, background)
                .clipped(clip)
                .blit(image.image(), {static_cast<float>(left), static_cast<float>(top)}, style);

            Bitmap expected{83, 12, background};
            for (int y = 0; y < source.height; ++y) {
                for (int x = 0; x < source.width; ++x) {
                    if (!clip.contains({static_cast<float>(left + x), static_cast<float>(top + y)})) continue;
                    const Colour pixel = source.at(style.flip_x ? source.width - 1 - x : x, y);
                    expected.at(left + x, top + y) = expected_blend(background, pixel, style);
                }
            }
            INFO("round " << round);
            REQUIRE(test::difference(render_offscreen(list, art), expected).largest <= 2);
        }
    });
}

TEST_CASE_METHOD(Studio, "every instruction set draws the same picture") {
    draw_sampler({301, 333});
    const Bitmap best = render_offscreen(list, art);
    // Fused multiply-adds can move a sample by a 256th of a pixel.
    on_every_instruction_set(
        [&] { CHECK(test::difference(render_offscreen(list, art), best).largest <= 1); });
}

TEST_CASE_METHOD(Studio, "a picture does not depend on the bands that it is drawn in") {
    draw_sampler({300, 200});
    const Bitmap in_one_band = render_offscreen(list, art);
    list.size = {30'000, 200};
    Bitmap in_many = render_offscreen(list, art);
    Bitmap same_part{300, 200};
    for (int y = 0; y < 200; ++y) std::copy_n(&in_many.at(0, y), 300, &same_part.at(0, y));
    CHECK(test::difference(same_part, in_one_band).largest == 0);
}

TEST_CASE_METHOD(Studio, "skipping the clear parts of a turned sprite loses none of it") {
    std::mt19937 random{5};
    Bitmap specks{300, 140};
    for (int i = 0; i < 40; ++i)
        specks.at(static_cast<int>(1 + random() % 298), static_cast<int>(1 + random() % 138)) = gfx::white;
    files["specks"] = folder.write("specks.png", encode_png(specks));
    art.set_sprites(files);
    const gfx::OwnedImage never_skipped{art, specks};
    for (int round = 0; round < 24; ++round) {
        const gfx::SpriteStyle style{.angle = static_cast<float>(1 + random() % 359),
                                     .scale = static_cast<float>(60 + random() % 80) / 100,
                                     .flip_x = round % 2 == 0};
        start({200, 200}).sprite("specks", {100, 100}, {300, 140}, style);
        const Bitmap skipped = render_offscreen(list, art);
        start({200, 200}).blit(never_skipped.image(), {-50, 30}, style);
        REQUIRE(test::difference(skipped, render_offscreen(list, art)).largest <= 1);
    }
}

TEST_CASE_METHOD(Studio, "the background shows wherever opaque images leave a gap") {
    const gfx::OwnedImage half{art, {5, 4, gfx::white}};
    const gfx::Canvas canvas = start({11, 4}, rgb(0x123456));
    canvas.blit(half.image(), {0, 0});
    canvas.blit(half.image(), {6, 0});
    CHECK(render_offscreen(list, art).at(5, 2) == rgb(0x123456));
    canvas.blit(half.image(), {3, 1});
    CHECK(render_offscreen(list, art).at(5, 0) == rgb(0x123456));
    canvas.blit(half.image(), {3, 0});
    CHECK(render_offscreen(list, art) == Bitmap{11, 4, gfx::white});
}

TEST_CASE_METHOD(Studio, "a positive angle turns clockwise") {
    Bitmap pointer{3, 3};
    pointer.at(1, 0) = gfx::white;
    const gfx::OwnedImage image{art, pointer};
    start({3, 3}).blit(image.image(), {}, {.angle = 90});
    CHECK(render_offscreen(list, art).at(2, 1).r > 250);
}

TEST_CASE_METHOD(Studio, "shapes cover their true area at any angle") {
    constexpr double pi = std::numbers::pi;
    const auto drawn_area = [&](auto draw) {
        draw(start({120, 120}));
        return red_area(render_offscreen(list, art));
    };
    using Canvas = const gfx::Canvas&;
    for (const float angle : {1.0f, 30.0f, 45.0f, 90.0f, 180.0f, -100.0f}) {
        const double area = drawn_area([&](Canvas c) {
            c.sprite("block", {60.3f, 59.8f}, {40, 20}, {.angle = angle, .scale = 1.5f});
        });
        CHECK(std::abs(area - 1800) < 9);
    }
    CHECK(std::abs(drawn_area([](Canvas c) { c.line({10, 10}, {70, 90}, 3, gfx::white); }) - 300) < 3);
    CHECK(std::abs(drawn_area([](Canvas c) { c.disc({60, 60}, 30, gfx::white); }) - pi * 900) < 6);
    CHECK(std::abs(drawn_area([](Canvas c) { c.ring({60, 60}, 50, 2, gfx::white); }) - pi * 200) < 3);
    CHECK(std::abs(drawn_area([](Canvas c) { c.glow({60, 60}, 30, gfx::white); }) - pi * 300) < 6);
    CHECK(std::abs(drawn_area([](Canvas c) {
                       c.fade_right({0, 0, 100, 10}, gfx::black, gfx::white);
                   }) -
                   500) < 3);
}

TEST_CASE_METHOD(Studio, "a stretched bitmap is solid to its edges") {
    const gfx::OwnedImage image{art, {5, 5, rgb(0x4080C0)}};
    start({37, 37}).blit(image.image(), {16, 16}, {.scale = 7.4f});
    CHECK(render_offscreen(list, art) == Bitmap{37, 37, rgb(0x4080C0)});
}

TEST_CASE_METHOD(Studio, "wild numbers draw nothing outside the clip") {
    constexpr float infinity = std::numeric_limits<float>::infinity();
    const std::vector<float> wild{0, 1e-30f, -3, 20, 9e5f, -9e5f, 1e30f, infinity, -infinity, infinity * 0};
    const gfx::Canvas canvas = start({40, 40}).clipped({10, 10, 20, 20});
    for (const float a : wild) {
        for (const float b : wild) {
            canvas.sprite("gem", {a, 20}, {9, 9}, {.angle = b, .scale = a});
            canvas.sprite("gem", {20, 20}, {9, 9}, {.angle = a, .scale = b});
            canvas.sprite("gem", {a, b}, {9, 9});
            canvas.blit(tile.image(), {a, a}, {.scale = b});
            canvas.line({a, b}, {20, 20}, b, gfx::white);
            canvas.ring({20, a}, a, b, gfx::white);
            canvas.glow({a, a, b, b}, gfx::white);
            canvas.fade_right({a, a, b, b}, gfx::white, gfx::black);
            canvas.text("x", {a, b});
        }
    }
    Bitmap picture = render_offscreen(list, art);
    for (int y = 10; y < 30; ++y) std::fill_n(&picture.at(10, y), 20, gfx::black);
    CHECK(picture == Bitmap{40, 40, gfx::black});
}

}  // namespace starwake::platform
