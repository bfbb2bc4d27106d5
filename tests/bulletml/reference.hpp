#pragma once
// Runs libBulletML in the set-up of pattern::PatternSandbox: the oracle of the tests and the peer of the
// benchmark.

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
        double x, y, direction, speed, vx, vy;
    };

    ReferenceRun(BulletMLParser& parser, double rank, double rand, int emitters = 1)
        : rank_{rank}, rand_{rand}, one_top_{parser.getTopActions().size() == 1} {
        for (int i = 0; i < emitters; ++i) {
            bodies_.push_back({.emitter = true, .runner = std::make_unique<Runner>(&parser, *this)});
        }
    }
    ReferenceRun(const ReferenceRun&) = delete;
    ReferenceRun& operator=(const ReferenceRun&) = delete;

    /// Without `keep_straight`, whatever has no script, or no more of it, is dropped.
    void step(bool keep_straight = true) {
        ++tick_;
        fired_.clear();
        keep_straight_ = keep_straight;
        auto kept = bodies_.begin();
        for (Body& b : bodies_) {
            advance(b);
            if (b.vanished || (!b.runner && !keep_straight)) continue;
            if (!b.emitter && (b.x < -18 || b.x > 618 || b.y < -18 || b.y > 718)) continue;
            if (&*kept != &b) *kept = std::move(b);
            ++kept;
        }
        bodies_.erase(kept, bodies_.end());
        std::ranges::move(born_, std::back_inserter(bodies_));
        born_.clear();
    }

    const std::vector<Fired>& fired() const { return fired_; }

private:
    static constexpr double radians_per_degree = std::numbers::pi / 180;

    /// libBulletML turns the short way only from a direction that is within one circle.
    static double wrapped(double degrees) { return degrees - 360 * std::floor(degrees / 360); }

    class Runner;

    struct Body {
        double x = 300, y = 100;
        double direction = 180, speed = 0;
        double vx = 0, vy = 0;
        double added_x = 0, added_y = 0;
        bool emitter = false;
        bool steered = false;
        bool vanished = false;
        std::unique_ptr<Runner> runner;

        void set_velocity() {
            vx = speed * std::sin(direction * radians_per_degree);
            vy = -speed * std::cos(direction * radians_per_degree);
            steered = false;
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
            run_.fire(direction, speed, nullptr);
        }
        void createBullet(BulletMLState* state, double direction, double speed) override {
            run_.fire(direction, speed, std::make_unique<Runner>(state, run_));
        }
        void doVanish() override { body().vanished = true; }
        void doChangeDirection(double direction) override {
            body().direction = wrapped(direction);
            body().steered = true;
        }
        void doChangeSpeed(double speed) override {
            body().speed = speed;
            body().steered = true;
        }
        void doAccelX(double x) override { body().added_x = x; }
        void doAccelY(double y) override { body().added_y = y; }
        double getBulletSpeedX() override { return body().added_x; }
        double getBulletSpeedY() override { return body().added_y; }

    private:
        Body& body() { return *run_.current_; }

        ReferenceRun& run_;
    };

    void fire(double direction, double speed, std::unique_ptr<Runner> runner) {
        Body bullet{.x = current_->x,
                    .y = current_->y,
                    .direction = wrapped(direction),
                    .speed = speed,
                    .runner = std::move(runner)};
        bullet.set_velocity();
        fired_.push_back({bullet.x, bullet.y, direction, speed, bullet.vx, bullet.vy});
        if (bullet.runner || keep_straight_) born_.push_back(std::move(bullet));
    }

    void advance(Body& body) {
        current_ = &body;
        if (body.runner) {
            body.runner->run();
            if (body.steered) body.set_velocity();
            // Of several top actions, isEnd() tells only whether any one has ended.
            if ((one_top_ || !body.emitter) && body.runner->isEnd()) body.runner.reset();
        }
        body.x += body.vx + body.added_x;
        body.y += body.vy + body.added_y;
    }

    double rank_, rand_;
    bool one_top_;
    int tick_ = 0;
    bool keep_straight_ = true;
    Body* current_ = nullptr;
    std::vector<Body> bodies_, born_;
    std::vector<Fired> fired_;
};

/// Gives the .xml files under a folder, in order.
inline std::vector<std::filesystem::path> bulletml_files(const std::filesystem::path& folder) {
    std::vector<std::filesystem::path> files;
    for (const auto& entry : std::filesystem::recursive_directory_iterator{folder}) {
        if (entry.path().extension() == ".xml") files.push_back(entry.path());
    }
    std::ranges::sort(files);
    return files;
}

}  // namespace starwake::test
