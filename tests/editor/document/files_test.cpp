#include "open_mod.hpp"
#include "support/catch.hpp"

namespace starwake::test {
namespace {

using editor::FileId;
using load::Kind;

const editor::Stroke fence_dab{.wall = Wall::fence, .points = {{10, 10}}, .size = 8};

}  // namespace

TEST_CASE("painting the game's walls copies their owner, and reverting takes both away", "[document]") {
    const ScratchFolder mod;
    editor::Document document = open_mod(mod);
    const FileId owner = GENERATE(FileId{Kind::monster, "carrier_bulkhead"}, FileId{Kind::stage, "stage1"});
    const FileId image = document.walls_file(owner).value();
    document.paint(owner, fence_dab);
    CHECK(document.is_in_mod(owner));
    CHECK(document.is_in_mod(image));
    document.remove_file(owner);
    CHECK_FALSE(document.is_in_mod(owner));
    CHECK_FALSE(document.is_in_mod(image));
}

TEST_CASE("a file that does not parse keeps the walls and the names that it may use", "[document]") {
    const ScratchFolder mod;
    editor::Document document = open_mod(mod);
    const FileId gate = document.create(editor::Starter::monster, "gate");
    document.create_walls(gate, 32, 32);
    const FileId image = document.walls_file(gate).value();
    document.set_text({Kind::monster, "twin"}, "walls = 'gate'\nhealth = ");

    CHECK_THROWS_WITH(document.rename_file(gate, "door"),
                      "Mend monsters/twin.toml first, so that the names in it can follow.");
    document.remove_file(gate);
    CHECK(document.is_in_mod(image));
}

TEST_CASE("a renamed file stays on the disk while its new name is in conflict", "[document]") {
    const ScratchFolder mod;
    mod.write("monsters/imp.toml", "sprite = 'faller'\n");
    editor::Document document = open_mod(mod);
    document.rename_file({Kind::monster, "imp"}, "elf");
    mod.write("monsters/elf.toml", "sprite = 'gunner'\n");
    document.save();
    CHECK(document.conflicts() == std::vector<FileId>{{Kind::monster, "elf"}});
    CHECK(std::filesystem::exists(mod.path() / "monsters/imp.toml"));
}

}  // namespace starwake::test
