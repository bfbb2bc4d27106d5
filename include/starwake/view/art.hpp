#pragma once

#include <starwake/view/bitmap.hpp>
#include <starwake/view/draw_list.hpp>

#include <string_view>
#include <utility>

namespace starwake::view {

/// Pixels that an Art holds, and their size. Its ID is `none` when there is nothing to draw.
struct Image {
    ImageId id = ImageId::none;
    PixelSize size;
};

enum class Look : std::uint8_t {
    plain,
    silhouette,  ///< white wherever the sprite is solid: tint it for a shadow or an outline
    halo,        ///< a blurred white silhouette, larger than the sprite on every side
};

/// A larger sprite is made with its longer side this long, and must be stretched.
inline constexpr int max_sprite_side = 4096;

struct SpriteRequest {
    std::string_view id;  ///< in lower case
    PixelSize size;       ///< of one frame
    int frame = 0;
    int frames = 1;  ///< how many equal frames lie side by side in the file
    Look look = Look::plain;
};

struct Glyph {
    Image image;
    int left = 0, top = 0;  ///< the image's corner from the pen, which is on the baseline
    float advance = 0;
};

/// The store of everything that a draw list can show. Sprites and glyphs are made at the size asked for and
/// kept in a bounded cache, so their IDs last for the current frame only: ask again in each frame.
class Art {
public:
    virtual ~Art() = default;

    /// A missing or unreadable sprite gives a stand-in.
    virtual Image sprite(const SpriteRequest& request) = 0;
    /// Starts making a sprite in the background, or keeps it in the cache if it is made.
    virtual void prepare(const SpriteRequest&) {}
    /// The same pixels, uncached, for painting into a generated bitmap.
    virtual Bitmap sprite_pixels(const SpriteRequest& request) = 0;
    virtual bool has_sprite(std::string_view id) const = 0;
    /// The size that the file gives itself, all frames included.
    virtual Size natural_size(std::string_view id) = 0;

    /// `em` is the font size in pixels.
    virtual Glyph glyph(char32_t character, int em) = 0;
    virtual float kerning(char32_t left, char32_t right, int em) = 0;

    /// Copies a generated bitmap into the store, where it stays until it is released. Shown upright at its
    /// own size, its opaque parts are copied and its clear parts are skipped, at little cost.
    virtual Image add(const Bitmap& bitmap) = 0;
    /// Replaces the pixels of an added bitmap; the size may change.
    virtual void update(ImageId id, const Bitmap& bitmap) = 0;
    /// The image can still be drawn in the current frame.
    virtual void release(ImageId id) = 0;

    /// Changes whenever a sprite's file does: whatever was painted from sprite_pixels is then out of date.
    virtual int revision() const = 0;
};

/// Owns a generated bitmap in an Art, which must outlive it.
class OwnedImage {
public:
    OwnedImage() = default;
    OwnedImage(Art& art, const Bitmap& bitmap) : art_(&art), image_(art.add(bitmap)) {}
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

    /// Needs an image that was made from a bitmap.
    void update(const Bitmap& bitmap) {
        art_->update(image_.id, bitmap);
        image_.size = {bitmap.width, bitmap.height};
    }

private:
    Art* art_ = nullptr;
    Image image_;
};

}  // namespace starwake::view
