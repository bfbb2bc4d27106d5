#pragma once

#include <algorithm>
#include <bit>
#include <cstdint>
#include <vector>

#include <starwake/math/vec2.hpp>
#include <starwake/sim/key.hpp>

namespace starwake::sim {

/// The living slots of a pool, in rising order. Removing the current entity while iterating is safe; removing
/// a later one is not, and neither is spawning.
class LivingSlots {
public:
    struct End {};

    explicit LivingSlots(const std::vector<std::uint64_t>& words)
        : next_{words.data()}, end_{words.data() + words.size()} {
        skip_empty();
    }

    LivingSlots begin() const { return *this; }
    static End end() { return {}; }

    Slot operator*() const { return base_ + static_cast<Slot>(std::countr_zero(word_)); }
    bool operator!=(End /*end*/) const { return word_ != 0; }
    void operator++() {
        word_ &= word_ - 1;
        skip_empty();
    }

private:
    void skip_empty() {
        while (word_ == 0 && next_ != end_) {
            word_ = *next_++;
            base_ += 64;
        }
    }

    const std::uint64_t* next_;
    const std::uint64_t* end_;
    std::uint64_t word_ = 0;
    Slot base_ = 0U - 64;
};

/// What every pool has, whatever it holds: one array for each number, which vector code can stream through.
/// The arrays are a whole number of blocks long, and a free slot has generation 0 and no motion.
struct Columns {
    static constexpr Slot block = 64;

    std::vector<std::int32_t> x, y;    ///< raw Fixed: the centre
    std::vector<std::int32_t> dx, dy;  ///< raw Fixed: the last tick's displacement
    std::vector<std::uint32_t> generation;
    std::vector<std::uint64_t> living;  ///< a bit for each slot
};

/// Entities in fixed slots. The lowest free slot is used first and the arrays end at the last living block,
/// so stepping and copying cost what is alive, not what the limit allows.
template <typename Data>
class Pool {
public:
    Pool() = default;
    explicit Pool(std::uint32_t limit) : limit_{limit} {}

    /// A default key if the pool is full.
    Key spawn(Vec2 place, Vec2 displacement, const Data& data) {
        if (size_ >= limit_) {
            ++refused_;
            return {};
        }
        const Slot slot = lowest_free_slot();
        if (++spawned_ == 0) ++spawned_;
        ++size_;
        columns_.living[slot / Columns::block] |= bit_of(slot);
        columns_.generation[slot] = spawned_;
        set_position(slot, place);
        set_motion(slot, displacement);
        data_[slot] = data;
        return {slot, spawned_};
    }

    /// The slot is living.
    void remove(Slot slot) {
        --size_;
        columns_.living[slot / Columns::block] &= ~bit_of(slot);
        columns_.generation[slot] = 0;
        set_motion(slot, {});
        full_blocks_ = std::min(full_blocks_, slot / Columns::block);
    }

    /// Drops the empty blocks at the end, and keeps their memory. Slots of the dead are invalid afterwards.
    void trim() {
        std::size_t blocks = columns_.living.size();
        while (blocks > 0 && columns_.living[blocks - 1] == 0) --blocks;
        if (blocks != columns_.living.size()) resize(blocks);
    }

    /// Removes everything and sets a new limit. Old keys stay dead.
    void reset(std::uint32_t limit) {
        resize(0);
        size_ = 0;
        full_blocks_ = 0;
        limit_ = limit;
    }

    /// After this, spawning allocates nothing up to `count` entities.
    void reserve(std::uint32_t count) {
        const std::size_t blocks = (count + Columns::block - 1) / Columns::block;
        columns_.living.reserve(blocks);
        for_each_array([&](auto& array) { array.reserve(blocks * Columns::block); });
    }

    bool contains(Key key) const {
        return key && key.slot < columns_.generation.size() &&
               columns_.generation[key.slot] == key.generation;
    }
    bool alive(Slot slot) const { return columns_.generation[slot] != 0; }
    Key key(Slot slot) const { return {slot, columns_.generation[slot]}; }
    LivingSlots slots() const { return LivingSlots{columns_.living}; }

    std::uint32_t size() const { return size_; }
    std::uint32_t limit() const { return limit_; }
    std::uint32_t spawned() const { return spawned_; }
    std::uint64_t refused() const { return refused_; }

    Vec2 position(Slot slot) const { return pair(columns_.x[slot], columns_.y[slot]); }
    /// How far it moved in the last tick. Shots and bullets will move as far again unless they are steered.
    Vec2 motion(Slot slot) const { return pair(columns_.dx[slot], columns_.dy[slot]); }
    /// Where it was before it last moved.
    Vec2 origin(Slot slot) const { return position(slot) - motion(slot); }

    void set_position(Slot slot, Vec2 place) {
        columns_.x[slot] = place.x.raw();
        columns_.y[slot] = place.y.raw();
    }
    void set_motion(Slot slot, Vec2 displacement) {
        columns_.dx[slot] = displacement.x.raw();
        columns_.dy[slot] = displacement.y.raw();
    }
    void move(Slot slot, Vec2 displacement) {
        set_motion(slot, displacement);
        set_position(slot, position(slot) + displacement);
    }

    const Data& operator[](Slot slot) const { return data_[slot]; }
    Data& operator[](Slot slot) { return data_[slot]; }

    /// Starts to load an entity that is about to be needed. GCC drops calls to it that it has not inlined.
    [[gnu::always_inline]] void prefetch(Slot slot) const {
        __builtin_prefetch(&columns_.x[slot]);
        __builtin_prefetch(&columns_.y[slot]);
        __builtin_prefetch(&columns_.dx[slot]);
        __builtin_prefetch(&columns_.dy[slot]);
        __builtin_prefetch(&columns_.generation[slot]);
        __builtin_prefetch(&data_[slot]);
    }

    /// For kernels, which may change positions but nothing else.
    const Columns& columns() const { return columns_; }
    Columns& columns() { return columns_; }

    /// The memory that a copy takes.
    std::size_t bytes() const { return data_.size() * (sizeof(Data) + 5 * sizeof(std::int32_t)); }

private:
    static Vec2 pair(std::int32_t x, std::int32_t y) { return {Fixed::from_raw(x), Fixed::from_raw(y)}; }
    static std::uint64_t bit_of(Slot slot) { return std::uint64_t{1} << (slot % Columns::block); }

    Slot lowest_free_slot() {
        const std::vector<std::uint64_t>& living = columns_.living;
        while (full_blocks_ < living.size() && ~living[full_blocks_] == 0) ++full_blocks_;
        if (full_blocks_ == living.size()) resize(living.size() + 1);
        return full_blocks_ * Columns::block + static_cast<Slot>(std::countr_one(living[full_blocks_]));
    }

    void resize(std::size_t blocks) {
        columns_.living.resize(blocks);
        for_each_array([&](auto& array) { array.resize(blocks * Columns::block); });
    }

    template <typename Change>
    void for_each_array(Change change) {
        for (auto* array : {&columns_.x, &columns_.y, &columns_.dx, &columns_.dy}) change(*array);
        change(columns_.generation);
        change(data_);
    }

    Columns columns_;
    std::vector<Data> data_;
    std::uint32_t limit_ = 0;
    std::uint32_t size_ = 0;
    std::uint32_t spawned_ = 0;
    std::uint32_t full_blocks_ = 0;  ///< at least this many at the start have no free slot
    std::uint64_t refused_ = 0;
};

}  // namespace starwake::sim
