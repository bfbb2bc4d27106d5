#include <starwake/app/editing.hpp>

#include <starwake/app/check.hpp>
#include <starwake/app/image_decoder.hpp>
#include <starwake/app/schema.hpp>
#include <starwake/platform/images.hpp>
#include <starwake/platform/storage.hpp>

#include "commands/offscreen_renderer.hpp"
#include "saves/run_files.hpp"

namespace starwake::app {
namespace {

std::string photograph(const load::Files& files, gfx::PixelSize size, const sim::World& world,
                       const Content& content) {
    return platform::encode_png(OffscreenRenderer{files, size}.take(
        world, content, {.hud = false, .notices = false, .results = false}));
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
