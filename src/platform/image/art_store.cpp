#include <starwake/platform/art_store.hpp>

#include "image_table.hpp"
#include "sprites/sprite_cache.hpp"
#include "text/text_store.hpp"

namespace starwake::platform {
namespace {

using Lifetime = ImageTable::Lifetime;

}  // namespace

struct ArtStore::State {
    ImageTable table;
    SpriteCache sprites{table};
    TextStore text{table};
    bool waits = true;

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
    state_->sprites.set_files(std::move(sprites));
}

void ArtStore::set_font(const std::filesystem::path& font) {
    state_->text.set_font(font);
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
    state_->text.end_frame();
    state_->sprites.take_late_drawings();
    // Sprites grow with the picture's height, and a stage uses a few pictures' worth of them.
    const auto side = static_cast<std::size_t>(std::max(picture.height, 700));
    state_->table.end_frame(4 * side * side * sizeof(Pixel));
}

std::size_t ArtStore::cached_bytes() const {
    return state_->table.cached_bytes();
}

}  // namespace starwake::platform
