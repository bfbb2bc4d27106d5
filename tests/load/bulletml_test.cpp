#include "pattern_trace.hpp"

namespace starwake::load::pattern_test {
namespace {

std::string top(const std::string& body, const std::string& rest = "") {
    return "<bulletml><action label='top'>" + body + "</action>" + rest + "</bulletml>";
}

const std::string shot = "<fire><bullet/></fire>";

double value_of(const std::string& expression) {
    return traced(top("<fire><speed>" + expression + "</speed><bullet/></fire>"), 1).speeds.at(0);
}

TEST_CASE("expressions are ordinary arithmetic") {
    CHECK(value_of("7%4") == 3);
    CHECK(value_of("-(-2)") == 2);
    CHECK(value_of("1 + 2*3 - 8/4/2") == 6);
    CHECK(value_of("\r\n .5 + $RANK * -2.") == -0.5);
    CHECK(value_of("1/0") == 0);
    CHECK(value_of("$1 + $12") == 2);
    CHECK(value_of("max(sin(30), cos(180)) + min(floor(-1.5), abs(-3))") == -1.5);
    CHECK(value_of("($rank &lt; 1) + 2 * ($rank > 1)") == 1);
    CHECK(value_of("") == 0);
    CHECK(value_of(repeated("$rank+$rank*(", 31) + "1" + repeated(")", 31)) == 1);
    CHECK(traced(top("<wait>0.1*30</wait>" + shot), 9).ticks == Values{4});
}

TEST_CASE("BulletML's defaults") {
    const Trace first = traced(
        top("<fire><direction type='sequence'>9</direction><speed type='sequence'>9</speed><bullet/></fire>"),
        1);
    CHECK(first.directions == Values{180});
    CHECK(first.speeds == Values{1});
    CHECK(traced(top("<repeat><times>0</times><action>" + shot + "</action></repeat>"), 3).ticks ==
          Values{1});
    CHECK(traced(top("<fire><speed>2</speed><bullet><speed>3</speed></bullet></fire>"), 1).speeds ==
          Values{3});
}

TEST_CASE("BulletML as people save it") {
    const std::string text =
        "\xEF\xBB\xBF<?xml version='1.0' encoding='Shift_JIS'?>\r\n<!DOCTYPE bulletml SYSTEM "
        "'bulletml.dtd'>\r\n"
        "<!-- \x92\x65\x96\x8B -->\r\n" +
        top("<FireRef label='a'/>",
            "<fire label='a'><bullet/></fire>"
            "<fire label='a'><speed TYPE='Absolute'>2<!-- c --></speed><bullet label='Orb'/></fire>");
    CHECK(traced(text, 1).speeds == Values{2});
    CHECK(compiled(text).styles.at(0).name == "orb");
}

TEST_CASE("every fault in a BulletML file is reported with its line") {
    const std::string faults =
        refusal(top("\n<wiat>1</wiat>\n<wait>1+</wait>\n<actionRef label='tpo'/>\n<fire/>\n"
                    "<changeSpeed><speed type='absolut'>$foo</speed></changeSpeed>"));
    CHECK(mentions(faults, "p.xml:2: <wiat> cannot stand in <action>; did you mean \"wait\"?"));
    CHECK(mentions(faults, "p.xml:3: in \"1+\""));
    CHECK(mentions(faults, "p.xml:4: no <action> has the label \"tpo\"; did you mean \"top\"?"));
    CHECK(mentions(faults, "p.xml:5: <fire> needs a <bullet>"));
    CHECK(mentions(faults, "p.xml:6: <changeSpeed> needs a <term>"));
    CHECK(mentions(faults, "did you mean \"absolute\"?"));
    CHECK(mentions(faults, "$foo is unknown"));
    CHECK(mentions(refusal("<bulletml>\n<action>\n</bulletml>"), "p.xml:3: not valid XML"));
}

TEST_CASE("BulletML past a limit is refused") {
    CHECK(mentions(refusal(top(repeated("<action>", 50'000) + repeated("</action>", 50'000))), "100 deep"));
    CHECK(mentions(refusal(top("<wait>" + repeated("(", 1000) + "</wait>")), "32 deep"));
    CHECK(mentions(refusal(top("<wait>1" + repeated("+1", 1000) + "</wait>")), "2000 bytes"));
    CHECK(mentions(refusal(top(std::string(1 << 20, ' '))), "limit of 1 MiB"));
    CHECK(mentions(refusal(top("", repeated("<action label='top'/>", 256))), "256 top actions"));
    CHECK(mentions(refusal(top("<actionRef label='top'>" + repeated("<param/>", 65) + "</actionRef>")),
                   "64 param"));
}

TEST_CASE("runaway scripts are stopped") {
    const std::string often = "<repeat><times>1e30</times><action>";
    const std::string body = GENERATE_COPY(
        as<std::string>{}, "<actionRef label='top'/>", "<actionRef label='top'/><wait>1</wait>",
        often + often + "</action></repeat></action></repeat>", often + shot + "</action></repeat>");
    const Trace trace = traced(top(body), 3);
    CHECK(trace.met_limit);
    CHECK(trace.ticks.size() <= 20'000);
    const std::string twice = repeated("<fire><bulletRef label='b'/></fire>", 8);
    CHECK(traced(top(twice, "<bullet label='b'><action>" + twice + "</action></bullet>"), 7).met_limit);
}

TEST_CASE("an action may end by calling itself for ever") {
    const Trace trace = traced(
        top("<actionRef label='a'><param>0</param></actionRef><vanish/>",
            "<action label='a'><fire><direction>$1</direction><speed>60</speed><bullet/></fire><wait>1</wait>"
            "<actionRef label='a'><param>$1+1</param></actionRef></action>"),
        10'001);
    CHECK_FALSE(trace.met_limit);
    CHECK(trace.directions.back() == (180 + 10'000) % 360);
}

TEST_CASE("huge values do not overflow") {
    const std::string huge = GENERATE("1e300*1e300", "-1e300");
    const std::string value = " type='sequence'>" + huge;
    const Trace trace =
        traced(top("<repeat><times>900</times><action><changeSpeed><speed" + value +
                   "</speed><term>2</term></changeSpeed>"
                   "<accel><horizontal" +
                   value + "</horizontal><term>" + huge + "</term></accel><changeDirection><direction" +
                   value + "</direction><term>" + huge + "</term></changeDirection><fire><speed" + value +
                   "</speed><bullet/></fire><wait>1</wait></action></repeat>"),
               1000);
    REQUIRE(trace.ticks.size() == 900);
    CHECK(std::hypot(trace.xs[9] - trace.xs[8], trace.ys[9] - trace.ys[8]) == Approx(64).margin(0.02));
}

}  // namespace
}  // namespace starwake::load::pattern_test
