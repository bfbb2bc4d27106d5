#include <starwake/load/pattern_file.hpp>

#include "comparison.hpp"
#include "support/catch.hpp"
#include "support/paths.hpp"

namespace starwake::test {
namespace {

void check_against_reference(const std::filesystem::path& file) {
    load::Diagnostics diagnostics;
    const auto program = load::read_bulletml(read_file(file), file.string(), diagnostics);
    INFO(file.string() << "\n" << diagnostics.text());
    REQUIRE(program);
    if (crashes_reference(file)) return;
    const std::string name = file.string();  // The parser keeps the pointer.
    BulletMLParserTinyXML parser{name.c_str()};
    parser.build();
    for (const auto& [rank, rand] : {std::pair{0.5, 0.5}, {0.0, 0.25}, {1.0, 0.9}, {0.3, 0.0}, {0.7, 0.37}}) {
        CAPTURE(rank, rand);
        pattern::PatternSandbox ours{*program, fixed_options(rank, rand)};
        ReferenceRun theirs{parser, rank, rand};
        CHECK(first_difference(ours, theirs, 240) == "");
    }
}

TEST_CASE("published patterns fire what they fire in libBulletML", "[corpus]") {
    const auto folder = corpus("bulletml");
    if (!folder) return;
    const std::vector<std::filesystem::path> files = bulletml_files(*folder);
    REQUIRE_FALSE(files.empty());
    for (const std::filesystem::path& file : files) check_against_reference(file);
}

TEST_CASE("the corners of BulletML agree with libBulletML") {
    const std::string mark =
        "<repeat><times>12</times><action><fire><direction type='relative'>0</direction>"
        "<speed type='relative'>0</speed><bullet/></fire><wait>3</wait></action></repeat>";
    const std::string turn =
        "<changeDirection><direction type='relative'>180</direction><term>20</term></changeDirection>";
    const std::string life = GENERATE_COPY(
        as<std::string>{}, "<action><wait>5</wait></action><action>" + mark + "</action>",
        "<action/><action><wait>0.29*100</wait></action><action>" + mark + "</action>",
        "<actionRef label='mark'/><action><wait>7</wait></action>",
        "<action>" + turn + mark + turn + mark + "</action>", "<action><vanish/>" + mark + "</action>",
        "<action><changeSpeed><speed>3</speed><term>0</term></changeSpeed><fire><speed "
        "type='sequence'>1</speed><bullet/></fire>" +
            mark + "</action>",
        "<action><accel><horizontal type='sequence'>0.1</horizontal><vertical "
        "type='relative'>$3</vertical><term>9</term></accel>" +
            mark + "</action>");
    const std::string type = GENERATE("vertical", "horizontal");
    const ScratchFolder folder;
    check_against_reference(
        folder.write("corner.xml", "<bulletml type='" + type +
                                       "'><action label='top'><repeat><times>4</times><action><fire>"
                                       "<direction type='sequence'>90</direction><bullet>" +
                                       life +
                                       "</bullet></fire></action></repeat>"
                                       "<fire><direction type='absolute'>45</direction><bullet>" +
                                       life +
                                       "</bullet></fire></action>"
                                       "<action label='mark'>" +
                                       mark + "</action></bulletml>"));
}

}  // namespace
}  // namespace starwake::test
