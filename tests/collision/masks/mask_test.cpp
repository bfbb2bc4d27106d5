#include <limits>
#include <thread>

#include "masks/painter.hpp"
#include "reference.hpp"

using namespace starwake;
using test::mask_of;
using test::raw;

namespace {

__extension__ using Exact = __int128;
using Rows = std::vector<RowRange>;

constexpr Fixed half_pixel = Fixed::ratio(1, 2);

bool holds(Box box, Vec2 point) {
    return touches(box, Box{point, {}});
}

bool holds(Circle circle, Vec2 point) {
    return touches(circle, Box{point, {}});
}

bool holds(Capsule capsule, Vec2 point) {
    if (holds(Circle{capsule.from, capsule.radius}, point) ||
        holds(Circle{capsule.to, capsule.radius}, point))
        return true;
    const Vec2 axis = capsule.to - capsule.from, offset = point - capsule.from;
    const Exact along = axis.x.wide() * offset.x.wide() + axis.y.wide() * offset.y.wide();
    const Exact across = axis.x.wide() * offset.y.wide() - axis.y.wide() * offset.x.wide();
    const Exact length = length_squared(axis);
    return along > 0 && along < length &&
           across * across <= length * capsule.radius.wide() * capsule.radius.wide();
}

bool holds(PlacedMask stamp, Vec2 point) {
    const Vec2 own = point - stamp.corner;
    for (const int y : {own.y.floor(), own.y.ceil() - 1}) {
        for (const int x : {own.x.floor(), own.x.ceil() - 1})
            if (stamp.mask->at(x, y)) return true;
    }
    return false;
}

/// Paints the shape, and compares each pixel with a test of its centre.
template <class Painted>
void check_painting(Mask& mask, Painted shape, bool solid, const Mask* only, Vec2 corner) {
    Mask before{mask.width(), mask.height()};
    before.fill(PlacedMask{&mask});
    const PaintOptions options{only, corner.x.wide(), corner.y.wide()};
    const std::int64_t changed = solid ? mask.fill(shape, options) : mask.carve(shape, options);
    std::int64_t expected = 0, wrong = 0;
    for (int y = 0; y < mask.height(); ++y) {
        for (int x = 0; x < mask.width(); ++x) {
            const bool was = before.at(x, y);
            const bool changes = was != solid && (!only || only->at(x, y)) &&
                                 holds(shape, corner + Vec2{x + half_pixel, y + half_pixel});
            expected += changes;
            wrong += mask.at(x, y) != (was != changes);
        }
    }
    REQUIRE(wrong == 0);
    REQUIRE(changed == expected);
    test::check_summary(mask);
}

void paint_at_random(int seed, int width, int height, int strokes) {
    const int range = std::max(width, height) * 3 / 5;
    test::RandomShapes random{static_cast<std::uint64_t>(seed), range, seed % 3 == 0 ? raw(1) : half_pixel};
    Rng& rng = random.rng();
    Mask mask = test::strewn_mask(rng, width, height, 6, range);
    const Mask soft = test::strewn_mask(rng, width, height, 12, range);
    const Mask stamp = test::strewn_mask(rng, range + 9, range + 3, 9, range / 2);
    const Vec2 corner = -Vec2{width / 2, height / 2} + Vec2{raw(seed % 2), 0};
    for (int i = 0; i < strokes; ++i) {
        CAPTURE(seed, i);
        const bool solid = rng.between(0, 1) == 0;
        const Mask* only = rng.between(0, 3) == 0 ? &soft : nullptr;
        const Mask kept = i % 3 == 0 ? mask : Mask{};
        if (i % 7 == 0) mask.compact();
        const Vec2 from = random.vec(), any = random.vec();
        const Vec2 to = std::array{any, any, Vec2{from.x, any.y}, Vec2{any.x, from.y}, from}.at(i / 4 % 5);
        if (i % 4 == 0) check_painting(mask, random.box(), solid, only, corner);
        if (i % 4 == 1) check_painting(mask, random.circle(), solid, only, corner);
        if (i % 4 == 2) check_painting(mask, Capsule{from, to, random.size()}, solid, only, corner);
        if (i % 4 == 3)
            check_painting(mask, PlacedMask{&stamp, from + corner * half_pixel}, solid, only, corner);
    }
}

/// Runs a check with the code that this processor would use, and with the plain code.
template <class Check>
void with_each_instruction_set(Check check) {
    struct Restore {
        bool usual;
        ~Restore() { detail::paints_with_avx512 = usual; }
    };
    check();
    const Restore restore{std::exchange(detail::paints_with_avx512, false)};
    if (restore.usual) check();
}

/// The holes lie across the seams of tiles and the edges of a mask that has its own bands.
void paint_small_holes() {
    Rng rng{5};
    Mask mask{131, 133};
    mask.fill(Box{{}, {200, 200}});
    check_painting(mask, Box{{64, 96}, {60, 33}}, false, nullptr, {});
    check_painting(mask, Box{{64, 64}, {64, 64}}, true, nullptr, {});
    for (int i = 0; i < 40; ++i) {
        CAPTURE(i);
        const auto near_a_seam = [&] { return 64 * rng.between(0, 2) + half_pixel * rng.between(-9, 9); };
        const Vec2 place{near_a_seam(), near_a_seam()};
        const int width = rng.between(0, 1) == 0 ? 64 : rng.between(1, 65), height = rng.between(1, 65);
        const Mask stamp = test::strewn_mask(rng, width, height, 9, 30);
        const bool solid = i % 4 >= 2;
        if (i % 2 == 0)
            check_painting(mask, Circle{place, half_pixel * rng.between(0, 70)}, solid, nullptr, {});
        else
            check_painting(mask, PlacedMask{&stamp, place - Vec2{width / 2, height / 2}}, solid, nullptr, {});
    }
}

}  // namespace

