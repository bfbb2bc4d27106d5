// The input is one BulletML expression, used for every sort of value.

#include <fmt/format.h>

#include "harness.hpp"

extern "C" int LLVMFuzzerTestOneInput(const std::uint8_t* data, std::size_t size) {
    constexpr std::string_view document = R"(<bulletml>
<action label="top"><actionRef label="a"><param>{0}</param><param>-3</param></actionRef></action>
<action label="a"><repeat><times>{0}</times><action>
  <fire><direction type="sequence">{0}</direction><speed>{0}</speed><bullet><action>
    <changeDirection><direction>{0}</direction><term>{0}</term></changeDirection>
    <changeSpeed><speed type="relative">{0}</speed><term>3</term></changeSpeed>
    <accel><horizontal>{0}</horizontal><vertical type="sequence">{0}</vertical><term>{0}</term></accel>
  </action></bullet></fire>
  <wait>1</wait><wait>{0}</wait>
</action></repeat></action></bulletml>)";
    const std::string expression = fmt::format("<![CDATA[{}]]>", starwake::fuzz::text_of(data, size));
    starwake::fuzz::read_and_rehearse(fmt::format(document, expression), "fuzz.xml");
    return 0;
}
