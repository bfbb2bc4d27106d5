#pragma once
// The vocabulary that all definitions share.
//
// The field tables in src/load/definitions give each member its key, its range and a line of help. A member's
// initial value is its key's default. Whatever unit a file uses, times here are in ticks, speeds in px a tick
// and turning in an angle a tick.

#include <array>
#include <cstdint>
#include <string_view>

#include <starwake/math/vec2.hpp>

namespace starwake {

using Ticks = std::int32_t;
inline constexpr Ticks ticks_per_second = 60;

inline constexpr int field_width = 600;
inline constexpr int field_height = 700;

/// Nothing that follows a velocity moves faster than this, in px a tick.
inline constexpr int speed_limit = 64;

enum class Difficulty : std::uint8_t { easy, normal, hard, extreme };
inline constexpr std::array<std::string_view, 4> difficulty_names{"easy", "normal", "hard", "extreme"};

/// A value for each difficulty.
template <typename T>
struct ByDifficulty {
    std::array<T, difficulty_names.size()> values{};

    constexpr ByDifficulty() = default;
    constexpr explicit ByDifficulty(T all) : values{all, all, all, all} {}
    constexpr ByDifficulty(T easy, T normal, T hard) : values{easy, normal, hard, hard} {}
    constexpr ByDifficulty(T easy, T normal, T hard, T extreme) : values{easy, normal, hard, extreme} {}

    constexpr const T& operator[](Difficulty difficulty) const {
        return values[static_cast<int>(difficulty)];
    }
};

/// The index of a definition in its Catalogue, or none.
template <typename Definition>
struct Id {
    static constexpr std::uint16_t none = 0xFFFF;
    std::uint16_t index = none;

    constexpr explicit operator bool() const { return index != none; }
    friend constexpr bool operator==(Id, Id) = default;
};

using BulletId = Id<struct BulletDef>;
using MonsterId = Id<struct MonsterDef>;
using PathId = Id<struct PathDef>;
using PatternId = Id<struct PatternDef>;
using PickupId = Id<struct PickupDef>;
using ShipId = Id<struct ShipDef>;
using StageId = Id<struct StageDef>;

template <typename T>
struct Range {
    T low{}, high{};
};

struct Rgb {
    std::uint8_t red = 255, green = 255, blue = 255;

    friend constexpr bool operator==(Rgb, Rgb) = default;
};

}  // namespace starwake
