#include "rig.hpp"
#include "support/catch.hpp"

using namespace starwake;
using namespace starwake::view;

namespace {

constexpr PixelSize narrow_window{600, 700}, wide_window{1920, 1080};

/// Words is where some text stands in a picture: its last draw command, and the pixels that it covers.
struct Words {
    std::size_t command = 0;
    float top = 1e9, bottom = 0, right = 0;
};

struct NoticeRig : test::Rig {
    NoticeRig() {
        options.notices = true;
        world.stage.clock = 150;
        world.monsters.spawn({300, 100}, {}, {.kind = monster});
        world.bullets.spawn({300, 420}, {}, {.kind = small});
    }

    void post(std::string text, NoticeStyle style = NoticeStyle::hint) {
        stage().notices.push_back({.at = 100, .ticks = 200, .text = std::move(text)});
        stage().notices.back().style = style;
    }

    Words find(std::string_view text) const {
        std::vector<std::size_t> letters;
        for (std::size_t i = 0; i < list.commands.size(); ++i) {
            if (!art.text({.commands = {list.commands[i]}}).empty()) letters.push_back(i);
        }
        const std::size_t first = art.text(list).rfind(text);
        REQUIRE(first != std::string::npos);
        Words words;
        for (const std::size_t index : std::span{letters}.subspan(first, text.size())) {
            const DrawCommand& command = list.commands[index];
            const Rect ink = Rect::around(list.centres_of(command)[0], command.size);
            words = {index, std::min(words.top, ink.y), std::max(words.bottom, ink.bottom()),
                     std::max(words.right, ink.right())};
        }
        return words;
    }

    /// Returns whether a band or a glow is drawn across the middle of the field after the monster.
    bool band_covers_monster() const {
        return std::any_of(list.commands.begin() + static_cast<int>(commands_of("hull").back()),
                           list.commands.end(), [&](const DrawCommand& command) {
                               const Rect area = Rect::around(list.centres_of(command)[0], command.size);
                               return command.blend == Blend::alpha && area.width >= 200 &&
                                      area.height > 20 && area.bottom() > 80;
                           });
    }
};

}  // namespace

TEST_CASE_METHOD(NoticeRig, "A warning and the stage's title lie under monsters") {
    post("Ogre", NoticeStyle::warning);
    world.stage.ticks = 100;
    for (const PixelSize size : {narrow_window, wide_window}) {
        draw(size);
        CHECK(find("WARNING").command < commands_of("hull").at(0));
        CHECK(find("VOID").command < commands_of("hull").at(0));
    }
}

TEST_CASE_METHOD(NoticeRig, "A banner keeps clear of the stage's title, and hides nothing that kills") {
    options.banner = "READY";
    stage().subtitle = "one\ntwo\nthree";
    world.stage.ticks = 100;
    draw();
    CHECK(find("READY").top > find("three").bottom + 20);
    CHECK(find("READY").command < commands_of("small").at(0));
    CHECK_FALSE(band_covers_monster());
}

TEST_CASE_METHOD(NoticeRig, "A hint on the field has its words over monsters, and its band under them") {
    post("Dodge");
    draw();
    CHECK(find("Dodge").command > commands_of("hull").back());
    CHECK(find("Dodge").command < commands_of("small").at(0));
    CHECK_FALSE(band_covers_monster());
}

TEST_CASE_METHOD(NoticeRig, "A hint leaves the field in a wide window, unless it is too long for the side") {
    post("Dodge");
    draw(wide_window);
    CHECK(find("Dodge").right < (1920 - 926) / 2.0f);
    post("1\n2\n3\n4\n5\n6\n7\nLast");
    draw(wide_window);
    CHECK(find("Last").right > 1920 / 2.0f);
}

TEST_CASE_METHOD(NoticeRig, "Hints of any length start below the score, and below each other") {
    world.players[0].score = 98'760;
    post("First\nSecond\nThird");
    post("Another");
    draw();
    CHECK(find("First").top > find("98,760").bottom + 30);
    CHECK(find("Another").top > find("Third").bottom);
}

TEST_CASE_METHOD(NoticeRig, "The side panels tell the chain from the best chain") {
    const std::string text = art.text(draw(wide_window));
    const std::size_t best = text.find("BEST CHAIN");
    REQUIRE(best != std::string::npos);
    CHECK(text.find("CHAIN") < best);
}
