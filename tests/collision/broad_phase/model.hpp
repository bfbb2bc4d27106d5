#pragma once
// This file holds a broad phase beside a plain list of the same boxes, from which every answer is worked out
// by trying them all.

#include <algorithm>
#include <optional>
#include <vector>

#include "support/catch.hpp"
#include "support/geometry.hpp"

namespace starwake::test {

struct Model {
    BroadPhase broad_phase;
    std::vector<std::optional<Box>> boxes;

    void assign(const std::vector<Box>& given) {
        broad_phase.assign(given);
        boxes.assign(given.begin(), given.end());
    }

    void add(Box box) {
        if (broad_phase.add(box) != boxes.size()) FAIL("an added box did not get the next index");
        boxes.emplace_back(box);
    }

    void move(std::uint32_t index, Box box) {
        broad_phase.move(index, box);
        boxes[index] = box;
    }

    void remove(std::uint32_t index) {
        broad_phase.remove(index);
        boxes[index].reset();
    }

    std::vector<std::uint32_t> touching(Box query, std::uint32_t from = 0) const {
        std::vector<std::uint32_t> found;
        for (std::uint32_t i = from; i < boxes.size(); ++i) {
            if (boxes[i] && touches(*boxes[i], query)) found.push_back(i);
        }
        return found;
    }

    void check_touching(Box query) {
        REQUIRE(std::ranges::equal(broad_phase.touching(query), touching(query)));
    }

    void check_pairs() {
        std::vector<IndexPair> expected;
        for (std::uint32_t i = 0; i < boxes.size(); ++i) {
            if (!boxes[i]) continue;
            for (const std::uint32_t other : touching(*boxes[i], i + 1)) expected.push_back({i, other});
        }
        REQUIRE(std::ranges::equal(broad_phase.touching_pairs(), expected));
    }

    void check_cast(Box moving, Vec2 motion) const {
        const auto hit_on = [&](std::uint32_t index) {
            return first_touch(moving, motion, boxes[index].value());
        };
        std::optional<Indexed<Contact>> expected;
        for (std::uint32_t i = 0; i < boxes.size(); ++i) {
            const auto hit = boxes[i] ? hit_on(i) : std::nullopt;
            if (hit && (!expected || hit->moment < expected->hit.moment)) expected = {i, *hit};
        }
        REQUIRE((broad_phase.first_along(moving, motion, hit_on) == expected));
    }
};

/// Returns boxes 2 px across and 4 px apart, in rows of `columns`.
inline std::vector<Box> lattice(int count, int columns) {
    std::vector<Box> boxes(count);
    for (int i = 0; i < count; ++i) boxes[i] = {{i % columns * 4, i / columns * 4}, {1, 1}};
    return boxes;
}

}  // namespace starwake::test
