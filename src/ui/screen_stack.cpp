#include <starwake/ui/screen_stack.hpp>

#include <algorithm>
#include <utility>

namespace starwake::ui {
namespace {

constexpr float slide_seconds = 0.18f;
constexpr float curtain_seconds = 0.35f;

/// The result falls from 1 at the start to 0 at the end, and slows down.
float still_to_go(float age, float seconds) {
    const float left = std::max(0.0f, 1 - age / seconds);
    return left * left;
}

}  // namespace

void ScreenStack::apply(Transition transition) {
    if (!transition) return;
    for (int i = 0; i < transition.pops && !empty(); ++i) {
        if (top().backdrop() != BackdropKind::none) backdrop_age_ = 0;
        top().closing();
        screens_.pop_back();
    }
    if (transition.next) {
        if (transition.pops == 0 && !empty()) top().interrupted();
        if (transition.next->backdrop() != BackdropKind::none) {
            backdrop_age_ = 0;
            for (const ScreenPtr& screen : screens_) screen->covered();
        }
        screens_.push_back(std::move(transition.next));
    }
    top_age_ = 0;
    if (!empty()) top().shown();
}

void ScreenStack::ask_to_close() {
    const auto objector = std::find_if(screens_.rbegin(), screens_.rend(),
                                       [](const ScreenPtr& screen) { return screen->objects_to_closing(); });
    apply(pop(static_cast<int>(objector - screens_.rbegin())));
}

Wishes ScreenStack::wishes() const {
    Wishes wishes = empty() ? Wishes{} : top().wishes();
    for (const ScreenPtr& screen : screens_)
        wishes.least_width = std::max(wishes.least_width, screen->wishes().least_width);
    return wishes;
}

void ScreenStack::update(const FrameInput& frame) {
    // The first picture is shown whole.
    if (!std::exchange(started_, true)) top_age_ = backdrop_age_ = curtain_seconds;
    top_age_ += frame.seconds();
    backdrop_age_ += frame.seconds();
    for (std::size_t i = 0; i < depth(); ++i) {
        if (screens_[i]->tend(frame)) apply(pop(static_cast<int>(depth() - 1 - i)));
    }
    if (!empty()) apply(top().update(frame));
}

bool ScreenStack::is_live() const {
    return std::ranges::any_of(screens_, [](const ScreenPtr& screen) { return screen->is_live(); });
}

void ScreenStack::draw(const gfx::Canvas& window) const {
    if (empty()) return;
    if (Screen* owner = backdrop_owner()) owner->draw_backdrop(window);
    const float slide = still_to_go(top_age_, slide_seconds);
    top().draw(window.faded(1 - slide).moved({0, slide * window.bounds().height / 64}));
    const float curtain = still_to_go(backdrop_age_, curtain_seconds);
    if (curtain > 0) window.rect(window.bounds(), gfx::faded(gfx::black, curtain));
}

gfx::MusicCue ScreenStack::music() const {
    for (auto screen = screens_.rbegin(); screen != screens_.rend(); ++screen) {
        if (const auto cue = (*screen)->music()) return *cue;
    }
    return {};
}

bool ScreenStack::at_rest() const {
    if (empty() || top_age_ < slide_seconds || backdrop_age_ < curtain_seconds) return false;
    const Screen* owner = backdrop_owner();
    return top().at_rest() && !(owner && owner->backdrop() == BackdropKind::moving);
}

Screen* ScreenStack::backdrop_owner() const {
    const auto owner = std::find_if(screens_.rbegin(), screens_.rend(), [](const ScreenPtr& screen) {
        return screen->backdrop() != BackdropKind::none;
    });
    return owner == screens_.rend() ? nullptr : owner->get();
}

}  // namespace starwake::ui
