#include <fmt/format.h>

#include <starwake/load/pattern_file.hpp>

#include "definitions/readers.hpp"

namespace starwake::load {

void read_pattern_file(const File& file, PatternDef& pattern, LoadContext& context) {
    const std::optional<std::string_view> text = context.open(file);
    if (!text) return;
    const std::optional<pattern::Program> program = read_pattern(*text, file.label, context.diagnostics());
    if (!program) return;
    // A copy has no spare capacity.
    pattern.program = *program;
    for (const pattern::Style& style : pattern.program.styles) {
        const auto bullet = context.lookup<BulletId>(style.name);
        const bool usable = bullet && !context.content().bullets[bullet].is_laser();
        pattern.bullets.push_back(usable ? context.need(bullet) : BulletId{});
        if (usable || !style.required) continue;
        context.diagnostics().error(
            file.label, style.line,
            bullet ? fmt::format("\"{}\" is a laser, which only a gun with no pattern can fire", style.name)
                   : context.unknown(Kind::bullet, style.name));
    }
}

std::optional<pattern::Program> read_pattern(std::string_view text, std::string_view path,
                                             Diagnostics& diagnostics) {
    return lowercase(path).ends_with(".toml") ? read_toml_pattern(text, path, diagnostics)
                                              : read_bulletml(text, path, diagnostics);
}

}  // namespace starwake::load
