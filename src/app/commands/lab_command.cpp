#include <cstdio>

#include <fmt/format.h>

#include <starwake/app/commands.hpp>
#include <starwake/app/window_app.hpp>
#include <starwake/base/print.hpp>
#include <starwake/base/read_file.hpp>
#include <starwake/platform/images.hpp>
#include <starwake/ui/lab/lab_screen.hpp>
#include <starwake/ui/lab/terrain.hpp>

namespace starwake::app {
namespace {

WallMask read_lab_walls(const std::filesystem::path& file) {
    constexpr std::uintmax_t most_bytes = std::uintmax_t{64} << 20U;
    try {
        const gfx::Bitmap image = platform::decode_image(read_file(file, most_bytes));
        const std::span rgba{reinterpret_cast<const std::uint8_t*>(image.pixels.data()),
                             image.pixels.size() * sizeof(gfx::Colour)};
        return WallMask::from_rgba(rgba, image.width, image.height, field_width);
    } catch (const std::exception& failure) {
        throw BadInput{file, failure.what()};
    }
}

void print_test_case(const std::string& code) {
    print_output("{}\n", code);
    std::fflush(stdout);
}

}  // namespace

int run_lab(const LabOptions& options) {
    const WallMask walls = options.walls ? read_lab_walls(*options.walls) : ui::lab::sample_walls();
    return run_window(
        {}, options.language,
        [&](ui::UiContext& context) { return ui::lab::lab_screen(context, walls, print_test_case); },
        ui::lab::window_size);
}

}  // namespace starwake::app
