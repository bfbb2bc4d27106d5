#include "pattern_trace.hpp"
#include "support/paths.hpp"

namespace starwake::load::pattern_test {
namespace {

TEST_CASE("each form has its shape") {
    CHECK(traced("", 61).ticks == Values{1, 31, 61});
    CHECK(traced("form='ring'\ncount=4", 1).directions == Values{180, 270, 0, 90});
    CHECK(traced("FORM='Fan'\ncount=3.0\nspread=40", 1).directions == Values{160, 180, 200});
    CHECK(traced("form='fan'\ncount=2\nangle=4", 1).directions == Values{178, 190});
    CHECK(traced("spread=40", 1).directions == Values{180});
    CHECK(traced("form='spiral'\nvolleys=2\nspin=10", 13).directions == Values{180, 190, 200, 210});
    CHECK(traced("form='burst'\nvolleys=3", 58).ticks == Values{1, 7, 13, 58});
    CHECK(traced("form='line'\ncount=3\nwidth=100", 1).xs == Values{350, 300, 250});
}

TEST_CASE("a volley's bullets can be stacked, moved, mirrored and left out") {
    CHECK(traced("stack=3\nspeed=2", 1).speeds == Values{2, 2.5, 3});
    CHECK(traced("direction='up'\nradius=20\ny=5", 1).ys == Values{85});
    CHECK(traced("sway=10\nsway_volleys=4\nevery=1", 4).directions == Values{180, 190, 180, 170});
    CHECK(traced("count=4\ngap=0\nbend='$i'\nwhen='$i<$pick'\npick=2", 1).directions == Values{180, 181});
    const Trace pair = traced("x=500\nmirror=true\nangle=5", 1);
    CHECK(pair.xs == Values{800, -200});
    CHECK(pair.directions == Values{230, 130});
}

TEST_CASE("an angle is drawn once for a volley, and jitter for each bullet") {
    const Values ring = traced("form='ring'\ncount=2\nangle='$rand*90'", 1).directions;
    CHECK(std::abs(ring[0] - ring[1]) == Approx(180));
    const Values loose = traced("count=200\ngap=0\njitter=5", 1).directions;
    CHECK(std::ranges::min(loose) == Approx(175.25).margin(0.25));
    CHECK(std::ranges::max(loose) == Approx(184.75).margin(0.25));
}

TEST_CASE("numbers differ by difficulty") {
    const std::string text = "count={easy=0, normal=3, hard=7}\nspeed={easy=1, hard='2+$rank'}";
    CHECK(traced(text, 1, 0).speeds.empty());
    CHECK(traced(text, 1).speeds == Values(3, 1.75));
    CHECK(traced(text, 1, 1).speeds == Values(7, 3));
}

TEST_CASE("layers run side by side and steps in turn") {
    CHECK(traced("layer=[{every=4}, {delay=1, every=5, repeat=2}]", 13).ticks == Values{1, 2, 5, 7, 9, 13});
    const Trace steps = traced("pause=1\nstep=[{pause=0}, {wait=3}, {repeat=2, every=2, spin=1}]", 14);
    CHECK(steps.ticks == Values{1, 4, 6, 9, 12, 14});
    CHECK(steps.directions == Values{180, 180, 181, 180, 182, 183});
}

TEST_CASE("bullets change, and then fire") {
    const std::string one = "repeat=1\nspeed=2\n";
    const std::string mark = "split={direction='heading'}";
    CHECK(traced(one + "then={speed=0, over=4, hold=9," + mark + "}", 99).ys == Values{100, 105});
    CHECK(traced(one + "then={curve=2, over=10," + mark + "}", 99).directions == Values{180, 200});
    CHECK(traced(one + "direction=90\nthen={home=3, over=5," + mark + "}", 99).directions == Values{90, 105});
    CHECK(traced(one + "then={angle=-30," + mark + "}", 99).directions == Values{180, 150});
    CHECK(traced(one + "then={drift=[1, 0], hold=11," + mark + "}", 99).xs == Values{300, 310});
    CHECK(traced(one + "then={after=2, repeat=3, fire={}}", 99).ticks == Values{1, 4, 6, 8});
    CHECK(traced(one + "then=[{vanish=true}, {fire={}}]", 99).ticks == Values{1});
    CHECK(traced(one + "mirror=true\nthen={curve=2, over=5," + mark + "}", 99).directions ==
          Values{180, 180, 190, 170});
    CHECK(
        traced(one + "count=2\nthen.split.then={after='$angle+7', split={speed='$pick'}}\npick='4+$rank'", 99)
            .speeds == Values{2, 2, 3, 3, 4.5, 4.5});
}

TEST_CASE("kinds of bullet take turns, and are inherited") {
    const pattern::Program program = compiled("bullet=['A', 'b']\nevery=1\nthen={after=1, fire={}}");
    pattern::PatternSandbox sandbox{program, {}};
    for (int i = 0; i < 3; ++i) sandbox.step();
    std::string names;
    for (const auto& bullet : sandbox.bullets()) names += program.styles.at(bullet.style).name;
    CHECK(names == "abaa");
}

TEST_CASE("an emitter's turn reaches its bullets, and a finished emitter keeps the beat") {
    const pattern::Program program = compiled("direction=10\nrepeat=1\npause=5\nthen={direction=0}");
    pattern::Script script = pattern::start_emitter(program);
    script.turn = quarter_turn;
    script.mirrored = true;
    Rng rng;
    pattern::Volley volley;
    pattern::Context context{{}, rng, volley};
    int ticks = 1;
    while (run(script, program, {}, {}, context) == pattern::Status::running) ++ticks;
    CHECK(ticks == 5);
    CHECK(volley.bullets.at(0).direction.raw() == Approx(Angle::degrees(80).raw()).margin(2));
    pattern::Script bullet = start_bullet(volley.bullets[0], volley);
    while (run(bullet, program, {}, {}, context) == pattern::Status::running) continue;
    CHECK(bullet.velocity == Vec2{3, 0});
}

TEST_CASE("every fault in a TOML pattern is reported with its line") {
    const std::string faults = refusal(
        "form='rign'\ncuont=3\nspeed=nan\nangle='$i'\nevery=0\ndirection='dwon'\nx={hard=1}\nthen={home=1, "
        "curve=1}");
    CHECK(mentions(faults, "p.TOML:1: \"form\" must be one of"));
    CHECK(mentions(faults, "p.TOML:2: unknown key \"cuont\"; did you mean \"count\"?"));
    CHECK(mentions(faults, "p.TOML:3: \"speed\" must be from -64 to 64"));
    CHECK(mentions(faults, "p.TOML:4: in \"$i\": $i is unknown here"));
    CHECK(mentions(faults, "for ever within one tick"));
    CHECK(mentions(faults, "did you mean \"down\"?"));
    CHECK(mentions(faults, "p.TOML:7: \"x\" needs a value for normal"));
    CHECK(mentions(faults, "p.TOML:8: a bullet turns in one way"));
}

TEST_CASE("TOML is read as people save it, within limits") {
    CHECK(traced("\xEF\xBB\xBF# " + repeated("[.", 99) + "\r\nSpeed = 2\r\n", 1).speeds == Values{2});
    CHECK(traced("step=[" + repeated("{},", 1999) + "]", 1).ticks == Values{1});
    CHECK(mentions(refusal("step=[" + repeated("{},", 2000) + "]"), "limit of 2000"));
    CHECK(mentions(refusal("speed=1\nSPEED=2"), "given twice"));
    CHECK(mentions(refusal("speed=1\ncount=="), "p.TOML:2: "));
    CHECK(mentions(refusal("\n" + repeated("a.", 200'000) + "a=1"), "p.TOML:2: nested over the limit"));
    CHECK(mentions(refusal("[" + repeated("\",\".'='.", 50'000) + "a]"), "nested over the limit"));
    CHECK(mentions(refusal("a=" + repeated("[", 200'000)), "nested over the limit"));
    CHECK(mentions(refusal(std::string((1 << 20) + 1, '\n')), "limit of 1 MiB"));
}

TEST_CASE("the manual's patterns run") {
    const std::string manual = test::read_file(test::source_folder() / "docs/patterns.md");
    const std::string fence = "```toml";
    REQUIRE(manual.find(fence) != std::string::npos);
    for (std::size_t at = manual.find(fence); at != std::string::npos; at = manual.find(fence, at)) {
        at += fence.size();
        const std::string example = manual.substr(at, manual.find("```", at) - at);
        CHECK_FALSE(traced(example, 200).ticks.empty());
    }
}

}  // namespace
}  // namespace starwake::load::pattern_test
