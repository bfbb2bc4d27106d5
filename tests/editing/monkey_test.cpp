#include <starwake/load/file_names.hpp>

#include "form_desk.hpp"
#include "support/catch.hpp"

namespace starwake::test {
namespace {

std::map<std::string, std::string> files_of_mod(const editor::Document& document) {
    std::map<std::string, std::string> files;
    for (const load::Kind kind : load::all_kinds) {
        for (const auto& [id, file] : document.files().all(kind)) {
            if (file.from_mod)
                files[file.name] = load::is_definition(kind) ? document.text({kind, id})->text() : "";
        }
    }
    return files;
}

template <typename Items>
const auto& one_of(const Items& items, Rng& rng) {
    return *std::next(items.begin(), rng.between(0, static_cast<int>(items.size()) - 1));
}

/// Most aim at something that is drawn, since much of the window is empty.
gfx::Point somewhere(const Desk& desk, Rng& rng) {
    const gfx::DrawList& picture = desk.rig.desktop.picture;
    if (rng.between(0, 3) > 0 && !picture.commands.empty()) {
        const gfx::DrawCommand& command = one_of(picture.commands, rng);
        if (command.count > 0) return picture.centres.at(command.first);
    }
    return {static_cast<float>(rng.between(0, picture.size.width)),
            static_cast<float>(rng.between(0, picture.size.height))};
}

void fidget(Desk& desk, Rng& rng) {
    constexpr std::array keys{"Enter",  "Enter",  "Escape", "Tab",      "Backspace", "Delete",
                              "Ctrl+Z", "Ctrl+Y", "Ctrl+A", "Alt+Left", "Down"};
    constexpr std::array texts{"7",      "-3.5", "1e99",         "orb", "$rank * 2",
                               "\"]#\\", "%s%n", "\xE6\x98\x9F", "a"};
    constexpr std::array kinds{load::Kind::monster, load::Kind::monster, load::Kind::pattern,
                               load::Kind::path,    load::Kind::bullet,  load::Kind::ship,
                               load::Kind::settings};
    const gfx::Point at = somewhere(desk, rng);
    const int choice = rng.between(0, 39);
    if (choice < 19) return desk.click(at);
    if (choice < 22) return desk.click(at, input::MouseButton::second);
    if (choice < 28)
        return desk.drag({at, at + gfx::Point{12, 4},
                          at + gfx::Point{static_cast<float>(rng.between(-90, 90)),
                                          static_cast<float>(rng.between(-90, 90))}});
    if (choice < 32) return desk.type(one_of(texts, rng));
    if (choice < 37) return desk.key(one_of(keys, rng));
    if (choice < 39) return desk.wheel(static_cast<float>(rng.between(-5, 5)));
    const load::Kind kind = one_of(kinds, rng);
    desk.state->open = {kind, one_of(desk.state->document.files().all(kind), rng).first};
}

}  // namespace

TEST_CASE("after any clicks, drags and typing, undoing everything gives back the bytes", "[monkey]") {
    const char* setting = std::getenv("STARWAKE_MONKEY_ACTIONS");
    const long actions = setting != nullptr ? std::stol(setting) : 300;
    constexpr long in_a_sitting = 150;
    int steps = 0;
    for (long done = 0; done < actions; done += in_a_sitting) {
        INFO("after " << done << " actions");
        const Home home;
        home.scratch.write(
            "cave/stages/cave.toml",
            "# Mine\r\nseconds = 9\r\n\r\n[[wave]]\r\nmonster = \"imp\" # first\r\nat = 1\r\n");
        home.scratch.write("cave/monsters/imp.toml", "sprite = \"faller\"\ngun = { bullet = \"orb\" }\n");
        FormDesk desk{home, {}, {1280, 720}};
        editor::Document& document = desk.state->document;
        const auto before = files_of_mod(document);
        Rng rng{static_cast<std::uint64_t>(done)};
        if (done / in_a_sitting % 2 == 0) desk.open(load::Kind::monster, "imp");
        // Forms need no load of the stage, and waiting for each would take most of the time.
        for (long left = in_a_sitting; left > 0; --left) {
            desk.state->loading_paused = left % 10 != 0;
            fidget(desk, rng);
            if (desk.state.use_count() == 1)
                desk.rig.loop.screens().apply(ui::push(editor::editor_screen(desk.state)));
            // Typing into the zip's path could have it written outside the test's folder.
            for (int tries = 0; tries < 9 && desk.shows("ONE FILE TO HAND"); ++tries) {
                desk.key("Escape");
                desk.key("B");
            }
            REQUIRE_FALSE(desk.shows("ONE FILE TO HAND"));
        }
        desk.key("Escape");
        REQUIRE_FALSE(document.is_in_step());
        for (; document.undo_label() != nullptr; ++steps) document.undo();
        CHECK(files_of_mod(document) == before);
    }
    CHECK(steps > 0);
}

}  // namespace starwake::test
