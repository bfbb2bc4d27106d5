#pragma once

#include <starwake/base/failure.hpp>
#include <starwake/base/paths_by_id.hpp>
#include <starwake/gfx/art.hpp>

#include <cstddef>
#include <memory>

namespace starwake::platform {

struct PremultipliedImage;

/// An ArtStore is the Art that both renderers draw from. It needs no display.
class ArtStore final : public gfx::Art {
public:
    /// Throws Failure if the font cannot be opened. Sprites are read when they are first asked for.
    ArtStore(PathsById sprites, const std::filesystem::path& font);
    ~ArtStore() override;

    /// Takes a new set of files after a reload or a change of mods. Only sprites whose path, size or time of
    /// change differs are made again. Call it between frames.
    void set_sprites(PathsById sprites);
    /// Throws Failure, and keeps the old font, if the new one cannot be opened. Call it between frames.
    void set_font(const std::filesystem::path& font);

    /// At first `presence` waits for an image, so that every picture is whole. A window calls this once it
    /// has shown one, because there a late sky is better than a late frame.
    void stop_waiting();

    /// At first an SVG is waited for until its time is up. A window calls this, so that a slow one holds up
    /// one frame by a moment, and is a stand-in until it comes.
    void hurry_drawings();
    /// Returns a line, which names the file, for each SVG that has been given up since the last call.
    std::vector<std::string> take_complaints();

    gfx::Image sprite(const gfx::SpriteRequest& request) override;
    gfx::ImageId prepare(const gfx::SpriteRequest& request) override;
    gfx::Painter sprite_painter(const gfx::SpriteRequest& request) override;
    gfx::Size natural_size(std::string_view id) override;
    const gfx::ShapedLine& shape(std::string_view utf8, int em) override;
    gfx::Glyph glyph(gfx::GlyphId id) override;
    gfx::Image add(const gfx::Bitmap& bitmap) override;
    gfx::Image add_later(gfx::PixelSize size, const gfx::Painter& paint) override;
    void release(gfx::ImageId id) override;
    float presence(gfx::ImageId id) override;
    bool settled() const override;
    int revision() const override;

    gfx::Bitmap sprite_pixels(const gfx::SpriteRequest& request) { return sprite_painter(request)(); }

    /// Gives the renderers the pixels of an image, or null if it is gone or not painted yet.
    const PremultipliedImage* find_image(gfx::ImageId id) const;
    /// Renderers call this after each picture. It frees released bitmaps, and the sprites and glyphs that
    /// have gone unused for longest once the cache is over a budget that grows with the picture's size.
    void end_frame(gfx::PixelSize picture);
    std::size_t cached_bytes() const;

private:
    struct State;
    std::unique_ptr<State> state_;
};

}  // namespace starwake::platform
