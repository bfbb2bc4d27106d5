#pragma once

#include <starwake/platform/failure.hpp>
#include <starwake/platform/files.hpp>
#include <starwake/view/art.hpp>

#include <cstddef>
#include <memory>

namespace starwake::platform {

struct Texels;

/// The Art that both renderers draw from. Needs no display.
class ArtStore final : public view::Art {
public:
    /// Throws Failure if the font cannot be opened. Sprites are read when they are first asked for.
    ArtStore(FileMap sprites, const std::filesystem::path& font);
    ~ArtStore() override;

    /// Takes a new set of files after a reload or a change of mods. Only sprites whose path, size or time of
    /// change differs are made again. Call it between frames.
    void set_sprites(FileMap sprites);
    /// Throws Failure, and keeps the old font, if the new one cannot be opened. Call it between frames.
    void set_font(const std::filesystem::path& font);

    /// At first `presence` waits for an image, so that every picture is whole. A window calls this once it
    /// has shown one, because there a late sky is better than a late frame.
    void stop_waiting();

    view::Image sprite(const view::SpriteRequest& request) override;
    view::ImageId prepare(const view::SpriteRequest& request) override;
    view::Painter sprite_painter(const view::SpriteRequest& request) override;
    view::Size natural_size(std::string_view id) override;
    view::Glyph glyph(char32_t character, int em) override;
    float kerning(char32_t left, char32_t right, int em) override;
    view::Image add(const view::Bitmap& bitmap) override;
    view::Image add_later(view::PixelSize size, const view::Painter& paint) override;
    void release(view::ImageId id) override;
    float presence(view::ImageId id) override;
    bool settled() const override;
    int revision() const override;

    view::Bitmap sprite_pixels(const view::SpriteRequest& request) { return sprite_painter(request)(); }

    /// For the renderers: the pixels of an image, or null if it is gone or has not come.
    const Texels* texels(view::ImageId id) const;
    /// Renderers call this after each picture. It frees released bitmaps, and the sprites and glyphs that
    /// have gone unused for longest once the cache is over a budget that grows with the picture's size.
    void end_frame(view::PixelSize picture);
    std::size_t cached_bytes() const;

private:
    struct State;
    std::unique_ptr<State> state_;
};

}  // namespace starwake::platform
