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

    view::Image sprite(const view::SpriteRequest& request) override;
    void prepare(const view::SpriteRequest& request) override;
    view::Bitmap sprite_pixels(const view::SpriteRequest& request) override;
    bool has_sprite(std::string_view id) const override;
    view::Size natural_size(std::string_view id) override;
    view::Glyph glyph(char32_t character, int em) override;
    float kerning(char32_t left, char32_t right, int em) override;
    view::Image add(const view::Bitmap& bitmap) override;
    void update(view::ImageId id, const view::Bitmap& bitmap) override;
    void release(view::ImageId id) override;
    int revision() const override;

    /// For the renderers: the pixels of an image, or null if it is gone.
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
