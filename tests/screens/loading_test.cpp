#include <starwake/app/loading_picture.hpp>

#include "rig.hpp"

using namespace starwake;
using namespace std::chrono_literals;

namespace {

/// Time passes at every look.
struct RacingClock final : platform::Clock {
    platform::Nanoseconds step{}, time{};

    platform::Nanoseconds now() override { return time += step; }
    void sleep_until(platform::Nanoseconds /*moment*/) override {}
};

}  // namespace

TEST_CASE("a slow load shows its progress in the window, and a quick one shows nothing") {
    const bool slow = GENERATE(true, false);
    const test::Home home;
    test::Rig rig{home};
    RacingClock clock;
    clock.step = slow ? 1s : 0s;
    app::LoadingPicture loading{rig.desktop, rig.art, clock};
    rig.on_progress = std::bind_front(&app::LoadingPicture::show, &loading);
    const int presents = rig.desktop.presents;

    SECTION("starting a run") {
        rig.content_service.start({.stages = {rig.content_service.catalogue().stages.find("stage2")}});
    }
    SECTION("switching a mod") {
        rig.content_service.toggle_mod("small");
    }
    CHECK((rig.desktop.presents > presents) == slow);
    CHECK(rig.shows("Options") == !slow);
}
