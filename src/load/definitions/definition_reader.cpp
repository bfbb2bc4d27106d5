#include "definition_reader.hpp"

#include <fmt/format.h>

#include <algorithm>

namespace starwake::load {
namespace {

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
template <typename Settings>
void read_settings(const std::string& id, const Fields<Settings>& fields, Settings& settings,
                   LoadContext& context) {
    const File empty{.id = id,
                     .name = id + ".toml",
                     .label = context.files().origin(),
                     .bytes = std::make_shared<const std::string>()};
    const File* file = context.files().find(Kind::settings, id);
    read_toml_file(file != nullptr ? *file : empty, context,
                   [&](const TomlTable& table) { fields.read(table, settings, context); });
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

DefinitionReader::DefinitionReader(LoadContext& context, WallImages& images, Limits held_to)
    : context_{context}, images_{images}, held_to_{held_to} {
    const auto give_ids = [&]<typename Definition>(Catalogue<Definition>& catalogue) {
        const Kind kind = kind_of(Id<Definition>{});
        catalogue.all.reserve(context.files().all(kind).size());
        for (const auto& [id, file] : context.files().all(kind)) {
            catalogue.add({.id = id});
            kinds_.at(static_cast<std::size_t>(kind)).unread.push_back(&file);
        }
    };
    Content& content = context.content();
    std::apply([&](auto&... catalogues) { (give_ids(catalogues), ...); },
               std::tie(content.bullets, content.patterns, content.paths, content.pickups, content.ships,
                        content.monsters, content.stages));
}

void DefinitionReader::follow_names() {
    context_.on_lookup = [this](Kind kind, std::uint16_t index) { read(kind, index); };
}

void DefinitionReader::read(Kind kind, std::uint16_t index) {
    KindState& state = kinds_.at(static_cast<std::size_t>(kind));
    if (const File* file = std::exchange(state.unread.at(index), nullptr))
        state.queue.emplace_back(index, file);
    // A file looks into definitions of other kinds only, so those of its own can wait. That keeps the stack
    // shallow, however long a chain of monsters is.
    if (std::exchange(state.reading, true)) return;
    const LoadContext::OpenFile interrupted = context_.open_file();
    while (!state.queue.empty()) {
        const auto [next, file] = state.queue.back();
        state.queue.pop_back();
        read_file(*file, next);
    }
    context_.return_to(interrupted);
    state.reading = false;
}

void DefinitionReader::read_all(Kind kind) {
    const std::size_t count = context_.files().all(kind).size();
    for (std::size_t index = 0; index < count; ++index) read(kind, static_cast<std::uint16_t>(index));
}

void DefinitionReader::read_rules() {
    Rules& rules = context_.content().rules;
    // The default is set here, so that a broken rules.toml does not make a fault of every gun as well.
    rules.bullet = context_.lookup<BulletId>("orb");
    read_settings("rules", rules_fields(), rules, context_);
}

void DefinitionReader::read_campaign() {
    auto follow = std::exchange(context_.on_lookup, nullptr);
    read_settings("campaign", campaign_fields(), context_.content().campaign, context_);
    context_.on_lookup = std::move(follow);
}

void DefinitionReader::read_file(const File& file, std::uint16_t index) {
    if (file.kind == Kind::pattern)
        return read_pattern_within_limit(file, context_.content().patterns.all[index]);
    read_toml_file(file, context_, [&](const TomlTable& table) { read_table(file.kind, index, table); });
}

void DefinitionReader::read_table(Kind kind, std::uint16_t index, const TomlTable& table) {
    Content& content = context_.content();
    if (kind == Kind::bullet) bullet_fields().read(table, content.bullets.all[index], context_);
    if (kind == Kind::path) read_path(table, content.paths.all[index], context_);
    if (kind == Kind::pickup) pickup_fields().read(table, content.pickups.all[index], context_);
    if (kind == Kind::ship) ship_fields().read(table, content.ships.all[index], context_);
    if (kind == Kind::monster) read_monster(table, content.monsters.all[index], images_, context_);
    if (kind == Kind::stage) read_stage(table, content.stages.all[index], images_, context_);
}

void DefinitionReader::read_pattern_within_limit(const File& file, PatternDef& pattern) {
    const auto is_over_limit = [&] {
        return held_to_ == Limits::current && pattern_operations_ > limits::all_pattern_operations;
    };
    if (is_over_limit()) return;
    read_pattern_file(file, pattern, context_);
    pattern_operations_ += operations_of(pattern);
    if (is_over_limit()) refuse_largest_pattern(context_);
}

}  // namespace starwake::load
