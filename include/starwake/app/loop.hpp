#pragma once

#include <starwake/platform/clock.hpp>
#include <starwake/platform/window.hpp>
#include <starwake/ui/context.hpp>
#include <starwake/ui/screen_stack.hpp>

namespace starwake::app {

/// What the loop needs of a window and a sound device.
class Desktop {
public:
    virtual ~Desktop() = default;

    /// These do what platform::Window's do.
    virtual const platform::WindowEvents& poll(std::chrono::milliseconds wait) = 0;
    virtual input::PlayerControls take_tick(int player) = 0;
    virtual bool visible() const = 0;
    virtual int refresh_rate() const = 0;
    virtual gfx::PixelSize picture_size() const = 0;
    virtual void present(const gfx::DrawList& list) = 0;

    /// Acts on what the screens have changed in the context or left in it, once in every frame.
    virtual void serve(ui::UiContext& context, const gfx::MusicCue& music, bool pointer_shown) = 0;
    virtual gfx::Bitmap capture(const gfx::DrawList& list) = 0;
};

class DiskContent;
class PlayerSaves;
class SaveFolder;

/// Polls, updates and draws the screens at the display's pace, and sleeps while there is nothing to show.
class Loop {
public:
    /// Everything that it is given must outlive it.
    struct Parts {
        Desktop& desktop;
        platform::Clock& clock;
        ui::UiContext& context;
        DiskContent& content_service;
        PlayerSaves& saves;
        SaveFolder& save_folder;
    };

    explicit Loop(Parts parts);

    ui::ScreenStack& screens() { return screens_; }
    /// Returns false once the last screen has gone, and everything is saved.
    bool frame();

private:
    bool can_sleep() const;
    void update(const platform::WindowEvents& events, platform::Nanoseconds elapsed);
    void tell_of_warnings(std::size_t count);
    void take_dropped(const std::filesystem::path& path);
    void draw(bool screenshot);
    void save_screenshot();
    void save_settings_and_complain();

    Parts parts_;
    platform::FramePacer pacer_;
    ui::ScreenStack screens_;
    gfx::DrawList picture_;
    platform::Nanoseconds quiet_{};  ///< The user has done nothing for this long.
    ui::Settings saved_settings_;
    platform::Nanoseconds settings_unsaved_{};  ///< A changed setting has waited this long.
};

}  // namespace starwake::app
