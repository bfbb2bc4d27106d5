#include <starwake/view/backdrop.hpp>

#include <cmath>

#include "rig.hpp"
#include "support/catch.hpp"

using namespace starwake;
using namespace starwake::view;

namespace {

struct Sky {
    test::FakeArt art;
    Backdrop backdrop;

    Bitmap show(const Background& look, float scale, double travel) {
        DrawList list;
        list.reset({static_cast<int>(std::round(60 * scale)), static_cast<int>(std::round(200 * scale))});
        backdrop.draw(Canvas{list, art}.scaled(scale), {0, 0, 60, 200}, look, travel);
        return test::generated_layers(list, art, test::Layers::sky);
    }

    int rows_kept() const {
        int rows = 0;
        for (const auto& [id, bitmap] : art.bitmaps) rows += bitmap.height;
        return rows;
    }
};

}  // namespace

TEST_CASE(
    "Strips cover the field and move with the travel, at any speed and size, and only those in view are "
    "kept") {
    for (const float scale : {0.37f, 1.0f, 1.543f}) {
        for (const double speed : {0.4, 61.3, -17.0}) {
            for (const double start : {0.0, 198.9, 399.5, 3.1e9}) {
                CAPTURE(scale, speed, start);
                Sky sky;
                const Bitmap before = sky.show(menu_background(), scale, start);
                const Bitmap after = sky.show(menu_background(), scale, start + speed);
                const auto moved =
                    static_cast<int>(std::llround((start + speed) * scale) - std::llround(start * scale));
                int faults = 0;
                for (int y = 0; y < after.height; ++y) {
                    const bool was_in_view = y - moved >= 0 && y - moved < after.height;
                    for (const int x : {0, 9, after.width - 1}) {
                        faults += after.at(x, y).a != 255 ||
                                  (was_in_view && after.at(x, y) != before.at(x, y - moved));
                    }
                }
                CHECK(faults == 0);
                CHECK(sky.rows_kept() < after.height + std::min(after.height + 1, 128));
            }
        }
    }
}

TEST_CASE("The nebula changes no faster where its halves meet than within them") {
    Background look = menu_background();
    look.stars = 0;
    for (const double travel : {100.0, 300.0}) {
        Sky sky;
        const Bitmap picture = sky.show(look, 2, travel);
        const auto step_at = [&](int y) {
            int sum = 0;
            for (int x = 0; x < picture.width; ++x)
                sum += std::abs(picture.at(x, y).b - picture.at(x, y - 1).b);
            return sum;
        };
        int within = 0;
        for (int y = 1; y < picture.height; ++y) within = std::max(within, y == 200 ? 0 : step_at(y));
        CHECK(step_at(200) <= within);
    }
}

TEST_CASE("A background with no nebula is exactly its colour between the stars") {
    Sky sky;
    const Bitmap picture = sky.show({.colour = {38, 38, 67}, .stars = 600}, 1, 77);
    const auto plain = std::ranges::count(picture.pixels, Colour{38, 38, 67});
    CHECK(plain > std::ssize(picture.pixels) * 98 / 100);
    CHECK(plain < std::ssize(picture.pixels));
}

TEST_CASE("A changed background is painted afresh, and the old one is let go") {
    Sky sky;
    sky.show({.colour = {1, 2, 3}, .stars = 0}, 1, 0);
    CHECK(sky.show({.colour = {9, 8, 7}, .stars = 0}, 1, 0).at(5, 5) == Colour{9, 8, 7});
    CHECK(sky.rows_kept() == 200);
}

TEST_CASE("A sky with a tile covers the field, and keeps one half if it is plain") {
    for (const int stars : {0, 100}) {
        for (const double travel : {0.0, 77.0, 277.0}) {
            Sky sky;
            const Bitmap picture = sky.show({.stars = stars, .tile = "floor"}, 1, travel);
            CHECK(std::ranges::count(picture.pixels, 255, &Colour::a) == std::ssize(picture.pixels));
            CHECK(sky.rows_kept() == (stars == 0 ? 200 : 400));
        }
    }
}
