#include "sdl.hpp"

#include <starwake/base/file_version.hpp>
#include <starwake/platform/art_store.hpp>

#include "font.hpp"
#include "image_table.hpp"
#include "sprites/sprite_cache.hpp"

#include <optional>
#include <tuple>

namespace starwake::platform {
namespace {

constexpr int largest_em = 1024;
/// Glyph metrics and kerning are forgotten beyond this many entries; text on screen needs a few hundred.
constexpr std::size_t most_cached_glyphs = 16'384;

using Lifetime = ImageTable::Lifetime;

std::uint64_t glyph_key(char32_t first, char32_t second, int em) {
    return std::uint64_t{first} << 40 | std::uint64_t{second} << 16 | static_cast<std::uint64_t>(em);
}

}  // namespace

struct ArtStore::State {
    ImageTable table;
    SpriteCache sprites{table};
    std::unique_ptr<Font> font;
    FileVersion font_file;
    std::unordered_map<std::uint64_t, gfx::Glyph> glyphs;
    std::unordered_map<std::uint64_t, float> kernings;
    bool waits = true;

    gfx::Image add(const gfx::Bitmap& bitmap, Lifetime lifetime) {
        return {table.add(bitmap, lifetime), {bitmap.width, bitmap.height}};
    }

    void forget_glyphs() {
        for (const auto& [key, glyph] : glyphs) table.release(glyph.image.id);
        glyphs.clear();
        kernings.clear();
    }
};

ArtStore::ArtStore(PathsById sprites, const std::filesystem::path& font) : state_(std::make_unique<State>()) {
    set_sprites(std::move(sprites));
    set_font(font);
}

ArtStore::~ArtStore() = default;

void ArtStore::set_sprites(PathsById sprites) {
    state_->sprites.set_files(std::move(sprites));
}

void ArtStore::set_font(const std::filesystem::path& font) {
    FileVersion file = FileVersion::of(font);
    if (state_->font && file == state_->font_file) return;
    state_->font = std::make_unique<Font>(font);
    state_->font_file = std::move(file);
    state_->forget_glyphs();
}

void ArtStore::stop_waiting() {
    state_->waits = false;
}

void ArtStore::hurry_drawings() {
    state_->sprites.hurry();
}

std::vector<std::string> ArtStore::take_complaints() {
    return state_->sprites.take_complaints();
}

gfx::Image ArtStore::sprite(const gfx::SpriteRequest& request) {
    return state_->sprites.sprite(request);
}

gfx::ImageId ArtStore::prepare(const gfx::SpriteRequest& request) {
    return state_->sprites.prepare(request);
}

gfx::Painter ArtStore::sprite_painter(const gfx::SpriteRequest& request) {
    return state_->sprites.painter(request);
}

gfx::Size ArtStore::natural_size(std::string_view id) {
    return state_->sprites.natural_size(id);
}

gfx::Glyph ArtStore::glyph(char32_t character, int em) {
    em = std::clamp(em, 1, largest_em);
    const auto [slot, added] = state_->glyphs.try_emplace(glyph_key(character, 0, em));
    gfx::Glyph& known = slot->second;
    if (added || (known.image.id != gfx::ImageId::none && !state_->table.touch(known.image.id))) {
        const Font::RasterisedGlyph letter = state_->font->rasterise(character, em);
        known = {letter.ink.pixels.empty() ? gfx::Image{} : state_->add(letter.ink, Lifetime::cached),
                 letter.left, letter.top, static_cast<float>(letter.advance)};
    }
    return known;
}

float ArtStore::kerning(char32_t left, char32_t right, int em) {
    em = std::clamp(em, 1, largest_em);
    const auto [slot, added] = state_->kernings.try_emplace(glyph_key(left, right, em));
    if (added) slot->second = static_cast<float>(state_->font->kerning(left, right, em));
    return slot->second;
}

gfx::Image ArtStore::add(const gfx::Bitmap& bitmap) {
    return state_->add(bitmap, Lifetime::kept);
}

gfx::Image ArtStore::add_later(gfx::PixelSize size, const gfx::Painter& paint) {
    return {state_->table.add_later(paint, Lifetime::kept), size};
}

void ArtStore::release(gfx::ImageId id) {
    state_->table.release(id);
}

float ArtStore::presence(gfx::ImageId id) {
    if (state_->waits) state_->table.finish(id);
    return state_->sprites.is_late(id) ? 0 : state_->table.presence(id);
}

bool ArtStore::settled() const {
    return state_->table.settled() && state_->sprites.settled();
}

int ArtStore::revision() const {
    return state_->sprites.revision();
}

const PremultipliedImage* ArtStore::find_image(gfx::ImageId id) const {
    return state_->table.find(id);
}

void ArtStore::end_frame(gfx::PixelSize picture) {
    if (state_->glyphs.size() + state_->kernings.size() > most_cached_glyphs) state_->forget_glyphs();
    state_->sprites.take_late_drawings();
    // Sprites grow with the picture's height, and a stage uses a few pictures' worth of them.
    const auto side = static_cast<std::size_t>(std::max(picture.height, 700));
    state_->table.end_frame(7 * side * side * sizeof(Pixel));
}

std::size_t ArtStore::cached_bytes() const {
    return state_->table.cached_bytes();
}

}  // namespace starwake::platform
