// These make a mod by random edits that the field tables allow, as the forms do.

#include <map>
#include <random>

#include <starwake/load/fields.hpp>
#include <starwake/load/file_names.hpp>

#include "open_mod.hpp"
#include "support/catch.hpp"

using namespace starwake;
using namespace starwake::editor;

namespace {

using Folder = std::map<std::string, std::string>;
using Base = load::ValueType::Base;
using TypeShape = load::ValueType::Shape;

const FileId den{load::Kind::stage, "den"};

/// Hidden files, such as the journal, are left out.
Folder folder_bytes(const std::filesystem::path& folder) {
    Folder files;
    for (const auto& entry : std::filesystem::recursive_directory_iterator{folder}) {
        const std::string name = entry.path().lexically_relative(folder).generic_string();
        if (entry.is_regular_file() && !name.starts_with('.')) files[name] = test::read_file(entry);
    }
    return files;
}

class RandomAuthor {
public:
    RandomAuthor(Document& document, unsigned seed) : document_{document}, random_{seed} {}

    void edit() {
        if (below(8) == 0) return paint();
        const auto& [file, format] = files_[below(files_.size())];
        const auto formats = load::file_formats();
        edit_table(file, {}, *std::ranges::find(formats, format, &load::FileFormat::name)->root);
    }

private:
    std::size_t below(std::size_t count) { return random_() % count; }

    void paint() {
        const auto place = [this] {
            return Point{static_cast<double>(below(150)), static_cast<double>(below(900))};
        };
        document_.paint(den, {.tool = static_cast<Stroke::Tool>(below(5)),
                              .wall = static_cast<Wall>(below(4)),
                              .points = {place(), place(), place()},
                              .size = 9});
    }

    Value base_value(const load::ValueType& type) {
        const double share = static_cast<double>(below(100)) / 99;
        const double number =
            std::lerp(std::max(type.unit.range.low, std::min(-9.0, type.unit.range.high)),
                      std::min(type.unit.range.high, std::max(9.0, type.unit.range.low)), share);
        switch (type.base) {
            case Base::boolean:
                return below(2) == 0;
            case Base::whole:
                return static_cast<int>(number);
            case Base::choice:
                return type.words[below(type.words.size())];
            case Base::text:
                return "A \"name\" \\ é # not a comment";
            case Base::colour:
                return "#80A0C0";
            case Base::id: {
                const load::FilesById& all = document_.files().all(type.refers_to);
                return all.empty()
                           ? Value{"none"}
                           : Value{std::next(all.begin(), static_cast<int>(below(all.size())))->first};
            }
            default:
                return number;
        }
    }

    Value value_of(const load::ValueType& type) {
        const std::size_t parts = type.shape == TypeShape::four ? 4 : type.shape == TypeShape::two ? 2 : 0;
        Value value = parts == 0 ? base_value(type) : Value::list(std::vector(parts, base_value(type)));
        if (type.shape == TypeShape::named) value = Value::table({{"count", value}});
        return type.most_items > 0 ? Value::list({value}) : value;
    }

    void edit_table(const FileId& file, const KeyPath& path, const load::TableInfo& table) {
        const std::vector<const load::FieldInfo*> fields = load::all_fields(table);
        const std::vector<std::string> keys = document_.get(file, path)->keys();
        const auto present = keys.empty() || below(2) == 0
                                 ? fields.end()
                                 : std::ranges::find(fields, keys[below(keys.size())], &load::FieldInfo::key);
        const load::FieldInfo& field = present == fields.end() ? *fields[below(fields.size())] : **present;
        const KeyPath place = path / field.key;
        const Value* old = document_.get(file, place);
        if (old != nullptr && below(6) == 0) return document_.erase(file, place);
        if (field.type.base != Base::table) return document_.set(file, place, value_of(field.type));
        if (old == nullptr || old->items().empty()) return;
        const KeyPath inner = old->is_list() ? place / below(old->items().size()) : place;
        if (old->is_list() && below(4) == 0) return document_.duplicate(file, inner);
        if (document_.get(file, inner)->is_table()) edit_table(file, inner, *field.type.table);
    }

