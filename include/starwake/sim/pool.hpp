#pragma once

#include <algorithm>
#include <span>

#include <starwake/sim/columns.hpp>

namespace starwake::sim {

/// Holds entities in fixed slots. The lowest free slot is used first and the arrays end at the last living
/// block, so stepping and copying cost what is alive, not what the limit allows.
template <typename Data>
class Pool {
public:
    struct SlotData {
        Data data{};
        std::uint32_t generation = 0;  ///< A free slot has generation 0.
    };

    Pool() = default;
    explicit Pool(std::uint32_t limit) : limit_{limit} {}

    /// Returns a default key if the pool is full.
    Key spawn(Vec2 centre, Vec2 displacement, const Data& data) {
        if (size_ >= limit_) {
            refuse();
            return {};
        }
        const Slot slot = take_lowest_free_slot();
        if (++spawned_ == 0) ++spawned_;
        ++size_;
        set_position(slot, centre);
        set_motion(slot, displacement);
        entries_[slot] = {data, spawned_};
        return {slot, spawned_};
    }

    /// Puts back an entity that was removed since the last trim(), under its old key. Returns false if its
    /// slot has been taken.
    bool revive(Key key, Vec2 centre, Vec2 displacement, const Data& data) {
        if (alive(key.slot) || size_ >= limit_) return false;
        const Slot block = key.slot / Columns::block;
        columns_.living[block] |= bit_of(key.slot);
        if (~columns_.living[block] == 0) full_blocks_[block / 64] |= bit_of(block);
        ++size_;
        set_position(key.slot, centre);
        set_motion(key.slot, displacement);
        entries_[key.slot] = {data, key.generation};
        return true;
    }

    /// Counts an entity that the caller turned away to keep room for others.
    void refuse() { ++refused_; }

    /// The slot must be living.
    void remove(Slot slot) {
        --size_;
        const Slot block = slot / Columns::block;
        columns_.living[block] &= ~bit_of(slot);
        full_blocks_[block / 64] &= ~bit_of(block);
        full_words_ = std::min(full_words_, block / 64);
        entries_[slot].generation = 0;
        columns_.motions[slot] = {};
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
        full_words_ = 0;
        limit_ = limit;
    }

    /// After this, spawning allocates nothing up to `count` entities.
    void reserve(std::uint32_t count) {
        const std::size_t blocks = (count + Columns::block - 1) / Columns::block;
        for_each_array(blocks, [](auto& array, std::size_t size) { array.reserve(size); });
    }

    bool contains(Key key) const {
        return key && key.slot < entries_.size() && entries_[key.slot].generation == key.generation;
    }
    bool alive(Slot slot) const { return entries_[slot].generation != 0; }
    Key key(Slot slot) const { return {slot, entries_[slot].generation}; }
    LivingSlots slots() const { return LivingSlots{columns_.living}; }

    std::uint32_t size() const { return size_; }
    std::uint32_t limit() const { return limit_; }
    std::uint32_t spawned() const { return spawned_; }
    std::uint64_t refused() const { return refused_; }

    Vec2 position(Slot slot) const { return columns_.positions[slot]; }
    /// Gives how far the entity moved in the last tick. Shots and bullets will move as far again unless they
    /// are steered.
    Vec2 motion(Slot slot) const { return columns_.motions[slot]; }
    /// Gives where the entity was before it last moved.
    Vec2 origin(Slot slot) const { return position(slot) - motion(slot); }

    void set_position(Slot slot, Vec2 centre) { columns_.positions[slot] = centre; }
    void set_motion(Slot slot, Vec2 displacement) {
        columns_.motions[slot] = displacement;
        const auto raise = [](Fixed& most, Fixed moved) {
            if (static_cast<std::uint64_t>(moved.wide() + most.wide()) >
                static_cast<std::uint64_t>(2 * most.wide())) [[unlikely]]
                most = abs(moved);
        };
        raise(columns_.fastest.x, displacement.x);
        raise(columns_.fastest.y, displacement.y);
    }
    void move(Slot slot, Vec2 displacement) {
        set_motion(slot, displacement);
        set_position(slot, position(slot) + displacement);
    }

    const Data& operator[](Slot slot) const { return entries_[slot].data; }
    Data& operator[](Slot slot) { return entries_[slot].data; }

    /// Gives every slot, free or not, up to the last living one. This is quicker than slots() if few are
    /// free.
    std::span<SlotData> entries() {
        return std::span{entries_}.first(
            entries_.empty() ? 0 : entries_.size() - std::countl_zero(columns_.living.back()));
    }

    /// Starts to load an entity that is about to be needed. GCC drops calls to it that it has not inlined.
    [[gnu::always_inline]] void prefetch(Slot slot) const {
        __builtin_prefetch(&entries_[slot]);
        __builtin_prefetch(&columns_.positions[slot]);
        __builtin_prefetch(&columns_.motions[slot]);
    }

    /// Culling moves entities through these arrays. It may change positions, but nothing else.
    const Columns& columns() const { return columns_; }
    Columns& columns() { return columns_; }

    /// Gives the memory that a copy takes.
    std::size_t bytes() const { return entries_.size() * (sizeof(SlotData) + 2 * sizeof(Vec2)); }

private:
    static std::uint64_t bit_of(std::size_t index) { return std::uint64_t{1} << (index % 64); }

    Slot take_lowest_free_slot() {
        while (full_words_ < full_blocks_.size() && ~full_blocks_[full_words_] == 0) ++full_words_;
        Slot block = full_words_ * 64;
        if (full_words_ < full_blocks_.size()) block += std::countr_one(full_blocks_[full_words_]);
        if (block == columns_.living.size()) resize(block + 1);
        std::uint64_t& living = columns_.living[block];
        const Slot slot = block * Columns::block + std::countr_one(living);
        living |= living + 1;
        full_blocks_[block / 64] |= std::uint64_t{~living == 0} << (block % 64);
        return slot;
    }

    void resize(std::size_t blocks) {
        for_each_array(blocks, [](auto& array, std::size_t size) { array.resize(size); });
        if (blocks == 0) columns_.fastest = {};
    }

    /// Gives `change` each array and the size that it has for so many blocks.
    template <typename Change>
    void for_each_array(std::size_t blocks, Change change) {
        change(columns_.positions, blocks * Columns::block);
        change(columns_.motions, blocks * Columns::block);
        change(full_blocks_, (blocks + 63) / 64);
        change(columns_.living, blocks);
        change(entries_, blocks * Columns::block);
    }

    Columns columns_;
    std::vector<SlotData, LineAligned<SlotData>> entries_;
    std::uint32_t limit_ = 0;
    std::uint32_t size_ = 0;
    std::uint32_t spawned_ = 0;
    std::vector<std::uint64_t> full_blocks_;  ///< A bit is set for each block that has no free slot.
    std::uint32_t full_words_ = 0;  ///< At least this many words at the start of full_blocks_ are all ones.
    std::uint64_t refused_ = 0;
};

}  // namespace starwake::sim
