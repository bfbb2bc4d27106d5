#include <starwake/app/asset_validator.hpp>

#include <starwake/platform/validate_assets.hpp>

namespace starwake::app {
namespace {

std::optional<std::string> damage_of(const load::File& file) {
    if (file.kind == load::Kind::sound) return platform::sound_fault(file.path);
    if (file.kind == load::Kind::music) return platform::music_fault(file.path);
    if (file.kind == load::Kind::font) return platform::font_fault(file.path);
    return platform::sprite_fault(file.path);
}

}  // namespace

const AssetValidator::Verdict& AssetValidator::verdict_on(const load::File& file) {
    const auto [entry, fresh] = verdicts_.try_emplace(file.label);
    Verdict& verdict = entry->second;
    if (fresh || verdict.size != file.size || verdict.changed != file.changed) {
        verdict = {file.size, file.changed, damage_of(file)};
    }
    return verdict;
}

void AssetValidator::report_faults(const load::Files& files, load::Diagnostics& diagnostics,
                                   const load::OnProgress& on_progress) {
    std::vector<const load::File*> art;
    for (const load::Kind kind : load::all_kinds) {
        if (load::affects_play(kind)) continue;
        for (const auto& [id, file] : files.all(kind)) art.push_back(&file);
    }
    for (std::size_t i = 0; i < art.size(); ++i) {
        on_progress("Checking art", i, art.size());
        if (const auto& damage = verdict_on(*art[i]).damage) diagnostics.error(art[i]->label, 1, *damage);
    }
}

}  // namespace starwake::app
