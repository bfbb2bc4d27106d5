#include <fmt/format.h>

#include <starwake/load/fields.hpp>
#include <starwake/load/languages.hpp>
#include <starwake/load/manifest.hpp>
#include <starwake/load/toml_node.hpp>

#include <algorithm>

#include "mods/file_kinds.hpp"

namespace starwake::load {
namespace {

constexpr std::string_view template_header = R"(msgid ""
msgstr ""
"MIME-Version: 1.0\n"
"Content-Type: text/plain; charset=UTF-8\n"
"Content-Transfer-Encoding: 8bit\n"
)";

/// Finds the text in files by the tables that they are read with.
class TextCollector {
public:
    void add_file(const File& file, Diagnostics& diagnostics) {
        const std::string_view folder = facts_of(file.kind).folder;
        const auto format = std::ranges::find(
            file_formats(), folder.empty() ? std::string_view{file.id} : folder, &FileFormat::name);
        if (format == file_formats().end() || !has_extension_of(Kind::settings, file.name)) return;
        const std::shared_ptr<const std::string> bytes = read_bytes(file, diagnostics);
        const std::optional<TomlNode> root =
            bytes ? parse_toml(*bytes, file.label, diagnostics) : std::nullopt;
        if (root) add_table(*root, *format->root, file.name);
    }

    void add(std::string_view text, std::string_view key, std::string_view file, int line) {
        // A heading of the credits is translated without its mark.
        if (key == "credits" && text.starts_with("# ")) text.remove_prefix(2);
        if (text.empty() || !seen_.emplace(text).second) return;
        entries_ += fmt::format("\n#. {}\n#: {}:{}\n{}msgid {}\nmsgstr \"\"\n", key, file, line,
                                language::placeholders_in(text).empty() ? "" : "#, python-brace-format\n",
                                language::po_quoted(text));
    }

    std::string text() const { return std::string{template_header} + entries_; }

private:
    void add_table(const TomlNode& table, const TableInfo& info, std::string_view file) {
        const std::vector<const FieldInfo*> fields = all_fields(info);
        for (const TomlNode& child : table.children) {
            const auto field = std::ranges::find(fields, child.key, &FieldInfo::key);
            if (field != fields.end()) add_value(child, (*field)->type, file);
        }
    }

    void add_value(const TomlNode& value, const ValueType& type, std::string_view file) {
        if (value.kind == TomlNode::Kind::array) {
            for (const TomlNode& item : value.children) add_value(item, type, file);
        }
        if (value.kind == TomlNode::Kind::table && type.table != nullptr) add_table(value, *type.table, file);
        if (value.kind == TomlNode::Kind::text && type.translated)
            add(value.text, value.key, file, value.line);
    }

    std::set<std::string, std::less<>> seen_;
    std::string entries_;
};

}  // namespace

std::string text_template(const std::filesystem::path& game, const std::optional<std::filesystem::path>& mod,
                          Diagnostics& diagnostics) {
    TextCollector collector;
    std::vector<std::filesystem::path> mods;
    if (mod) {
        mods.push_back(*mod);
        const Manifest manifest = read_cover(*mod, diagnostics).manifest;
        collector.add(manifest.title, "title", manifest_name, 1);
        collector.add(manifest.description, "description", manifest_name, 1);
        collector.add(manifest.tagline, "tagline", manifest_name, 1);
    }
    const Files files = Files::from_folders(game, mods, diagnostics);
    for (const Kind kind : all_kinds) {
        for (const auto& [id, file] : files.all(kind)) {
            if (is_definition(kind) && file.from_mod == mod.has_value())
                collector.add_file(file, diagnostics);
        }
    }
    return collector.text();
}

}  // namespace starwake::load
