#include "premultiplied_image.hpp"

#include <starwake/platform/allocator.hpp>

#include <algorithm>
#include <atomic>

namespace starwake::platform {
namespace {

std::atomic<std::uint64_t> next_image_serial{1};

/// Finds a row's runs a vector at a time: finer ones would cost more in branches than they save.
void append_runs(const Pixel* row, int width, std::vector<PremultipliedImage::PixelRun>& runs) {
    const std::size_t first = runs.size();
    for (int begin = 0; begin < width; begin += widest_vector) {
        const int end = std::min(width, begin + widest_vector);
        Pixel any = 0;
        Pixel all = ~Pixel{0};
        for (int x = begin; x < end; ++x) {
            any |= row[x];
            all &= row[x];
        }
        if (any == 0) continue;
        const bool opaque = all >> 24 == 255;
        if (runs.size() > first && runs.back().end == begin && runs.back().opaque == opaque) {
            runs.back().end = end;
        } else {
            runs.push_back({begin, end, opaque});
        }
    }
}

Pixel premultiplied(gfx::Colour colour) {
    const Pixel alpha = colour.a;
    const auto times_alpha = [alpha](Pixel value) { return (value * alpha + 127) / 255; };
    if (alpha == 0) return 0;
    if (alpha == 255) return 0xFF000000 | Pixel{colour.r} << 16 | Pixel{colour.g} << 8 | colour.b;
    return alpha << 24 | times_alpha(colour.r) << 16 | times_alpha(colour.g) << 8 | times_alpha(colour.b);
}

/// Marks each cell that has a pixel that is not clear, and the cells around it.
std::vector<std::uint8_t> inked_cells(const PremultipliedImage& image) {
    constexpr int cell = PremultipliedImage::cell;
    const int across = image.cells_across;
    const int down = (image.height + cell - 1) / cell;
    std::vector<std::uint8_t> cells(static_cast<std::size_t>(across) * down);
    for (int row = 0; row < down; ++row) {
        for (int column = 0; column < across; ++column) {
            Pixel any = 0;
            for (int y = row * cell; any == 0 && y < std::min(image.height, (row + 1) * cell); ++y) {
                for (int x = 0; x < cell; ++x) any |= image.row(y)[column * cell + x];
            }
            for (int y = std::max(0, row - 1); any != 0 && y < std::min(down, row + 2); ++y) {
                for (int x = std::max(0, column - 1); x < std::min(across, column + 2); ++x)
                    cells[static_cast<std::size_t>(y) * across + x] = 1;
            }
        }
    }
    return cells;
}

}  // namespace

PremultipliedImage::PremultipliedImage(gfx::PixelSize size, EdgeMode kind)
    : width(size.width),
      height(size.height),
      stride(width + 1 + widest_vector),
      edge(kind),
      serial(next_image_serial++),
      cells_across((width + cell - 1) / cell) {
    pixels.reserve(static_cast<std::size_t>(stride) * (height + 3));
    first_run.reserve(height + 1);
    first_run.push_back(0);
}

PremultipliedImage::PremultipliedImage(const gfx::Bitmap& bitmap, EdgeMode kind)
    : PremultipliedImage(gfx::PixelSize{bitmap.width, bitmap.height}, kind) {
    append_rows(bitmap, 0, height);
}

PremultipliedImage::PremultipliedImage(gfx::Bitmap&& bitmap, EdgeMode kind)
    : PremultipliedImage(gfx::PixelSize{bitmap.width, bitmap.height}, kind) {
    constexpr int band_pixels = 100'000;
    const int band = band_pixels / std::max(width, 1) + 1;
    gfx::Bitmap spent = std::move(bitmap);
    int top = 0;
    for (; top + band < height; top += band) {
        append_rows(spent, top, top + band);
        discard_pages(std::as_writable_bytes(std::span{&spent.at(0, top), &spent.at(0, top + band)}));
    }
    append_rows(spent, top, height);
}

void PremultipliedImage::append_rows(const gfx::Bitmap& bitmap, int begin, int end) {
    pixels.resize(static_cast<std::size_t>(stride) * (end + 3));
    for (int y = begin; y < end; ++y) {
        const gfx::Colour* from = bitmap.pixels.data() + static_cast<std::size_t>(y) * width;
        std::transform(from, from + width, pixels.begin() + (row(y) - pixels.data()),
                       [](gfx::Colour colour) { return premultiplied(colour); });
        append_runs(row(y), width, runs);
        first_run.push_back(static_cast<std::uint32_t>(runs.size()));
        opaque = opaque && runs_of(y).size() == 1 && runs.back().opaque &&
                 runs.back().end - runs.back().begin == width;
    }
    if (end == height && edge == EdgeMode::soft) inked = inked_cells(*this);
}

gfx::Colour straight_colour(Pixel pixel) {
    const Pixel alpha = pixel >> 24;
    if (alpha == 0) return gfx::transparent;
    if (alpha == 255) return gfx::rgb(pixel);
    const auto part = [&](int shift) {
        return static_cast<std::uint8_t>(
            std::min<Pixel>(255, ((pixel >> shift & 255) * 255 + alpha / 2) / alpha));
    };
    return {part(16), part(8), part(0), static_cast<std::uint8_t>(alpha)};
}

gfx::Bitmap straight_bitmap(const PremultipliedImage& image) {
    gfx::Bitmap bitmap{image.width, image.height};
    for (int y = 0; y < image.height; ++y)
        std::transform(image.row(y), image.row(y) + image.width, &bitmap.at(0, y), straight_colour);
    return bitmap;
}

gfx::Bitmap opaque_bitmap(const FrameBuffer& frame) {
    gfx::Bitmap bitmap{frame.width, frame.height};
    for (int y = 0; y < frame.height; ++y) {
        std::transform(frame.row(y), frame.row(y) + frame.width,
                       bitmap.pixels.begin() + static_cast<std::ptrdiff_t>(y) * frame.width,
                       [](Pixel pixel) { return gfx::rgb(pixel); });
    }
    return bitmap;
}

}  // namespace starwake::platform
