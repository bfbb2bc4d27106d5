#include <starwake/load/loader.hpp>

#include <fmt/format.h>

#include <starwake/content/endless.hpp>

#include "check/breeding.hpp"
#include "check/route_report.hpp"
#include "definitions/part_tree.hpp"
#include "definitions/readers.hpp"
#include "mods/file_kinds.hpp"
#include "walls/wall_images.hpp"

namespace starwake::load {
namespace {

bool definitions_are_within_limits(const Files& files, Diagnostics& diagnostics) {
    for (const Kind kind : all_kinds) {
        if (!is_definition(kind) || files.all(kind).size() <= limits::definitions_of_a_kind) continue;
        diagnostics.error(files.origin(), 1,
                          fmt::format("with the game's own, there are more than the limit of {} files in {}/",
                                      limits::definitions_of_a_kind, facts_of(kind).folder));
        return false;
    }
    if (definition_bytes(files) <= limits::all_definition_bytes) return true;
    diagnostics.error(files.origin(), 1,
                      "the definitions together are " + limits::over_bytes(limits::all_definition_bytes));
    return false;
}

template <typename Read>
void read_toml_file(const File& file, LoadContext& context, Read read) {
    const std::optional<std::string_view> text = context.open(file);
    if (!text) return;
    TomlFile toml{*text, file.label, context.diagnostics()};
    if (!toml.parsed()) return;
    read(toml.root());
    toml.report_unknown_keys();
}

/// A settings file that is not there reads as an empty one.
template <typename Read>
void read_settings(const std::string& id, LoadContext& context, Read read) {
    const File empty{.id = id,
                     .name = id + ".toml",
                     .label = context.files().origin(),
                     .bytes = std::make_shared<const std::string>()};
    const File* file = context.files().find(Kind::settings, id);
    read_toml_file(file != nullptr ? *file : empty, context, read);
}

template <typename Definition, typename Read>
void read_catalogue(Catalogue<Definition>& catalogue, LoadContext& context, Read read) {
    for (const auto& [id, file] : context.files().all(kind_of(Id<Definition>{}))) {
        Definition definition{.id = id};
        read_toml_file(file, context, [&](const TomlTable& table) { read(table, definition, context); });
        catalogue.add(std::move(definition));
    }
}

template <typename Definition>
void read_catalogue(Catalogue<Definition>& catalogue, LoadContext& context,
                    const Fields<Definition>& (*fields)()) {
    read_catalogue(catalogue, context, [&](const TomlTable& table, Definition& definition, LoadContext&) {
        fields().read(table, definition, context);
    });
}

/// A replay leaves out the wall image of a stage that only lends its looks to an endless one, but no other.
void check_carried_walls(const LoadContext& context) {
    std::set<std::uint16_t> themes;
    const std::vector<StageDef>& stages = context.content().stages.all;
    for (const StageDef& stage : stages) {
        if (!stage.endless) continue;
        for (const StageId theme : stage.endless->themes) themes.insert(theme.index);
    }
    for (std::size_t i = 0; i < stages.size(); ++i) {
        const Source& source = context.sources().files.at({Kind::stage, stages[i].id});
        if (source.walls.empty() || themes.contains(static_cast<std::uint16_t>(i)) ||
            context.files().find(Kind::walls, source.walls) != nullptr)
            continue;
        context.diagnostics().error(context.files().find(Kind::stage, stages[i].id)->label, source.walls_line,
                                    context.unknown(Kind::walls, source.walls));
    }
}

/// An unused wall image is most likely misnamed. After an error there is no warning, since a broken stage may
/// have failed to name its image.
void warn_of_unused_walls(const LoadContext& context) {
    if (context.diagnostics().has_errors()) return;
    std::set<std::string> used;
    for (const StageDef& stage : context.content().stages.all) {
        used.insert(context.sources().files.at({Kind::stage, stage.id}).walls);
    }
    for (const auto& [id, file] : context.files().all(Kind::walls)) {
        if (!file.from_mod || used.contains(id)) continue;
        context.diagnostics().warning(
            file.label, 1,
            "no stage uses this image; give it a stage's ID as its name, or name it in a stage's \"walls\"");
    }
}

void read_everything(LoadContext& context, WallImages& images, Limits held_to) {
    Content& content = context.content();
    read_catalogue(content.bullets, context, bullet_fields);
    // The default is set here, so that a broken rules.toml does not make a fault of every gun as well.
    content.rules.bullet = context.lookup<BulletId>("orb");
    read_settings("rules", context,
                  [&](const TomlTable& table) { rules_fields().read(table, content.rules, context); });
    read_patterns(context, held_to);
    read_catalogue(content.paths, context, read_path);
    read_catalogue(content.pickups, context, pickup_fields);
    read_catalogue(content.ships, context, ship_fields);
    read_catalogue(content.monsters, context, monster_fields);
    check_part_trees(context);
    warn_of_endless_breeding(context);
    read_catalogue(content.stages, context, [&](const TomlTable& table, StageDef& stage, LoadContext&) {
        read_stage(table, stage, images, context);
    });
    if (!context.files().has_art()) check_carried_walls(context);
    warn_of_unused_walls(context);
    read_settings("campaign", context,
                  [&](const TomlTable& table) { campaign_fields().read(table, content.campaign, context); });
}

enum class Routes : bool { trusted, proved };

std::optional<Loaded> load_files(const Files& files, const WantedWalls& wanted, Routes routes, Limits held_to,
                                 WallImageCache& cache, Diagnostics& diagnostics,
                                 const OnProgress& on_progress) {
    if (!definitions_are_within_limits(files, diagnostics)) return std::nullopt;
    const auto content = std::make_shared<Content>();
    const auto sources = std::make_shared<Sources>();
    LoadContext context{files, *content, *sources, diagnostics, on_progress};
    WallImages images{cache, files, *sources, diagnostics};
    read_everything(context, images, held_to);
    images.attach(content->stages.all, wanted, on_progress);
    const bool playable = !diagnostics.has_errors();
    if (routes == Routes::proved) report_missing_routes(context, images, on_progress);
    return playable ? std::optional{Loaded{content, sources}} : std::nullopt;
}

}  // namespace

Loader::Loader(ImageDecoder decoder, Limits limits)
    : walls_{std::make_unique<WallImageCache>(WallImageCache{std::move(decoder), {}})}, limits_{limits} {}
Loader::Loader(Loader&&) noexcept = default;
Loader& Loader::operator=(Loader&&) noexcept = default;
Loader::~Loader() = default;

std::optional<Loaded> Loader::load(const Files& files, const WantedWalls& wanted, Diagnostics& diagnostics,
                                   const OnProgress& on_progress) {
    return load_files(files, wanted, Routes::trusted, limits_, *walls_, diagnostics, on_progress);
}

std::optional<Loaded> Loader::with_walls(const Loaded& loaded, const Files& files, const WantedWalls& wanted,
                                         Diagnostics& diagnostics, const OnProgress& on_progress) {
    const auto content = std::make_shared<Content>(*loaded.content);
    const auto sources = std::make_shared<Sources>(*loaded.sources);
    WallImages{*walls_, files, *sources, diagnostics}.attach(content->stages.all, wanted, on_progress);
    if (diagnostics.has_errors()) return std::nullopt;
    return Loaded{content, sources};
}

std::optional<Loaded> Loader::check(const Files& files, Diagnostics& diagnostics,
                                    const OnProgress& on_progress) {
    return load_files(files, WantedWalls::all(), Routes::proved, limits_, *walls_, diagnostics, on_progress);
}

}  // namespace starwake::load
