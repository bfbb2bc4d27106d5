#pragma once

#include <map>
#include <memory>
#include <optional>
#include <string>

#include <starwake/load/loader.hpp>

#include "reading.hpp"

namespace starwake::load {

/// In the pixels of the image as it was painted.
struct PaintedSize {
    int width = 0, height = 0;
};

struct WallImage {
    std::shared_ptr<const std::string> bytes;
    PaintedSize size;
    std::shared_ptr<const WallMask> mask;
    bool blank = false;
};

/// What a Loader keeps between loads.
struct WallCache {
    ImageDecoder decoder;
    std::map<std::string, WallImage, std::less<>> images;
};

/// The wall images of one load. Each is read at most once, and decoded only if the cache lacks it.
class WallImages {
public:
    WallImages(WallCache& cache, const WantedWalls& wanted, Reading& reading);

    bool wanted_for(std::string_view stage) const { return everything_ || wanted_.contains(stage); }

    /// Null after reporting a fault.
    std::shared_ptr<const WallMask> mask(const File& file);
    /// Empty after reporting a fault. A PNG is not decoded for this.
    std::optional<PaintedSize> size(const File& file);

    /// Drops what this load did not use from the cache, if that has grown large.
    void trim_cache();

private:
    WallImage& opened(const File& file);
    void decode(const File& file, WallImage& image);

    WallCache& cache_;
    Reading& reading_;
    bool everything_;
    std::set<std::string, std::less<>> wanted_;
    std::map<std::string, WallImage, std::less<>> images_;
    std::int64_t rows_ = 0;
    std::uintmax_t bytes_ = 0;
};

}  // namespace starwake::load
