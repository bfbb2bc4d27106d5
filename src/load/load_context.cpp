#include "load_context.hpp"

#include <fmt/format.h>

#include <algorithm>

#include "mods/file_kinds.hpp"
#include "mods/missing_file.hpp"

namespace starwake::load {

std::uintmax_t definition_bytes(const Files& files) {
    std::uintmax_t bytes = 0;
    for (const Kind kind : all_kinds) {
        if (!is_definition(kind)) continue;
        for (const auto& [id, file] : files.all(kind)) bytes += file.version.size;
    }
    return bytes;
}

LoadContext::LoadContext(const Files& files, Content& content, Sources& sources, Diagnostics& diagnostics,
                         const OnProgress& on_progress)
    : files_{files},
      content_{content},
      sources_{sources},
      diagnostics_{diagnostics},
      on_progress_{on_progress},
      bytes_in_all_{definition_bytes(files)} {
    for (const Kind kind : all_kinds) {
        for (const auto& [id, file] : files.all(kind)) names_[static_cast<std::size_t>(kind)].push_back(id);
    }
}

std::optional<std::string_view> LoadContext::open(const File& file) {
    on_progress_("Reading definitions", bytes_opened_, bytes_in_all_);
    bytes_opened_ += file.version.size;
    file_ = &file;
    source_ = &sources_.files[{file.kind, file.id}];
    source_->name = file.name;
    if (!diagnostics_.is_full()) source_->bytes = read_bytes(file, diagnostics_);
    if (!source_->bytes) return std::nullopt;
    return *source_->bytes;
}

void LoadContext::note_offspring(Offspring::Way way, MonsterId child, int line) {
    if (child) offspring_.push_back({way, lookup<MonsterId>(file_->id), child, line});
}

std::uint16_t LoadContext::index_of(Kind kind, std::string_view name) const {
    const std::string id = lowercase(name);
    const auto found = std::ranges::lower_bound(names(kind), id);
    if (found == names(kind).end() || *found != id) return StageId::none;
    const auto index = static_cast<std::uint16_t>(found - names(kind).begin());
    if (on_lookup) on_lookup(kind, index);
    return index;
}

std::uint16_t LoadContext::resolve(Kind kind, const TomlValue& value) const {
    const std::optional<std::string> name = value.text();
    if (!name) return StageId::none;
    const std::uint16_t index = index_of(kind, *name);
    if (index == StageId::none) value.error(unknown(kind, *name));
    return index;
}

void LoadContext::note_use(Kind kind, std::uint16_t index) {
    source_->uses.emplace(kind, names(kind)[index]);
}

std::string LoadContext::art_of(Kind kind, const TomlValue& value) const {
    const std::string name = value.text(limits::text_bytes).value_or("");
    std::string id = lowercase(name);
    if (!id.empty() && files_.has_art() && files_.find(kind, id) == nullptr) value.error(unknown(kind, name));
    if (!id.empty() && !files_.has_art()) source_->art.emplace(kind, id);
    return id;
}

std::string LoadContext::unknown(Kind kind, std::string_view name) const {
    if (std::string cause = explain_missing(files_, kind, name); !cause.empty()) return cause;
    const KindFacts& facts = facts_of(kind);
    // Each search looks at every name, so a flood of faults gets no suggestions.
    const std::size_t most_searches = std::max<std::size_t>(200'000 / (names(kind).size() + 1000), 20);
    std::string hint = diagnostics_.error_count() < most_searches ? did_you_mean(name, names(kind)) : "";
    if (hint.empty()) hint = fmt::format("; add a file of that name to {}/", facts.folder);
    return fmt::format("there is no {} \"{}\"{}", facts.noun, name, hint);
}

}  // namespace starwake::load
