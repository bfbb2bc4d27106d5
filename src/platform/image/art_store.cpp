#include "sdl.hpp"

#include <starwake/base/file_version.hpp>
#include <starwake/platform/art_store.hpp>

#include "image_table.hpp"
#include "sprite_file.hpp"
#include "text/text_store.hpp"

#include <optional>
#include <tuple>

namespace starwake::platform {
namespace {

constexpr gfx::Size placeholder_size{32, 32};

using Lifetime = ImageTable::Lifetime;

/// This holds a sprite's file and the images that were made from it, by width, height and look.
struct SpriteEntry {
    FileVersion file;
    std::optional<gfx::Size> natural_size;
    std::map<std::tuple<int, int, gfx::SpriteEffect>, gfx::ImageId> images;
};

}  // namespace

struct ArtStore::State {
    ImageTable table;
    std::map<std::string, SpriteEntry, std::less<>> sprites;
    SpriteEntry placeholder;
    TextStore text{table};
    int revision = 0;
    bool waits = true;

    SpriteEntry& entry(std::string_view id) {
        const auto found = sprites.find(id);
        return found == sprites.end() ? placeholder : found->second;
    }

    /// Returns the sprite's image if it is still in the table, or else what `make` puts there.
    gfx::ImageId cached(const gfx::SpriteRequest& request, auto make) {
        auto& images = entry(request.id).images;
        const std::tuple variant{request.size.width, request.size.height, request.effect};
        const auto known = images.find(variant);
        if (known != images.end() && table.touch(known->second)) return known->second;
        std::erase_if(images, [&](const auto& made) { return !table.contains(made.second); });
        return images[variant] = make();
    }

    gfx::Image add(const gfx::Bitmap& bitmap, Lifetime lifetime) {
        return {table.add(bitmap, lifetime), {bitmap.width, bitmap.height}};
    }
};

ArtStore::ArtStore(PathsById sprites, const std::filesystem::path& font) : state_(std::make_unique<State>()) {
    set_sprites(std::move(sprites));
    set_font(font);
}

ArtStore::~ArtStore() = default;

void ArtStore::set_sprites(PathsById sprites) {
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
    state_->text.set_font(font);
}

void ArtStore::stop_waiting() {
    state_->waits = false;
}

gfx::Image ArtStore::sprite(const gfx::SpriteRequest& request) {
    ImageTable& table = state_->table;
    const gfx::ImageId id =
        state_->cached(request, [&] { return table.add(sprite_pixels(request), Lifetime::cached); });
    const PremultipliedImage& image = table.finish(id);
    return {id, {image.width, image.height}};
}

gfx::ImageId ArtStore::prepare(const gfx::SpriteRequest& request) {
    return state_->cached(request,
                          [&] { return state_->table.add_later(sprite_painter(request), Lifetime::cached); });
}

gfx::Painter ArtStore::sprite_painter(const gfx::SpriteRequest& request) {
    return [file = state_->entry(request.id).file.path, size = request.size, effect = request.effect] {
        return paint_sprite(file, size, effect);
    };
}

gfx::Size ArtStore::natural_size(std::string_view id) {
    SpriteEntry& entry = state_->entry(id);
    try {
        if (!entry.natural_size) entry.natural_size = sprite_file_size(entry.file.path);
    } catch (const Failure&) {
        entry.natural_size = placeholder_size;
    }
    return entry.natural_size.value_or(placeholder_size);
}

const gfx::ShapedLine& ArtStore::shape(std::string_view utf8, int em) {
    return state_->text.shape(utf8, em);
}

gfx::Glyph ArtStore::glyph(gfx::GlyphId id) {
    return state_->text.glyph(id);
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
    return state_->table.presence(id);
}

bool ArtStore::settled() const {
    return state_->table.settled();
}

int ArtStore::revision() const {
    return state_->revision;
}

const PremultipliedImage* ArtStore::find_image(gfx::ImageId id) const {
    return state_->table.find(id);
}

void ArtStore::end_frame(gfx::PixelSize picture) {
    state_->text.end_frame();
    // Sprites grow with the picture's height, and a stage uses a few pictures' worth of them.
    const auto side = static_cast<std::size_t>(std::max(picture.height, 700));
    state_->table.end_frame(7 * side * side * sizeof(Pixel));
}

std::size_t ArtStore::cached_bytes() const {
    return state_->table.cached_bytes();
}

}  // namespace starwake::platform
