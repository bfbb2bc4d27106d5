#include <cmath>
#include <random>

#include "document/png_rows.hpp"
#include "open_mod.hpp"
#include "support/catch.hpp"
#include "support/paths.hpp"

using namespace starwake;
using namespace starwake::editor;
using test::open_mod;

namespace {

const FileId cave{load::Kind::stage, "cave"};
const Stroke dab{.points = {{100, 100}}, .size = 20};

load::Loaded loaded_from(const load::Files& files) {
    load::Diagnostics faults;
    const auto loaded =
        load::Loader{app::decode_image_rows}.load(files, load::WantedWalls::of({"cave"}), faults);
    INFO(faults.text());
    REQUIRE(loaded);
    return loaded.value_or(load::Loaded{});
}

WallMask cave_walls(const load::Loaded& loaded) {
    return *std::ranges::find(loaded.content->stages.all, "cave", &StageDef::id)->walls;
}

}  // namespace

TEST_CASE("a mod made from nothing loads, saves and is undone to nothing", "[document]") {
    const test::ScratchFolder mod, elsewhere;
    Document document = open_mod(mod);
    for (int starter = 0; starter <= static_cast<int>(Starter::pickup); ++starter)
        document.create(static_cast<Starter>(starter), "Cave!");
    document.create_walls(cave, 250, 901);
    document.paint(cave, {.tool = Stroke::Tool::ellipse,
                          .points = {{9, 9}, {99, 301}},
                          .size = 3,
                          .filled = false,
                          .mirror = true});
    document.paint(cave, {.tool = Stroke::Tool::flood, .wall = Wall::soft, .points = {{50, 150}}});
    document.append(cave, {"wave"},
                    Value::table({{"monster", "cave"}, {"map", Value::list({50, 100})}, {"count", 3}}));
    document.resize_walls(cave, 1001);
    document.rename_file({load::Kind::monster, "cave"}, "Bat");
    const FileId sprite = document.import_file(elsewhere.write("My Ship.png", platform::encode_png({4, 4})));
    CHECK(std::filesystem::exists(document.files().paths(load::Kind::sprite).at(sprite.id)));
    CHECK(*document.get(cave, {"wave", 0}) == parse_value("{ monster = 'bat', map = [50, 200], count = 3 }"));
    CHECK(document.walls(cave)->pixels().at(50, 250) == Wall::soft);
    CHECK(document.walls(cave)->pixels().at(200, 250) == Wall::none);
    const load::Loaded unsaved = loaded_from(document.files());
    CHECK(unsaved.wave_arrivals("cave", 0).size() == 3);
    document.save();
    CHECK(document.poll().empty());
    CHECK(cave_walls(loaded_from(open_mod(mod).files())) == cave_walls(unsaved));
    while (document.undo_label() != nullptr) document.undo();
    document.save();
    CHECK(std::filesystem::is_empty(mod.path()));
}

TEST_CASE("undoing and redoing give back the bytes, and a merged or cancelled drag is one step or none",
          "[document]") {
    const test::ScratchFolder mod;
    Document document = open_mod(mod);
    const FileId stage{load::Kind::stage, "stage5"};
    std::vector<std::string> texts{document.text(stage)->text()};
    std::mt19937 random{3};
    for (int step = 0; step < 20; ++step) {
        for (int move = 0; move < 2; ++move) {
            document.begin("Drag", std::to_string(step));
            document.set(stage, {"wave", random() % 9, "at"}, 1000 + step * 2 + move);
            document.end();
        }
        texts.push_back(document.text(stage)->text());
        document.begin("Drag");
        document.erase(stage, {"wave", 0});
        document.cancel();
    }
    for (std::size_t i = texts.size() - 1; i-- > 0;)
        CHECK((document.undo().size() == 1 && document.text(stage)->text() == texts[i]));
    CHECK_FALSE((document.has_unsaved() || document.is_in_mod(stage)));
    for (std::size_t i = 1; i < texts.size(); ++i)
        CHECK((document.redo().size() == 1 && document.text(stage)->text() == texts[i]));
}

