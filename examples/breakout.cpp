// This breakout plays 1,000 games by itself, and fails if the ball ever sticks or gets inside anything.

#include <iostream>
#include <random>
#include <vector>

#include <starwake/collision.hpp>

using namespace starwake;

namespace {

class Breakout {
public:
    explicit Breakout(unsigned seed) : random_{seed} {
        for (int row = 0; row != 3; ++row) {
            for (int column = 0; column != 8; ++column)
                shapes_.emplace_back(Box{{20 + 40 * column, 60 + 16 * row}, {20, 8}});
        }
        velocity_ = polar(Angle::degrees(between(-50, 50)), between(3, 30));
    }

    bool is_won() const { return shapes_.size() == first_brick; }
    bool is_lost() const { return ball_.centre.y > 420; }
    int bounces() const { return bounces_; }

    /// Returns whether the ball made its whole way, and is clear of everything.
    bool tick() {
        steer_paddle();
        Vec2 motion = velocity_;
        for (int turns = 0; turns != 16; ++turns) {
            const auto [index, hit] = first_hit(motion);
            ball_.centre += hit ? hit->travel : motion;
            if (!hit)
                return std::ranges::none_of(shapes_,
                                            [&](const Shape& shape) { return overlaps(ball_, shape); });
            motion = reflected(motion - hit->travel, hit->normal);
            velocity_ = reflected(velocity_, hit->normal);
            ++bounces_;
            if (index >= first_brick) shapes_.erase(shapes_.begin() + static_cast<std::ptrdiff_t>(index));
        }
        return false;
    }

private:
    static constexpr std::size_t first_brick = 7;

    int between(int low, int high) { return low + static_cast<int>(random_() % (high - low + 1)); }

    /// The paddle follows the ball with an unsteady hand, and stops if it runs into it.
    void steer_paddle() {
        Shape& paddle = shapes_.front();
        const Vec2 motion{
            std::clamp<Fixed>(ball_.centre.x + between(-30, 30) - bounds(paddle).centre.x, -30, 30), 0};
        const auto hit = first_impact(paddle, motion, ball_);
        // Lower down, the ball is lost, and the paddle could only pin it to a wall.
        if (ball_.centre.y < 375) paddle = moved(paddle, hit ? hit->travel : motion);
    }

    std::pair<std::size_t, std::optional<Impact>> first_hit(Vec2 motion) const {
        std::pair<std::size_t, std::optional<Impact>> first;
        for (std::size_t i = 0; i != shapes_.size(); ++i) {
            const auto hit = first_impact(ball_, motion, shapes_[i]);
            if (hit && (!first.second || hit->moment < first.second->moment)) first = {i, hit};
        }
        return first;
    }

    std::minstd_rand random_;
    Circle ball_{{160, 340}, 4};
    Vec2 velocity_;
    int bounces_ = 0;
    /// The paddle is first, and the bricks follow the walls and bumpers.
    std::vector<Shape> shapes_{Capsule{{130, 385}, {190, 385}, 6},
                               Segment{{0, 0}, {0, 500}},
                               Segment{{320, 0}, {320, 500}},
                               Segment{{0, 0}, {320, 0}},
                               Polygon{{0, 0}, {40, 0}, {0, 30}},
                               Circle{{90, 210}, 16},
                               Polygon{{230, 190}, {250, 210}, {230, 230}, {210, 210}}};
};

}  // namespace

int main() {  // NOLINT(bugprone-exception-escape)
    int won = 0, bounces = 0;
    for (unsigned seed = 1; seed <= 1000; ++seed) {
        Breakout game{seed};
        for (int tick = 0; tick != 3600 && !game.is_won() && !game.is_lost(); ++tick) {
            if (game.tick()) continue;
            std::cout << "The ball stuck in game " << seed << ", at tick " << tick << ".\n";
            return 1;
        }
        won += game.is_won() ? 1 : 0;
        bounces += game.bounces();
    }
    std::cout << "The ball never stuck in 1000 games, with " << bounces << " bounces. " << won
              << " were won within a minute.\n";
    return won == 0 ? 1 : 0;
}