    Document& document_;
    std::mt19937 random_;
    const std::vector<std::pair<FileId, std::string_view>> files_{
        {den, "stages"},
        {{load::Kind::monster, "keeper"}, "monsters"},
        {{load::Kind::monster, "turret"}, "monsters"},
        {{load::Kind::pattern, "rain"}, "patterns"},
        {{load::Kind::path, "loop"}, "paths"},
        {{load::Kind::bullet, "drop"}, "bullets"}};
};

void begin_den(Document& document) {
    document.create(Starter::boss, "keeper");
    document.create(Starter::pattern, "rain");
    document.create(Starter::path, "loop");
    document.create(Starter::bullet, "drop");
    document.create_walls(den, 600, 900);
    document.set({load::Kind::monster, "keeper"}, {"phase", 0, "gun", 0, "pattern"}, "rain");
    document.set({load::Kind::pattern, "rain"}, {"bullet"}, "drop");
}

/// Returns the files that a replay of the stage would carry, or nothing if it has a fault.
std::optional<Folder> carried_files(load::Loader& loader, const load::Files& files) {
    load::Diagnostics faults;
    const std::optional<load::Loaded> loaded = loader.load_part(files, {{den.id}}, faults);
    if (!loaded) return {};
    const std::array stages{loaded->content->stages.find(den.id)};
    Folder carried;
    for (const NamedBytes& file : loaded->files_for_run(stages, {})) carried[file.name] = file.bytes;
    return carried;
}

}  // namespace

TEST_CASE("every save loads as the editor showed it, and undoing everything gives back the bytes",
          "[document]") {
    const unsigned seed = GENERATE(1U, 2U, 3U);
    const test::ScratchFolder mod;
    mod.write("stages/den.toml",
              "\xEF\xBB\xBF# A den.\r\nseconds = 20\r\n\r\n[[wave]]  # First.\r\nat = 1\r\nmonster = "
              "'turret'\r\npath = 'loop'\r\n\r\n[[wave]]\r\nat = 9\r\nmonster = 'keeper'");
    const Folder original = folder_bytes(mod.path());
    Document document = test::open_mod(mod);
    begin_den(document);
    load::Loader loader{app::decode_image_rows};
    RandomAuthor author{document, seed};
    int kept = 0;
    for (int edit = 1; edit <= 60; ++edit) {
        document.begin("Edit");
        author.edit();
        // Some keys do not go together, which the editor shows at once.
        const std::optional<Folder> shown = carried_files(loader, document.files());
        shown ? document.end() : document.cancel();
        if (!shown || ++kept % 4 != 0) continue;
        document.save();
        load::Diagnostics faults;
        const std::array mods{mod.path()};
        REQUIRE(carried_files(loader, load::Files::from_folders(test::source_folder() / "assets", mods,
                                                                faults)) == shown);
    }
    CHECK(kept >= 20);
    document.save();
    const Folder edited = folder_bytes(mod.path());
    while (document.undo_label() != nullptr) document.undo();
    document.save();
    CHECK(folder_bytes(mod.path()) == original);
    while (document.redo_label() != nullptr) document.redo();
    document.save();
    CHECK(folder_bytes(mod.path()) == edited);
}

TEST_CASE("a stage's copy has walls of its own, and removing it leaves the first whole", "[document]") {
    const test::ScratchFolder mod;
    Document document = test::open_mod(mod);
    document.create(Starter::stage, "den");
    document.create_walls(den, 600, 900);
    document.save();
    const Folder before = folder_bytes(mod.path());
    const FileId copy = document.duplicate_file(den, "lair");
    document.paint(copy, {.points = {{50, 50}}, .size = 9});
    CHECK(document.walls(copy)->mask().at(50, 50) == Wall::rock);
    CHECK(document.walls(den)->mask().at(50, 50) == Wall::none);
    document.save();
    document.remove_file(copy);
    document.save();
    CHECK(folder_bytes(mod.path()) == before);
    document.remove_file(den);
    document.discard();
    CHECK((document.exists(den) && !document.has_unsaved()));
}
