#include <fmt/format.h>

#include <chrono>
#include <cmath>
#include <utility>

#include <starwake/app/game_data.hpp>
#include <starwake/app/window_app.hpp>
#include <starwake/base/file_version.hpp>
#include <starwake/base/print.hpp>
#include <starwake/base/read_file.hpp>
#include <starwake/load/pattern_file.hpp>
#include <starwake/load/watcher.hpp>
#include <starwake/platform/storage.hpp>
#include <starwake/ui/pattern_preview.hpp>

#include "progress_bar.hpp"

namespace starwake::app {
namespace {

constexpr std::int64_t usual_trace_ticks = 3600;

pattern::SandboxOptions rehearsal_options(const PatternOptions& options) {
    pattern::SandboxOptions sandbox{.rank = load::to_number(options.rank)};
    if (options.rand) sandbox.fixed_rand = load::to_number(*options.rand);
    if (options.difficulty) sandbox.set_difficulty(static_cast<int>(*options.difficulty));
    return sandbox;
}

std::optional<pattern::Program> read_pattern_at(const std::filesystem::path& file,
                                                load::Diagnostics& diagnostics) {
    const std::string name = to_utf8(file);
    try {
        return load::read_pattern(read_file(file, load::largest_pattern_file), name, diagnostics);
    } catch (const Failure& failure) {
        diagnostics.error(name, 1, failure.what());
        return std::nullopt;
    }
}

void print_fired(const pattern::PatternSandbox& sandbox) {
    const auto rounded = [](double raw) { return std::round(raw * 10'000 / Fixed::one) / 10'000 + 0.0; };
    for (const auto& [position, direction, speed] : sandbox.fired()) {
        print_output("{{\"tick\":{},\"x\":{},\"y\":{},\"direction\":{},\"speed\":{}}}\n", sandbox.tick(),
                     rounded(position.x.raw()), rounded(position.y.raw()),
                     std::fmod(rounded(direction.raw() * 360.0 / Fixed::one), 360), rounded(speed.raw()));
    }
}

int trace_pattern(const PatternOptions& options) {
    load::Diagnostics diagnostics;
    const std::optional<pattern::Program> program = read_pattern_at(options.file, diagnostics);
    refuse_errors(diagnostics);
    print_message("{}", diagnostics.text());
    pattern::PatternSandbox sandbox{program.value(), rehearsal_options(options)};
    const std::int64_t last = options.ticks.value_or(usual_trace_ticks);
    ProgressBar progress{"Tracing", last};
    while (!sandbox.over() && sandbox.tick() < last) {
        progress.update(sandbox.tick());
        sandbox.step();
        print_fired(sandbox);
        if (!sandbox.met_limit()) continue;
        throw BadInput{
            options.file,
            fmt::format("in tick {} the pattern ran past the limit on steps, bullets or depth; "
                        "look for a loop or a reference with no wait in it, or bullets that multiply",
                        sandbox.tick())};
    }
    return 0;
}

/// Reads a pattern again once it has been saved and has stood still for one look.
class WatchedPattern {
public:
    WatchedPattern(std::filesystem::path file, std::shared_ptr<const Content> content)
        : file_{std::move(file)}, content_{std::move(content)} {}

    std::optional<ui::PatternReading> operator()() {
        const auto now = std::chrono::steady_clock::now();
        if (now < next_look_) return std::nullopt;
        next_look_ = now + load::Watcher::interval;
        const FileVersion version = FileVersion::of(file_);
        const bool settled = std::exchange(seen_, version).value_or(version) == version;
        if (!settled || std::exchange(read_, version) == version) return std::nullopt;
        return read();
    }

private:
    ui::PatternReading read() const {
        load::Diagnostics diagnostics;
        ui::PatternReading reading;
        if (std::optional<pattern::Program> program = read_pattern_at(file_, diagnostics)) {
            reading.bullets = {content_->bullets[content_->rules.bullet]};
            for (const pattern::Style& style : program->styles)
                reading.bullets.push_back(bullet_for(style, diagnostics));
            reading.program = std::make_shared<const pattern::Program>(std::move(*program));
        }
        reading.faults = diagnostics.text();
        print_message("{}", reading.faults);
        return reading;
    }

    const BulletDef& bullet_for(const pattern::Style& style, load::Diagnostics& diagnostics) const {
        const BulletId id = content_->bullets.find(style.name);
        if (!id && style.required) {
            std::vector<std::string> known;
            for (const BulletDef& bullet : content_->bullets.all) known.push_back(bullet.id);
            diagnostics.warning(to_utf8(file_), style.line,
                                fmt::format("there is no bullet \"{}\" (a mod's own need --mod){}",
                                            style.name, load::did_you_mean(style.name, known)));
        }
        return content_->bullets[id ? id : content_->rules.bullet];
    }

    std::filesystem::path file_;
    std::shared_ptr<const Content> content_;
    std::chrono::steady_clock::time_point next_look_;
    std::optional<FileVersion> seen_, read_;
};

}  // namespace

int run_pattern(const PatternOptions& options) {
    if (options.trace) return trace_pattern(options);
    load::Diagnostics diagnostics;
    read_pattern_at(options.file, diagnostics);
    refuse_errors(diagnostics);
    const WatchedPattern source{options.file, GameData{options.mods}.loaded().content};
    return run_window(options.mods, options.language, [&](ui::UiContext& context) {
        return ui::pattern_preview(context, to_utf8(options.file.filename()), source,
                                   rehearsal_options(options), options.ticks);
    });
}

}  // namespace starwake::app
