#include <chipmunk/chipmunk.h>

#include "indexes.hpp"

namespace starwake::bench {
namespace {

cpVect vect_of(Vec2 v) {
    return cpv(v.x.raw(), v.y.raw()) * (1.0 / Fixed::one);
}

cpBB bb_of(Box box) {
    const cpVect half = vect_of(box.half_size);
    return cpBBNewForExtents(vect_of(box.centre), half.x, half.y);
}

struct Body {
    cpBB bb;
    cpVect velocity;
    std::size_t index;
};

cpBB bb_of_body(void* body) {
    return static_cast<Body*>(body)->bb;
}

/// The sweep passes over boxes that only share an upright edge, unless they are a little wider.
cpBB wider_bb_of_body(void* body) {
    cpBB bb = bb_of_body(body);
    bb.r += 1.0 / 64;
    return bb;
}

/// The tree leaves a margin of a tenth of this, which is four steps, as Box2D's does.
cpVect velocity_of_body(void* body) {
    return static_cast<Body*>(body)->velocity * 40;
}

cpCollisionID add_if_touching(void* first, void* second, cpCollisionID id, void* tally) {
    const Body& a = *static_cast<Body*>(first);
    const Body& b = *static_cast<Body*>(second);
    if (cpBBIntersects(a.bb, b.bb) != 0) static_cast<Tally*>(tally)->add(a.index, b.index);
    return id;
}

/// A frame makes the call that cpSpaceStep makes.
class ChipmunkIndex final : public Index {
public:
    ChipmunkIndex(std::string name, cpSpatialIndex* index, std::span<const Box> boxes)
        : name_{std::move(name)}, index_{index, cpSpatialIndexFree}, bodies_(boxes.size()) {
        for (std::size_t i = 0; i != boxes.size(); ++i) {
            bodies_[i] = {bb_of(boxes[i]), cpvzero, i};
            cpSpatialIndexInsert(index, &bodies_[i], i);
        }
    }

    std::string name() const override { return name_; }

    void run_frame(const Frame& frame, Tally& tally) override {
        for (const Move& move : frame)
            bodies_[move.index] = {bb_of(move.box), vect_of(move.step), move.index};
        cpSpatialIndexReindexQuery(index_.get(), add_if_touching, &tally);
    }

    void run_queries(std::span<const Box> queries, Tally& tally) override {
        for (std::size_t i = 0; i != queries.size(); ++i) {
            Body query{bb_of(queries[i]), cpvzero, i};
            cpSpatialIndexQuery(index_.get(), &query, query.bb, add_if_touching, &tally);
        }
    }

private:
    std::string name_;
    std::unique_ptr<cpSpatialIndex, void (*)(cpSpatialIndex*)> index_;
    std::vector<Body> bodies_;
};

}  // namespace

std::unique_ptr<Index> chipmunk_tree(std::span<const Box> boxes) {
    cpSpatialIndex* tree = cpBBTreeNew(bb_of_body, nullptr);
    cpBBTreeSetVelocityFunc(tree, velocity_of_body);
    return std::make_unique<ChipmunkIndex>("Chipmunk2D tree", tree, boxes);
}

/// Its manual asks for about ten times as many cells as objects.
std::unique_ptr<Index> chipmunk_hash(std::span<const Box> boxes, int cell_size) {
    cpSpatialIndex* hash =
        cpSpaceHashNew(cell_size, static_cast<int>(10 * boxes.size()), bb_of_body, nullptr);
    return std::make_unique<ChipmunkIndex>("Chipmunk2D hash, " + std::to_string(cell_size) + " px", hash,
                                           boxes);
}

std::unique_ptr<Index> chipmunk_sweep(std::span<const Box> boxes) {
    return std::make_unique<ChipmunkIndex>("Chipmunk2D sweep", cpSweep1DNew(wider_bb_of_body, nullptr),
                                           boxes);
}

}  // namespace starwake::bench
