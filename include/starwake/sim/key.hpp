#pragma once

#include <cstdint>
#include <tuple>

namespace starwake::sim {

/// A slot is an index into a pool. It names an entity only while that entity lives; keep a Key for longer.
using Slot = std::uint32_t;

/// Names one entity for good. Generations count a pool's spawns from 1, so a default key names nothing.
struct Key {
    Slot slot = 0;
    std::uint32_t generation = 0;

    explicit operator bool() const { return generation != 0; }
    friend bool operator==(Key, Key) = default;
    auto fields() const { return std::tie(slot, generation); }
};

}  // namespace starwake::sim
