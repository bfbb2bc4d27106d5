#include <starwake/app/check.hpp>

#include <fmt/format.h>
#include <fmt/ranges.h>

#include <algorithm>
#include <set>

#include <starwake/app/asset_validator.hpp>
#include <starwake/app/game_data.hpp>
#include <starwake/app/image_decoder.hpp>
#include <starwake/base/print.hpp>
#include <starwake/bots/bot_run.hpp>
#include <starwake/platform/storage.hpp>
#include <starwake/platform/validate_assets.hpp>

#include "progress_bar.hpp"

namespace starwake::app {
namespace {

void draw_mod_sprites(const load::Files& files, load::Diagnostics& diagnostics,
                      const load::OnProgress& on_progress) {
    std::size_t done = 0;
    for (const auto& [id, file] : files.all(load::Kind::sprite)) {
        on_progress("Drawing sprites", done++, files.all(load::Kind::sprite).size());
        if (!file.from_mod) continue;
        if (const auto fault = platform::drawing_fault(file.version.path))
            diagnostics.warning(file.label, 1, *fault);
    }
}

void check_art(const load::Files& files, load::Diagnostics& diagnostics,
               const load::OnProgress& on_progress) {
    AssetValidator{AssetValidator::Sounds::decoded}.report_faults(files, diagnostics, on_progress);
    draw_mod_sprites(files, diagnostics, on_progress);
}

std::optional<std::string> picture_fault(std::string_view bytes) {
    try {
        platform::decode_image(bytes, platform::sprite_limits);
        return std::nullopt;
    } catch (const Failure& failure) {
        return failure.what();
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

share::Tools share_tools() {
    return {game_assets(), decode_image_rows, check_art, platform::write_atomically, picture_fault};
}

CheckReport check_mod(const CheckOptions& options) {
    CheckReport report;
    ProgressBar progress;
    load::Diagnostics& diagnostics = report.diagnostics;
    const share::Tools tools = share_tools();
    const auto [files, loaded] = share::check_files(options.mod ? Mods{*options.mod} : Mods{}, tools,
                                                    diagnostics, progress.listener());
    if (options.mod && loaded)
        share::warn_of_bad_clears(*options.mod, files, tools, diagnostics, progress.listener());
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

int run_pack(const share::PackOptions& options) {
    const share::PackReport report = share::pack(options, share_tools(), ProgressBar{}.listener());
    print_message("{}", report.diagnostics.text());
    if (report.diagnostics.has_errors()) throw BadInput{"starwake: nothing was packed"};
    print_output("{}: {}, {}\n", to_utf8(options.zip), counted(report.files.size(), "file"),
                 counted(report.bytes, "byte"));
    for (const replay::Header& clear : report.clears) {
        print_output("score to beat in {}: {} on {}\n", fmt::join(clear.stages, ", "), clear.score,
                     difficulty_names.at(static_cast<std::size_t>(clear.setup.difficulty)));
    }
    return 0;
}

}  // namespace starwake::app
