#include "wall_images.hpp"

#include <fmt/format.h>

#include <stdexcept>

#include "wall_tracer.hpp"

namespace starwake::load {
namespace {

std::optional<PaintedSize> size_in_png_header(std::string_view bytes) {
    constexpr std::string_view start{"\x89PNG\r\n\x1A\n\0\0\0\rIHDR", 16};
    if (!bytes.starts_with(start) || bytes.size() < start.size() + 8) return std::nullopt;
    const auto number = [&](std::size_t at) {
        std::int64_t value = 0;
        for (const char byte : bytes.substr(at, 4)) value = value * 256 + static_cast<unsigned char>(byte);
        return value <= WallMask::max_height ? static_cast<int>(value) : 0;
    };
    const PaintedSize size{number(start.size()), number(start.size() + 4)};
    const bool plausible =
        size.width > 0 && size.height > 0 &&
        WallMask::scaled_height(size.width, size.height, field_width) <= WallMask::max_height;
    return plausible ? std::optional{size} : std::nullopt;
}

}  // namespace

WallImages::WallImages(WallCache& cache, const WantedWalls& wanted, Reading& reading)
    : cache_{cache}, reading_{reading}, everything_{wanted.everything} {
    for (const std::string& stage : wanted.stages) wanted_.insert(lowercase(stage));
}

WallImage& WallImages::opened(const File& file) {
    const auto [entry, fresh] = images_.try_emplace(file.id);
    WallImage& image = entry->second;
    if (!fresh) return image;
    if ((bytes_ += file.size) > limits::all_wall_bytes) {
        reading_.diagnostics().error(file.label, 1,
                                     fmt::format("the wall images together are over the limit of {} MiB",
                                                 limits::all_wall_bytes / limits::mebibyte));
        return image;
    }
    image.bytes = read_bytes(file, reading_.diagnostics());
    if (!image.bytes) return image;
    // The bytes decide, since a file's time of change can be too coarse to tell two saves apart.
    const auto cached = cache_.images.find(file.id);
    if (cached != cache_.images.end() && *cached->second.bytes == *image.bytes) {
        image = cached->second;
        rows_ += image.mask->height();
    }
    reading_.sources().files[{Kind::walls, file.id}] = {.name = file.name, .bytes = image.bytes};
    return image;
}

void WallImages::decode(const File& file, WallImage& image) {
    if (!image.bytes) return;
    try {
        if (!image.mask && rows_ <= limits::all_wall_rows) {
            WallTracer tracer;
            cache_.decoder(*image.bytes, [&](const ImageRow& row) { tracer.take(row); });
            image.size = {tracer.image_width(), tracer.image_height()};
            image.blank = tracer.blank();
            image.mask = std::make_shared<const WallMask>(std::move(tracer).finish());
            rows_ += image.mask->height();
            cache_.images.insert_or_assign(file.id, image);
        }
        if (rows_ > limits::all_wall_rows) {
            throw std::length_error{fmt::format(
                "the wall images together are over the limit of {} px in height", limits::all_wall_rows)};
        }
    } catch (const std::exception& failure) {
        reading_.diagnostics().error(file.label, 1, failure.what());
        image = {};
    }
}

std::shared_ptr<const WallMask> WallImages::mask(const File& file) {
    WallImage& image = opened(file);
    decode(file, image);
    if (image.blank) {
        reading_.diagnostics().warning(file.label, 1,
                                       "this image has no walls; paint rock in red and fences in blue");
    }
    return image.mask;
}

std::optional<PaintedSize> WallImages::size(const File& file) {
    WallImage& image = opened(file);
    if (!image.bytes) return std::nullopt;
    if (const std::optional<PaintedSize> stated = size_in_png_header(*image.bytes)) return stated;
    decode(file, image);
    return image.mask ? std::optional{image.size} : std::nullopt;
}

void WallImages::trim_cache() {
    constexpr std::size_t spare_images = 8;
    if (cache_.images.size() <= images_.size() + spare_images) return;
    std::erase_if(cache_.images, [&](const auto& entry) { return !images_.contains(entry.first); });
}

}  // namespace starwake::load
