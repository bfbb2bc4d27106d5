#include <starwake/platform/compositor.hpp>
#include <starwake/platform/images.hpp>
#include <starwake/platform/validate_assets.hpp>

#include "fixtures.hpp"

#include <atomic>
#include <future>

namespace starwake::platform {

using test::Studio;

TEST_CASE_METHOD(Studio, "an SVG is sharp at any size and shape") {
    files["half"] =
        folder.write("half.svg", "<svg viewBox='0 0 2 2'><rect width='1' height='2' fill='#fff'/></svg>");
    art.set_sprites(files);
    const gfx::Bitmap pixels = art.sprite_pixels({"half", {1000, 30}});
    CHECK(pixels.at(499, 0) == gfx::white);
    CHECK(pixels.at(499, 29) == gfx::white);
    CHECK(pixels.at(500, 15).a == 0);
    CHECK(art.natural_size("half") == gfx::Size{2, 2});
}

TEST_CASE_METHOD(Studio, "a shrunken bitmap averages its pixels, and clear ones lend no colour") {
    gfx::Bitmap stripes{4, 4, {0, 255, 0, 0}};
    for (int y = 0; y < 4; ++y) stripes.at(0, y) = gfx::rgb(0xFF0000);
    files["stripes"] = folder.write("stripes.png", encode_png(stripes));
    art.set_sprites(files);
    CHECK(art.sprite_pixels({"stripes", {1, 1}}).at(0, 0) == gfx::Colour{255, 0, 0, 64});
    CHECK(art.sprite_pixels({"stripes", {12, 12}}).at(2, 5) == gfx::rgb(0xFF0000));
}

TEST_CASE_METHOD(Studio, "a missing or damaged sprite is a visible stand-in") {
    files["broken"] = folder.write("broken.png", "\x89PNG and no more");
    art.set_sprites(files);
    CHECK(art.sprite_pixels({"absent", {20, 20}}).at(10, 10).a == 255);
    CHECK(art.sprite_pixels({"broken", {20, 20}}) == art.sprite_pixels({"absent", {20, 20}}));
    CHECK(sprite_fault(files["broken"]));
    CHECK_FALSE(sprite_fault(files["gem"]));
}

TEST_CASE_METHOD(Studio, "a halo reaches beyond its sprite and fades to nothing") {
    const gfx::Bitmap halo =
        art.sprite_pixels({.id = "block", .size = {48, 48}, .effect = gfx::SpriteEffect::halo});
    const int margin = (halo.width - 48) / 2;
    CHECK(halo.at(halo.width / 2, halo.height / 2) == gfx::white);
    CHECK(halo.at(margin - 1, halo.height / 2).a > 80);
    CHECK(halo.at(0, halo.height / 2).a < 2);
}

TEST_CASE_METHOD(Studio, "a reload makes again only the sprites that changed") {
    const gfx::ImageId gem = art.sprite({"gem", {8, 8}}).id;
    const int revision = art.revision();
    art.set_sprites(files);
    CHECK(art.revision() == revision);

    start({4, 4}).sprite("block", {2, 2}, {4, 4});
    CHECK(render_offscreen(list, art).at(0, 0) == gfx::rgb(0xFF0000));
    folder.write("block.svg", encode_png({1, 1, gfx::rgb(0x00FF00)}));
    art.set_sprites(files);
    start({4, 4}).sprite("block", {2, 2}, {4, 4});
    CHECK(render_offscreen(list, art).at(0, 0) == gfx::rgb(0x00FF00));
    CHECK(art.sprite({"gem", {8, 8}}).id == gem);
    CHECK(art.revision() != revision);
}

TEST_CASE_METHOD(Studio, "a file that changes before its first use is read as it is then") {
    const int revision = art.revision();
    folder.write("block.svg", encode_png({1, 1, gfx::rgb(0x00FF00)}));
    CHECK(art.sprite_pixels({"block", {2, 2}}).at(0, 0) == gfx::rgb(0x00FF00));
    art.set_sprites(files);
    CHECK(art.revision() == revision);
}

TEST_CASE_METHOD(Studio, "the cache stays bounded, and keeps what is in use") {
    const gfx::ImageId kept = art.sprite({"gem", {8, 8}}).id;
    for (int side = 400; side < 460; ++side) {
        art.sprite({"block", {side, side}});
        REQUIRE(art.sprite({"gem", {8, 8}}).id == kept);
        art.end_frame({600, 700});
        REQUIRE(art.cached_bytes() < 14 << 20);
    }
    for (int frame = 0; frame < 200; ++frame) art.end_frame({600, 700});
    CHECK(art.cached_bytes() < 7 << 20);
    CHECK(art.find_image(art.sprite({"block", {400, 400}}).id));
    CHECK(art.find_image(tile.image().id));
}

TEST_CASE_METHOD(Studio, "a sprite that was preloaded is the same, whether or not it was ready in time") {
    draw_sampler({300, 300});
    const gfx::Bitmap expected = render_offscreen(list, art);
    Studio preloaded;
    const gfx::Canvas canvas = preloaded.start({300, 300});
    canvas.preload("block", {200, 200});
    CHECK(test::eventually(
        [&] { return preloaded.art.end_frame({}), preloaded.art.cached_bytes() >= 160'000; }));
    for (const float side : {300.0f, 60.0f, 40.0f, 16.0f, 301.0f}) canvas.preload("gem", {side, side});
    preloaded.draw_sampler({300, 300});
    CHECK(render_offscreen(preloaded.list, preloaded.art) == expected);
}

TEST_CASE_METHOD(Studio, "a large picture that is taken in band by band loses nothing") {
    gfx::Bitmap large{701, 503};
    for (std::uint32_t i = 0; gfx::Colour & pixel : large.pixels) pixel = gfx::rgb(++i);
    const gfx::OwnedImage image{art, {701, 503}, [large] { return large; }};
    start({701, 503}).faded(art.presence(image.image().id)).blit(image.image(), {});
    CHECK((render_offscreen(list, art) == large));
}

TEST_CASE_METHOD(Studio, "until it is told to stop waiting, the store gives whole pictures") {
    const gfx::OwnedImage sky{art, {4, 4}, [] { return gfx::Bitmap{4, 4, gfx::white}; }};
    const gfx::Canvas canvas = start({8, 4});
    canvas.faded(art.presence(sky.image().id)).blit(sky.image(), {});
    canvas.scenery("block", {6, 2}, {4, 4});
    const gfx::Bitmap picture = render_offscreen(list, art);
    CHECK(picture.at(0, 0) == gfx::white);
    CHECK(picture.at(7, 3) == gfx::rgb(0xFF0000));
    CHECK(art.settled());
}

TEST_CASE_METHOD(Studio,
                 "late scenery holds up no frame and then fades in, and what is abandoned is never painted") {
    art.stop_waiting();
    std::promise<void> gate;
    const gfx::OwnedImage slow{art, {1, 1}, [opened = gate.get_future().share()] {
                                   opened.wait();
                                   return gfx::Bitmap{1, 1};
                               }};
    std::atomic<bool> painted = false;
    art.release(art.add_later({1, 1}, [&] { return painted = true, gfx::Bitmap{1, 1}; }).id);
    const gfx::ImageId passing = art.prepare({"gem", {50, 50}});
    const auto red = [&] {
        start({4, 4}).scenery("block", {2, 2}, {4, 4});
        return int{render_offscreen(list, art).at(1, 1).r};
    };
    for (int frame = 0; frame < 20; ++frame) CHECK(red() == 0);
    CHECK_FALSE(art.settled());

    gate.set_value();
    std::vector<int> reds{0};
    REQUIRE(test::eventually([&] { return (reds[0] = red()) > 0; }));
    while (!art.settled()) reds.push_back(red());
    CHECK(reds.front() < 40);
    CHECK(std::ranges::is_sorted(reds));
    CHECK(reds.back() == 255);
    CHECK_FALSE(painted);
    CHECK_FALSE(art.find_image(passing));
}

TEST_CASE_METHOD(Studio, "a released bitmap lasts to the end of its frame") {
    const gfx::Image image = art.add({2, 2, gfx::rgb(0x123456)});
    start({2, 2}).blit(image, {});
    art.release(image.id);
    CHECK(render_offscreen(list, art).at(1, 1) == gfx::rgb(0x123456));
    CHECK(render_offscreen(list, art).at(1, 1) == gfx::black);
}

}  // namespace starwake::platform
