// The compositor's images. Highway includes this once for each instruction set.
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

    HWY_INLINE Pixels operator()(Pixels colour) const { return colour; }
};

/// Whitens and tints. Clear pixels stay clear.
struct Painted {
    static constexpr bool keeps_opaque = false;

    explicit Painted(const view::Stamp& stamp) : whitens(stamp.whiten != 0) {
        const auto factor = [](Pixel channel) { return channel + (channel >> 7); };
        const view::Colour ink = ink_of(stamp.tint, stamp.blend);
        even = hn::Set(words, factor(ink.r) << 16 | factor(ink.b));
        odd = hn::Set(words, factor(ink.a) << 16 | factor(ink.g));
        whiten = in_both_halves(hn::Set(words, factor(stamp.whiten)));
    }

    HWY_INLINE Pixels operator()(Pixels colour) const {
        if (whitens) {
            const Pixels alpha = in_both_halves(hn::ShiftRight<24>(colour));
            colour = between(colour, hn::Or(alpha, hn::ShiftLeft<8>(alpha)), whiten);
        }
        return scaled(colour, even, odd);
    }

    Factors even, odd, whiten;
    bool whitens;
};

/// Any part of an image pixel for pixel, skipping what is clear and copying what is opaque.
template <class Paint>
HWY_NOINLINE void blit_runs(const Target& target, const Texels& image, int left, int top,
                            const Paint& paint) {
    const view::PixelRect area =
        intersection(target.clip, {left, top, left + image.width, top + image.height});
    if (area.empty()) return;
    const Frame frame = target.frame;
    for (int y = area.top; y < area.bottom; ++y) {
        const Pixel* const source = image.row(y - top);
        for (const Texels::Run& run : image.runs_of(y - top)) {
            const int begin = std::max(area.left, left + run.begin);
            const int end = std::min(area.right, left + run.end);
            if (Paint::keeps_opaque && run.opaque && begin < end) {
                std::memcpy(frame.row(y) + begin, source + (begin - left), (end - begin) * sizeof(Pixel));
            } else {
                blend_span(frame, y, begin, end,
                           [&](int x) HWY_ATTR { return paint(hn::LoadU(words, source + (x - left))); });
            }
        }
    }
}

/// The path that crowds of bullets take: whole vectors, with no branch on what the pixels hold.
template <class Paint>
HWY_INLINE void blit_whole(Pixel* to, int stride, const Texels& image, const Paint& paint) {
    const int width = image.width;
    const int height = image.height;
    const int image_stride = image.stride;
    const Pixel* from = image.row(0);
    for (int x = 0; x < width; x += lanes) {
        for (std::ptrdiff_t y = 0; y < height; ++y) {
            Pixel* const place = to + y * stride + x;
            hn::StoreU(over(paint(hn::LoadU(words, from + y * image_stride + x)), hn::LoadU(words, place)),
                       words, place);
        }
    }
}

template <class Paint>
void blit_all(const Target& target, const Texels& image, std::span<const view::Point> centres,
              const Paint& paint) {
    constexpr int widest_without_runs = 48;
    const bool small = image.width <= widest_without_runs;
    const int padded_width = (image.width + lanes - 1) / lanes * lanes;
    const view::Point half{static_cast<float>(image.width) / 2, static_cast<float>(image.height) / 2};
    const Frame frame = target.frame;
    const view::PixelRect inside{target.clip.left, target.clip.top,
                                 std::min(target.clip.right - image.width, frame.width - padded_width),
                                 target.clip.bottom - image.height};
    for (const view::Point centre : centres) {
        if (!within_reach(centre.x, centre.y)) continue;
        const int left = pixel_edge(centre.x - half.x);
        const int top = pixel_edge(centre.y - half.y);
        if (small && left >= inside.left && left <= inside.right && top >= inside.top &&
            top <= inside.bottom) {
            blit_whole(frame.row(top) + left, frame.stride, image, paint);
        } else {
            blit_runs(target, image, left, top, paint);
        }
    }
}

/// The image's colour between its pixels. (0, 0) is the centre of the clear pixel above and left of its
/// first.
HWY_INLINE Pixels sample(const Pixel* corner, int stride, Floats u, Floats v) {
    const auto fine = [](Floats at)
                          HWY_ATTR { return hn::ConvertTo(ints, hn::Mul(at, hn::Set(floats, 256))); };
    const auto fraction = [](auto at) HWY_ATTR {
        return in_both_halves(hn::And(hn::BitCast(words, at), hn::Set(words, 255)));
    };
    const auto x = fine(u);
    const auto y = fine(v);
    const auto index = hn::Add(hn::Mul(hn::ShiftRight<8>(y), hn::Set(ints, stride)), hn::ShiftRight<8>(x));
    const auto along = [&](const Pixel* row) HWY_ATTR {
        return between(hn::GatherIndex(words, row, index), hn::GatherIndex(words, row + 1, index),
                       fraction(x));
    };
    return between(along(corner), along(corner + stride), fraction(y));
}

template <class Paint>
void draw_filtered(const Target& target, const Texels& image, const view::Stamp& stamp, view::Point centre,
                   const Paint& paint) {
    const view::Size own{static_cast<float>(image.width), static_cast<float>(image.height)};
    // A soft edge fades out over the half pixel beyond it.
    const float fringe = image.edge == Edge::soft ? 1 : 0;
    const view::Size half{stamp.size.width * (own.width + fringe) / own.width / 2,
                          stamp.size.height * (own.height + fringe) / own.height / 2};
    const view::Point zoom{(stamp.flip_x ? -own.width : own.width) / std::max(stamp.size.width, 1e-3f),
                           (stamp.flip_y ? -own.height : own.height) / std::max(stamp.size.height, 1e-3f)};
    const view::Point axis = x_axis(stamp);
    const Pixel* const corner = image.pixels.data();
    const int stride = image.stride;
    const Frame frame = target.frame;
    for_each_turned_row(
        target.clip, centre, axis, half, [&](int y, Span columns, view::Point start) HWY_ATTR {
            const view::Point first{start.x * zoom.x + (own.width + 1) / 2,
                                    start.y * zoom.y + (own.height + 1) / 2};
            blend_span(frame, y, columns.begin, columns.end, [&](int x) HWY_ATTR {
                return paint(
                    sample(corner, stride,
                           clamped(ramp(x, first.x, axis.x * zoom.x), 1 - fringe, own.width + fringe),
                           clamped(ramp(x, first.y, -axis.y * zoom.y), 1 - fringe, own.height + fringe)));
            });
        });
}

template <class Paint>
void draw_painted(const Target& target, const Texels& image, const view::Stamp& stamp,
                  std::span<const view::Point> centres, const Paint& paint) {
    const bool unfiltered = is_unfiltered(stamp, image);
    if (unfiltered && !stamp.flip_x && !stamp.flip_y) return blit_all(target, image, centres, paint);
    for (view::Point centre : centres) {
        if (!within_reach(centre.x, centre.y)) continue;
        if (unfiltered) centre = snapped_centre(centre, stamp.size);
        draw_filtered(target, image, stamp, centre, paint);
    }
}

inline void draw_images(const Target& target, const Texels& image, const view::Stamp& stamp,
                        std::span<const view::Point> centres) {
    if (stamp.tint == view::white && stamp.whiten == 0 && stamp.blend == view::Blend::alpha) {
        draw_painted(target, image, stamp, centres, Unpainted{});
    } else {
        draw_painted(target, image, stamp, centres, Painted{stamp});
    }
}

}  // namespace starwake::platform::HWY_NAMESPACE
HWY_AFTER_NAMESPACE();

#endif
