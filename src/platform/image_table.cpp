#include "image_table.hpp"

#include <algorithm>

namespace starwake::platform {

view::Image ImageTable::insert(Entry entry) {
    const view::Image image{static_cast<view::ImageId>(++last_id_),
                            {entry.texels.width, entry.texels.height}};
    if (entry.cached) cached_bytes_ += entry.texels.bytes();
    entries_.emplace(image.id, std::move(entry));
    return image;
}

view::Image ImageTable::keep(const view::Bitmap& bitmap) {
    return insert({{bitmap, Edge::hard}, false, frame_});
}

view::Image ImageTable::cache(Texels texels) {
    return insert({std::move(texels), true, frame_});
}

void ImageTable::replace(view::ImageId id, const view::Bitmap& bitmap) {
    entries_.at(id).texels = {bitmap, Edge::hard};
}

bool ImageTable::touch(view::ImageId id) {
    const auto found = entries_.find(id);
    if (found == entries_.end()) return false;
    found->second.last_used = frame_;
    return true;
}

const Texels* ImageTable::find(view::ImageId id) const {
    const auto found = entries_.find(id);
    return found == entries_.end() ? nullptr : &found->second.texels;
}

void ImageTable::drop(view::ImageId id) {
    const auto node = entries_.extract(id);
    if (node && node.mapped().cached) cached_bytes_ -= node.mapped().texels.bytes();
}

void ImageTable::end_frame(std::size_t cache_budget) {
    for (const view::ImageId id : released_) drop(id);
    released_.clear();
    // Memory is given back early, but what was used lately goes only when it must: it is likely to be wanted
    // again.
    constexpr std::uint64_t lately = 180;
    const std::size_t comfortable = cache_budget / 3;
    if (cached_bytes_ > comfortable) {
        std::vector<std::pair<std::uint64_t, view::ImageId>> idle;
        for (const auto& [id, entry] : entries_) {
            if (entry.cached && entry.last_used != frame_) idle.emplace_back(entry.last_used, id);
        }
        std::ranges::sort(idle);
        for (const auto& [last_used, id] : idle) {
            if (cached_bytes_ > (frame_ - last_used < lately ? cache_budget : comfortable)) drop(id);
        }
    }
    ++frame_;
}

}  // namespace starwake::platform
