#include "text_store.hpp"

namespace starwake::platform {
namespace {

constexpr int largest_em = 1024;
/// Glyphs are forgotten beyond this many; text on screen needs a few hundred.
constexpr std::size_t most_cached_glyphs = 16'384;
/// A line is forgotten once it has gone unused for this many frames, or at most twice as many.
constexpr std::uint64_t line_lifetime = 120;

}  // namespace

void TextStore::set_font(const std::filesystem::path& font) {
    FileVersion file = FileVersion::of(font);
    if (shaper_ && file == font_file_) return;
    auto shaper = std::make_unique<Shaper>(font);
    forget();
    shaper_ = std::move(shaper);
    font_file_ = std::move(file);
}

const gfx::ShapedLine& TextStore::shape(std::string_view utf8, int em) {
    em = std::clamp(em, 1, largest_em);
    key_.assign(std::to_string(em)).append(1, ':').append(utf8);
    auto found = lines_.find(key_);
    if (found == lines_.end())
        found = lines_.emplace(key_, CachedLine{shaper_->shape(utf8, em, glyphs_)}).first;
    found->second.last_used = frame_;
    return found->second.line;
}

void TextStore::end_frame() {
    if (glyphs_.size() > most_cached_glyphs) forget();
    if (++frame_ % line_lifetime != 0) return;
    std::erase_if(lines_, [&](const auto& entry) { return frame_ - entry.second.last_used > line_lifetime; });
}

void TextStore::forget() {
    lines_.clear();
    glyphs_.clear();
}

}  // namespace starwake::platform
