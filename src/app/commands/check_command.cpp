#include <starwake/app/check.hpp>

#include <fmt/format.h>

#include <algorithm>
#include <set>

#include <starwake/app/asset_validator.hpp>
#include <starwake/app/game_data.hpp>
#include <starwake/app/image_decoder.hpp>
#include <starwake/base/print.hpp>
#include <starwake/bots/bot_run.hpp>
#include <starwake/platform/validate_assets.hpp>

#include "progress_bar.hpp"

namespace starwake::app {
namespace {

void draw_mod_sprites(const load::Files& files, load::Diagnostics& diagnostics, ProgressBar& progress) {
    std::int64_t done = 0;
    for (const auto& [id, file] : files.all(load::Kind::sprite)) {
        progress.show("Drawing sprites", done++, std::ssize(files.all(load::Kind::sprite)));
        if (!file.from_mod) continue;
        if (const auto fault = platform::drawing_fault(file.version.path))
            diagnostics.warning(file.label, 1, *fault);
    }
}

/// Returns the stages that the mod adds or changes in any way, or all of them if there is no mod.
std::vector<StageId> stages_to_fly(const load::Loaded& loaded, const load::Files& files, bool of_mod) {
    std::set<std::string> changed;
    for (const load::Kind kind : load::all_kinds) {
        for (const auto& [id, file] : files.all(kind)) {
            if (file.from_mod) changed.insert(file.name);
        }
    }
    std::vector<StageId> stages;
    for (std::size_t i = 0; i < loaded.content->stages.all.size(); ++i) {
        const StageId stage{static_cast<std::uint16_t>(i)};
        const auto is_changed = [&](const NamedBytes& file) { return changed.contains(file.name); };
        if (!of_mod || std::ranges::any_of(loaded.files_for_run(std::array{stage}, {}), is_changed)) {
            stages.push_back(stage);
        }
    }
    return stages;
}

void fly_stages(const Content& content, const std::vector<StageId>& stages, const load::Files& files,
                load::Diagnostics& diagnostics, ProgressBar& progress) {
    for (std::size_t i = 0; i < stages.size(); ++i) {
        const std::string task = fmt::format("Flying {} of {}", i + 1, stages.size());
        const auto show = [&](Ticks flown, Ticks whole) { progress.show(task, flown, whole); };
        for (const std::string& hit : bots::check_stage(content, {.stages = {stages[i]}}, show)) {
            diagnostics.error(files.find(load::Kind::stage, content.stages[stages[i]].id)->label, 1, hit);
        }
    }
}

std::string counted(std::size_t count, std::string_view noun) {
    return fmt::format("{} {}{}", count, noun, count == 1 ? "" : "s");
}

}  // namespace

CheckReport check_mod(const CheckOptions& options) {
    CheckReport report;
    ProgressBar progress;
    load::Diagnostics& diagnostics = report.diagnostics;
    const load::Files files =
        load::Files::from_folders(game_assets(), options.mod ? Mods{*options.mod} : Mods{}, diagnostics);
    const std::optional<load::Loaded> loaded =
        load::Loader{decode_image_rows}.check(files, diagnostics, progress.listener());
    AssetValidator{AssetValidator::Sounds::decoded}.report_faults(files, diagnostics, progress.listener());
    draw_mod_sprites(files, diagnostics, progress);
    if (options.fly && loaded) {
        const std::vector<StageId> stages = options.stage
                                                ? std::vector{find_stage(*loaded->content, *options.stage)}
                                                : stages_to_fly(*loaded, files, options.mod.has_value());
        fly_stages(*loaded->content, stages, files, diagnostics, progress);
        report.stages_flown = stages.size();
    }
    return report;
}

int run_check(const CheckOptions& options) {
    const CheckReport report = check_mod(options);
    const auto count_of = [&](load::Severity severity) {
        return std::ranges::count(report.diagnostics.all(), severity, &load::Diagnostic::severity);
    };
    print_message("{}", report.diagnostics.text());
    print_output("{}, {}{}\n", counted(count_of(load::Severity::error), "fault"),
                 counted(count_of(load::Severity::warning), "warning"),
                 report.stages_flown ? "; the autopilot flew " + counted(*report.stages_flown, "stage") : "");
    return report.diagnostics.has_errors() ? 1 : 0;
}

}  // namespace starwake::app
