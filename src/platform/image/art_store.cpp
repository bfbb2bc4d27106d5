#include "sdl.hpp"

#include <starwake/platform/art_store.hpp>

#include "font.hpp"
#include "image_table.hpp"
#include "os/file_version.hpp"
#include "os/system_calls.hpp"
#include "sprite_file.hpp"

#include <optional>
#include <tuple>

namespace starwake::platform {
namespace {

constexpr gfx::Size stand_in_size{32, 32};
constexpr int largest_em = 1024;
constexpr std::uint64_t frames_between_trims = 120;
/// Glyph metrics and kerning are forgotten beyond this many entries; text on screen needs a few hundred.
constexpr std::size_t most_remembered_letters = 16'384;

using Life = ImageTable::Life;

/// A sprite's file and the images that were made from it, by width, height and look.
struct SpriteEntry {
    FileVersion file;
    std::optional<gfx::Size> natural_size;
    std::map<std::tuple<int, int, gfx::SpriteEffect>, gfx::ImageId> images;
};

std::uint64_t letter_key(char32_t first, char32_t second, int em) {
    return std::uint64_t{first} << 40 | std::uint64_t{second} << 16 | static_cast<std::uint64_t>(em);
}

}  // namespace

struct ArtStore::State {
    ImageTable table;
    std::map<std::string, SpriteEntry, std::less<>> sprites;
    SpriteEntry stand_in;
    std::unique_ptr<Font> font;
    FileVersion font_file;
    std::unordered_map<std::uint64_t, gfx::Glyph> glyphs;
    std::unordered_map<std::uint64_t, float> kernings;
    int revision = 0;
    bool waits = true;
    std::uint64_t frames = 0;

    SpriteEntry& entry(std::string_view id) {
        const auto found = sprites.find(id);
        return found == sprites.end() ? stand_in : found->second;
    }

    /// The sprite's image if it is still in the table, or else what `make` puts there.
    gfx::ImageId cached(const gfx::SpriteRequest& request, auto make) {
        auto& images = entry(request.id).images;
        const std::tuple variant{request.size.width, request.size.height, request.effect};
        const auto known = images.find(variant);
        if (known != images.end() && table.touch(known->second)) return known->second;
        std::erase_if(images, [&](const auto& made) { return !table.contains(made.second); });
        return images[variant] = make();
    }

    gfx::Image add(const gfx::Bitmap& bitmap, Life life) {
        return {table.add(bitmap, life), {bitmap.width, bitmap.height}};
    }

    void forget_letters() {
        for (const auto& [key, glyph] : glyphs) table.release(glyph.image.id);
        glyphs.clear();
        kernings.clear();
    }
};

ArtStore::ArtStore(FileMap sprites, const std::filesystem::path& font) : state_(std::make_unique<State>()) {
    system::keep_heap_small();
    set_sprites(std::move(sprites));
    set_font(font);
}

ArtStore::~ArtStore() = default;

void ArtStore::set_sprites(FileMap sprites) {
    auto old = std::exchange(state_->sprites, {});
    bool changed = old.size() != sprites.size();
    while (!sprites.empty()) {
        auto wanted = sprites.extract(sprites.begin());
        FileVersion file = FileVersion::of(wanted.mapped());
        const auto known = old.find(wanted.key());
        if (known != old.end() && known->second.file == file) {
            state_->sprites.insert(old.extract(known));
        } else {
            state_->sprites.emplace(std::move(wanted.key()), SpriteEntry{std::move(file)});
            changed = true;
        }
    }
    for (const auto& [id, entry] : old) {
        for (const auto& [variant, image] : entry.images) state_->table.release(image);
    }
    if (changed) ++state_->revision;
}

void ArtStore::set_font(const std::filesystem::path& font) {
    FileVersion file = FileVersion::of(font);
    if (state_->font && file == state_->font_file) return;
    state_->font = std::make_unique<Font>(font);
    state_->font_file = std::move(file);
    state_->forget_letters();
}

void ArtStore::stop_waiting() {
    state_->waits = false;
}

gfx::Image ArtStore::sprite(const gfx::SpriteRequest& request) {
    ImageTable& table = state_->table;
    const gfx::ImageId id =
        state_->cached(request, [&] { return table.add(sprite_pixels(request), Life::cached); });
    const Texels& texels = table.finish(id);
    return {id, {texels.width, texels.height}};
}

gfx::ImageId ArtStore::prepare(const gfx::SpriteRequest& request) {
    return state_->cached(request,
                          [&] { return state_->table.add_later(sprite_painter(request), Life::cached); });
}

gfx::Painter ArtStore::sprite_painter(const gfx::SpriteRequest& request) {
    return [file = state_->entry(request.id).file.path, size = request.size, look = request.effect] {
        return paint_sprite(file, size, look);
    };
}

gfx::Size ArtStore::natural_size(std::string_view id) {
    SpriteEntry& entry = state_->entry(id);
    try {
        if (!entry.natural_size) entry.natural_size = sprite_file_size(entry.file.path);
    } catch (const Failure&) {
        entry.natural_size = stand_in_size;
    }
    return entry.natural_size.value_or(stand_in_size);
}

gfx::Glyph ArtStore::glyph(char32_t character, int em) {
    em = std::clamp(em, 1, largest_em);
    const auto [place, added] = state_->glyphs.try_emplace(letter_key(character, 0, em));
    gfx::Glyph& known = place->second;
    if (added || (known.image.id != gfx::ImageId::none && !state_->table.touch(known.image.id))) {
        const Font::Letter letter = state_->font->letter(character, em);
        known = {letter.ink.pixels.empty() ? gfx::Image{} : state_->add(letter.ink, Life::cached),
                 letter.left, letter.top, static_cast<float>(letter.advance)};
    }
    return known;
}

float ArtStore::kerning(char32_t left, char32_t right, int em) {
    em = std::clamp(em, 1, largest_em);
    const auto [place, added] = state_->kernings.try_emplace(letter_key(left, right, em));
    if (added) place->second = static_cast<float>(state_->font->kerning(left, right, em));
    return place->second;
}

gfx::Image ArtStore::add(const gfx::Bitmap& bitmap) {
    return state_->add(bitmap, Life::kept);
}

gfx::Image ArtStore::add_later(gfx::PixelSize size, const gfx::Painter& paint) {
    return {state_->table.add_later(paint, Life::kept), size};
}

void ArtStore::release(gfx::ImageId id) {
    state_->table.release(id);
}

float ArtStore::presence(gfx::ImageId id) {
    if (state_->waits) state_->table.finish(id);
    return state_->table.presence(id);
}

bool ArtStore::settled() const {
    return state_->table.settled();
}

int ArtStore::revision() const {
    return state_->revision;
}

const Texels* ArtStore::texels(gfx::ImageId id) const {
    return state_->table.find(id);
}

void ArtStore::end_frame(gfx::PixelSize picture) {
    if (state_->glyphs.size() + state_->kernings.size() > most_remembered_letters) state_->forget_letters();
    // Sprites grow with the picture's height, and a stage uses a few pictures' worth of them.
    const auto side = static_cast<std::size_t>(std::max(picture.height, 700));
    state_->table.end_frame(7 * side * side * sizeof(Pixel));
    if (++state_->frames % frames_between_trims == 0) system::trim_heap();
}

std::size_t ArtStore::cached_bytes() const {
    return state_->table.cached_bytes();
}

}  // namespace starwake::platform
