// This file holds the compositor's images. Highway includes this once for each instruction set.
#if defined(STARWAKE_DRAW_IMAGES) == defined(HWY_TARGET_TOGGLE)
#ifdef STARWAKE_DRAW_IMAGES
#undef STARWAKE_DRAW_IMAGES
#else
#define STARWAKE_DRAW_IMAGES
#endif

#include "pixel_ops-inl.hpp"

HWY_BEFORE_NAMESPACE();
namespace starwake::platform::HWY_NAMESPACE {

/// Leaves an image's colours as they are.
struct Unpainted {
    static constexpr bool keeps_opaque = true;

    HWY_INLINE PixelVec operator()(PixelVec colour) const { return colour; }
};

/// Whitens and tints. Clear pixels stay clear.
struct Painted {
    static constexpr bool keeps_opaque = false;

    explicit Painted(const gfx::DrawCommand& command) : whitens(command.whiten != 0) {
        const auto factor = [](Pixel channel) { return channel + (channel >> 7); };
        const gfx::Colour ink = premultiplied_tint(command.tint, command.blend);
        even = hn::Set(words, factor(ink.r) << 16 | factor(ink.b));
        odd = hn::Set(words, factor(ink.a) << 16 | factor(ink.g));
        whiten = in_both_halves(hn::Set(words, factor(command.whiten)));
    }

    HWY_INLINE PixelVec operator()(PixelVec colour) const {
        if (whitens) {
            const PixelVec alpha = in_both_halves(hn::ShiftRight<24>(colour));
            colour = between(colour, hn::Or(alpha, hn::ShiftLeft<8>(alpha)), whiten);
        }
        return scaled(colour, even, odd);
    }

