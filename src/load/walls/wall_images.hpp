#pragma once

#include <map>
#include <memory>
#include <optional>
#include <set>
#include <string>

#include <starwake/load/loader.hpp>

#include "mask_file.hpp"
#include "mods/sources.hpp"

namespace starwake::load {

struct WallImage {
    std::shared_ptr<const std::string> bytes;
    PaintedSize size;
    std::shared_ptr<const WallMask> mask;
    std::shared_ptr<const std::string> mask_file;
};

/// This is what a Loader keeps between loads.
struct WallImageCache {
    ImageDecoder decoder;
    std::map<std::string, WallImage, std::less<>> images;
};

/// This holds the wall images of one load. Each is read at most once, and decoded only if the cache lacks it.
class WallImages {
public:
    /// An image that `sources` already has is taken from there, and any other that is read is added.
    WallImages(WallImageCache& cache, const Files& files, Sources& sources, Diagnostics& diagnostics)
        : cache_{cache}, files_{files}, sources_{sources}, diagnostics_{diagnostics} {}

    /// Returns the image's size, or nothing after reporting a fault. A PNG is not decoded for this.
    std::optional<PaintedSize> size(const File& file);

    /// Returns null after reporting a fault. Without `soft`, green is free.
    std::shared_ptr<const WallMask> mask(const File& file, bool soft);

    /// Gives the wanted stages their walls, and takes them from the others.
    void attach(std::vector<StageDef>& stages, const WantedWalls& wanted, const OnProgress& on_progress);

private:
    const File* image_of(const StageDef& stage) const;
    WallImage& opened(const File& file);
    /// Once the images are over a limit, that has been reported, and nothing more is decoded.
    bool is_over_limit() const;
    void admit_rows(const File& file, WallImage& image, std::int64_t rows);
    void decode(const File& file, WallImage& image);
    void trim_cache();

    WallImageCache& cache_;
    const Files& files_;
    Sources& sources_;
    Diagnostics& diagnostics_;
    std::map<std::string, WallImage, std::less<>> images_;
    std::set<std::string> admitted_;  ///< This holds the images that are counted in `rows_`.
    std::int64_t rows_ = 0;
    std::uintmax_t bytes_ = 0;
};

}  // namespace starwake::load
