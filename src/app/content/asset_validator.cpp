#include <starwake/app/asset_validator.hpp>
#include <starwake/language/tr.hpp>

#include <starwake/platform/audio.hpp>
#include <starwake/platform/images.hpp>
#include <starwake/platform/validate_assets.hpp>

namespace starwake::app {
namespace {

std::optional<std::string> fault_in(const load::File& file, AssetValidator::Sounds sounds) {
    const bool is_layer = file.kind == load::Kind::music && file.id.ends_with(platform::layer_suffix);
    if (file.kind == load::Kind::sound || is_layer) {
        return sounds == AssetValidator::Sounds::decoded ? platform::sound_fault(file.version.path)
                                                         : platform::sound_header_fault(file.version.path);
    }
    if (file.kind == load::Kind::music) return platform::music_fault(file.version.path);
    if (file.kind == load::Kind::font) return platform::font_fault(file.version.path);
    return platform::sprite_fault(file.version.path);
}

}  // namespace

const AssetValidator::CachedResult& AssetValidator::validate(const load::File& file) {
    const auto [entry, is_new] = results_.try_emplace(file.label);
    CachedResult& result = entry->second;
    const FileVersion sheet_json = file.kind == load::Kind::sprite
                                       ? FileVersion::of(platform::sheet_json_of(file.version.path))
                                       : FileVersion{};
    if (is_new || result.version != file.version || result.sheet_json != sheet_json)
        result = {file.version, sheet_json, fault_in(file, sounds_)};
    return result;
}

void AssetValidator::report_faults(const load::Files& files, load::Diagnostics& diagnostics,
                                   const load::OnProgress& on_progress) {
    std::vector<const load::File*> art;
    for (const load::Kind kind : load::all_kinds) {
        if (load::affects_play(kind) || kind == load::Kind::language) continue;
        for (const auto& [id, file] : files.all(kind)) art.push_back(&file);
    }
    for (std::size_t i = 0; i < art.size(); ++i) {
        on_progress(tr_later("Checking art"), i, art.size());
        if (const auto& fault = validate(*art[i]).fault) load::report_fault(*art[i], *fault, diagnostics);
    }
}

}  // namespace starwake::app