    FactorVec even, odd, whiten;
    bool whitens;
};

/// Draws any part of an image pixel for pixel, skipping what is clear and copying what is opaque.
template <bool mirrored, class Paint>
HWY_NOINLINE HWY_FLATTEN void blit_runs(const RenderTarget& target, const PremultipliedImage& image, int left,
                                        int top, const Paint paint) {
    const int right = left + image.width;
    const gfx::PixelBounds area = intersection(target.clip, {left, top, right, top + image.height});
    if (area.empty()) return;
    const FrameBuffer frame = target.frame;
    for (int y = area.top; y < area.bottom; ++y) {
        const Pixel* const source = image.row(y - top);
        for (const PremultipliedImage::PixelRun& run : image.runs_of(y - top)) {
            const int begin = std::max(area.left, mirrored ? right - run.end : left + run.begin);
            const int end = std::min(area.right, mirrored ? right - run.begin : left + run.end);
            if (!mirrored && Paint::keeps_opaque && run.opaque && begin < end) {
                std::memcpy(frame.row(y) + begin, source + (begin - left), (end - begin) * sizeof(Pixel));
                continue;
            }
            blend_span(frame, y, begin, end, [&](int x) HWY_ATTR {
                return paint(mirrored ? hn::Reverse(words, hn::LoadU(words, source + (right - x - lanes)))
                                      : hn::LoadU(words, source + (x - left)));
            });
        }
    }
}

/// This is the path that crowds of bullets take: whole vectors, with no branch on what the pixels hold.
template <class Paint>
HWY_INLINE void blit_rows(Pixel* to, std::ptrdiff_t stride, const Pixel* from, std::ptrdiff_t image_stride,
                          int width, int rows, const Paint& paint) {
    for (; rows > 0; --rows, to += stride, from += image_stride) {
        for (int x = 0; x < width; x += lanes) {
            hn::StoreU(over(paint(hn::LoadU(words, from + x)), hn::LoadU(words, to + x)), words, to + x);
        }
    }
}

template <class Paint>
HWY_NOINLINE void blit_all(const RenderTarget& target, const PremultipliedImage& image,
                           std::span<const gfx::Point> centres, const Paint paint) {
    constexpr int widest_without_runs = 48;
    const bool small = image.width <= widest_without_runs;
    const int padded_width = (image.width + lanes - 1) / lanes * lanes;
    const gfx::Point half{static_cast<float>(image.width) / 2, static_cast<float>(image.height) / 2};
    const FrameBuffer frame = target.frame;
    const gfx::PixelBounds clip = target.clip;
    const int rightmost = std::min(clip.right - image.width, frame.width - padded_width);
    const Pixel* const source = image.row(0);
    const std::ptrdiff_t source_stride = image.stride;
    const int height = image.height;
    for (const gfx::Point centre : centres) {
        if (!is_in_draw_range(centre.x, centre.y)) continue;
        const int left = pixel_edge(centre.x - half.x);
        const int top = pixel_edge(centre.y - half.y);
        if (!small || left < clip.left || left > rightmost) {
            blit_runs<false>(target, image, left, top, paint);
            continue;
        }
        const int first = std::max(top, clip.top);
        const int rows = std::min(top + height, clip.bottom) - first;
        if (rows <= 0) continue;
        Pixel* const to = frame.row(first) + left;
        const Pixel* const from = source + (first - top) * source_stride;
        // With a constant width, the commonest sizes of bullet get no inner loop.
        if (padded_width == widest_vector) {
            blit_rows(to, frame.stride, from, source_stride, widest_vector, rows, paint);
        } else {
            blit_rows(to, frame.stride, from, source_stride, padded_width, rows, paint);
        }
    }
}

#if HWY_TARGET == HWY_SCALAR
HWY_INLINE PixelVec between_neighbours(const Pixel* row, const std::int32_t* offsets, FactorVec amount) {
    return between(hn::LoadU(words, row + *offsets), hn::LoadU(words, row + *offsets + 1), amount);
}
#else
/// Returns the two pixels at each position, side by side. Plain loads beat gathers by far on many CPUs.
template <class Tag>
HWY_INLINE hn::Vec<Tag> load_pairs(Tag tag, const Pixel* row, const std::int32_t* offsets) {
    constexpr std::size_t count = hn::MaxLanes(Tag{});
    if constexpr (count == 2) {
        return hn::LoadU(tag, row + *offsets);
    } else {
        const hn::Half<Tag> half;
        return hn::Combine(tag, load_pairs(half, row, offsets + count / 4), load_pairs(half, row, offsets));
    }
}

HWY_INLINE PixelVec between_neighbours(const Pixel* row, const std::int32_t* offsets, FactorVec amount) {
    const PixelVec low = load_pairs(words, row, offsets);
    const PixelVec high = load_pairs(words, row, offsets + lanes / 2);
    return between(hn::ConcatEven(words, high, low), hn::ConcatOdd(words, high, low), amount);
}
#endif

/// Returns the image's colour between its pixels. (0, 0) is the centre of the clear pixel above and left of
/// its first.
HWY_INLINE PixelVec sample(const Pixel* corner, int stride, FloatVec u, FloatVec v) {
    const auto fine = [](FloatVec at)
                          HWY_ATTR { return hn::ConvertTo(ints, hn::Mul(at, hn::Set(floats, 256))); };
    const auto fraction = [](auto at) HWY_ATTR {
        return in_both_halves(hn::And(hn::BitCast(words, at), hn::Set(words, 255)));
    };
    const auto x = fine(u);
    const auto y = fine(v);
    const auto index = hn::Add(hn::Mul(hn::ShiftRight<8>(y), hn::Set(ints, stride)), hn::ShiftRight<8>(x));
    HWY_ALIGN std::int32_t offsets[lanes];
    hn::Store(index, ints, offsets);
    return between(between_neighbours(corner, offsets, fraction(x)),
                   between_neighbours(corner + stride, offsets, fraction(x)), fraction(y));
}

/// Removes from the start of a row's columns the first stretch that may show any of the image, and returns
/// it. Column x shows the image at `first + x × step`, as `sample` counts.
HWY_INLINE ColumnRange take_inked_stretch(ColumnRange& columns, const PremultipliedImage& image,
                                          gfx::Point first, gfx::Point step) {
    const auto inked_from = [&](int x) {
        const gfx::Point at = first + step * (static_cast<float>(x) + (PremultipliedImage::cell - 1) / 2.0f);
        return image.inked_near(std::clamp(static_cast<int>(at.x) - 1, 0, image.width - 1),
                                std::clamp(static_cast<int>(at.y) - 1, 0, image.height - 1));
    };
    while (columns.begin < columns.end && !inked_from(columns.begin))
        columns.begin += PremultipliedImage::cell;
    const int begin = columns.begin;
    while (columns.begin < columns.end && inked_from(columns.begin))
        columns.begin += PremultipliedImage::cell;
    return {begin, std::min(columns.begin, columns.end)};
}

template <class Paint>
HWY_NOINLINE HWY_FLATTEN void draw_filtered(const RenderTarget& target, const PremultipliedImage& image,
                                            const gfx::DrawCommand& command, gfx::Point centre,
                                            const Paint paint) {
    const gfx::Size own{static_cast<float>(image.width), static_cast<float>(image.height)};
    // A soft edge fades out over the half pixel beyond it.
    const float fringe = image.edge == EdgeMode::soft ? 1 : 0;
    const gfx::Size half{command.size.width * (own.width + fringe) / own.width / 2,
                         command.size.height * (own.height + fringe) / own.height / 2};
    const gfx::Point zoom{(command.flip_x ? -own.width : own.width) / std::max(command.size.width, 1e-3f),
                          own.height / std::max(command.size.height, 1e-3f)};
    const gfx::Point axis = x_axis(command);
    const Pixel* const corner = image.pixels.data();
    const int stride = image.stride;
    const FrameBuffer frame = target.frame;
    const gfx::Point step{axis.x * zoom.x, -axis.y * zoom.y};
    // Clear cells are skipped only if the image is not shrunk much, since one run of output pixels could
    // otherwise cover more cells than are looked at.
    const bool skips = !image.inked.empty() && image.width + image.height > 128 && std::abs(step.x) < 1.5f &&
                       std::abs(step.y) < 1.5f;
    for_each_turned_row(
        target.clip, centre, axis, half, [&](int y, ColumnRange columns, gfx::Point start) HWY_ATTR {
            const gfx::Point first{start.x * zoom.x + (own.width + 1) / 2,
                                   start.y * zoom.y + (own.height + 1) / 2};
            while (columns.begin < columns.end) {
                const ColumnRange stretch =
                    skips ? take_inked_stretch(columns, image, first, step) : std::exchange(columns, {});
                blend_span(frame, y, stretch.begin, stretch.end, [&](int x) HWY_ATTR {
                    return paint(sample(corner, stride,
                                        clamped(ramp(x, first.x, step.x), 1 - fringe, own.width + fringe),
                                        clamped(ramp(x, first.y, step.y), 1 - fringe, own.height + fringe)));
                });
            }
        });
}

template <class Paint>
void draw_painted(const RenderTarget& target, const PremultipliedImage& image,
                  const gfx::DrawCommand& command, std::span<const gfx::Point> centres, const Paint& paint) {
    const bool unfiltered = is_unfiltered(command, image);
    if (unfiltered && !command.flip_x) return blit_all(target, image, centres, paint);
    for (gfx::Point centre : centres) {
        if (!is_in_draw_range(centre.x, centre.y)) continue;
        if (unfiltered) {
            const gfx::PixelBounds box = snapped_box(centre, command.size);
            blit_runs<true>(target, image, box.left, box.top, paint);
            continue;
        }
        // A turned image is read across its rows. In narrow strips, one row finds the last one's pixels
        // cached.
        constexpr int strip = 128;
        const int step = command.angle != 0 && image.width > 2 * strip ? strip : target.clip.width();
        for (RenderTarget part = target; part.clip.left < target.clip.right; part.clip.left += step) {
            part.clip.right = std::min(target.clip.right, part.clip.left + step);
            draw_filtered(part, image, command, centre, paint);
        }
    }
}

inline void draw_images(const RenderTarget& target, const PremultipliedImage& image,
                        const gfx::DrawCommand& command, std::span<const gfx::Point> centres) {
    if (command.tint == gfx::white && command.whiten == 0 && command.blend == gfx::Blend::alpha) {
        draw_painted(target, image, command, centres, Unpainted{});
    } else {
        draw_painted(target, image, command, centres, Painted{command});
    }
}

}  // namespace starwake::platform::HWY_NAMESPACE
HWY_AFTER_NAMESPACE();

#endif
