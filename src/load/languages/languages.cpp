#include <starwake/load/languages.hpp>

#include <algorithm>

#include "mods/file_kinds.hpp"

namespace starwake::load {
namespace {

language::PoFile read_po_file(const File& file, Diagnostics& diagnostics) {
    const std::shared_ptr<const std::string> bytes = read_bytes(file, diagnostics);
    return bytes ? language::read_po(*bytes) : language::PoFile{};
}

}  // namespace

std::vector<std::string> language_codes(const Files& files) {
    std::vector<std::string> codes;
    for (const auto& entry : files.all(Kind::language)) {
        const std::string_view code = without_extension(bare_name(entry.second.name));
        const auto is_same = [&](const std::string& known) { return language::same_code(known, code); };
        if (std::ranges::none_of(codes, is_same)) codes.emplace_back(code);
    }
    return codes;
}

std::shared_ptr<const language::Translations> read_language(const Files& files, std::string_view code) {
    std::shared_ptr<language::Translations> translations;
    Diagnostics ignored;
    for (const auto& [key, file] : files.all(Kind::language)) {
        if (!language::same_code(file.id, code)) continue;
        if (!translations) translations = std::make_shared<language::Translations>();
        translations->add(read_po_file(file, ignored));
    }
    return translations;
}

Diagnostics language_faults(const File& file) {
    Diagnostics diagnostics;
    const language::PoFile read = read_po_file(file, diagnostics);
    for (const language::PoFault& fault : read.faults) diagnostics.error(file.label, fault.line, fault.cause);
    return diagnostics;
}

}  // namespace starwake::load
