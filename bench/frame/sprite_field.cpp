#include <starwake/app/game_data.hpp>
#include <starwake/base/read_file.hpp>
#include <starwake/gfx/canvas.hpp>
#include <starwake/platform/images.hpp>
#include <starwake/platform/storage.hpp>
#include <starwake/platform/window.hpp>

#include "benchmarks.hpp"
#include "contest.hpp"
#include "sdl_peer.hpp"

#include <fmt/format.h>

#include <fstream>
#include <random>

namespace starwake::bench {
namespace {

constexpr gfx::PixelSize field{600, 700};
constexpr int sprite_side = 16;
constexpr int field_frames = 8;

/// A SpriteField is a few frames, all worked out beforehand, so that no side is timed on moving its sprites.
struct SpriteField {
    SpriteField(platform::ArtStore& store, int sprites) : art(store) {
        std::mt19937 random{1};
        const auto below = [&](int limit) { return static_cast<float>(random() % limit); };
        for (gfx::Colour& pixel : sky.pixels)
            pixel = gfx::shaded(gfx::rgb(0x1E2747), 0.5f + below(100) / 200);
        background = {art, sky};
        for (std::vector<gfx::Point>& frame : centres) {
            for (int i = 0; i < sprites; ++i) frame.push_back({below(field.width), below(field.height)});
        }
    }

    static int scroll(int frame) { return 37 + 80 * frame; }

    void draw(int frame, gfx::DrawList& list) const {
        list.reset(field);
        const gfx::Canvas canvas{list, art};
        for (const int top : {scroll(frame) - field.height, scroll(frame)}) {
            canvas.blit(background.image(), {0, static_cast<float>(top)});
        }
        canvas.sprites("orb", centres.at(frame), {sprite_side, sprite_side});
    }

    /// Writes what the peers in other languages need: two images, and a line for each frame with its scroll
    /// and its corners.
    void save(const std::filesystem::path& folder) const {
        platform::write_atomically(folder / "sky.png", platform::encode_png(sky));
        platform::write_atomically(
            folder / "sprite.png",
            platform::encode_png(art.sprite_pixels({"orb", {sprite_side, sprite_side}})));
        std::ofstream file{folder / "frames.txt"};
        for (int frame = 0; frame < field_frames; ++frame) {
            file << scroll(frame);
            for (const auto [x, y] : centres.at(frame))
                file << ' ' << x - sprite_side / 2.0f << ' ' << y - sprite_side / 2.0f;
            file << '\n';
        }
    }

    platform::ArtStore& art;
    gfx::Bitmap sky{field.width, field.height};
    gfx::OwnedImage background;
    std::array<std::vector<gfx::Point>, field_frames> centres;
};

/// Starts a program that is given the scene's folder and its window's position. It presents all the frames on
/// the line "draw", saves the first as picture.png on "save", and answers each with a line.
Contender script_peer(const std::string& name, std::vector<std::string> command, const Screen& screen,
                      int left) {
    const std::filesystem::path answers = screen.make_pipe(name);
    command.insert(command.begin(), {"sh", "-c", R"(exec "$@" >"$0")", answers});
    command.insert(command.end(), {screen.folder(), std::to_string(left)});
    const auto program = std::make_shared<platform::ChildProcess>(command);
    const auto ask = [name, program,
                      replies = std::make_shared<std::ifstream>(answers)](std::string_view order) {
        std::string reply;
        if (!program->write(order) || !std::getline(*replies, reply))
            throw std::runtime_error{name + " has stopped"};
    };
    return {name, [ask] { ask("draw\n"); },
            [ask, file = screen.folder() / "picture.png"] {
                ask("save\n");
                return platform::decode_image(read_file(file, 1 << 24));
            }};
}

void sprite_field(const Session& session, Screen& screen, const std::string& name, int sprites) {
    if (!session.wants(name)) return;
    screen.open();
    const auto art = app::open_art(app::GameData{{}}.files());
    const SpriteField scene{*art, sprites};
    scene.save(screen.folder());
    platform::Window window{"ours", {.size = field, .renderer = platform::RendererChoice::cpu}};

    // Ours builds its draw list in each frame, as the game does; SDL's renderers are handed theirs ready
    // made.
    gfx::DrawList list;
    std::array<gfx::DrawList, field_frames> ready;
    for (int frame = 0; frame < field_frames; ++frame) scene.draw(frame, ready.at(frame));
    const auto present_ours = [&] {
        for (int frame = 0; frame < field_frames; ++frame) {
            scene.draw(frame, list);
            window.present(list, *art);
        }
    };
    const auto through_sdl = [&](const char* driver, int left) {
        const auto peer = std::make_shared<SdlPeer>(driver, field, left, *art);
        return Contender{fmt::format("sdl_{}", driver),
                         [&ready, peer] {
                             for (const gfx::DrawList& frame : ready) peer->present(frame);
                         },
                         [&ready, peer] { return peer->picture(ready.front()); }};
    };
    const std::string scripts = STARWAKE_PEER_SCRIPTS;
    run_contest(
        session, {name, field_frames, 11, 2.5, {{"sprites", sprites}}},
        {{"ours", present_ours, [&] { return window.capture(ready.front(), *art); }},
         through_sdl("software", 0),
         through_sdl("opengl", field.width),
         script_peer("pygame", {"/usr/bin/python3", scripts + "/pygame_peer.py"}, screen, 2 * field.width),
         script_peer("love", {"love", scripts + "/love"}, screen, 3 * field.width)});
}

}  // namespace

void sprite_fields(const Session& session, Screen& screen) {
    sprite_field(session, screen, "frame/arcade", 2000);
    sprite_field(session, screen, "frame/swarm", 20'000);
}

}  // namespace starwake::bench
