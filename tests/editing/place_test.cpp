#include <starwake/view/layout.hpp>

#include <fmt/format.h>

#include <random>

#include "desk.hpp"
#include "placing/arranger.hpp"
#include "support/catch.hpp"

namespace starwake::test {
namespace {

using editor::StageView;
using gfx::Point;

/// The stage scrolls a px a tick, and the playhead is at 20 s, where the field's top is at -1200.
class PlaceDesk : public Desk {
public:
    explicit PlaceDesk(const Home& home, const std::string& lists = {}) : Desk{with_stage(home, lists)} {
        state->seek({1200});
        key("V");
    }

    std::string text() const { return state->document.text(state->stage_file())->text(); }
    std::string toml(const editor::KeyPath& path) const {
        const editor::Value* value = state->document.get(state->stage_file(), path);
        return value != nullptr ? to_toml(*value) : "unset";
    }

    /// Searches the palette, and returns where the first picture under this title is.
    Point tile(std::string_view search, std::string_view shelf) {
        click("Search");
        type(search);
        return {place_of("Notice").x - 20, place_of(shelf).y + 45};
    }

    /// Returns where the game has its monsters at this time, in stage space.
    std::vector<Point> monsters_at(Ticks clock) {
        state->seek({clock});
        settle();
        REQUIRE(state->is_current());
        const sim::World& world = state->live.take()->world;
        std::vector<Point> places;
        for (const sim::Slot slot : world.monsters.slots())
            places.push_back(editor::field_to_stage(*state->stage(), clock,
                                                    view::to_point(world.monsters.position(slot))));
        return places;
    }

private:
    static const Home& with_stage(const Home& home, const std::string& lists) {
        home.scratch.write("cave/stages/cave.toml", "seconds = 60\nscroll_speed = 60\n" + lists);
        return home;
    }
};

bool is_near(Point a, Point b, float slack = 1) {
    UNSCOPED_INFO(a.x << ", " << a.y << " against " << b.x << ", " << b.y);
    return std::hypot(a.x - b.x, a.y - b.y) <= slack;
}

constexpr const char* two_waves = R"(wave = [
    { at = 18, monster = "faller", x = 100 }, # first
    { at = 16, monster = "faller", x = 200, count = 2, step = [60, 0] },
]
)";

}  // namespace

TEST_CASE("a rider is met exactly where it was put, and after every drag", "[place]") {
    const Home home;
    PlaceDesk desk{home,
                   "scroll = [{ at = 2, seconds = 1, speed = 173 }, { at = 5, seconds = 9, speed = 31 }]\n"};
    const bool painted = GENERATE(false, true);
    const float top = std::round(editor::field_top(*desk.state->stage(), 1200) / 10) * 10;
    if (painted) {
        desk.key("B");
        desk.click(desk.at(20, top + 200));
    }
    Point place{200, top + 300};
    desk.drag({desk.tile("turret", "On walls and ground"), desk.at(place.x, place.y)});
    CHECK((desk.toml({"wave", 0, "map"}) != "unset") == painted);
    std::mt19937 random{1};
    for (int round = 0; round < 4; ++round) {
        REQUIRE(is_near(desk.monsters_at(1200).at(0), place));
        const Point next{place.x + 50, top + 150 + 10 * static_cast<float>(random() % 35)};
        desk.drag({desk.at(place.x, place.y), desk.at(next.x, next.y)});
        place = next;
    }
}

TEST_CASE("a flier comes in at its place on the strip, or is at its place in the preview", "[place]") {
    const Home home;
    PlaceDesk desk{home};
    desk.click(desk.tile("faller", "Fliers"));
    desk.click(desk.at(150, -1000));
    CHECK(desk.toml({"wave", 0}) == R"({ at = 16.25, monster = "faller", x = 150 })");
    desk.key("Ctrl+Z");
    desk.click(desk.at(400, -900, StageView::preview));
    CHECK(desk.toml({"wave", 0, "y"}) == "unset");
    CHECK(is_near(desk.monsters_at(1200).at(0), {400, -900}, 3));
    desk.drag({desk.at(400, -900, StageView::preview), desk.at(300, -800, StageView::preview)});
    CHECK(is_near(desk.monsters_at(1200).at(0), {300, -800}, 4));
}

