#include "part_tree.hpp"

#include <fmt/format.h>

#include <algorithm>

namespace starwake::load {
namespace {

/// What a monster carries, as far down as has been looked.
struct Carried {
    std::size_t parts = 0;  ///< The count stops growing just past the limit.
    int depth = 0;
};

/// Given what each monster carries down to some depth, returns the same for one level more.
std::vector<Carried> look_one_deeper(const Catalogue<MonsterDef>& monsters,
                                     const std::vector<Carried>& known) {
    std::vector<Carried> deeper;
    for (const MonsterDef& monster : monsters.all) {
        Carried& total = deeper.emplace_back();
        const auto carry = [&](const std::vector<Part>& parts) {
            for (const Part& part : parts) {
                const Carried& inner = known[part.monster.index];
                total.parts = std::min(total.parts + 1 + inner.parts, limits::parts + 1);
                total.depth = std::max(total.depth, inner.depth + 1);
            }
        };
        carry(monster.parts);
        for (const Phase& phase : monster.phases) carry(phase.parts);
    }
    return deeper;
}

}  // namespace

void check_part_trees(const LoadContext& context) {
    const Catalogue<MonsterDef>& monsters = context.content().monsters;
    std::vector<Carried> carried(monsters.all.size());
    for (int level = 0; level <= limits::part_nesting; ++level) carried = look_one_deeper(monsters, carried);

    for (std::size_t i = 0; i < carried.size(); ++i) {
        const std::string& id = monsters.all[i].id;
        const auto refuse = [&](const std::string& cause) {
            context.diagnostics().error(context.files().find(Kind::monster, id)->label,
                                        context.sources().files.at({Kind::monster, id}).parts_line, cause);
        };
        if (carried[i].depth > limits::part_nesting) {
            refuse(fmt::format("parts of parts go over the limit of {} deep; does a monster carry itself?",
                               limits::part_nesting));
        } else if (carried[i].parts > limits::parts) {
            refuse(fmt::format(
                "with all its phases and its parts' parts, this monster is over the limit of {} parts",
                limits::parts));
        }
    }
}

}  // namespace starwake::load
