#include "composite.hpp"
#include "placement.hpp"

#include <cstring>

// The kernels need vectors of a size known when compiling.
#define HWY_DISABLED_TARGETS (HWY_SVE | HWY_SVE2 | HWY_SVE_256 | HWY_SVE2_128 | HWY_RVV)
#undef HWY_TARGET_INCLUDE
#define HWY_TARGET_INCLUDE "composite_simd.cpp"
#include <hwy/foreach_target.h>

#include "draw_images-inl.hpp"
#include "draw_shapes-inl.hpp"

HWY_BEFORE_NAMESPACE();
namespace starwake::platform::HWY_NAMESPACE {

void composite_list(const view::DrawList& list, const ArtStore& art, const Frame& frame) {
    const view::PixelRect whole{0, 0, frame.width, frame.height};
    fill_box({frame, whole}, whole, {list.background.r, list.background.g, list.background.b, 255});
    for (const view::Stamp& stamp : list.stamps) {
        const Target target{frame, intersection(whole, stamp.clip)};
        if (target.clip.empty() || !is_drawable(stamp)) continue;
        if (stamp.shape != view::Shape::image) {
            draw_shapes(target, stamp, list.centres_of(stamp));
        } else if (const Texels* image = art.texels(stamp.image); image && !image->runs.empty()) {
            draw_images(target, *image, stamp, list.centres_of(stamp));
        }
    }
}

}  // namespace starwake::platform::HWY_NAMESPACE
HWY_AFTER_NAMESPACE();

#if HWY_ONCE
namespace starwake::platform {

HWY_EXPORT(composite_list);

void composite(const view::DrawList& list, const ArtStore& art, const Frame& frame) {
    HWY_DYNAMIC_DISPATCH(composite_list)(list, art, frame);
}

}  // namespace starwake::platform
#endif
