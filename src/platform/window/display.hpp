#pragma once

#include "render/renderer.hpp"
#include "rotation.hpp"
#include "window_area.hpp"

namespace starwake::platform {

/// A Display is SDL's window and the renderer on it, kept in step with the options.
class Display {
public:
    /// Throws Failure.
    Display(std::string title, const WindowOptions& options);

    const WindowOptions& options() const { return options_; }
    void apply(const WindowOptions& options);
    /// Notes the size and position that the user has given the window.
    void on_moved_or_resized();
    void set_title(std::string title);
    void set_icon(gfx::Bitmap icon);

    SDL_Window* window() const { return window_.get(); }
    Renderer& renderer() const { return *renderer_; }
    ScreenTransform transform() const { return {options_.rotation, renderer_->screen_size()}; }
    /// Converts from the window's own units, which on a dense display are not pixels.
    gfx::Point to_picture(gfx::Point in_window) const;

private:
    void open();
    void open_window(Uint32 flags);
    SDL_Rect area() const;
    SDL_Rect wanted_area(int display) const;
    void place_window(int display);
    void show_icon();

    Subsystem video_;
    std::string title_;
    WindowOptions options_;
    WindowFrame frame_;
    SDL_Rect known_area_{};  ///< Any change from this is the user's.
    gfx::Bitmap icon_;
    Owned<SDL_Window, SDL_DestroyWindow> window_;
    std::unique_ptr<Renderer> renderer_;
};

}  // namespace starwake::platform
