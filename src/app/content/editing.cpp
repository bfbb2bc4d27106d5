#include <starwake/app/editing.hpp>

#include <starwake/app/check.hpp>
#include <starwake/app/image_decoder.hpp>
#include <starwake/app/schema.hpp>
#include <starwake/platform/images.hpp>
#include <starwake/platform/storage.hpp>
#include <starwake/view/layout.hpp>

#include <algorithm>
#include <cmath>

#include "commands/offscreen_renderer.hpp"
#include "saves/run_files.hpp"

namespace starwake::app {
namespace {

/// Returns the height in the field about which the monsters gather, the large ones counting most.
float height_of_action(const sim::World& world) {
    float sum = 0, total = 0;
    for (const sim::Slot slot : world.monsters.slots()) {
        const gfx::Point place = view::to_point(world.monsters.position(slot));
        if (!view::field_area.contains(place)) continue;
        const gfx::Size size = view::to_size(world.monsters[slot].half_size);
        sum += place.y * size.width * size.height;
        total += size.width * size.height;
    }
    return total > 0 ? sum / total : view::field_area.bottom();
}

std::string photograph(const load::Files& files, gfx::PixelSize size, const sim::World& world,
                       const Content& content) {
    const float scale = static_cast<float>(size.width) / view::field_size.width;
    const int rows = std::max(size.height, static_cast<int>(std::lround(view::field_size.height * scale)));
    const gfx::Bitmap field = OffscreenRenderer{files, {size.width, rows}}.take(
        world, content, {.hud = false, .notices = false, .results = false});
    const int middle = static_cast<int>(height_of_action(world) * scale);
    const int top = std::clamp(middle - size.height / 2, 0, rows - size.height);
    gfx::Bitmap band{size.width, size.height};
    std::copy_n(&field.at(0, top), band.pixels.size(), band.pixels.begin());
    return platform::encode_png(band);
}

}  // namespace

editor::Environment editor_environment(DiskContent& content_service, platform::Clock& clock) {
    const std::string mods = content_service.mods_folder();
    return {.game = game_assets(),
            .mods_folder = mods.empty() ? std::nullopt : std::optional{path_from_utf8(mods)},
            .host = {decode_image_rows, platform::write_atomically},
            .furnish = [](const std::filesystem::path& mod) { as_user_error([&] { add_schemas(mod); }); },
            .watch =
                [](const std::filesystem::path& mod) {
                    return [notifier = std::make_shared<platform::DirectoryNotifier>(std::vector{mod})] {
                        return notifier->changed();
                    };
                },
            .use_art =
                [&content_service](const std::shared_ptr<const load::Files>& files) {
                    content_service.borrow_art(files);
                },
            .now = [&clock] { return std::chrono::duration_cast<std::chrono::milliseconds>(clock.now()); },
            .sharing = share_tools(),
            .photograph = photograph};
}

}  // namespace starwake::app
