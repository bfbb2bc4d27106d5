// A painted image is saved by reading its source again, and recolouring only the pixels whose kind has
// changed.

#include <algorithm>
#include <array>
#include <map>

#include <starwake/editor/wall_image.hpp>

#include "png_rows.hpp"

namespace starwake::editor {
namespace {

using document::DeepColour;

constexpr std::size_t png_palette_size = 256;

Wall wall_of_colour(DeepColour colour) {
    using document::channel_of;
    return wall_or_soft_of(channel_of(colour, 0), channel_of(colour, 1), channel_of(colour, 2),
                           channel_of(colour, 3));
}

bool is_opaque_colour(DeepColour colour) {
    return static_cast<std::uint16_t>(colour) == 0xFFFF;
}

void read_source_rows(const std::string& source, const load::ImageDecoder& decoder,
                      const document::TakeDeepRow& take) {
    if (document::is_deep_png(source)) return document::read_deep_png(source, take);
    std::vector<DeepColour> colours;
    decoder(source, [&](const load::ImageRow& row) {
        colours.resize(row.rgba.size() / 4);
        const std::uint8_t* pixel = row.rgba.data();
        for (DeepColour& colour : colours) {
            colour = document::deep_colour(pixel[0], pixel[1], pixel[2], pixel[3]);
            pixel += 4;
        }
        take(row.y, colours);
    });
}

struct ColourSurvey {
    int height = 0;
    bool has_alpha = false;
    std::map<DeepColour, std::int64_t> counts;  ///< This stops growing at a few thousand colours.

    void add(std::span<const DeepColour> row) {
        constexpr std::size_t most_counted = 4096;
        ++height;
        for (auto run = row.begin(); run != row.end();) {
            const DeepColour colour = *run;
            const auto end =
                std::find_if(run, row.end(), [colour](DeepColour other) { return other != colour; });
            has_alpha |= !is_opaque_colour(colour);
            if (counts.size() < most_counted || counts.contains(colour)) counts[colour] += end - run;
            run = end;
        }
    }

    /// Returns the colour to paint each kind of wall with: the one that the image uses most for it.
    std::array<DeepColour, 4> inks() const {
        using document::deep_colour;
        std::array inks{deep_colour(0, 0, 0, 0), deep_colour(255, 0, 0, 255), deep_colour(0, 0, 255, 255),
                        deep_colour(0, 255, 0, 255)};
        std::array<std::int64_t, 4> most{};
        for (const auto& [colour, count] : counts) {
            const auto kind = static_cast<std::size_t>(wall_of_colour(colour));
            if (count <= most[kind]) continue;
            most[kind] = count;
            inks[kind] = colour;
        }
        return inks;
    }
};

}  // namespace

std::string WallImage::encode(const load::ImageDecoder& decoder) const {
    ColourSurvey survey;
    if (source_)
        read_source_rows(*source_, decoder,
                         [&](int /*y*/, std::span<const DeepColour> row) { survey.add(row); });
    const std::array<DeepColour, 4> inks = survey.inks();
    for (const DeepColour ink : inks) survey.counts.try_emplace(ink);

    document::PngForm form{width(), height(), source_ && document::is_deep_png(*source_),
                           survey.has_alpha || !std::ranges::all_of(inks, is_opaque_colour)};
    if ((!source_ || document::is_palette_png(*source_)) && survey.counts.size() <= png_palette_size) {
        for (const auto& [colour, count] : survey.counts) form.palette.push_back(colour);
    }
    return document::write_png(form, [&](const document::TakeDeepRow& write) {
        std::vector<DeepColour> row(width());
        const auto write_painted = [&](int y) {
            pixels_.for_each_run(y, 0, width(), [&](int begin, int end, Wall wall) {
                for (int x = begin; x < end; ++x) {
                    if (wall_of_colour(row[x]) != wall) row[x] = inks[static_cast<std::size_t>(wall)];
                }
            });
            write(y, row);
        };
        // The source stays at the bottom, whatever has been added or taken at the top.
        const int added = height() - survey.height;
        for (int y = 0; y < added; ++y) {
            std::ranges::fill(row, inks.front());
            write_painted(y);
        }
        if (!source_) return;
        read_source_rows(*source_, decoder, [&](int y, std::span<const DeepColour> colours) {
            std::ranges::copy(colours, row.begin());
            if (y + added >= 0) write_painted(y + added);
        });
    });
}

}  // namespace starwake::editor
