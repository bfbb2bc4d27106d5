#pragma once

#include <starwake/view/art.hpp>

#include "texels.hpp"

#include <memory>
#include <unordered_map>

namespace starwake::platform {

/// Every image by its ID. IDs are not reused, so an old one finds nothing.
class ImageTable {
public:
    /// An image that stays until it is released.
    view::Image keep(const view::Bitmap& bitmap);
    /// An image that may be dropped at the end of any frame in which it was not touched.
    view::Image cache(Texels texels);
    void replace(view::ImageId id, const view::Bitmap& bitmap);
    /// Drops the image at the end of the frame.
    void release(view::ImageId id) { released_.push_back(id); }

    /// Marks a cached image as in use. False if it has been dropped.
    bool touch(view::ImageId id);
    const Texels* find(view::ImageId id) const;

    void end_frame(std::size_t cache_budget);
    std::size_t cached_bytes() const { return cached_bytes_; }

private:
    struct Entry {
        Texels texels;
        bool cached;
        std::uint64_t last_used;
    };

    view::Image insert(Entry entry);
    void drop(view::ImageId id);

    std::unordered_map<view::ImageId, Entry> entries_;
    std::vector<view::ImageId> released_;
    std::uint32_t last_id_ = 0;
    std::uint64_t frame_ = 0;
    std::size_t cached_bytes_ = 0;
};

}  // namespace starwake::platform
