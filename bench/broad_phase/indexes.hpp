#pragma once
// This file puts each library's broad phase behind one interface.

#include <memory>
#include <span>
#include <string>

#include "scene.hpp"

namespace starwake::bench {

/// This stands for a set of pairs, whatever order they were found in.
struct Tally {
    std::uint64_t count = 0, sum = 0;

    void add(std::uint64_t a, std::uint64_t b) {
        ++count;
        sum += (a + 1) * (b + 1);
    }

    friend bool operator==(Tally, Tally) = default;
};

class Index {
public:
    virtual ~Index() = default;

    virtual std::string name() const = 0;

    /// Makes the moves, and then adds every two boxes that touch.
    virtual void run_frame(const Frame& frame, Tally& tally) = 0;

    /// Adds each query with each box that it touches.
    virtual void run_queries(std::span<const Box> queries, Tally& tally) = 0;
};

std::unique_ptr<Index> our_index(std::span<const Box> boxes);
std::unique_ptr<Index> box2d_index(std::span<const Box> boxes);
std::unique_ptr<Index> chipmunk_tree(std::span<const Box> boxes);
std::unique_ptr<Index> chipmunk_hash(std::span<const Box> boxes, int cell_size);
std::unique_ptr<Index> chipmunk_sweep(std::span<const Box> boxes);

}  // namespace starwake::bench