TEST_CASE("a brush takes the pixels within its radius, and the others keep their colours", "[document]") {
    const test::ScratchFolder mod;
    gfx::Bitmap picture{120, 130};
    for (std::size_t i = 0; i < picture.pixels.size(); ++i)
        picture.pixels[i] = {200, 200, static_cast<std::uint8_t>(i), 77};
    const std::string original = platform::encode_png(picture);
    const auto path = mod.write("stages/cave.png", original);
    mod.write("stages/cave.toml", "");
    Document document = open_mod(mod);
    CHECK(document.paint(cave, dab) == editor::PixelRect{90, 90, 110, 110});
    document.save();
    const gfx::Bitmap saved = platform::decode_image(test::read_file(path));
    for (int i = 0; i < 120 * 130; ++i) {
        const int x = i % 120, y = i / 120;
        if (std::hypot(x - 99.5, y - 99.5) < 10) picture.pixels[i] = {255, 0, 0, 255};
    }
    CHECK(saved.pixels == picture.pixels);
    document.undo();
    document.save();
    CHECK(test::read_file(path) == original);
}

TEST_CASE("a change made outside is taken up, and never overwritten unasked", "[document]") {
    const test::ScratchFolder mod;
    const auto path = mod.write("stages/cave.toml", "seconds = 1\n");
    Document document = open_mod(mod);
    mod.write("stages/cave.toml", "seconds = 2\n");
    CHECK(document.poll() == std::vector{cave});
    CHECK(document.get(cave, {"seconds"})->integer() == 2);
    document.set(cave, {"seconds"}, 3);
    mod.write("stages/cave.toml", "seconds = 4\n");
    document.save();
    CHECK(document.conflicts() == std::vector{cave});
    CHECK(test::read_file(path) == "seconds = 4\n");
    const Keep keep = GENERATE(Keep::mine, Keep::theirs);
    document.resolve(cave, keep);
    document.save();
    CHECK(test::read_file(path) == (keep == Keep::mine ? "seconds = 3\n" : "seconds = 4\n"));
    CHECK_FALSE(document.has_unsaved());
}

TEST_CASE("unsaved work comes back, but not to a second editor while the first runs", "[document]") {
    const test::ScratchFolder mod;
    mod.write("stages/cave.toml", "seconds = 1\n");
    {
        Document first = open_mod(mod);
        first.set(cave, {"seconds"}, 2);
        first.create_walls(cave, 600, 900);
        first.paint(cave, dab);
        CHECK(open_mod(mod).recovered().empty());
    }
    mod.write("stages/cave.toml", "seconds = 5\n");
    const Document second = open_mod(mod);
    REQUIRE(second.recovered().size() == 2);
    CHECK(second.get(cave, {"seconds"})->integer() == 2);
    CHECK(second.walls(cave)->mask().at(100, 100) == Wall::rock);
    CHECK(second.conflicts() == std::vector{cave});
}

TEST_CASE("a full disk and a broken file give errors and lose nothing", "[document]") {
    const test::ScratchFolder mod;
    mod.write("stages/cave.toml", "a = 1\nb = [");
    Document document =
        open_mod(mod, {app::decode_image_rows, [](const auto&, auto) { throw Failure{"the disk is full"}; }});
    CHECK_THROWS_AS(document.set(cave, {"a"}, 2), UserError);
    CHECK(document.text(cave)->text() == "a = 1\nb = [");
    const FileId path = document.create(Starter::path, "Loop");
    CHECK_THROWS_AS(document.save(), UserError);
    CHECK(document.is_unsaved(path));
    CHECK_FALSE(document.journal_fault().empty());
}

TEST_CASE("painting keeps all 16 bits of the other pixels", "[document]") {
    std::vector<document::DeepColour> row{0x0102'0304'0506'0708, 0xF1F2'F3F4'F5F6'F7F8,
                                          0x1112'1314'1516'FFFF};
    const std::string deep = document::write_png({3, 1, true}, [&](const auto& write) { write(0, row); });
    WallImage image{std::make_shared<const std::string>(deep), WallImage::Use::monster,
                    app::decode_image_rows};
    image.paint(Stroke{.wall = Wall::fence, .points = {{1.5, 0.5}}});
    row[1] = 0x0000'0000'FFFF'FFFF;
    std::vector<document::DeepColour> saved;
    document::read_deep_png(image.encode(app::decode_image_rows),
                            [&](int, auto colours) { saved.assign(colours.begin(), colours.end()); });
    CHECK(saved == row);
}
