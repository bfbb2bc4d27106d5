#include "wall_images.hpp"

#include <fmt/format.h>

#include <new>
#include <stdexcept>

#include "limits.hpp"
#include "mods/file_kinds.hpp"
#include "wall_mask_builder.hpp"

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

bool is_mask_file(const File& file) {
    return file.name.ends_with(mask_extension);
}

/// Returns the size that the file gives without being decoded, if it does.
std::optional<PaintedSize> stated_size(const File& file, std::string_view bytes) {
    if (file.painted.mask) return PaintedSize{file.painted.width, file.painted.height};
    return is_mask_file(file) ? size_in_mask_file(bytes) : size_in_png_header(bytes);
}

void read_mask_file(WallImage& image, WallScale scale) {
    MaskFile read = decode_mask_file(*image.bytes, scale);
    image.size = read.painted;
    image.mask = std::make_shared<const WallMask>(std::move(read.mask));
    image.mask_file = image.bytes;
}

void build_mask(const ImageDecoder& decoder, WallImage& image, WallScale scale) {
    WallMaskBuilder builder{scale};
    decoder(*image.bytes, [&](const ImageRow& row) { builder.take(row); });
    image.size = {builder.image_width(), builder.image_height()};
    image.mask = std::make_shared<const WallMask>(std::move(builder).finish());
    image.mask_file = std::make_shared<const std::string>(encode_mask_file(*image.mask, image.size));
}

}  // namespace

const File* WallImages::image_of(const StageDef& stage) const {
    const auto source = sources_.files.find({Kind::stage, stage.id});
    return source == sources_.files.end() || is_carried_image(source->second.walls)
               ? nullptr
               : files_.find(Kind::walls, source->second.walls);
}

WallImage& WallImages::opened(const File& file) {
    const auto [entry, fresh] = images_.try_emplace(file.id);
    WallImage& image = entry->second;
    if (!fresh) return image;
    if ((bytes_ += file.version.size) > limits::all_wall_bytes) {
        diagnostics_.error(file.label, 1,
                           "the wall images together are " + limits::over_bytes(limits::all_wall_bytes));
        return image;
    }
    const SourceKey key{Kind::walls, file.id};
    if (file.painted.mask) {
        image = {std::make_shared<const std::string>(),
                 {file.painted.width, file.painted.height},
                 file.painted.mask};
        sources_.files[key] = {.name = file.name, .bytes = image.bytes, .painted = file.painted};
        return image;
    }
    const auto known = sources_.files.find(key);
    image.bytes = known != sources_.files.end() ? known->second.bytes : read_bytes(file, diagnostics_);
    if (!image.bytes) return image;
    // The bytes decide, since a file's time of change can be too coarse to tell two saves apart.
    const auto cached = cache_.images.find(file.id);
    if (cached != cache_.images.end() && *cached->second.bytes == *image.bytes) image = cached->second;
    sources_.files[key] = {.name = file.name, .bytes = image.bytes};
    return image;
}

bool WallImages::is_over_limit() const {
    return rows_ > limits::all_wall_rows || bytes_ > limits::all_wall_bytes;
}

void WallImages::admit_rows(const File& file, WallImage& image, std::int64_t rows) {
    if (!admitted_.insert(file.id).second || (rows_ += rows) <= limits::all_wall_rows) return;
    diagnostics_.error(
        file.label, 1,
        fmt::format("the wall images together are over the limit of {} px in height", limits::all_wall_rows));
    image = {};
}

void WallImages::decode(const File& file, WallImage& image) {
    if (image.bytes && !image.mask && !is_over_limit()) {
        try {
            const WallScale scale = is_carried_image(file.id) ? WallScale::painted : WallScale::field;
            is_mask_file(file) ? read_mask_file(image, scale) : build_mask(cache_.decoder, image, scale);
            cache_.images.insert_or_assign(file.id, image);
        } catch (const std::bad_alloc&) {
            throw;
        } catch (const std::exception& failure) {
            diagnostics_.error(file.label, 1, failure.what());
            image = {};
        }
    }
    if (image.mask) admit_rows(file, image, image.mask->height());
}

std::shared_ptr<const WallMask> WallImages::mask(const File& file, bool soft) {
    WallImage& image = opened(file);
    decode(file, image);
    if (!image.mask) return nullptr;
    sources_.files.at({Kind::walls, file.id}).mask_file = image.mask_file;
    const bool frees_green = !soft && image.mask->pixels(Solid::soft).count() > 0;
    auto walls = frees_green ? std::make_shared<const WallMask>(image.mask->without_soft()) : image.mask;
    if (walls->pixels(Solid::rock_and_fence).count() == 0 && !is_mask_file(file)) {
        diagnostics_.warning(
            file.label, 1,
            fmt::format("this image has no walls; paint rock in red and fences in blue{}",
                        frees_green ? ", or give the stage \"soft_rock = true\" for its green" : ""));
    }
    return walls;
}

std::optional<PaintedSize> WallImages::size(const File& file) {
    WallImage& image = opened(file);
    if (!image.bytes) return std::nullopt;
    if (const std::optional<PaintedSize> stated = stated_size(file, *image.bytes)) return stated;
    decode(file, image);
    return image.mask ? std::optional{image.size} : std::nullopt;
}

void WallImages::attach(std::vector<StageDef>& stages, const WantedWalls& wanted,
                        const OnProgress& on_progress) {
    const std::set<std::string> names = sources_.with_branches(wanted.stages);
    for (auto& [key, source] : sources_.files) {
        if (!is_carried_image(key.second)) source.mask_file = nullptr;
    }
    std::vector<std::pair<StageDef*, const File*>> jobs;
    for (StageDef& stage : stages) {
        stage.walls = nullptr;
        const File* file = image_of(stage);
        if (file != nullptr && (wanted.everything || names.contains(stage.id)))
            jobs.emplace_back(&stage, file);
    }
    // What can be told from the files' sizes and headers is refused before any is decoded.
    for (const auto& [stage, file] : jobs) {
        WallImage& image = opened(*file);
        if (const auto stated = image.bytes ? stated_size(*file, *image.bytes) : std::nullopt) {
            admit_rows(*file, image, WallMask::scaled_height(stated->width, stated->height, field_width));
        }
    }
    for (std::size_t i = 0; i < jobs.size(); ++i) {
        on_progress("Reading walls", i, jobs.size());
        jobs[i].first->walls = mask(*jobs[i].second, jobs[i].first->soft_rock);
    }
    trim_cache();
}

void WallImages::trim_cache() {
    constexpr std::size_t spare_images = 8;
    if (cache_.images.size() <= images_.size() + spare_images) return;
    std::erase_if(cache_.images, [&](const auto& entry) { return !images_.contains(entry.first); });
}

}  // namespace starwake::load
