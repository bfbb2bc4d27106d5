#pragma once

#include <starwake/gfx/art.hpp>

#include "image/formats/animation.hpp"
#include "image/formats/timed_drawing.hpp"

#include <atomic>
#include <deque>
#include <filesystem>
#include <mutex>
#include <optional>

namespace starwake::platform {

/// Returns the size of a sprite, or of its first frame. Throws Failure if the file is missing or corrupt.
gfx::Size sprite_file_size(const std::filesystem::path& file);

/// This is what the sprites of one store, on any thread, share with it about SVGs that are slow.
class SlowDrawings {
public:
    struct Fault {
        std::filesystem::path file;
        std::string cause;
    };

    std::atomic<bool> hurried = false;  ///< A drawing is waited for only for a moment, and is then late.
    std::atomic<int> late = 0;

    void report(Fault fault);
    std::vector<Fault> take_faults();

private:
    std::mutex mutex_;
    std::vector<Fault> faults_;
};

/// A SpriteFile paints one version of one file. Any thread may use it. Only frames are kept in memory; a
/// still picture is read again for each size.
class SpriteFile {
public:
    /// `frame_size` is a Playhead's.
    SpriteFile(std::filesystem::path file, gfx::PixelSize frame_size, std::shared_ptr<SlowDrawings> slow);
    SpriteFile(const SpriteFile&) = delete;
    SpriteFile& operator=(const SpriteFile&) = delete;
    ~SpriteFile();

    int frame_at(const gfx::Playhead& playhead);
    /// Returns a placeholder if the file is missing, corrupt or too slow, and a blank while it is late.
    gfx::Bitmap paint(gfx::PixelSize size, gfx::SpriteEffect effect, int frame);

    bool is_late() const { return is_late_; }
    /// Returns true if a late drawing has just come or been given up, so that its blanks must be painted
    /// again.
    bool take_late_drawing();

private:
    /// Reads the frames, once. This and the next two give nothing while a drawing is late.
    bool load();
    std::optional<Animation> cut_sheet(std::string_view bytes);
    std::optional<gfx::Bitmap> draw(std::string_view svg, gfx::PixelSize size);
    gfx::Bitmap plain(gfx::PixelSize size, int frame);
    void give_up(const std::exception& failure);

    std::filesystem::path file_;
    gfx::PixelSize frame_size_;
    std::shared_ptr<SlowDrawings> slow_;
    std::mutex loading_mutex_;
    Animation animation_;  ///< It has no frames if the picture is still.
    std::atomic<bool> loaded_ = false, given_up_ = false, is_late_ = false;

    std::mutex drawing_mutex_;
    std::optional<TimedDrawing> drawing_;
    std::deque<gfx::Bitmap> came_late_;  ///< These are kept, or they would be late again.
};

}  // namespace starwake::platform
