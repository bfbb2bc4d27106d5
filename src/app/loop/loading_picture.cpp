#include <starwake/app/loading_picture.hpp>

#include <starwake/ui/screens.hpp>

namespace starwake::app {
namespace {

/// A shorter wait is calmer with the last picture left standing.
constexpr std::chrono::milliseconds loading_patience{400};
constexpr std::chrono::milliseconds loading_interval{100};

}  // namespace

void LoadingPicture::show(std::string_view task, std::size_t done, std::size_t total) {
    if (total == 0) return;
    if (!due_) due_ = clock_.now() + loading_patience;
    if (clock_.now() < *due_ || !desktop_.visible()) return;
    gfx::DrawList picture{desktop_.picture_size()};
    ui::draw_progress(task, static_cast<float>(done) / static_cast<float>(total), {picture, art_});
    desktop_.present(picture);
    due_ = clock_.now() + loading_interval;
}

}  // namespace starwake::app
