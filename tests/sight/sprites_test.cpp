// These tests judge the game's own sprites, as the compositor draws them on the game's own skies.

#include <starwake/platform/compositor.hpp>
#include <starwake/view/layout.hpp>
#include <starwake/view/run_view.hpp>
#include <starwake/view/theme.hpp>

#include <set>

#include "support/scenario.hpp"
#include "vision.hpp"

namespace starwake::test {
namespace {

using gfx::Bitmap, gfx::Colour;

struct Subject {
    std::string id;
    const Look* look;
    gfx::Size size;
};

class Gallery {
public:
    static Gallery& shared() {
        static Gallery gallery;
        return gallery;
    }

    std::vector<Subject> hostile, shots, ships, pickups;
    /// This is the colour of every patch of a bullet's size in the skies and landmarks of every stage.
    std::set<std::uint32_t> skies;

    /// Returns the figure at its size in the default window, in the middle of a square of sky.
    Bitmap picture_of(const Subject& subject, Colour sky) {
        list_.reset({48, 48}, sky);
        gfx::Canvas{list_, art_}.sprite(subject.look->frames.at(0), {24, 24}, subject.size,
                                        {.tint = view::to_colour(subject.look->tint)});
        return platform::render_offscreen(list_, art_);
    }

    /// Returns the positions in that picture that the figure all but hides.
    std::set<std::size_t> body_of(const Subject& subject) {
        const Bitmap on_black = picture_of(subject, gfx::black), on_white = picture_of(subject, gfx::white);
        std::set<std::size_t> body;
        for (std::size_t i = 0; i < on_black.pixels.size(); ++i) {
            if (on_white.pixels[i].g - on_black.pixels[i].g < 64) body.insert(i);
        }
        return body;
    }

private:
    Gallery() {
        std::set<std::size_t> fired_by_ships;
        for (const ShipDef& ship : content_->ships.all) {
            ships.push_back({ship.id, &ship.look, view::to_size(ship.size)});
            for (const Weapon& weapon : ship.weapons) {
                if (const ShotWeapon* fires = weapon.shots()) fired_by_ships.insert(fires->shot.index);
            }
        }
        for (std::size_t i = 0; i < content_->bullets.all.size(); ++i) {
            const BulletDef& bullet = content_->bullets.all[i];
            (fired_by_ships.contains(i) ? shots : hostile)
                .push_back({bullet.id, &bullet.look, view::to_size(bullet.size)});
        }
        for (const PickupDef& pickup : content_->pickups.all)
            pickups.push_back({pickup.id, &pickup.look, view::to_size(pickup.size)});
        for (const StageId stage : content_->campaign.stages) survey(stage);
        survey(content_->campaign.classic);
    }

    /// Draws the stage with no walls and nobody in it, every eight seconds, at half size.
    void survey(StageId id) {
        constexpr int patch = 6;
        const StageDef& stage = content_->stages[id];
        sim::World world = sim::start_run(*content_, {.stages = {id}});
        world.ships = {};
        view::RunView run_view;
        for (Ticks clock = 0; clock <= stage.ticks; clock += 8 * ticks_per_second) {
            world.stage.clock = world.stage.ticks = clock;
            list_.reset({300, 350});
            run_view.draw(gfx::Canvas{list_, art_}, world, *content_, 1, {.hud = false, .notices = false});
            const Bitmap picture = platform::render_offscreen(list_, art_);
            for (int top = 0; top + patch <= picture.height; top += patch) {
                for (int left = 0; left < picture.width; left += patch) {
                    std::uint32_t r = 0, g = 0, b = 0;
                    for (int y = top; y < top + patch; ++y) {
                        const Colour* row = &picture.at(left, y);
                        for (int x = 0; x < patch; ++x) r += row[x].r, g += row[x].g, b += row[x].b;
                    }
                    skies.insert(r / (patch * patch) << 16 | g / (patch * patch) << 8 | b / (patch * patch));
                }
            }
        }
    }

    static PathsById sprite_files() {
        load::Diagnostics diagnostics;
        return load::Files::from_folders(source_folder() / "assets", {}, diagnostics)
            .paths(load::Kind::sprite);
    }

    std::shared_ptr<const Content> content_ = load_with({}, "swarm").content;
    platform::ArtStore art_{sprite_files(), build_folder() / "share/starwake/font.ttf"};
    gfx::DrawList list_;
};

/// Returns the darkest of the skies, the lightest, and some between, where a dark outline and a light core
/// are both weak.
std::vector<Colour> range_of_skies(const Vision& vision, const std::set<std::uint32_t>& skies) {
    std::map<double, Colour> by_light;
    for (const std::uint32_t sky : skies) by_light[seen(vision, gfx::rgb(sky))[1]] = gfx::rgb(sky);
    const double lightest = by_light.rbegin()->first;
    std::vector<Colour> range;
    for (const double share : {0.0, 0.25, 0.5, 0.75, 1.0})
        range.push_back(by_light.lower_bound(share * lightest)->second);
    return range;
}

double percent_of(const std::set<std::size_t>& pixels, auto counts) {
    return 100.0 * static_cast<double>(std::ranges::count_if(pixels, counts)) /
           static_cast<double>(pixels.size());
}

}  // namespace

TEST_CASE("For every kind of sight, each bullet, ship and pickup stands out on every part of every sky") {
    Gallery& gallery = Gallery::shared();
    REQUIRE(gallery.skies.size() > 5000);
    for (const Vision& vision : visions) {
        const std::vector<Colour> skies = range_of_skies(vision, gallery.skies);
        CAPTURE(vision.name);
        CHECK(contrast(vision, gfx::white, skies.back()) >= 6);
        for (const std::vector<Subject>* group : {&gallery.hostile, &gallery.ships, &gallery.pickups}) {
            for (const Subject& subject : *group) {
                const std::set<std::size_t> body = gallery.body_of(subject);
                for (const Colour sky : skies) {
                    const Bitmap picture = gallery.picture_of(subject, sky);
                    const auto percent_over = [&](double ratio) {
                        return percent_of(body, [&](std::size_t i) {
                            const double lighter = contrast(vision, picture.pixels[i], sky);
                            return std::max(lighter, 1 / lighter) >= ratio;
                        });
                    };
                    CAPTURE(subject.id, int{sky.r}, int{sky.g}, int{sky.b});
                    // WCAG asks 3:1 of graphics, and 4.5:1 of small text.
                    CHECK(percent_over(3) >= 20);
                    CHECK(percent_over(4.5) >= 5);
                }
            }
        }
    }
}

TEST_CASE("For every kind of sight, no pickup or shot of the player's looks like a bullet") {
    // Their average colours can be alike without red or green, so shape and shading must tell them apart.
    Gallery& gallery = Gallery::shared();
    std::vector<Subject> harmless = gallery.pickups;
    harmless.insert(harmless.end(), gallery.shots.begin(), gallery.shots.end());
    for (const Subject& bullet : gallery.hostile) {
        const Bitmap danger = gallery.picture_of(bullet, view::theme::slate);
        for (const Subject& other : harmless) {
            const Bitmap safe = gallery.picture_of(other, view::theme::slate);
            std::set<std::size_t> either = gallery.body_of(bullet);
            either.merge(gallery.body_of(other));
            for (const Vision& vision : visions) {
                CAPTURE(vision.name, bullet.id, other.id);
                CHECK(percent_of(either, [&](std::size_t i) {
                          return difference(vision, danger.pixels[i], safe.pixels[i]) > 20;
                      }) >= 33);
            }
        }
    }
}

}  // namespace starwake::test
