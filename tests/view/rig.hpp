#pragma once

#include <starwake/sim/queries.hpp>
#include <starwake/sim/step.hpp>
#include <starwake/view/layout.hpp>
#include <starwake/view/run_view.hpp>

#include "support/fake_art.hpp"

#include <set>

namespace starwake::test {

/// A Rig is one empty stage with one ship, two bullets and a monster, and a view of it. Change the content,
/// then start(); put things into the world by hand.
struct Rig {
    Content content;
    sim::World world;
    FakeArt art;
    view::RunView run_view;
    gfx::DrawList list;
    view::ViewOptions options;
    BulletId small, large;
    MonsterId monster;

    Rig() {
        small = content.bullets.add({.id = "small", .look = {{"small"}}, .size = {10, 10}});
        large = content.bullets.add({.id = "large", .look = {{"large"}}, .size = {30, 30}});
        monster =
            content.monsters.add({.id = "hull", .name = "Hull", .look = {{"hull"}}, .phases = {Phase{}}});
        content.campaign.ships = {content.ships.add({.id = "ship", .look = {{"ship"}}})};
        content.campaign.stages = {content.stages.add({.id = "void", .name = "Void", .music = "calm"})};
        options.notices = false;
        start();
    }

    StageDef& stage() { return content.stages.all[0]; }
    void start(int players = 1) {
        world = sim::start_run(content, {.stages = content.campaign.stages, .players = players});
    }
    void observe(const sim::Events& events = {}) { run_view.observe(world, content, events); }

    const gfx::DrawList& draw(gfx::PixelSize size = {600, 700}, float fraction = 1) {
        list.reset(size);
        run_view.draw(gfx::Canvas{list, art}, world, content, fraction, options);
        return list;
    }

    /// Returns the indices of the draw commands that show a sprite.
    std::vector<std::size_t> commands_of(std::string_view id) const {
        std::vector<std::size_t> found;
        for (std::size_t i = 0; i < list.commands.size(); ++i) {
            if (art.sprite_of(list.commands[i]) == id) found.push_back(i);
        }
        return found;
    }
};

/// Returns the strips of the sky, with which a list begins, and which together fill their clip.
inline std::set<gfx::ImageId> sky_strips(const gfx::DrawList& list) {
    std::set<gfx::ImageId> strips;
    int rows = 0;
    for (const gfx::DrawCommand& command : list.commands) {
        if (command.shape != gfx::Shape::image || rows >= command.clip.height()) break;
        strips.insert(command.image);
        const int top = static_cast<int>(list.centres_of(command)[0].y - command.size.height / 2);
        const int bottom = top + static_cast<int>(command.size.height);
        rows += std::max(0, std::min(bottom, command.clip.bottom) - std::max(top, command.clip.top));
    }
    return strips;
}

/// The sky is its strips, and the margins, which are as tall as the picture.
enum class Layers { sky, walls };

/// Returns the most opaque pixel that the list's generated bitmaps put at each position.
inline gfx::Bitmap generated_layers(const gfx::DrawList& list, const FakeArt& art, Layers which) {
    gfx::Bitmap picture{list.size.width, list.size.height};
    const std::set<gfx::ImageId> sky = sky_strips(list);
    for (const gfx::DrawCommand& command : list.commands) {
        const auto found = art.bitmaps.find(command.image);
        if (found == art.bitmaps.end() || command.blend != gfx::Blend::alpha) continue;
        const gfx::Bitmap& bitmap = found->second;
        if ((which == Layers::sky) != (sky.contains(command.image) || bitmap.height >= list.size.height))
            continue;
        const gfx::Point centre = list.centres_of(command)[0];
        const int left = static_cast<int>(centre.x - command.size.width / 2);
        const int top = static_cast<int>(centre.y - command.size.height / 2);
        const gfx::PixelBounds area =
            intersection(command.clip, {left, top, left + bitmap.width, top + bitmap.height});
        for (int y = area.top; y < area.bottom; ++y) {
            const gfx::Colour* from = &bitmap.at(area.left - left, y - top);
            gfx::Colour* to = &picture.at(area.left, y);
            for (int x = 0, width = area.width(); x < width; ++x) {
                if (from[x].a > to[x].a) to[x] = from[x];
            }
        }
    }
    return picture;
}

}  // namespace starwake::test
