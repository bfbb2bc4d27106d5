#pragma once

#include <starwake/gfx/art.hpp>

#include <starwake/platform/worker.hpp>
#include "premultiplied_image.hpp"

#include <future>
#include <memory>
#include <optional>
#include <unordered_map>

namespace starwake::platform {

/// This holds every image by its ID. IDs are not reused, so an old one finds nothing.
class ImageTable {
public:
    enum class Lifetime : std::uint8_t {
        kept,  ///< The image stays until it is released, and has hard edges.
        /// It may be dropped at the end of any frame in which it was not touched; it has soft edges.
        cached,
    };

    gfx::ImageId add(const gfx::Bitmap& bitmap, Lifetime lifetime);
    /// Paints it on another thread, unless it is dropped or `finish` is called before its turn.
    gfx::ImageId add_later(gfx::Painter paint, Lifetime lifetime);
    /// Drops the image at the end of the frame.
    void release(gfx::ImageId id) { released_.push_back(id); }

    bool contains(gfx::ImageId id) const { return entries_.contains(id); }
    /// Marks a cached image as in use. Returns false if it has been dropped.
    bool touch(gfx::ImageId id);
    /// Returns null if it has been dropped, or is not finished.
    const PremultipliedImage* find(gfx::ImageId id) const;
    /// Waits for an image that has not been dropped, or paints it on this thread.
    const PremultipliedImage& finish(gfx::ImageId id);

    /// These do what gfx::Art's functions of the same names do, but never wait.
    float presence(gfx::ImageId id);
    bool settled() const;

    /// Takes in the images that were finished meanwhile, and drops those that must go.
    void end_frame(std::size_t cache_budget);
    std::size_t cached_bytes() const { return cached_bytes_; }

private:
    /// A job is deferred, so that it is run once, by whichever thread waits for it first.
    using Job = std::shared_future<std::shared_ptr<const PremultipliedImage>>;

    struct ImageRecord {
        Lifetime lifetime;
        std::uint64_t last_used;
        std::shared_ptr<const Job> job;  ///< This is null once the image is painted.
        std::shared_ptr<const PremultipliedImage> image;
        std::optional<std::uint64_t> last_missed;
        bool reused = false;  ///< It has been used in more than one frame.
    };

    gfx::ImageId insert(ImageRecord entry);
    void take_result(ImageRecord& entry);
    void drop(gfx::ImageId id);
    void shrink_cache(std::size_t budget);

    std::unordered_map<gfx::ImageId, ImageRecord> entries_;
    std::vector<gfx::ImageId> released_;
    std::uint32_t last_id_ = 0;
    std::uint64_t frame_ = 0;
    std::optional<std::uint64_t> last_missed_;
    std::size_t cached_bytes_ = 0;
    Worker worker_;
};

}  // namespace starwake::platform
