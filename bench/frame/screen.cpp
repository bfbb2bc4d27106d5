#include "screen.hpp"

#include <fmt/format.h>
#include <sys/stat.h>

#include <algorithm>
#include <cmath>
#include <cstdlib>
#include <fstream>

namespace starwake::bench {

Screen::Screen() {
    std::string name = std::filesystem::temp_directory_path() / "starwake-bench-XXXXXX";
    if (!mkdtemp(name.data())) throw std::runtime_error{"no scratch folder can be made"};
    folder_ = name;
}

Screen::~Screen() {
    std::error_code ignored;
    std::filesystem::remove_all(folder_, ignored);
}

std::filesystem::path Screen::make_pipe(const std::string& name) const {
    std::filesystem::remove(folder_ / name);
    mkfifo((folder_ / name).c_str(), 0600);
    return folder_ / name;
}

void Screen::open() {
    if (server_) return;
    const std::filesystem::path pipe = make_pipe("display");
    server_.emplace(std::vector<std::string>{
        "sh", "-c",
        fmt::format(
            R"(exec Xvfb -displayfd 3 -noreset -nolisten tcp -screen 0 {}x1080x24 3>"$0" 2>/dev/null)",
            width),
        pipe});
    std::string number;
    if (!(std::ifstream{pipe} >> number)) throw std::runtime_error{"Xvfb did not start; is it installed?"};
    setenv("DISPLAY", (":" + number).c_str(), 1);
    setenv("SDL_VIDEODRIVER", "x11", 1);
    setenv("SDL_AUDIODRIVER", "dummy", 1);
    setenv("XDG_DATA_HOME", folder_.c_str(), 1);
}

void require_alike(const gfx::Bitmap& ours, const gfx::Bitmap& theirs, double tolerance,
                   const std::string& peer) {
    if (ours.width != theirs.width || ours.height != theirs.height)
        throw std::runtime_error{peer + " drew another size"};
    double total = 0;
    for (std::size_t i = 0; i < ours.pixels.size(); ++i) {
        const gfx::Colour a = ours.pixels[i];
        const gfx::Colour b = theirs.pixels[i];
        total += std::abs(a.r - b.r) + std::abs(a.g - b.g) + std::abs(a.b - b.b);
    }
    const double mean = total / 3 / static_cast<double>(ours.pixels.size());
    if (mean > tolerance)
        throw std::runtime_error{fmt::format("{} drew another picture: off by {:.2f} a channel", peer, mean)};
}

double percentile(std::vector<double> values, double share) {
    if (values.empty()) throw std::runtime_error{"nothing was measured"};
    std::ranges::sort(values);
    return values[std::lround(share * static_cast<double>(values.size() - 1))];
}

}  // namespace starwake::bench