TEST_CASE("a monster that flies across comes from the nearer side", "[place]") {
    const Home home;
    PlaceDesk desk{home};
    desk.drag({desk.tile("crosser", "Fliers"), desk.at(500, -1000)});
    CHECK(desk.toml({"wave", 0, "mirror"}) == "true");
    CHECK(desk.toml({"wave", 0, "x"}) == "625");
    CHECK(desk.state->live.diagnostics().all().empty());
}

TEST_CASE("a boss holds the clock and is announced, in one step", "[place]") {
    const Home home;
    PlaceDesk desk{home};
    desk.drag({desk.tile("cerberus", "Bosses"), desk.at(300, -1000)});
    const StageDef& stage = *desk.state->stage();
    CHECK(stage.arrivals.at(0).hold);
    CHECK(stage.notices.at(0).style == NoticeStyle::warning);
    CHECK(stage.notices.at(0).at + stage.notices.at(0).ticks == stage.arrivals.at(0).at);
    desk.key("Ctrl+Z");
    CHECK_FALSE(desk.state->document.has_unsaved());
}

TEST_CASE("every one of the game's monsters can be placed in a new stage, which still loads", "[place]") {
    namespace placing = editor::placing;
    const Home home;
    PlaceDesk desk{home};
    editor::Workbench bench{*desk.state};
    placing::Arranger arranger{bench};
    std::size_t placed = 0;
    for (const placing::Shelf& shelf : placing::shelves_of(*desk.state->catalogue(), *desk.state)) {
        for (const placing::Stamp& stamp : shelf.stamps) {
            if (stamp.sort != placing::Sort::wave) continue;
            placed +=
                arranger.add("Place", placing::pieces_from(stamp, *desk.state, {300, -1000}, {})) ? 1 : 0;
        }
    }
    CHECK(placed == desk.state->catalogue()->monsters.all.size());
    load::Diagnostics faults;
    load::Loader{desk.state->environment.host.decode_image}.load(desk.state->document.files(),
                                                                 load::WantedWalls::none(), faults);
    CHECK(faults.text() == std::string{});
}

TEST_CASE("each act on several waves is one step, and keeps the file's comments", "[place]") {
    const Home home;
    PlaceDesk desk{home, two_waves};
    const std::string before = desk.text();
    const auto check_after = [&](const std::function<void()>& act, const editor::KeyPath& path,
                                 const char* wanted) {
        desk.drag({desk.at(20, -1160), desk.at(400, -900)});
        REQUIRE(desk.state->selection.size() == 2);
        act();
        CHECK(desk.toml(path) == wanted);
        CHECK(desk.state->is_current());
        desk.key("Ctrl+Z");
        CHECK(desk.text() == before);
    };
    check_after([&] { desk.key("H"); }, {"wave", 1, "step"}, "[-60, 0]");
    check_after([&] { desk.key("H"); }, {"wave", 0, "x"}, "500");
    check_after([&] { desk.key("Delete"); }, {"wave", 0}, "unset");
    check_after([&] { desk.key("Ctrl+D"); }, {"wave", 3, "at"}, "17");
    check_after([&] { desk.at_once([&] { desk.key("Right"), desk.key("Right"); }); }, {"wave", 1, "x"},
                "220");
    check_after([&] { desk.key("Shift+Up"); }, {"wave", 1, "at"}, "16.02");
    check_after([&] { desk.drag({desk.at(100, -1105), desk.at(150, -1105)}); }, {"wave", 1, "x"}, "250");
    check_after(
        [&] {
            desk.key("Ctrl+C");
            desk.move(desk.at(300, -800));
            desk.key("Ctrl+V");
        },
        {"wave", 2, "x"}, "200");
    check_after(
        [&] {
            desk.click(desk.at(100, -1105), input::MouseButton::second);
            desk.click("Duplicate");
        },
        {"wave", 2, "at"}, "19");
}

