#include <starwake/ui/lab/terrain.hpp>

#include <starwake/content/basics.hpp>

namespace starwake::ui::lab {

WallMask sample_walls() {
    WallMask mask{field_width, field_height};
    const auto wave = [](int y, int period, int size) {
        return polar(Angle::degrees(Fixed::ratio(y * 360, period)), size).x;
    };
    for (int y = 0; y < field_height; ++y) {
        mask.set_span(y, 0, (52 + wave(y, 430, 26) + wave(y, 150, 7)).floor(), Wall::rock);
        mask.set_span(y, (556 + wave(y + 90, 520, 22) + wave(y, 120, 5)).floor(), field_width, Wall::rock);
    }
    constexpr int ground = 670, hill_width = 240;
    for (int x = 0; x < field_width; ++x) {
        const int hill = x < hill_width ? (22 + wave(x - hill_width / 4, hill_width, 22)).floor() : 0;
        for (int y = ground - hill; y < field_height; ++y) mask.set_span(y, x, x + 1, Wall::rock);
    }
    for (int y = 130; y < 146; ++y) mask.set_span(y, 220, 480, Wall::fence);
    constexpr int boulder = 40;
    for (int y = -boulder; y <= boulder; ++y) {
        const auto half_chord = static_cast<int>(square_root(boulder * boulder - y * y));
        mask.set_span(380 + y, 470 - half_chord, 470 + half_chord, Wall::rock);
    }
    mask.set_span(250, 100, 220, Wall::rock);
    return mask;
}

Walls Terrain::walls() const {
    return {&mask_, std::int64_t{field_height - mask_.height() + scrolled_} * Fixed::one};
}

void Terrain::repaint(const Mask& changed) {
    for (const RowRange rows : changed.changed_rows(pixels())) {
        for (int y = rows.begin; y < rows.end; ++y) {
            for (int x = 0; x < changed.width(); ++x) {
                const bool solid = changed.at(x, y);
                if (solid != pixels().at(x, y)) mask_.set_span(y, x, x + 1, solid ? Wall::rock : Wall::none);
            }
        }
    }
}

bool Terrain::can_scroll() const {
    return mask_.height() > field_height;
}

void Terrain::scroll(int pixels) {
    scrolled_ = std::clamp(scrolled_ + pixels, 0, std::max(mask_.height() - field_height, 0));
}

void Terrain::reset_view() {
    scrolled_ = 0;
    solid_ = Solid::rock_and_fence;
}

}  // namespace starwake::ui::lab
