#include "image_table.hpp"

#include <algorithm>

namespace starwake::platform {
namespace {

constexpr std::uint64_t fade_in_frames = 12;
/// An unfinished image that nobody has asked for in this long, such as one for a size that the window was
/// dragged through, is not worth painting.
constexpr std::uint64_t abandoned_frames = 8;

template <class Bitmap>
std::shared_ptr<const PremultipliedImage> premultiply(Bitmap&& bitmap, ImageTable::Lifetime lifetime) {
    return std::make_shared<const PremultipliedImage>(
        std::forward<Bitmap>(bitmap),
        lifetime == ImageTable::Lifetime::kept ? EdgeMode::hard : EdgeMode::soft);
}

}  // namespace

gfx::ImageId ImageTable::insert(ImageRecord entry) {
    return entries_.emplace(static_cast<gfx::ImageId>(++last_id_), std::move(entry)).first->first;
}

gfx::ImageId ImageTable::add(const gfx::Bitmap& bitmap, Lifetime lifetime) {
    ImageRecord entry{.lifetime = lifetime, .last_used = frame_, .image = premultiply(bitmap, lifetime)};
    if (lifetime == Lifetime::cached) cached_bytes_ += entry.image->bytes();
    return insert(std::move(entry));
}

gfx::ImageId ImageTable::add_later(gfx::Painter paint, Lifetime lifetime) {
    auto job =
        std::make_shared<const Job>(std::async(std::launch::deferred, [paint = std::move(paint), lifetime] {
            return premultiply(paint(), lifetime);
        }));
    worker_.add([waiting = std::weak_ptr{job}] {
        if (const auto wanted = waiting.lock()) wanted->wait();
    });
    return insert({.lifetime = lifetime, .last_used = frame_, .job = std::move(job)});
}

bool ImageTable::touch(gfx::ImageId id) {
    const auto found = entries_.find(id);
    if (found == entries_.end()) return false;
    found->second.reused |= std::exchange(found->second.last_used, frame_) != frame_;
    return true;
}

const PremultipliedImage* ImageTable::find(gfx::ImageId id) const {
    const auto found = entries_.find(id);
    return found == entries_.end() ? nullptr : found->second.image.get();
}

void ImageTable::take_result(ImageRecord& entry) {
    entry.image = entry.job->get();
    entry.job.reset();
    if (entry.lifetime == Lifetime::cached) cached_bytes_ += entry.image->bytes();
}

const PremultipliedImage& ImageTable::finish(gfx::ImageId id) {
    ImageRecord& entry = entries_.at(id);
    if (entry.job) take_result(entry);
    return *entry.image;
}

float ImageTable::presence(gfx::ImageId id) {
    ImageRecord& entry = entries_.at(id);
    if (entry.job) last_missed_ = entry.last_missed = frame_;
    if (!entry.last_missed) return 1;
    return std::min(1.0f, static_cast<float>(frame_ - *entry.last_missed) / fade_in_frames);
}

bool ImageTable::settled() const {
    return !last_missed_ || frame_ - *last_missed_ > fade_in_frames;
}

void ImageTable::drop(gfx::ImageId id) {
    const auto node = entries_.extract(id);
    if (!node) return;
    const ImageRecord& entry = node.mapped();
    if (entry.lifetime == Lifetime::cached && entry.image) cached_bytes_ -= entry.image->bytes();
}

/// Memory is given back early, but what was used lately goes only when it must: it is likely to be wanted
/// again. The frames of an animation that is playing may pass the budget, as they would only be drawn anew.
void ImageTable::shrink_cache(std::size_t budget) {
    constexpr std::uint64_t playing = 30, lately = 180;
    const std::size_t comfortable = budget / 3;
    if (cached_bytes_ <= comfortable) return;
    std::vector<std::pair<std::uint64_t, gfx::ImageId>> idle;
    for (const auto& [id, entry] : entries_) {
        if (entry.lifetime == Lifetime::cached && entry.last_used != frame_)
            idle.emplace_back(entry.last_used, id);
    }
    std::ranges::sort(idle);
    for (const auto& [last_used, id] : idle) {
        const std::uint64_t age = frame_ - last_used;
        const std::size_t room = age < lately ? budget : comfortable;
        const ImageRecord& entry = entries_.at(id);
        // An image that takes half of the budget is scenery, and no frame of an animation.
        const bool may_play =
            age < playing && entry.reused && !(entry.image && entry.image->bytes() > budget / 2);
        if (cached_bytes_ > (may_play ? room + room / 2 : room)) drop(id);
    }
}

void ImageTable::end_frame(std::size_t cache_budget) {
    for (auto& [id, entry] : entries_) {
        if (!entry.job) continue;
        if (entry.job->wait_for(std::chrono::seconds{0}) == std::future_status::ready) {
            take_result(entry);
        } else if (entry.lifetime == Lifetime::cached && frame_ - entry.last_used > abandoned_frames) {
            release(id);
        }
    }
    for (const gfx::ImageId id : released_) drop(id);
    released_.clear();
    shrink_cache(cache_budget);
    ++frame_;
}

}  // namespace starwake::platform
