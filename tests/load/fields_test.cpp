// These hold the field tables to the loader, and the manual's tables of keys to the field tables.

#include <fmt/format.h>

#include <algorithm>
#include <cstdlib>
#include <fstream>
#include <set>
#include <sstream>

#include <starwake/load/fields.hpp>
#include <starwake/load/manifest.hpp>

#include "fixtures.hpp"
#include "support/catch.hpp"

namespace starwake::test {
namespace {

using TablesByName = std::map<std::string_view, const load::TableInfo*>;

void collect_tables(const load::TableInfo& table, TablesByName& found) {
    const auto [entry, added] = found.emplace(table.name, &table);
    REQUIRE(entry->second == &table);
    if (!added) return;
    for (const load::TableInfo* group : table.includes) collect_tables(*group, found);
    for (const load::FieldInfo& field : table.fields) {
        if (field.type.table != nullptr) collect_tables(*field.type.table, found);
    }
}

TablesByName every_table() {
    TablesByName found;
    for (const load::FileFormat& format : load::file_formats()) collect_tables(*format.root, found);
    return found;
}

/// Makes one Markdown table of the named field tables, and strikes them off `unshown`.
std::string markdown_table(const std::string& names, TablesByName& unshown) {
    std::string text = "| Key | Value | Default | Meaning |\n|---|---|---|---|\n";
    std::istringstream words{names};
    for (std::string name; words >> name;) {
        INFO("the field table \"" << name << "\" must exist, and be shown once");
        REQUIRE(unshown.contains(name));
        for (const load::FieldInfo& field : unshown.extract(name).mapped()->fields) {
            text += fmt::format("| `{}` | {} | {} | {} |\n", field.key, load::describe_type(field.type),
                                load::describe_default(field), field.help);
        }
    }
    return text;
}

/// Rewrites what stands between each `<!-- keys: NAME... -->` and the next `<!-- end -->`.
std::string with_fresh_tables(std::string page, TablesByName& unshown) {
    constexpr std::string_view opening = "<!-- keys:";
    for (std::size_t at = page.find(opening); at != std::string::npos; at = page.find(opening, at)) {
        at += opening.size();
        const std::size_t begin = page.find('\n', at) + 1;
        const std::size_t end = page.find("<!-- end -->", at);
        REQUIRE(end != std::string::npos);
        const std::string names = page.substr(at, page.find("-->", at) - at);
        page.replace(begin, end - begin, markdown_table(names, unshown) + '\n');
    }
    return page;
}

/// Calls `visit` with each field, and the text that goes before and after its key in a file of one line.
template <typename Visit>
void visit_fields(const load::TableInfo& table, const std::string& before, const std::string& after,
                  std::set<const load::FieldInfo*>& seen, const Visit& visit) {
    // Outer keys go first, since a phase has the keys of a look only beside a sprite.
    std::vector<const load::FieldInfo*> nested;
    for (const load::FieldInfo* field : load::all_fields(table)) {
        if (!seen.insert(field).second) continue;
        visit(*field, before, after);
        if (field->type.table != nullptr) nested.push_back(field);
    }
    for (const load::FieldInfo* field : nested) {
        visit_fields(*field->type.table, fmt::format("{}{} = {{ ", before, field->key), " }" + after, seen,
                     visit);
    }
}

Attempt read_manifest_text(const std::string& text) {
    const ScratchFolder mod;
    mod.write(load::manifest_name, text);
    load::Diagnostics diagnostics;
    load::read_cover(mod.path(), diagnostics);
    return {.messages = diagnostics.text()};
}

}  // namespace

TEST_CASE("The manual's tables of keys are up to date", "[manual]") {
    TablesByName unshown = every_table();
    for (const char* name : {"mod-reference.md", "patterns.md", "logic.md"}) {
        const std::filesystem::path file = source_folder() / "docs" / name;
        const std::string fresh = with_fresh_tables(read_file(file), unshown);
        if (std::getenv("STARWAKE_RENEW_DOCS") != nullptr) std::ofstream{file, std::ios::binary} << fresh;
        INFO("docs/" << name << " is stale; renew it with: STARWAKE_RENEW_DOCS=1 test_load '[manual]'");
        CHECK((read_file(file) == fresh));
    }
    for (const auto& [name, table] : unshown) {
        FAIL_CHECK("no page shows the field table \"" << name << "\"; name it in a <!-- keys: --> marker");
    }
}

TEST_CASE("The loader reads every key that the field tables describe") {
    // No key takes a date, so a key that was declared and never read would draw no message.
    std::set<const load::FieldInfo*> seen;
    for (const load::FileFormat& format : load::file_formats()) {
        std::string file{format.files};
        if (const std::size_t star = file.find('*'); star != std::string::npos)
            file.replace(star, 1, "tried");
        visit_fields(*format.root, "", "", seen,
                     [&](const load::FieldInfo& field, const std::string& before, const std::string& after) {
                         const std::string text =
                             fmt::format("{}{} = 2000-01-01{}", before, field.key, after);
                         const Attempt attempt = file == load::manifest_name ? read_manifest_text(text)
                                                                             : load_texts({{file, text}});
                         CAPTURE(file, text, attempt.messages);
                         CHECK(attempt.says(file + ":1:", fmt::format("\"{}\"", field.key)));
                         CHECK_FALSE(attempt.says(file, "unknown key"));
                         CHECK(field.help.ends_with('.'));
                     });
    }
    CHECK(seen.size() > 250);
}

TEST_CASE("A default is shown in the unit that a file gives it in") {
    const TablesByName tables = every_table();
    const auto shown = [&](std::string_view table, std::string_view key) {
        const std::vector<load::FieldInfo>& fields = tables.at(table)->fields;
        const auto field = std::ranges::find(fields, key, &load::FieldInfo::key);
        REQUIRE(field != fields.end());
        return field->default_value;
    };
    CHECK(shown("tally", "seconds") == "5.5");
    CHECK(shown("landmark", "speed") == "20");
    CHECK(shown("bullet", "acceleration") == "0.2");
    CHECK(shown("endless", "scroll_speed") == "[60, 180]");
    CHECK(shown("ship", "hit_colour") == "\"#FF4040\"");
    CHECK(shown("rules", "rank") == "{ easy = 0, normal = 0.5, hard = 1 }");
}

}  // namespace starwake::test
