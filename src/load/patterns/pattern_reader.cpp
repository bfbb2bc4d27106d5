#include <fmt/format.h>

#include <algorithm>

#include <starwake/load/pattern_file.hpp>

#include "definitions/readers.hpp"

namespace starwake::load {
namespace {

void read_pattern_file(const File& file, PatternDef& pattern, LoadContext& context) {
    const std::optional<std::string_view> text = context.open(file);
    if (!text) return;
    const std::optional<pattern::Program> program = read_pattern(*text, file.label, context.diagnostics());
    if (!program) return;
    // A copy has no spare capacity.
    pattern.program = *program;
    for (const pattern::Style& style : pattern.program.styles) {
        const auto bullet = context.lookup<BulletId>(style.name);
        const bool usable = bullet && !context.content().bullets[bullet].laser;
        pattern.bullets.push_back(usable ? context.need(bullet) : BulletId{});
        if (usable || !style.required) continue;
        context.diagnostics().error(
            file.label, style.line,
            bullet ? fmt::format("\"{}\" is a laser, which only a gun with no pattern can fire", style.name)
                   : context.unknown(Kind::bullet, style.name));
    }
}

std::size_t operations_of(const PatternDef& pattern) {
    return pattern.program.code.size() + pattern.program.terms.size();
}

/// The largest is blamed, because the one that happens to pass the limit may be small, or the game's own.
void refuse_largest_pattern(const LoadContext& context) {
    const PatternDef& largest = *std::ranges::max_element(context.content().patterns.all, {}, operations_of);
    context.diagnostics().error(
        context.files().find(Kind::pattern, largest.id)->label, 1,
        fmt::format("the patterns together compile to more than the limit of {} operations, and this one to "
                    "{}; use fewer patterns, or shorter ones",
                    limits::all_pattern_operations, operations_of(largest)));
}

}  // namespace

std::optional<pattern::Program> read_pattern(std::string_view text, std::string_view path,
                                             Diagnostics& diagnostics) {
    return lowercase(path).ends_with(".toml") ? read_toml_pattern(text, path, diagnostics)
                                              : read_bulletml(text, path, diagnostics);
}

void read_patterns(LoadContext& context, Limits held_to) {
    Catalogue<PatternDef>& patterns = context.content().patterns;
    std::size_t operations = 0;
    const auto is_over_limit = [&] {
        return held_to == Limits::current && operations > limits::all_pattern_operations;
    };
    for (const auto& [id, file] : context.files().all(Kind::pattern)) {
        // Past the limit, the rest stay empty, but keep their IDs for the files that name them.
        PatternDef& pattern = patterns[patterns.add({.id = id})];
        if (is_over_limit()) continue;
        read_pattern_file(file, pattern, context);
        operations += operations_of(pattern);
        if (is_over_limit()) refuse_largest_pattern(context);
    }
}

}  // namespace starwake::load
