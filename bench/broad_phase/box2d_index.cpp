#include <box2d/b2_broad_phase.h>

#include "indexes.hpp"

namespace starwake::bench {
namespace {

/// Box2D is tuned for things about a metre across, and a usual box is 4 px.
b2Vec2 in_metres(Vec2 v) {
    constexpr float scale = 0.25F / Fixed::one;
    return {static_cast<float>(v.x.raw()) * scale, static_cast<float>(v.y.raw()) * scale};
}

b2AABB aabb_of(Box box) {
    return {in_metres(box.centre) - in_metres(box.half_size),
            in_metres(box.centre) + in_metres(box.half_size)};
}

/// b2BroadPhase reports only the pairs of boxes that have left their margins, so this keeps the rest from
/// frame to frame, as b2ContactManager does.
class Box2dIndex final : public Index {
public:
    explicit Box2dIndex(std::span<const Box> boxes) : things_(boxes.size()), has_left_(boxes.size()) {
        for (std::size_t i = 0; i != boxes.size(); ++i) {
            things_[i].aabb = aabb_of(boxes[i]);
            things_[i].proxy = broad_phase_.CreateProxy(things_[i].aabb, &things_[i]);
        }
        broad_phase_.UpdatePairs(this);
    }

    std::string name() const override { return "Box2D broad phase"; }

    void run_frame(const Frame& frame, Tally& tally) override {
        for (const Move& move : frame) {
            Thing& thing = things_[move.index];
            thing.aabb = aabb_of(move.box);
            if (broad_phase_.GetFatAABB(thing.proxy).Contains(thing.aabb)) continue;
            broad_phase_.MoveProxy(thing.proxy, thing.aabb, in_metres(move.step));
            has_left_[move.index] = 1;
        }
        std::erase_if(near_, [&](Pair pair) { return (has_left_[pair.a] | has_left_[pair.b]) != 0; });
        for (const Move& move : frame) has_left_[move.index] = 0;
        broad_phase_.UpdatePairs(this);
        for (const auto [a, b] : near_) {
            if (b2TestOverlap(things_[a].aabb, things_[b].aabb)) tally.add(a, b);
        }
    }

    void run_queries(std::span<const Box> queries, Tally& tally) override {
        for (std::size_t i = 0; i != queries.size(); ++i) {
            Query query{*this, aabb_of(queries[i]), i, tally};
            broad_phase_.Query(&query, query.aabb);
        }
    }

    void AddPair(void* a, void* b) { near_.push_back({index_of(a), index_of(b)}); }

private:
    struct Thing {
        b2AABB aabb;
        int proxy;
    };
    struct Pair {
        std::uint32_t a, b;
    };
    struct Query {
        const Box2dIndex& owner;
        b2AABB aabb;
        std::size_t number;
        Tally& tally;

        bool QueryCallback(int proxy) {
            const std::uint32_t index = owner.index_of(owner.broad_phase_.GetUserData(proxy));
            if (b2TestOverlap(aabb, owner.things_[index].aabb)) tally.add(number, index);
            return true;
        }
    };

    std::uint32_t index_of(void* thing) const {
        return static_cast<std::uint32_t>(static_cast<Thing*>(thing) - things_.data());
    }

    b2BroadPhase broad_phase_;
    std::vector<Thing> things_;
    std::vector<std::uint8_t> has_left_;
    std::vector<Pair> near_;
};

}  // namespace

std::unique_ptr<Index> box2d_index(std::span<const Box> boxes) {
    return std::make_unique<Box2dIndex>(boxes);
}

}  // namespace starwake::bench
