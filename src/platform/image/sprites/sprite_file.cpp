#include "sprite_file.hpp"

#include <starwake/base/read_file.hpp>

#include "image/filters.hpp"
#include "image/formats/decoders.hpp"
#include "sheet.hpp"

#include <algorithm>
#include <utility>

namespace starwake::platform {
namespace {

/// Reads as a solid thing whether it stands in for a bullet or a boss.
constexpr std::string_view placeholder_svg = R"svg(<svg viewBox="0 0 32 32">
  <path d="M10 2H22L30 10V22L22 30H10L2 22V10Z" fill="#8a4fa8" stroke="#160b22" stroke-width="3"/>
  <path d="M11 4.5H21L27.5 11V21L21 27.5H11L4.5 21V11Z" fill="none" stroke="#f0b8ff" stroke-width="1.5"/>
  <path d="M16 9L23 16L16 23L9 16Z" fill="#ffffff"/>
</svg>)svg";

constexpr std::chrono::milliseconds hurried_patience{250};
constexpr std::size_t most_late_sizes = 8;

gfx::PixelSize within_sprite_limit(gfx::PixelSize size) {
    const std::int64_t longest = std::max({size.width, size.height, gfx::max_sprite_side});
    const auto shrunk = [longest](std::int64_t side) {
        return std::max(1, static_cast<int>(side * gfx::max_sprite_side / longest));
    };
    return {shrunk(size.width), shrunk(size.height)};
}

/// Returns the frames that the file has itself or by its JSON, or none if it is a still picture.
Animation own_animation(const std::filesystem::path& file, std::string_view bytes) {
    if (looks_like_svg(bytes)) return {};
    const std::vector<SheetFrame> frames = read_sheet_json(file);
    return frames.empty() ? decode_animation(bytes, sprite_limits)
                          : cut_as_listed(decode_image(bytes, sprite_limits), frames);
}

}  // namespace

gfx::Size sprite_file_size(const std::filesystem::path& file) {
    const auto size_of = [](const gfx::Bitmap& bitmap) {
        return gfx::Size{static_cast<float>(bitmap.width), static_cast<float>(bitmap.height)};
    };
    const std::string bytes = read_file(file, largest_image_file);
    if (const Animation animation = own_animation(file, bytes); !animation.empty())
        return size_of(animation.picture(0));
    return looks_like_svg(bytes) ? svg_size(bytes) : size_of(decode_image(bytes, sprite_limits));
}

void SlowDrawings::report(Fault fault) {
    const std::scoped_lock lock{mutex_};
    faults_.push_back(std::move(fault));
}

std::vector<SlowDrawings::Fault> SlowDrawings::take_faults() {
    const std::scoped_lock lock{mutex_};
    return std::exchange(faults_, {});
}

SpriteFile::SpriteFile(std::filesystem::path file, gfx::PixelSize frame_size,
                       std::shared_ptr<SlowDrawings> slow)
    : file_(std::move(file)), frame_size_(frame_size), slow_(std::move(slow)) {}

SpriteFile::~SpriteFile() {
    if (is_late_) --slow_->late;
}

/// An SVG is drawn at several times its own size before it is cut, so that it stays sharp in a large window.
std::optional<Animation> SpriteFile::cut_sheet(std::string_view bytes) {
    if (!looks_like_svg(bytes)) return cut_in_grid(decode_image(bytes, sprite_limits), frame_size_);
    const gfx::PixelSize own = svg_pixel_size(bytes, sprite_limits);
    const int zoom = std::clamp(gfx::max_sprite_side / std::max(own.width, own.height), 1, 4);
    const std::optional<gfx::Bitmap> sheet = draw(bytes, {own.width * zoom, own.height * zoom});
    if (!sheet) return std::nullopt;
    return cut_in_grid(*sheet, {frame_size_.width * zoom, frame_size_.height * zoom});
}

bool SpriteFile::load() {
    if (loaded_ || is_late_) return loaded_;
    const std::scoped_lock lock{loading_mutex_};
    if (loaded_) return true;
    const bool has_grid = frame_size_ != gfx::PixelSize{};
    try {
        const std::string bytes = read_file(file_, largest_image_file);
        std::optional<Animation> animation = has_grid ? cut_sheet(bytes) : own_animation(file_, bytes);
        if (!animation) return false;
        animation_ = std::move(*animation);
    } catch (const Failure& failure) {
        // Loading reports a corrupt file, but knows nothing of how it is cut.
        if (has_grid && !file_.empty()) give_up(failure);
        given_up_ = true;
    }
    loaded_ = true;
    return true;
}

int SpriteFile::frame_at(const gfx::Playhead& playhead) {
    if (!load() || animation_.empty()) return 0;
    const double ticks =
        playhead.age / (frame_size_ == gfx::PixelSize{} ? 1 : std::max(playhead.frame_ticks, 1));
    return animation_.frame_at(std::chrono::floor<FrameTime>(TickTime{1} * ticks));
}

gfx::Bitmap SpriteFile::paint(gfx::PixelSize size, gfx::SpriteEffect effect, int frame) {
    gfx::Bitmap picture = plain(within_sprite_limit(size), frame);
    if (effect == gfx::SpriteEffect::halo) return halo_of(picture);
    return picture;
}

gfx::Bitmap SpriteFile::plain(gfx::PixelSize size, int frame) {
    if (!load()) return {size.width, size.height};
    if (!animation_.empty()) return resized(animation_.picture(frame), size);
    if (given_up_) return rasterise_svg(placeholder_svg, size);
    try {
        const std::string bytes = read_file(file_, largest_image_file);
        if (!looks_like_svg(bytes)) return resized(decode_image(bytes, sprite_limits), size);
        // This throws for a fault that loading reports, which leaves `draw` the faults that it cannot find.
        svg_size(bytes);
        std::optional<gfx::Bitmap> drawn = draw(bytes, size);
        return drawn ? std::move(*drawn) : gfx::Bitmap{size.width, size.height};
    } catch (const Failure&) {
        // Loading reports corrupt files; one that breaks later, in mid-save perhaps, must not stop the game.
        return rasterise_svg(placeholder_svg, size);
    }
}

std::optional<gfx::Bitmap> SpriteFile::draw(std::string_view svg, gfx::PixelSize size) {
    const std::scoped_lock lock{drawing_mutex_};
    for (const gfx::Bitmap& picture : came_late_) {
        if (size == gfx::PixelSize{picture.width, picture.height}) return picture;
    }
    if (is_late_) return std::nullopt;
    try {
        if (!slow_->hurried) return TimedDrawing{rasterise_svg, svg, size}.result();
        if (drawing_.emplace(rasterise_svg, svg, size).is_over_within(hurried_patience)) {
            gfx::Bitmap picture = drawing_->result();
            drawing_.reset();
            return picture;
        }
    } catch (const Failure& failure) {
        drawing_.reset();
        give_up(failure);
        throw;
    }
    ++slow_->late;
    is_late_ = true;
    return std::nullopt;
}

bool SpriteFile::take_late_drawing() {
    if (!is_late_) return false;
    const std::scoped_lock lock{drawing_mutex_};
    if (!drawing_ || !drawing_->is_over_within({})) return false;
    try {
        came_late_.push_back(drawing_->result());
        if (came_late_.size() > most_late_sizes) came_late_.pop_front();
    } catch (const Failure& failure) {
        give_up(failure);
    }
    drawing_.reset();
    is_late_ = false;
    --slow_->late;
    return true;
}

void SpriteFile::give_up(const std::exception& failure) {
    if (!given_up_.exchange(true)) slow_->report({file_, failure.what()});
}

}  // namespace starwake::platform
