#include "filters.hpp"

#include <array>
#include <cmath>

namespace starwake::platform {
namespace {

/// This holds red, green and blue times alpha, then alpha.
using WeightedColour = std::array<float, 4>;

/// Calls `add(index, share)` for each of `from` old pixels that lies under new pixel `index` of `to`.
void for_each_covered(int index, int from, int to, auto add) {
    const std::int64_t begin = std::int64_t{index} * from;
    const std::int64_t end = begin + from;
    for (std::int64_t old = begin / to; old * to < end; ++old) {
        const std::int64_t overlap = std::min(end, (old + 1) * to) - std::max(begin, old * to);
        add(static_cast<int>(old), static_cast<float>(overlap) / static_cast<float>(from));
    }
}

/// This is a box blur along each row that also swaps rows and columns, so that two calls blur both ways.
std::vector<float> blurred_and_transposed(const std::vector<float>& values, int width, int height,
                                          int radius) {
    std::vector<float> result(values.size());
    const float share = 1 / static_cast<float>(2 * radius + 1);
    for (int y = 0; y < height; ++y) {
        const float* row = &values[static_cast<std::size_t>(y) * width];
        float sum = 0;
        for (int x = -radius; x < width; ++x) {
            if (x + radius < width) sum += row[x + radius];
            if (x - radius > 0) sum -= row[x - radius - 1];
            if (x >= 0) result[static_cast<std::size_t>(x) * height + y] = sum * share;
        }
    }
    return result;
}

}  // namespace

gfx::Bitmap resized(gfx::Bitmap bitmap, gfx::PixelSize size) {
    if (size == gfx::PixelSize{bitmap.width, bitmap.height}) return bitmap;
    gfx::Bitmap result{size.width, size.height};
    std::vector<WeightedColour> line;
    for (int y = 0; y < size.height; ++y) {
        line.assign(bitmap.width, {});
        for_each_covered(y, bitmap.height, size.height, [&](int old_y, float share) {
            for (int x = 0; x < bitmap.width; ++x) {
                const gfx::Colour colour = bitmap.at(x, old_y);
                const float weight = share * colour.a;
                WeightedColour& sum = line[x];
                sum = {sum[0] + weight * colour.r, sum[1] + weight * colour.g, sum[2] + weight * colour.b,
                       sum[3] + weight};
            }
        });
        for (int x = 0; x < size.width; ++x) {
            WeightedColour sum{};
            for_each_covered(x, bitmap.width, size.width, [&](int old_x, float share) {
                for (int part = 0; part < 4; ++part) sum[part] += share * line[old_x][part];
            });
            if (sum[3] == 0) continue;
            result.at(x, y) = {gfx::channel(sum[0] / sum[3]), gfx::channel(sum[1] / sum[3]),
                               gfx::channel(sum[2] / sum[3]), gfx::channel(sum[3])};
        }
    }
    return result;
}

gfx::Bitmap cropped(const gfx::Bitmap& bitmap, gfx::PixelBounds area) {
    gfx::Bitmap result{area.width(), area.height()};
    for (int y = 0; y < result.height; ++y) {
        std::copy_n(&bitmap.at(area.left, area.top + y), result.width, &result.at(0, y));
    }
    return result;
}

gfx::Bitmap oriented(gfx::Bitmap bitmap, int orientation) {
    if (orientation < 2 || orientation > 8) return bitmap;
    const bool transposed = orientation >= 5;
    const bool flips_x = orientation % 4 >= 2;
    const bool flips_y = (orientation - 1) % 4 >= 2;
    gfx::Bitmap result{transposed ? bitmap.height : bitmap.width, transposed ? bitmap.width : bitmap.height};
    for (int y = 0; y < result.height; ++y) {
        const int row = flips_y ? result.height - 1 - y : y;
        for (int x = 0; x < result.width; ++x) {
            const int column = flips_x ? result.width - 1 - x : x;
            result.at(x, y) = transposed ? bitmap.at(row, column) : bitmap.at(column, row);
        }
    }
    return result;
}

gfx::Bitmap halo_of(const gfx::Bitmap& bitmap) {
    // Three box blurs are close to a Gaussian one.
    constexpr int passes = 3;
    const int radius = std::clamp(std::min(bitmap.width, bitmap.height) / 12, 1, 16);
    const int margin = passes * radius;
    gfx::Bitmap halo{bitmap.width + 2 * margin, bitmap.height + 2 * margin};
    std::vector<float> alpha(halo.pixels.size());
    for (int y = 0; y < bitmap.height; ++y) {
        for (int x = 0; x < bitmap.width; ++x) {
            alpha[static_cast<std::size_t>(y + margin) * halo.width + x + margin] = bitmap.at(x, y).a;
        }
    }
    for (int pass = 0; pass < passes; ++pass) {
        alpha = blurred_and_transposed(alpha, halo.width, halo.height, radius);
        alpha = blurred_and_transposed(alpha, halo.height, halo.width, radius);
    }
    std::ranges::transform(alpha, halo.pixels.begin(), [](float value) {
        return gfx::Colour{255, 255, 255, gfx::channel(value)};
    });
    return halo;
}

}  // namespace starwake::platform
