#include <fmt/format.h>

#include <starwake/load/pattern_file.hpp>

#include "readers.hpp"

namespace starwake::load {

std::optional<pattern::Program> read_pattern(std::string_view text, std::string_view path,
                                             Diagnostics& diagnostics) {
    return lowercase(path).ends_with(".toml") ? read_toml_pattern(text, path, diagnostics)
                                              : read_bulletml(text, path, diagnostics);
}

void read_pattern_file(const File& file, PatternDef& pattern, Reading& reading) {
    const std::optional<std::string_view> text = reading.open(file);
    if (!text) return;
    const std::optional<pattern::Program> program = read_pattern(*text, file.label, reading.diagnostics());
    if (!program) return;
    // A copy has no spare capacity.
    pattern.program = *program;
    for (const pattern::Style& style : pattern.program.styles) {
        const auto bullet = reading.lookup<BulletId>(style.name);
        const bool usable = bullet && !reading.content().bullets[bullet].laser;
        pattern.bullets.push_back(usable ? reading.need(bullet) : BulletId{});
        if (usable || !style.required) continue;
        reading.diagnostics().error(
            file.label, style.line,
            bullet ? fmt::format("\"{}\" is a laser, which only a gun with no pattern can fire", style.name)
                   : reading.unknown(Kind::bullet, style.name));
    }
}

}  // namespace starwake::load
