#include <starwake/app/check.hpp>

#include <fmt/format.h>

#include <algorithm>
#include <set>

#include <starwake/app/art_inspector.hpp>
#include <starwake/app/game_data.hpp>
#include <starwake/load/svg_lint.hpp>
#include <starwake/pilot/flight.hpp>

#include <starwake/app/image_decoder.hpp>
#include "progress.hpp"

namespace starwake::app {
namespace {

std::optional<load::Loaded> load_with_routes(const load::Files& files, load::Diagnostics& diagnostics) {
    // Each image is decoded and then searched.
    const auto steps = static_cast<std::int64_t>(2 * files.all(load::Kind::walls).size());
    ProgressBar progress{"Checking walls", steps};
    std::int64_t done = 0;
    const auto advance = [&] { progress.update(std::min(++done, steps)); };
    load::Loader loader{[&](std::string_view bytes, const std::function<void(const load::ImageRow&)>& take) {
        decode_image_rows(bytes, take);
        advance();
    }};
    return loader.check(files, diagnostics, advance);
}

void lint_svg_files(const load::Files& files, load::Diagnostics& diagnostics) {
    for (const load::Kind kind : {load::Kind::sprite, load::Kind::walls}) {
        for (const auto& [id, file] : files.all(kind)) {
            if (!load::lowercase(file.name).ends_with(".svg")) continue;
            if (const auto text = load::read_bytes(file, diagnostics)) {
                load::warn_of_undrawn_svg(*text, file.label, diagnostics);
            }
        }
    }
}

/// Those that the mod adds or changes in any way; with no mod, all of them.
std::vector<StageId> stages_to_fly(const load::Loaded& loaded, const load::Files& files, bool of_mod) {
    std::set<std::string> changed;
    for (std::size_t kind = 0; kind < load::kind_count; ++kind) {
        for (const auto& [id, file] : files.all(static_cast<load::Kind>(kind))) {
            if (file.from_mod) changed.insert(file.name);
        }
    }
    std::vector<StageId> stages;
    for (std::size_t i = 0; i < loaded.content->stages.all.size(); ++i) {
        const StageId stage{static_cast<std::uint16_t>(i)};
        const auto is_changed = [&](const load::NamedBytes& file) { return changed.contains(file.name); };
        if (!of_mod || std::ranges::any_of(loaded.files_for_run(std::array{stage}, {}), is_changed)) {
            stages.push_back(stage);
        }
    }
    return stages;
}

void fly_stages(const Content& content, const std::vector<StageId>& stages, const load::Files& files,
                load::Diagnostics& diagnostics) {
    ProgressBar progress{"Flying stages", static_cast<std::int64_t>(stages.size())};
    std::int64_t flown = 0;
    for (const StageId stage : stages) {
        const std::string& id = content.stages[stage].id;
        const std::vector<std::string> mishaps = pilot::check_flight(content, {.stages = {stage}});
        for (const std::string& mishap : mishaps) {
            diagnostics.error(files.find(load::Kind::stage, id)->label, 1, mishap);
        }
        progress.update(++flown);
    }
}

std::string counted(std::size_t count, std::string_view noun) {
    return fmt::format("{} {}{}", count, noun, count == 1 ? "" : "s");
}

}  // namespace

CheckReport check_mod(const CheckOptions& options) {
    CheckReport report;
    load::Diagnostics& diagnostics = report.diagnostics;
    const load::Files files =
        load::Files::from_folders(game_assets(), options.mod ? Mods{*options.mod} : Mods{}, diagnostics);
    const std::optional<load::Loaded> loaded = load_with_routes(files, diagnostics);
    ArtInspector{}.report_damage(files, diagnostics);
    lint_svg_files(files, diagnostics);
    if (options.fly && loaded) {
        const std::vector<StageId> stages = stages_to_fly(*loaded, files, options.mod.has_value());
        fly_stages(*loaded->content, stages, files, diagnostics);
        report.stages_flown = stages.size();
    }
    return report;
}

int run_check(const CheckOptions& options) {
    const CheckReport report = check_mod(options);
    const auto count_of = [&](load::Severity severity) {
        return std::ranges::count(report.diagnostics.all(), severity, &load::Diagnostic::severity);
    };
    fmt::print(stderr, "{}", report.diagnostics.text());
    fmt::print("{}, {}{}\n", counted(count_of(load::Severity::error), "fault"),
               counted(count_of(load::Severity::warning), "warning"),
               report.stages_flown ? "; the autopilot flew " + counted(*report.stages_flown, "stage") : "");
    return report.diagnostics.has_errors() ? 1 : 0;
}

}  // namespace starwake::app
