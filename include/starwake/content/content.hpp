#pragma once

#include <string_view>
#include <vector>

#include <starwake/content/bullet.hpp>
#include <starwake/content/campaign.hpp>
#include <starwake/content/monster.hpp>
#include <starwake/content/path.hpp>
#include <starwake/content/pickup.hpp>
#include <starwake/content/rules.hpp>
#include <starwake/content/ship.hpp>
#include <starwake/content/stage.hpp>

namespace starwake {

/// The definitions of one kind. Their order never affects play.
template <typename Definition>
struct Catalogue {
    std::vector<Definition> all;

    const Definition& operator[](Id<Definition> id) const { return all[id.index]; }
    Definition& operator[](Id<Definition> id) { return all[id.index]; }

    Id<Definition> add(Definition definition) {
        all.push_back(std::move(definition));
        return {static_cast<std::uint16_t>(all.size() - 1)};
    }

    /// IDs are kept in lower case.
    Id<Definition> find(std::string_view id) const {
        for (std::size_t i = 0; i < all.size(); ++i) {
            if (all[i].id == id) return {static_cast<std::uint16_t>(i)};
        }
        return {};
    }
};

/// Everything that a run is made from. It is checked as it is loaded and never changes afterwards, so the
/// simulation trusts it: IDs resolve, numbers are in range, and no monster carries itself as a part.
struct Content {
    Rules rules;
    Campaign campaign;
    Catalogue<BulletDef> bullets;
    Catalogue<MonsterDef> monsters;
    Catalogue<PathDef> paths;
    Catalogue<PatternDef> patterns;
    Catalogue<PickupDef> pickups;
    Catalogue<ShipDef> ships;
    Catalogue<StageDef> stages;
};

}  // namespace starwake
