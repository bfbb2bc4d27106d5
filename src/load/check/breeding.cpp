#include "breeding.hpp"

#include <fmt/format.h>

#include <algorithm>

namespace starwake::load {
namespace {

/// A Graph lists, for each monster, the monsters that it leads to.
using Graph = std::vector<std::vector<std::size_t>>;

/// Returns the monsters not yet `seen` that `first` leads to, each after all its descendants. A line of
/// descent may be too long for recursion.
std::vector<std::size_t> post_order(const Graph& graph, std::size_t first, std::vector<bool>& seen) {
    struct Visit {
        std::size_t monster, children_done;
    };
    std::vector<std::size_t> finished;
    std::vector<Visit> open;
    const auto enter = [&](std::size_t monster) {
        if (!seen[monster]) open.push_back({monster, 0});
        seen[monster] = true;
    };
    for (enter(first); !open.empty();) {
        Visit& visit = open.back();
        if (visit.children_done < graph[visit.monster].size()) {
            enter(graph[visit.monster][visit.children_done++]);
        } else {
            finished.push_back(visit.monster);
            open.pop_back();
        }
    }
    return finished;
}

/// Two monsters get the same number if each leads to the other. This is Kosaraju's algorithm.
std::vector<std::size_t> strong_components(std::size_t monsters, const std::vector<Offspring>& offspring) {
    Graph children(monsters);
    Graph parents(monsters);
    for (const Offspring& each : offspring) {
        children[each.parent.index].push_back(each.child.index);
        parents[each.child.index].push_back(each.parent.index);
    }
    std::vector<std::size_t> order;
    std::vector<bool> seen(monsters);
    for (std::size_t monster = 0; monster < monsters; ++monster) {
        std::ranges::copy(post_order(children, monster, seen), std::back_inserter(order));
    }
    std::ranges::reverse(order);
    std::vector<std::size_t> families(monsters);
    seen.assign(monsters, false);
    for (const std::size_t founder : order) {
        for (const std::size_t member : post_order(parents, founder, seen)) families[member] = founder;
    }
    return families;
}

}  // namespace

void warn_of_endless_breeding(const LoadContext& context) {
    // A monster that carries itself has been refused already.
    if (context.diagnostics().has_errors()) return;
    const Catalogue<MonsterDef>& monsters = context.content().monsters;
    const std::vector<std::size_t> families = strong_components(monsters.all.size(), context.offspring());
    std::vector<int> successors(monsters.all.size());
    for (const auto& [way, parent, child, line] : context.offspring()) {
        if (families[parent.index] != families[child.index]) continue;
        if (way == Offspring::Way::split && ++successors[parent.index] != 2) continue;
        const std::string cause =
            parent == child
                ? fmt::format("\"{}\" brings more of itself", monsters[parent].id)
                : fmt::format("\"{}\" leads back to \"{}\"", monsters[child].id, monsters[parent].id);
        context.diagnostics().warning(context.files().find(Kind::monster, monsters[parent].id)->label, line,
                                      cause +
                                          ", so they can breed until the limit on monsters is reached; end "
                                          "the line with a monster that brings no others");
    }
}

}  // namespace starwake::load