TEST_CASE("a drag that is given up changes nothing", "[place]") {
    const Home home;
    PlaceDesk desk{home, two_waves};
    desk.move(desk.at(100, -1105));
    desk.button(true);
    desk.move(desk.at(300, -900));
    desk.key("Escape");
    desk.button(false);
    CHECK_FALSE(desk.state->document.has_unsaved());
}

TEST_CASE("handles and presets shape a wave", "[place]") {
    const Home home;
    PlaceDesk desk{home, two_waves};
    desk.click(desk.at(100, -1105));
    desk.drag({desk.at(139, -1105), desk.at(280, -1105)});
    CHECK(desk.toml({"wave", 0, "count"}) == "4");
    CHECK(desk.toml({"wave", 0, "step"}) == "[60, 0]");
    desk.key("Ctrl+Z");
    desk.click("Single");
    desk.click("Ring");
    CHECK(desk.state->stage()->arrivals.size() == 2 + 8);
    desk.click(desk.at(400, -1105), input::MouseButton::second);
    desk.click("Add a member here");
    CHECK(desk.toml({"wave", 0, "formation", 8, 0}) == "300");
    desk.click(desk.at(400, -1105), input::MouseButton::second);
    desk.click("Remove this member");
    CHECK(desk.toml({"wave", 0, "formation", 8}) == "unset");
}

TEST_CASE("a drawn path is flown through its points, and its handles move them", "[place]") {
    const Home home;
    const bool mirrored = GENERATE(false, true);
    PlaceDesk desk{
        home,
        fmt::format("wave = [{{ at = 19, monster = 'faller', x = 100, y = 0, mirror = {} }}]\n", mirrored)};
    const auto end_of_leg = [&](std::size_t legs) {
        Ticks clock = 1140;
        const PathDef& path = desk.state->content()->paths[desk.state->stage()->arrivals.at(0).path];
        for (std::size_t i = 0; i < legs; ++i) clock += path.legs.at(i).ticks;
        const Point place = desk.monsters_at(clock).at(0) + Point{0, static_cast<float>(clock - 1140)};
        desk.state->seek({1200});
        desk.settle();
        return place;
    };
    desk.click(desk.at(100, -1140));
    desk.key("T");
    desk.click(desk.at(200, -900));
    desk.click(desk.at(400, -1000));
    desk.key("Enter");
    CHECK(is_near(end_of_leg(1), {200, -900}));
    CHECK(is_near(end_of_leg(2), {400, -1000}));
    desk.drag({desk.at(400, -1000), desk.at(450, -950)});
    CHECK(is_near(end_of_leg(2), {450, -950}));
    desk.key("Ctrl+Z");
    desk.key("Ctrl+Z");
    CHECK_FALSE(desk.state->document.has_unsaved());
}

TEST_CASE("dragging a path of the game's copies it into the mod, or into the wave", "[place]") {
    const Home home;
    PlaceDesk desk{home,
                   "wave = [{ at = 19, monster = 'faller', x = 100, y = 0, path = 'rift_curl' },\n"
                   "        { at = 15, monster = 'faller', x = 500, y = 0 }]\n"};
    desk.click(desk.at(100, -1140));
    desk.drag({desk.at(392, -1062), desk.at(400, -1140)});
    const editor::FileId curl{load::Kind::path, "rift_curl"};
    CHECK(desk.state->document.is_in_mod(curl));
    // A handle snaps to 5 px, which is a degree at this distance.
    CHECK(std::abs(desk.state->document.get(curl, {"move", 0, "heading"})->number() - 90) <= 1);
    desk.click(desk.at(500, -900));
    desk.drag({desk.at(500, -750), desk.at(380, -750)});
    CHECK(desk.toml({"wave", 1, "velocity"}) == "[-2, 2.5]");
    CHECK_FALSE(desk.state->document.is_in_mod({load::Kind::monster, "faller"}));
}

