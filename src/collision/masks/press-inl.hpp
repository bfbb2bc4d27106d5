// This file presses a shape into a mask, a row of cells at a time. It is included once for each instruction
// set, inside a namespace that has the parts which press_plain.hpp describes.

/// Returns one word of each of the eight rows from `top` of any band.
inline Lanes pixels_of(const Band& band, int top, int word) {
    if (!band.is_pooled()) return loaded(band.column(word) + top);
    return lanes_of([&](int y) { return band.word(top + y, word); });
}

// A strip is the eight rows of a shape from `top`, which are empty but for `rows`, counted from there. Its
// bits() are their pixels in the 64 columns from `left`, some of which the shape's bounds cover.

struct NarrowStrip {
    Lanes bits(int left) const { return moved_by(pixels, own_left - left); }

    Lanes pixels;
    int own_left;
};

struct StampStrip {
    Lanes bits(int left) const {
        const int first = (left - own_left) >> 6, shift = (left - own_left) & 63;
        const Lanes low = moved_by(word(first), -shift);
        return shift == 0 ? low : low ^ moved_by(word(first + 1), 64 - shift);
    }

    Lanes word(int index) const {
        if (index != std::clamp(index, 0, (mask.width() - 1) >> 6)) return Lanes{};
        const int first = own_top + rows.begin, last = own_top + rows.end - 1;
        const Band& band = mask.band(first >> 6);
        if ((first >> 6) == (last >> 6) && !band.is_pooled())
            return kept(loaded(band.column(index) + (own_top - (first & -64))), rows);
        return kept(lanes_of([&](int y) { return mask.row(std::clamp(own_top + y, first, last))[index]; }),
                    rows);
    }

    const Mask& mask;
    int own_left, own_top;
    PixelRange rows;
};

template <class Spans>
SpanStrip strip_of(const Spans& shape, int top, PixelRange rows) {
    if constexpr (std::is_constructible_v<SpanStrip, Spans, int, PixelRange>)
        return SpanStrip{shape, top, rows};
    std::array<PixelRange, cell_size> spans{};
    for (int y = std::max(rows.begin, 0); y != std::min(rows.end, cell_size); ++y)
        spans[y] = shape.span(top + y);
    return SpanStrip{spans};
}

inline NarrowStrip strip_of(const NarrowStamp& stamp, int top, PixelRange rows) {
    return {kept(loaded(stamp.rows + (top - stamp.top)), rows), stamp.left};
}

inline StampStrip strip_of(const AnyStamp& stamp, int top, PixelRange rows) {
    return {stamp.mask, stamp.left, top - stamp.top, rows.within(cell_size)};
}

/// These are the eight rows from `top` of one tile, in a band that is the mask's own.
class Cells {
public:
    Cells(Band& band, int top, int word)
        : words_{band.column(word) + top}, tile_{band.tiles[word]}, top_{top} {}

    Lanes pixels() const { return loaded(words_); }

    void flip(const Lanes& changed) const {
        const Lanes flipped = pixels() ^ changed;
        store(flipped, words_);
        sum_up(tile_, top_, flipped);
    }

private:
    std::uint64_t* words_;
    Tile& tile_;
    int top_;
};

/// Returns the part of the shape's bounds that is in the mask.
template <class Pressed>
Area area_in(const Mask& mask, const Pressed& shape) {
    const Area area = shape.area();
    return {shared_part(area.columns, {0, mask.width()}), shared_part(area.rows, {0, mask.height()})};
}

/// This does all that press() may have to, and copies a shared band only when one of its pixels changes.
template <class Pressed>
[[gnu::flatten, gnu::noinline]] std::int64_t press_any(const Painter& painter, const Pressed& shape) {
    const Area area = area_in(painter.mask(), shape);
    const PixelRange words = words_over(area.columns);
    const Lanes wanted = repeated(all_bits * painter.solid());
    std::int64_t total = 0;
    for (int y = area.rows.begin & -cell_size; y < area.rows.end; y += cell_size) {
        const auto strip = strip_of(shape, y, shifted(area.rows, -y));
        const int band = y >> 6, top = y & 63;
        for (int word = words.begin; word != words.end; ++word) {
            Lanes changed = (pixels_of(painter.mask().band(band), top, word) ^ wanted) &
                            strip.bits(64 * word) & repeated(bits_of(part_in(area.columns, word)));
            if (painter.only()) changed = changed & pixels_of(painter.only()->band(band), top, word);
            if (is_clear(changed)) continue;
            // Whatever can throw comes first, so that the masks and their counts always agree.
            for (Mask& cover : painter.covers()) Painter::band_to_paint(cover, band);
            Cells{Painter::band_to_paint(painter.mask(), band), top, word}.flip(changed);
            for (Mask& cover : painter.covers())
                Cells{Painter::band_to_paint(cover, band), top, word}.flip(changed);
            BitCount count;
            count.add(changed);
            painter.count(count.total());
            total += count.total();
        }
    }
    return total;
}

/// The area lies on at most two tiles each way, in bands that are the mask's own. The shape is a copy, which
/// no store to the bands can change, so it stays in registers.
template <class Pressed>
std::int64_t press_small(std::array<Band*, 2> bands, Pressed shape, Area area, bool solid) {
    const int first = area.columns.begin >> 6, last = (area.columns.end - 1) >> 6;
    const Lanes wanted = repeated(all_bits * solid),
                last_columns = repeated(all_bits >> (-area.columns.end & 63));
    BitCount count;
    for (int y = area.rows.begin & -cell_size; y < area.rows.end; y += cell_size) {
        const auto strip = strip_of(shape, y, shifted(area.rows, -y));
        Band& band = *bands[(y >> 6) - (area.rows.begin >> 6)];
        const Cells left{band, y & 63, first}, right{band, y & 63, last};
        const Lanes on_right = (right.pixels() ^ wanted) & strip.bits(64 * last) & last_columns;
        right.flip(on_right);
        count.add(on_right);
        if (first == last) continue;
        const Lanes on_left = (left.pixels() ^ wanted) & strip.bits(64 * first);
        left.flip(on_left);
        count.add(on_left);
    }
    return count.total();
}

/// Paints the shape, and returns how many pixels changed.
template <class Pressed>
[[gnu::flatten, gnu::noinline]] std::int64_t press(const Painter& painter, const Pressed& shape) {
    const Area area = area_in(painter.mask(), shape);
    if (area.empty()) return 0;
    const PixelRange bands = words_over(area.rows), words = words_over(area.columns);
    if (bands.end - bands.begin > 2 || words.end - words.begin > 2 || painter.only() ||
        !painter.covers().empty())
        return press_any(painter, shape);
    const std::array own{Painter::own_band(painter.mask(), bands.begin),
                         Painter::own_band(painter.mask(), bands.end - 1)};
    if (!own[0] || !own[1]) return press_any(painter, shape);
    const std::int64_t changed = press_small(own, shape, area, painter.solid());
    painter.count(changed);
    return changed;
}
