#pragma once

#include <starwake/view/backdrop.hpp>

namespace starwake::ui {

/// The drifting stars and the planet behind the title, the menus and the credits.
class MenuBackdrop {
public:
    void draw(const gfx::Canvas& window, double time);

private:
    view::Backdrop stars_;
};

}  // namespace starwake::ui
