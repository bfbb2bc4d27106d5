#include "missing_file.hpp"

#include <fmt/format.h>

#include <algorithm>

#include "file_kinds.hpp"

namespace starwake::load {
namespace {

std::string hint_for_missing(const Files& files, Kind kind, const std::string& id) {
    const KindFacts& facts = facts_of(kind);
    for (const std::string_view meant :
         {without_extension(id), bare_name(id), without_extension(bare_name(id))}) {
        if (files.find(kind, meant) != nullptr)
            return fmt::format("write \"{}\", with no {}", meant,
                               id.starts_with(meant) ? "extension"
                               : id.ends_with(meant) ? "folder"
                                                     : "folder or extension");
    }
    if (const auto paths = files.sharing_bare_name(kind, id); !paths.empty())
        return fmt::format("several have that name, so write one of: {}", fmt::join(paths, ", "));
    const bool leads_out = id.starts_with('/') || id.find(':') == 1 || id.find("../") != std::string::npos;
    if (leads_out || (!may_have_subfolders(facts.folder) && id.find('/') != std::string::npos)) {
        return fmt::format("a file in {}/ is named without that folder, and no other can be reached",
                           facts.folder);
    }
    if (files.has_guessed_names() && std::ranges::any_of(id, [](unsigned char c) { return c > 0x7F; }))
        return "the zip's names are not UTF-8, so zip the mod with a program such as 7-Zip, or use its "
               "folder";
    return {};
}

}  // namespace

std::string describe_unreadable(Kind kind, std::string_view file_name) {
    const std::string_view extensions = facts_of(kind).extensions;
    std::string list;
    for (const char c : extensions.substr(1, extensions.size() - 2))
        list += c == ' ' ? ", ." : std::string{c};
    return fmt::format("{} is of a type that the game cannot read; save it as .{}", file_name, list);
}

std::string explain_missing(const Files& files, Kind kind, std::string_view name) {
    std::string id = lowercase(name);
    std::ranges::replace(id, '\\', '/');
    const std::string_view noun = facts_of(kind).noun;
    if (files.find(kind, id) != nullptr)
        return fmt::format("there is no {} \"{}\"; write \"{}\"", noun, name, id);
    for (const std::string_view meant : {std::string_view{id}, without_extension(id)}) {
        const std::string* file = files.unreadable(kind, meant);
        if (file != nullptr && files.find(kind, meant) == nullptr) return describe_unreadable(kind, *file);
    }
    const std::string hint = hint_for_missing(files, kind, id);
    return hint.empty() ? hint : fmt::format("there is no {} \"{}\"; {}", noun, name, hint);
}

}  // namespace starwake::load
