#pragma once

#include <starwake/app/loop.hpp>
#include <starwake/platform/audio.hpp>

namespace starwake::app {

/// The real window and speakers, kept in step with the settings and with the content's files.
class WindowDesktop final : public Desktop {
public:
    /// With a `size`, the settings' own is neither used nor changed. Throws Failure.
    WindowDesktop(const DiskContent& content_service, const ui::Settings& settings,
                  std::optional<gfx::PixelSize> size);

    gfx::Art& art() { return art_; }
    /// The result must not outlive this.
    ui::Clipboard clipboard();

    const platform::WindowEvents& poll(std::chrono::milliseconds wait) override { return window_.poll(wait); }
    input::PlayerControls take_tick(int player) override { return window_.take_tick(player); }
    bool visible() const override { return window_.visible(); }
    int refresh_rate() const override { return window_.refresh_rate(); }
    gfx::PixelSize picture_size() const override { return window_.picture_size(); }
    void present(const gfx::DrawList& list) override;
    gfx::Bitmap capture(const gfx::DrawList& list) override { return window_.capture(list, art_); }
    void serve(ui::UiContext& context, const gfx::MusicCue& music, bool pointer_shown) override;

private:
    void follow_files();
    void follow_window(ui::Settings& settings);
    void follow_wishes(const ui::Wishes& wishes);
    void apply_controls(const ui::Settings& settings);
    void serve_sound(ui::UiContext& context, const gfx::MusicCue& music);

    const DiskContent& content_service_;
    bool own_size_;
    platform::ArtStore art_;
    platform::Window window_;
    std::optional<platform::Audio> audio_;  ///< It is opened after the first picture, which it would delay.
    bool presented_ = false;
    ui::Settings applied_;
    int art_revision_;
    int sound_revision_ = -1;
    std::vector<std::string> run_sounds_;
    bool pointer_shown_ = true;
    int least_width_ = 0;
    bool enlarged_ = false;  ///< The window has a size that a screen wished for, and not the player's own.
};

}  // namespace starwake::app
