#include <starwake/load/loader.hpp>

#include <fmt/format.h>

#include <variant>

#include <starwake/content/endless.hpp>

#include "check/breeding.hpp"
#include "check/mistakes.hpp"
#include "check/route_report.hpp"
#include "definitions/definition_reader.hpp"
#include "definitions/part_tree.hpp"
#include "logic/variables.hpp"
#include "mods/excerpt.hpp"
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
    for (const auto& [key, source] : context.sources().files) used.insert(source.walls);
    for (const auto& [id, file] : context.files().all(Kind::walls)) {
        if (!file.from_mod || used.contains(id)) continue;
        context.diagnostics().warning(
            file.label, 1,
            is_carried_image(id)
                ? "no monster carries this image; name it in a monster's \"walls\", or move it to sprites/"
                : "no stage uses this image; give it a stage's ID as its name, or name it in a stage's "
                  "\"walls\"");
    }
}

void read_everything(LoadContext& context, WallImages& images, Limits held_to) {
    DefinitionReader reader{context, images, held_to};
    reader.read_all(Kind::bullet);
    reader.read_rules();
    for (const Kind kind : {Kind::pattern, Kind::path, Kind::pickup, Kind::ship, Kind::monster})
        reader.read_all(kind);
    check_part_trees(context);
    warn_of_endless_breeding(context);
    reader.read_all(Kind::stage);
    check_variables(context);
    if (!context.files().has_art()) check_carried_walls(context);
    warn_of_unused_walls(context);
    reader.read_campaign();
    warn_of_mistakes(context);
}

/// Returns the stages that it has read for the part.
WantedWalls read_part(LoadContext& context, WallImages& images, Limits held_to, const WantedPart& part) {
    DefinitionReader reader{context, images, held_to};
    reader.follow_names();
    reader.read_rules();
    reader.read_all(Kind::ship);
    reader.read_campaign();
    WantedWalls read;
    std::int64_t ticks_covered = 0;
    bool in_order = true;
    for (const std::string& name : part.stages) {
        const StageId stage = context.lookup<StageId>(name);
        if (!stage) continue;
        read.stages.push_back(name);
        const auto leaves = [](const LogicSource& logic) {
            return logic.ends_stage || !logic.branches.empty();
        };
        in_order = in_order && !context.sources().any_logic(context.content().stages[stage].id, leaves);
        // Without logic, a stage is not cleared before its time is up, and one with no time is never left.
        const Ticks ticks = context.content().stages[stage].ticks;
        if (in_order && part.ticks && (ticks == 0 || (ticks_covered += ticks) > *part.ticks)) break;
    }
    check_part_trees(context);
    warn_of_endless_breeding(context);
    check_variables(context);
    return read;
}

enum class Routes : bool { trusted, proved };

std::optional<Loaded> load_files(const Files& files, const std::variant<WantedWalls, WantedPart>& wanted,
                                 Routes routes, Limits held_to, WallImageCache& cache,
                                 Diagnostics& diagnostics, const OnProgress& on_progress) {
    if (!definitions_are_within_limits(files, diagnostics)) return std::nullopt;
    const auto content = std::make_shared<Content>();
    const auto sources = std::make_shared<Sources>();
    LoadContext context{files, *content, *sources, diagnostics, on_progress};
    WallImages images{cache, files, *sources, diagnostics};
    const auto* part = std::get_if<WantedPart>(&wanted);
    if (part == nullptr) read_everything(context, images, held_to);
    images.attach(
        content->stages.all,
        part != nullptr ? read_part(context, images, held_to, *part) : std::get<WantedWalls>(wanted),
        on_progress);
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

std::optional<Loaded> Loader::load_part(const Files& files, const WantedPart& part, Diagnostics& diagnostics,
                                        const OnProgress& on_progress) {
    return load_files(files, part, Routes::trusted, limits_, *walls_, diagnostics, on_progress);
}

std::optional<Loaded> Loader::excerpt(const Loaded& whole, const Files& files,
                                      const std::vector<std::string>& stages, Diagnostics& diagnostics,
                                      const OnProgress& on_progress) {
    const auto sources = std::make_shared<Sources>(excerpt_of(*whole.sources, stages));
    const auto content = std::make_shared<Content>(excerpt_of(*whole.content, *sources));
    WallImages{*walls_, files, *sources, diagnostics}.attach(content->stages.all, WantedWalls::of(stages),
                                                             on_progress);
    if (diagnostics.has_errors()) return std::nullopt;
    return Loaded{content, sources};
}

std::optional<Loaded> Loader::check(const Files& files, Diagnostics& diagnostics,
                                    const OnProgress& on_progress) {
    return load_files(files, WantedWalls::all(), Routes::proved, limits_, *walls_, diagnostics, on_progress);
}

}  // namespace starwake::load
