#include <starwake/app/loading_picture.hpp>

#include <starwake/ui/screens.hpp>

#include "progress_bar.hpp"

namespace starwake::app {
namespace {

/// A shorter wait is calmer with the last picture left standing.
constexpr std::chrono::milliseconds loading_patience{400};
constexpr std::chrono::milliseconds loading_interval{100};

}  // namespace

LoadingPicture::LoadingPicture(Desktop& desktop, gfx::Art& art, platform::Clock& clock)
    : desktop_(desktop), art_(art), clock_(clock) {
    ProgressBar::mirror_to([this](std::string_view task, float share) { show(task, share); });
}

LoadingPicture::~LoadingPicture() {
    ProgressBar::mirror_to({});
}

void LoadingPicture::show(std::string_view task, float share) {
    if (!due_) due_ = clock_.now() + loading_patience;
    if (clock_.now() < *due_ || !desktop_.visible()) return;
    gfx::DrawList picture{desktop_.picture_size()};
    ui::draw_progress(task, share, {picture, art_});
    desktop_.present(picture);
    due_ = clock_.now() + loading_interval;
}

}  // namespace starwake::app
