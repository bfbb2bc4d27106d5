#pragma once

#include <starwake/gfx/bitmap.hpp>
#include <starwake/gfx/draw_list.hpp>
#include <starwake/gfx/shaped_line.hpp>

#include <functional>
#include <string_view>
#include <utility>

namespace starwake::gfx {

/// An Image is pixels that an Art holds, and their size. Its ID is `none` when there is nothing to draw.
struct Image {
    ImageId id = ImageId::none;
    PixelSize size;
};

enum class SpriteEffect : std::uint8_t {
    plain,
    halo,  ///< This is a blurred white silhouette, larger than the sprite on every side.
};

/// A larger sprite is made with its longer side this long, and must be stretched.
inline constexpr int max_sprite_side = 4096;

/// A Playhead picks one frame of an animated sprite. Times are in ticks, which are sixtieths of a second.
struct Playhead {
    double age = 0;
    /// If this has an area, the picture is a sheet of frames this large, which each last `frame_ticks`.
    PixelSize frame_size;
    int frame_ticks = 1;
};

struct SpriteRequest {
    std::string_view id;  ///< The ID is in lower case.
    PixelSize size;
    SpriteEffect effect = SpriteEffect::plain;
    Playhead playhead;
};

struct Glyph {
    Image image;
    int left = 0, top = 0;  ///< This is the image's corner from the pen, which is on the baseline.
};

/// Paints a bitmap, perhaps later and on another thread: it must own all that it uses.
using Painter = std::function<Bitmap()>;

/// An Art is the store of everything that a draw list can show. Sprites and glyphs are made at the size asked
/// for and kept in a bounded cache, so their IDs last for the current frame only: ask again in each frame.
class Art {
public:
    virtual ~Art() = default;

    /// A missing or unreadable sprite gives a placeholder.
    virtual Image sprite(const SpriteRequest& request) = 0;
    /// Starts making a sprite in the background, or keeps it in the cache if it is made. It must be asked for
    /// again in each frame. Of an animation, it makes the first frame. The ID is for `presence`.
    virtual ImageId prepare(const SpriteRequest&) { return ImageId::none; }
    /// Returns a painter that gives the sprite's pixels, for use in a generated bitmap.
    virtual Painter sprite_painter(const SpriteRequest& request) = 0;
    /// Returns the size that the file gives itself.
    virtual Size natural_size(std::string_view id) = 0;

    /// Sets one line, in which all digits are equally wide. `em` is the font size in pixels. The result and
    /// its glyphs' IDs last for the current frame.
    virtual const ShapedLine& shape(std::string_view utf8, int em) = 0;
    virtual Glyph glyph(GlyphId id) = 0;

    /// Copies a generated bitmap into the store, where it stays until it is released. Shown upright at its
    /// own size, its opaque parts are copied and its clear parts are skipped, at little cost.
    virtual Image add(const Bitmap& bitmap) = 0;
    /// Does the same, for a bitmap of this size that is slow to paint. Ask for its `presence` before drawing
    /// it.
    virtual Image add_later(PixelSize, const Painter& paint) { return add(paint()); }
    /// The image can still be drawn in the current frame.
    virtual void release(ImageId id) = 0;

    /// Returns how much to show, in this frame, of an image that is made in the background. It is 1 if the
    /// image came in time, or the store waits for it; otherwise 0 until it comes, and then it rises so that
    /// it fades in.
    virtual float presence(ImageId) { return 1; }
    /// Returns false while something that is wanted is missing or still fading in, and so needs further
    /// frames.
    virtual bool settled() const { return true; }

    /// Changes whenever a sprite's file does: whatever a sprite_painter painted is then out of date.
    virtual int revision() const = 0;
};

/// Owns a generated bitmap in an Art, which must outlive it.
class OwnedImage {
public:
    OwnedImage() = default;
    OwnedImage(Art& art, const Bitmap& bitmap) : art_(&art), image_(art.add(bitmap)) {}
    OwnedImage(Art& art, PixelSize size, const Painter& paint)
        : art_(&art), image_(art.add_later(size, paint)) {}
    OwnedImage(OwnedImage&& other) noexcept
        : art_(std::exchange(other.art_, nullptr)), image_(std::exchange(other.image_, {})) {}
    OwnedImage& operator=(OwnedImage&& other) noexcept {
        std::swap(art_, other.art_);
        std::swap(image_, other.image_);
        return *this;
    }
    ~OwnedImage() {
        if (art_) art_->release(image_.id);
    }

    explicit operator bool() const { return art_ != nullptr; }
    const Image& image() const { return image_; }

private:
    Art* art_ = nullptr;
    Image image_;
};

}  // namespace starwake::gfx
