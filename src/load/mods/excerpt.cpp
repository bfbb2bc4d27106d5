#include "excerpt.hpp"

#include "load_context.hpp"

namespace starwake::load {
namespace {

template <typename Definition>
Catalogue<Definition> kept_of(const Catalogue<Definition>& whole, const Sources& kept) {
    Catalogue<Definition> part;
    part.all.reserve(whole.all.size());
    for (const Definition& definition : whole.all) {
        // One with no ID has no file of its own.
        const bool is_kept =
            definition.id.empty() || kept.files.contains({kind_of(Id<Definition>{}), definition.id});
        part.add(is_kept ? definition : Definition{.id = definition.id});
    }
    return part;
}

}  // namespace

Sources excerpt_of(const Sources& whole, const std::vector<std::string>& stages) {
    std::vector<SourceKey> ships;
    for (auto file = whole.files.lower_bound({Kind::ship, ""});
         file != whole.files.end() && file->first.first == Kind::ship; ++file)
        ships.push_back(file->first);
    Sources part;
    for (const auto& [key, source] : whole.needed_by_run(stages, std::move(ships)))
        part.files.emplace_hint(part.files.end(), key, *source);
    return part;
}

Content excerpt_of(const Content& whole, const Sources& kept) {
    return {.rules = whole.rules,
            .campaign = whole.campaign,
            .bullets = kept_of(whole.bullets, kept),
            .monsters = kept_of(whole.monsters, kept),
            .paths = kept_of(whole.paths, kept),
            .patterns = kept_of(whole.patterns, kept),
            .pickups = kept_of(whole.pickups, kept),
            .ships = whole.ships,
            .stages = kept_of(whole.stages, kept)};
}

}  // namespace starwake::load