TEST_CASE("masks: a pixel is solid from the threshold of its alpha, which is its last byte") {
    const std::vector<std::uint8_t> bytes{0, 127, 128, 255, 255, 9, 10, 9};
    CHECK(Mask::from_alpha(bytes, 4, 2) == mask_of({"..##", "#..."}));
    CHECK(Mask::from_alpha(bytes, 2, 4, 10) == mask_of({".#", "##", "#.", "#."}));
    const Mask rgba = Mask::from_alpha(bytes, 2, 1, 128, 4);
    CHECK((rgba.at(0, 0) && rgba.count() == 1));
    const Mask full = Mask::from_alpha(std::vector<std::uint8_t>(128 * 70, 128), 128, 70);
    CHECK(full.count() == 128 * 70);
    test::check_summary(full);
    CHECK_FALSE((full.at(-1, 0) || full.at(128, 0) || full.at(0, -1) || full.at(0, 70)));
}

TEST_CASE("masks: bad sizes are refused") {
    const std::vector<std::uint8_t> bytes(6);
    CHECK_THROWS_AS(Mask::from_alpha(bytes, 2, 2), std::invalid_argument);
    CHECK_THROWS_AS(Mask::from_alpha({}, 2, 2, 1, 0), std::invalid_argument);
    CHECK_THROWS_AS(Mask(-1, 1), std::length_error);
    CHECK_THROWS_AS(Mask(1, -1), std::length_error);
    CHECK_THROWS_AS(Mask(Mask::max_width + 1, 1), std::length_error);
    CHECK_THROWS_AS(Mask(1, Mask::max_height + 1), std::length_error);
    CHECK(Mask{0, 0} == Mask{});
    CHECK(Mask{Mask::max_width, Mask::max_height}.bytes() < 20'000);

    Mask mask{4, 4};
    CHECK_THROWS_AS(mask.carve(Circle{{}, -1}), std::domain_error);
    CHECK_THROWS_AS(mask.fill(Box{{}, {1, -1}}), std::domain_error);
    CHECK_THROWS_AS(mask.fill(Capsule{{}, {}, -1}), std::domain_error);
    for (const Mask& other : {Mask{4, 5}, Mask{5, 4}})
        CHECK_THROWS_AS(mask.carve(Circle{}, {.only = &other}), std::invalid_argument);
    std::array unequal{Mask{4, 4}, Mask{5, 4}};
    CHECK_THROWS_AS(Mask::compact(unequal), std::invalid_argument);
}

TEST_CASE("masks: a shape takes the pixels whose centres are on its rim") {
    const Vec2 middle{Fixed::ratio(5, 2), Fixed::ratio(3, 2)};
    const auto filled = [](auto shape) {
        Mask mask{5, 3};
        mask.fill(shape);
        return mask;
    };
    CHECK(filled(Circle{middle, 1}) == mask_of({"..#..", ".###.", "..#.."}));
    CHECK(filled(Circle{middle, 1 - raw(1)}) == mask_of({".....", "..#..", "....."}));
    CHECK(filled(Capsule{middle, middle + Vec2{1, 0}, 1}) == mask_of({"..##.", ".####", "..##."}));
    CHECK(filled(Capsule{middle - Vec2{2, 2}, middle + Vec2{2, 2}, 0}) ==
          mask_of({".#...", "..#..", "...#."}));
    CHECK(filled(Box{middle, {1, 0}}) == mask_of({".....", ".###.", "....."}));
    CHECK(filled(PlacedMask{}) == Mask{5, 3});

    Mask row = mask_of({"#.#....."});
    CHECK(row.fill(PlacedMask{&row, {half_pixel, 0}}) == 2);
    CHECK(row == mask_of({"####...."}));

    Mask column{1, 40};
    column.set_span(0, 0, 1, true);
    CHECK(column.fill(PlacedMask{&column, {0, 8}}) == 1);
}

TEST_CASE("masks: painting equals a test of each pixel's centre") {
    with_each_instruction_set([] {
        for (int seed = 0; seed < 12; ++seed) paint_at_random(seed, 9, 7, 80);
        paint_at_random(1, 128, 9, 24);
        paint_at_random(3, 140, 72, 12);
        paint_at_random(2, 12, 135, 24);
        paint_small_holes();
    });
}

TEST_CASE("masks: the rim of a large circle is exact to a raw unit") {
    with_each_instruction_set([] {
        // Past 2^26, a double rounds the root of one less than a square up to a whole number.
        for (const int radius : {1 << 20, (1 << 26) - 1, 1 << 26, 2'000'000'000}) {
            for (const int rise : {0, 1}) {
                CAPTURE(radius, rise);
                const Vec2 near_rim{4 + half_pixel, 3 + half_pixel};
                Mask mask{9, 9};
                check_painting(mask, Circle{near_rim - Vec2{raw(radius), raw(rise)}, raw(radius)}, true,
                               nullptr, {});
                CHECK(mask.at(4, 3) == (rise == 0));
            }
        }
    });
}

TEST_CASE("masks: a row reads the same whether its band is compacted or not") {
    Mask mask{130, 70};
    mask.set_span(65, 60, 129, true);
    for (int pass = 0; pass < 2; ++pass, mask.compact()) {
        const MaskRow row = mask.row(65);
        CHECK(
            std::ranges::equal(row, std::array{detail::all_bits << 60, detail::all_bits, std::uint64_t{1}}));
        CHECK(first_set(row, 0, 130) == 60);
        CHECK(first_clear(row, 60, 130) == 129);
        CHECK((is_set(row, 128) && !is_set(row, 59)));
    }
}

TEST_CASE("masks: digging walls takes from each plane what carving only the soft rock would") {
    with_each_instruction_set([] {
        test::RandomShapes random{7, 140, half_pixel};
        Rng& rng = random.rng();
        WallMask whole{140, 140};
        for (int i = 0; i < 900; ++i) {
            const int x = rng.between(-20, 139);
            whole.set_span(rng.between(0, 139), x, x + 40, static_cast<Wall>(rng.between(1, 3)));
        }
        WallMask walls;
        std::int64_t total = 0;
        const auto check_digging = [&](auto shape) {
            const WallMask before = walls;
            const PaintOptions only_soft{&before.pixels(Solid::soft), 5, -7};
            const std::int64_t dug = walls.dig(shape, only_soft.left, only_soft.top);
            for (const Solid solid : {Solid::rock, Solid::rock_and_fence, Solid::soft}) {
                Mask expected = before.pixels(solid);
                REQUIRE(expected.carve(shape, only_soft) == dug);
                REQUIRE(walls.pixels(solid) == expected);
                test::check_summary(walls.pixels(solid));
            }
            total += dug;
        };
        for (int i = 0; i < 6; ++i) {
            walls = whole;
            if (i % 2 == 0) walls.compact();
            check_digging(random.circle());
            check_digging(random.box());
            check_digging(Capsule{random.vec(), random.vec(), 5});
            check_digging(PlacedMask{&whole.pixels(Solid::rock), random.vec()});
        }
        CHECK(total > 1000);

        walls = whole;
        WallMask twin = whole;
        CHECK(walls.dig(PlacedMask{&walls.pixels(Solid::rock), {3, 9}}) ==
              twin.dig(PlacedMask{&whole.pixels(Solid::rock), {3, 9}}));
        CHECK(walls == twin);
    });
}

TEST_CASE("masks: the largest shapes and the farthest corners are painted exactly") {
    constexpr Fixed most = raw(std::numeric_limits<std::int32_t>::max());
    Mask mask{200, 200};
    CHECK(mask.fill(Capsule{{-most, -most}, {most, most}, 0}) == 200);
    CHECK(mask.fill(Capsule{{-most, -most}, {most, most}, most}) == 200 * 199);
    CHECK(mask.carve(Circle{{}, most}, {.top = std::numeric_limits<std::int64_t>::min()}) == 0);
    CHECK(mask.carve(Circle{{}, most}) == 200 * 200);

    Mask tall{8, Mask::max_height};
    CHECK(tall.fill(Circle{{4, 700}, 1}, {.top = (701 - std::int64_t{tall.height()}) * Fixed::one}) == 4);
    CHECK(tall.changed_rows(Mask{8, Mask::max_height}) == Rows{{tall.height() - 2, tall.height()}});
}

TEST_CASE("masks: a change copies only its own bands, and leaves other copies as they were") {
    std::array<Mask, 2> masks{Mask{600, 5000}};
    Mask &kept = masks[0], &dug = masks[1];
    kept.fill(Box{{150, 2500}, {150, 2500}});
    const std::size_t alone = kept.bytes();
    dug = kept;
    CHECK(dug.carve(Circle{{500, 100}, 50}) + dug.fill(Circle{{100, 100}, 50}) == 0);
    dug.set_span(7, 0, 300, true);
    CHECK(Mask::bytes(masks) == alone);

    dug.carve(Box{{100, 4096}, {5, 2}});
    dug.set_span(4100, 0, 1, false);
    CHECK(Mask::bytes(masks) - alone < 12'000);
    CHECK(kept.count() == 300 * 5000);
    CHECK(kept.at(100, 4096));
    CHECK(dug.changed_rows(kept) == Rows{{4094, 4098}, {4100, 4101}});
    CHECK(dug.changed_rows(Mask{600, 1}) == Rows{{0, 5000}});
    CHECK(Mask{}.changed_rows(dug).size() == 1);

    const std::uint64_t* own_row = &dug.row(4096)[0];
    dug.carve(Box{{200, 4096}, {5, 2}});
    CHECK(&dug.row(4096)[0] == own_row);

    const Mask before = dug;
    Mask::compact(masks);
    CHECK(dug == before);
    CHECK(Mask::bytes(masks) < alone / 50);
}

TEST_CASE("masks: threads dig their own copies of one mask") {
    const auto dig = [](Mask mask, std::uint64_t seed) {
        Rng rng{seed};
        for (int i = 0; i < 100; ++i) {
            const Mask snapshot = mask;
            mask.carve(Circle{{rng.between(0, 99), rng.between(0, 299)}, 4}, {.only = &snapshot});
        }
        return mask;
    };
    Mask whole{100, 300};
    whole.fill(Box{{}, {100, 300}});
    Mask theirs;
    std::thread other{[&] { theirs = dig(whole, 1); }};
    const Mask ours = dig(whole, 2);
    other.join();
    CHECK(theirs == dig(whole, 1));
    CHECK(ours == dig(whole, 2));
    CHECK(whole.changed_rows(ours) != Rows{});
    test::check_summary(whole);
}
