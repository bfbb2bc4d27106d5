#pragma once

#include <starwake/view/backdrop.hpp>

namespace starwake::ui {

/// The drifting stars and the planet behind the title, the menus and the credits.
class Sky {
public:
    void draw(const view::Canvas& window, double time);

private:
    view::Backdrop stars_;
};

}  // namespace starwake::ui
