#pragma once
// libBulletML in the set-up of pattern::Rehearsal: the oracle of the tests and the peer of the benchmark.

#include <bulletml/bulletmlparser.h>
// The next header needs the last, and does not include it.
#include <bulletml/bulletmlparser-tinyxml.h>
#include <bulletml/bulletmlrunner.h>

#include <algorithm>
#include <cmath>
#include <filesystem>
#include <memory>
#include <numbers>
#include <vector>

namespace starwake::test {

class ReferenceRun {
public:
    struct Fired {
        double x, y, direction, speed;
    };

    ReferenceRun(BulletMLParser& parser, double rank, double rand) : rank_{rank}, rand_{rand} {
        emitter_.steer(180, 0);
        emitter_.runner = std::make_unique<Runner>(&parser, *this);
    }
    ReferenceRun(const ReferenceRun&) = delete;
    ReferenceRun& operator=(const ReferenceRun&) = delete;

    void step() {
        ++tick_;
        fired_.clear();
        if (!emitter_.vanished) advance(emitter_);
        for (Body& bullet : bullets_) {
            advance(bullet);
            // Only a bullet's: an emitter's isEnd() is true as soon as any one of its actions has ended.
            if (bullet.runner && bullet.runner->isEnd()) bullet.runner.reset();
        }
        std::erase_if(bullets_, [](const Body& b) {
            return b.vanished || b.x < -18 || b.x > 618 || b.y < -18 || b.y > 718;
        });
        std::ranges::move(born_, std::back_inserter(bullets_));
        born_.clear();
    }

    const std::vector<Fired>& fired() const { return fired_; }

private:
    static constexpr double radians_per_degree = std::numbers::pi / 180;

    class Runner;

    struct Body {
        double x = 300, y = 100;
        double direction = 0, speed = 0;
        double vx = 0, vy = 0;
        double added_x = 0, added_y = 0;
        bool vanished = false;
        std::unique_ptr<Runner> runner;

        void steer(double degrees, double new_speed) {
            direction = degrees - 360 * std::floor(degrees / 360);
            speed = new_speed;
            vx = speed * std::sin(direction * radians_per_degree);
            vy = -speed * std::cos(direction * radians_per_degree);
        }
    };

    class Runner final : public BulletMLRunner {
    public:
        template <class Source>
        Runner(Source* source, ReferenceRun& run) : BulletMLRunner{source}, run_{run} {}

        double getBulletDirection() override { return body().direction; }
        double getAimDirection() override {
            return std::atan2(300 - body().x, body().y - 600) / radians_per_degree +
                   (body().x > 300 ? 360 : 0);
        }
        double getBulletSpeed() override { return body().speed; }
        double getDefaultSpeed() override { return 1; }
        double getRank() override { return run_.rank_; }
        double getRand() override { return run_.rand_; }
        int getTurn() override { return run_.tick_; }
        void createSimpleBullet(double direction, double speed) override {
            run_.fired_.push_back({body().x, body().y, direction, speed});
            run_.born_.push_back({.x = body().x, .y = body().y});
            run_.born_.back().steer(direction, speed);
        }
        void createBullet(BulletMLState* state, double direction, double speed) override {
            createSimpleBullet(direction, speed);
            run_.born_.back().runner = std::make_unique<Runner>(state, run_);
        }
        void doVanish() override { body().vanished = true; }
        void doChangeDirection(double direction) override { body().steer(direction, body().speed); }
        void doChangeSpeed(double speed) override { body().steer(body().direction, speed); }
        void doAccelX(double x) override { body().added_x = x; }
        void doAccelY(double y) override { body().added_y = y; }
        double getBulletSpeedX() override { return body().added_x; }
        double getBulletSpeedY() override { return body().added_y; }

    private:
        Body& body() { return *run_.current_; }

        ReferenceRun& run_;
    };

    void advance(Body& body) {
        current_ = &body;
        if (body.runner) body.runner->run();
        body.x += body.vx + body.added_x;
        body.y += body.vy + body.added_y;
    }

    double rank_, rand_;
    int tick_ = 0;
    Body emitter_;
    Body* current_ = nullptr;
    std::vector<Body> bullets_, born_;
    std::vector<Fired> fired_;
};

/// The .xml files under a folder, in order.
inline std::vector<std::filesystem::path> bulletml_files(const std::filesystem::path& folder) {
    std::vector<std::filesystem::path> files;
    for (const auto& entry : std::filesystem::recursive_directory_iterator{folder}) {
        if (entry.path().extension() == ".xml") files.push_back(entry.path());
    }
    std::ranges::sort(files);
    return files;
}

}  // namespace starwake::test
