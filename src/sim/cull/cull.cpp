#include "cull.hpp"

#include "candidate_batch.hpp"

namespace starwake::sim {

void move_and_cull(Columns& columns, const CullParams& params, CandidateBatch& batch,
                   Candidates& candidates) {
    for (SlotList* list :
         {&candidates.near_edge, &candidates.near_ship, &candidates.near_core, &candidates.near_rock})
        list->clear_for(columns.slots());
    if (columns.living.empty()) return;
    const CoarseGrid grid{params, columns.fastest};
    for (std::size_t next = 0; next < columns.living.size();) {
        batch.count = 0;
        for (; next < columns.living.size() && batch.count < CandidateBatch::enough;
             next += CandidateBatch::blocks_at_once)
            cull_coarse(columns, next, grid, batch);
        cull_fine(batch, params, columns.fastest, candidates);
    }
}

}  // namespace starwake::sim