TEST_CASE("events and landmarks are placed, dragged and deleted", "[place]") {
    const Home home;
    PlaceDesk desk{home};
    const auto [button, list, words] =
        GENERATE(table<std::string, std::string, std::string>({{"Notice", "notice", "Good luck"},
                                                               {"Warning", "notice", "Danger"},
                                                               {"Trigger", "trigger", ""},
                                                               {"", "scroll", ""}}));
    const Point corner{desk.place_of("Notice").x, desk.place_of("Trigger").y};
    desk.drag({list == "scroll"    ? corner
               : list == "trigger" ? Point{desk.place_of("Warning").x, corner.y}
                                   : desk.place_of(button),
               desk.at(300, -900)});
    CHECK(desk.toml({list, 0, "at"}) == "15");
    CHECK(desk.shows(words));
    CHECK(desk.state->is_current());
    if (list != "scroll") {
        desk.drag({desk.at(580, -892), desk.at(580, -952)});
        CHECK(desk.toml({list, 0, "at"}) == "16");
    }
    desk.key("Delete");
    CHECK(desk.toml({list, 0}) == "unset");
    desk.drag({desk.tile("rift_fossil", "Landmarks"), desk.at(200, -850)});
    CHECK(desk.toml({"landmark", 0, "x"}) == "200");
    CHECK(desk.state->is_current());
}

TEST_CASE("the timeline moves a wave, and stretches its gap", "[place]") {
    const Home home;
    PlaceDesk desk{home, "wave = [{ at = 10, monster = 'faller', count = 11, gap = 1 }]\n"};
    const Point bar = desk.place_of("faller");
    const float second = (desk.place_of("0:50").x - desk.place_of("0:40").x) / 10;
    desk.drag({bar, bar + Point{5 * second, 0}});
    CHECK(std::abs(desk.state->stage()->arrivals.at(0).at - 900) <= 6);
    // The bar ends a little after its last monster.
    Point edge{desk.place_of("0:20").x + 4 * second, bar.y};
    for (int i = 0; i < 200 && desk.rig.context.wishes.pointer != input::PointerShape::resize_across; ++i)
        desk.move(edge = edge + Point{3, 0});
    desk.drag({edge, edge + Point{10 * second, 0}});
    CHECK(std::abs(desk.state->document.get(desk.state->stage_file(), {"wave", 0, "gap"})->number() - 2) <
          0.03);
}

TEST_CASE("a boss is dragged through its own hold on the timeline, and its warning follows", "[place]") {
    const Home home;
    PlaceDesk desk{home,
                   "wave = [{ at = 20, monster = 'cerberus', hold = true, count = 2, gap = 15 }]\n"
                   "notice = [{ at = 17, seconds = 3, text = 'Dog', style = 'warning' }]\n"};
    const float second = (desk.place_of("0:10").x - desk.place_of("0:00").x) / 10;
    const Point bar = desk.place_of("cerberus");
    desk.drag({bar, bar + Point{4 * second, 0}});
    const StageDef& stage = *desk.state->stage();
    CHECK(std::abs(stage.arrivals.at(0).at - 24 * ticks_per_second) <= ticks_per_second / 2);
    CHECK(stage.notices.at(0).at + stage.notices.at(0).ticks == stage.arrivals.at(0).at);
}

TEST_CASE("the stage's end is dragged", "[place]") {
    const Home home;
    PlaceDesk desk{home};
    desk.key("End");
    desk.drag({desk.at(300, -3600), desk.at(300, -3300)});
    CHECK(desk.toml({"seconds"}) == "55");
    desk.key("Ctrl+Z");
    CHECK_FALSE(desk.state->document.has_unsaved());
}

}  // namespace starwake::test
