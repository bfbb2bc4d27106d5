#include "sdl.hpp"

#include <starwake/platform/art_store.hpp>

#include "file_version.hpp"
#include "font.hpp"
#include "image_table.hpp"
#include "sprite_file.hpp"
#include "system_calls.hpp"
#include "worker.hpp"

#include <future>
#include <optional>
#include <tuple>

namespace starwake::platform {
namespace {

constexpr view::Size stand_in_size{32, 32};
constexpr int largest_em = 1024;
/// Glyph metrics and kerning are forgotten beyond this many entries; text on screen needs a few hundred.
constexpr std::size_t most_remembered_letters = 16'384;

/// A sprite's file and the images that were made from it.
struct SpriteEntry {
    using Variant = std::tuple<int, int, int, int, view::Look>;

    FileVersion file;
    std::optional<view::Size> natural_size;
    std::map<Variant, view::Image> images;
    /// Deferred, so that each is run once, by whichever thread waits for it first.
    std::map<Variant, std::shared_future<std::unique_ptr<Texels>>> pending;
};

SpriteEntry::Variant variant_of(const view::SpriteRequest& request) {
    return {request.size.width, request.size.height, request.frame, request.frames, request.look};
}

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
    std::unordered_map<std::uint64_t, view::Glyph> glyphs;
    std::unordered_map<std::uint64_t, float> kernings;
    int revision = 0;
    Worker worker;

    SpriteEntry& entry(std::string_view id) {
        const auto found = sprites.find(id);
        return found == sprites.end() ? stand_in : found->second;
    }

    /// The image, if it is made; asking counts as using it.
    const view::Image* cached(SpriteEntry& entry, const SpriteEntry::Variant& variant) {
        const auto known = entry.images.find(variant);
        return known != entry.images.end() && table.touch(known->second.id) ? &known->second : nullptr;
    }

    view::Image adopt(SpriteEntry& entry, const SpriteEntry::Variant& variant, Texels texels) {
        std::erase_if(entry.images, [&](const auto& made) { return !table.find(made.second.id); });
        return entry.images[variant] = table.cache(std::move(texels));
    }

    /// Moves finished work into the cache, where the budget applies to it.
    void collect(SpriteEntry& entry) {
        std::erase_if(entry.pending, [&](const auto& job) {
            const auto& [variant, result] = job;
            if (result.wait_for(std::chrono::seconds{0}) != std::future_status::ready) return false;
            adopt(entry, variant, std::move(*result.get()));
            return true;
        });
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
        for (const auto& [variant, image] : entry.images) state_->table.release(image.id);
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

view::Image ArtStore::sprite(const view::SpriteRequest& request) {
    SpriteEntry& entry = state_->entry(request.id);
    const SpriteEntry::Variant variant = variant_of(request);
    if (const view::Image* image = state_->cached(entry, variant)) return *image;
    if (const auto job = entry.pending.extract(variant))
        return state_->adopt(entry, variant, std::move(*job.mapped().get()));
    return state_->adopt(entry, variant, {paint_sprite(entry.file.path, request), Edge::soft});
}

void ArtStore::prepare(const view::SpriteRequest& request) {
    SpriteEntry& entry = state_->entry(request.id);
    const SpriteEntry::Variant variant = variant_of(request);
    if (state_->cached(entry, variant) || entry.pending.contains(variant)) return;
    view::SpriteRequest lasting = request;
    lasting.id = {};
    const auto paint = [file = entry.file.path, lasting] {
        return std::make_unique<Texels>(paint_sprite(file, lasting), Edge::soft);
    };
    const auto job = entry.pending[variant] = std::async(std::launch::deferred, paint).share();
    state_->worker.add([job] { job.wait(); });
}

view::Bitmap ArtStore::sprite_pixels(const view::SpriteRequest& request) {
    SpriteEntry& entry = state_->entry(request.id);
    const SpriteEntry::Variant variant = variant_of(request);
    if (state_->cached(entry, variant) || entry.pending.contains(variant))
        return texels(sprite(request).id)->bitmap();
    return paint_sprite(entry.file.path, request);
}

bool ArtStore::has_sprite(std::string_view id) const {
    return state_->sprites.contains(id);
}

view::Size ArtStore::natural_size(std::string_view id) {
    SpriteEntry& entry = state_->entry(id);
    try {
        if (!entry.natural_size) entry.natural_size = sprite_file_size(entry.file.path);
    } catch (const Failure&) {
        entry.natural_size = stand_in_size;
    }
    return entry.natural_size.value_or(stand_in_size);
}

view::Glyph ArtStore::glyph(char32_t character, int em) {
    em = std::clamp(em, 1, largest_em);
    const auto [place, added] = state_->glyphs.try_emplace(letter_key(character, 0, em));
    view::Glyph& known = place->second;
    if (added || (known.image.id != view::ImageId::none && !state_->table.touch(known.image.id))) {
        const Font::Letter letter = state_->font->letter(character, em);
        known = {letter.ink.pixels.empty() ? view::Image{} : state_->table.cache({letter.ink, Edge::soft}),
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

view::Image ArtStore::add(const view::Bitmap& bitmap) {
    return state_->table.keep(bitmap);
}

void ArtStore::update(view::ImageId id, const view::Bitmap& bitmap) {
    state_->table.replace(id, bitmap);
}

void ArtStore::release(view::ImageId id) {
    state_->table.release(id);
}

int ArtStore::revision() const {
    return state_->revision;
}

const Texels* ArtStore::texels(view::ImageId id) const {
    return state_->table.find(id);
}

void ArtStore::end_frame(view::PixelSize picture) {
    for (auto& [id, entry] : state_->sprites) state_->collect(entry);
    state_->collect(state_->stand_in);
    if (state_->glyphs.size() + state_->kernings.size() > most_remembered_letters) state_->forget_letters();
    // Sprites grow with the picture's height, and a stage uses a few pictures' worth of them.
    const auto side = static_cast<std::size_t>(std::max(picture.height, 700));
    state_->table.end_frame(7 * side * side * sizeof(Pixel));
}

std::size_t ArtStore::cached_bytes() const {
    return state_->table.cached_bytes();
}

}  // namespace starwake::platform
