#include <starwake/platform/clock.hpp>

#include "fixtures.hpp"

#include <random>

namespace starwake::platform {

using namespace std::chrono_literals;

TEST_CASE("frames are even and keep real time, whatever they cost and however late sleep ends") {
    const int rate = GENERATE(30, 60, 75, 120, 144, 240);
    const Nanoseconds period = Nanoseconds{1s} / rate;
    test::FakeClock clock;
    FramePacer pacer{clock};
    std::mt19937 random{3};
    pacer.wait(rate);
    const Nanoseconds start = clock.time;
    int uneven = 0;
    for (int frame = 0; frame < 10 * rate; ++frame) {
        clock.time += period * (random() % 90) / 100;
        clock.oversleep = 1us * (random() % 1500);
        if (pacer.wait(rate) != period) ++uneven;
    }
    CHECK(uneven == 0);
    CHECK(std::chrono::abs(clock.time - start - 10s) < 2ms);
}

TEST_CASE("when presenting waits for a display that is a little slow, the pacer adds no wait of its own") {
    test::FakeClock clock;
    FramePacer pacer{clock};
    const Nanoseconds start = clock.time;
    Nanoseconds counted{};
    for (int frame = 0; frame < 6000; ++frame) {
        counted += pacer.wait(60);
        clock.time += 16'683us;
    }
    CHECK(clock.time - start == 6000 * 16'683us);
    CHECK(std::chrono::abs(clock.time - start - counted) < 17ms);
}

TEST_CASE("after a stall there is one long frame, and no burst of short ones") {
    test::FakeClock clock;
    FramePacer pacer{clock};
    pacer.wait(50);
    clock.time += 1min;
    CHECK(pacer.wait(50) == 1min);
    const Nanoseconds resumed = clock.time;
    CHECK(pacer.wait(50) == 20ms);
    CHECK(clock.time - resumed == 20ms);
}

TEST_CASE("the system's clock never wakes early") {
    SystemClock clock;
    const Nanoseconds moment = clock.now() + 2ms;
    clock.sleep_until(moment);
    CHECK(clock.now() >= moment);
}

}  // namespace starwake::platform
