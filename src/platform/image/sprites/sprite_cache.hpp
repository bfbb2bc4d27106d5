#pragma once

#include <starwake/base/file_version.hpp>
#include <starwake/base/paths_by_id.hpp>

#include "image/image_table.hpp"
#include "sprite_file.hpp"

#include <map>
#include <tuple>
#include <vector>

namespace starwake::platform {

/// This knows each sprite's file, and the images that were made from it. It does the sprites' part of
/// ArtStore's functions, which have the contracts.
class SpriteCache {
public:
    explicit SpriteCache(ImageTable& table) : table_(&table) {}

    void set_files(PathsById files);
    void hurry() { slow_->hurried = true; }
    std::vector<std::string> take_complaints();

    gfx::Image sprite(const gfx::SpriteRequest& request);
    gfx::ImageId prepare(const gfx::SpriteRequest& request);
    gfx::Painter painter(const gfx::SpriteRequest& request);
    gfx::Size natural_size(std::string_view id);
    int revision() const { return revision_; }

    /// Returns whether the image belongs to an SVG that is still being drawn.
    bool is_late(gfx::ImageId id) const;
    bool settled() const { return slow_->late == 0; }
    /// Call it after each frame.
    void take_late_drawings();

private:
    /// A Cut is a file as one frame size divides it, and its images by width, height, effect and frame.
    struct Cut {
        std::shared_ptr<SpriteFile> file;
        std::map<std::tuple<int, int, gfx::SpriteEffect, int>, gfx::ImageId> images;
    };

    struct Entry {
        std::filesystem::path path;
        /// These are the file's and its JSON's when the sprite was first used; until then it costs nothing.
        std::vector<FileVersion> versions;
        std::optional<gfx::Size> natural_size;
        std::map<std::pair<int, int>, Cut> cuts;
    };

    Entry& entry_of(std::string_view id);
    Cut& cut_of(const gfx::SpriteRequest& request);
    /// Returns the image if it is still in the table, or else what `make` puts there.
    gfx::ImageId cached(Cut& cut, const gfx::SpriteRequest& request, int frame, auto make);
    void release_images(Cut& cut);

    ImageTable* table_;
    std::shared_ptr<SlowDrawings> slow_ = std::make_shared<SlowDrawings>();
    std::map<std::string, Entry, std::less<>> entries_;
    Entry placeholder_;
    int revision_ = 0;
};

}  // namespace starwake::platform
