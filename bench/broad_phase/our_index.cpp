#include <starwake/collision/broad_phase.hpp>

#include "indexes.hpp"

namespace starwake::bench {
namespace {

class OurIndex final : public Index {
public:
    explicit OurIndex(std::span<const Box> boxes) { broad_phase_.assign(boxes); }

    std::string name() const override { return "Starwake"; }

    void run_frame(const Frame& frame, Tally& tally) override {
        for (const Move& move : frame) broad_phase_.move(move.index, move.box);
        for (const auto [first, second] : broad_phase_.touching_pairs()) tally.add(first, second);
    }

    void run_queries(std::span<const Box> queries, Tally& tally) override {
        for (std::size_t i = 0; i != queries.size(); ++i) {
            broad_phase_.for_each_touching(queries[i], [&](std::uint32_t index) {
                tally.add(i, index);
                return true;
            });
        }
    }

private:
    BroadPhase broad_phase_;
};

}  // namespace

std::unique_ptr<Index> our_index(std::span<const Box> boxes) {
    return std::make_unique<OurIndex>(boxes);
}

}  // namespace starwake::bench
