#include "sift.hpp"

#include "suspects.hpp"

namespace starwake::sim {

void move_and_sift(Columns& columns, const Sieve& sieve, Suspects& suspects, Sifted& sifted) {
    for (SlotList* list : {&sifted.near_edge, &sifted.near_ship, &sifted.near_core, &sifted.near_rock})
        list->clear_for(columns.slots());
    if (columns.living.empty()) return;
    const Chart chart{sieve, columns.fastest};
    for (std::size_t next = 0; next < columns.living.size();) {
        suspects.count = 0;
        for (; next < columns.living.size() && suspects.count < Suspects::enough;
             next += Suspects::blocks_at_once)
            move_and_pick(columns, next, chart, suspects);
        look_closer(suspects, sieve, columns.fastest, sifted);
    }
}

}  // namespace starwake::sim
