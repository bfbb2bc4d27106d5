#include "sprite_cache.hpp"

#include <starwake/base/failure.hpp>
#include <starwake/base/utf8.hpp>
#include <starwake/platform/images.hpp>

#include <algorithm>
#include <utility>

namespace starwake::platform {
namespace {

constexpr gfx::Size placeholder_size{32, 32};

gfx::Painter first_frame_painter(std::shared_ptr<SpriteFile> file, const gfx::SpriteRequest& request) {
    return [file = std::move(file), size = request.size, effect = request.effect] {
        return file->paint(size, effect, 0);
    };
}

}  // namespace

void SpriteCache::set_files(PathsById files) {
    auto old = std::exchange(entries_, {});
    bool changed = old.size() != files.size();
    while (!files.empty()) {
        auto wanted = files.extract(files.begin());
        const auto known = old.find(wanted.key());
        if (known != old.end() && known->second.path == wanted.mapped() &&
            std::ranges::all_of(known->second.versions, &FileVersion::is_current)) {
            entries_.insert(old.extract(known));
        } else {
            entries_.emplace_hint(entries_.end(), std::move(wanted.key()), Entry{std::move(wanted.mapped())});
            changed = true;
        }
    }
    for (auto& [id, entry] : old) {
        for (auto& [frame_size, cut] : entry.cuts) release_images(cut);
    }
    if (changed) ++revision_;
}

std::vector<std::string> SpriteCache::take_complaints() {
    std::vector<std::string> lines;
    for (const auto& [file, cause] : slow_->take_faults()) lines.push_back(to_utf8(file) + ": " + cause);
    return lines;
}

SpriteCache::Entry& SpriteCache::entry_of(std::string_view id) {
    const auto found = entries_.find(id);
    if (found == entries_.end()) return placeholder_;
    Entry& entry = found->second;
    if (entry.versions.empty())
        entry.versions = {FileVersion::of(entry.path), FileVersion::of(sheet_json_of(entry.path))};
    return entry;
}

SpriteCache::Cut& SpriteCache::cut_of(const gfx::SpriteRequest& request) {
    Entry& entry = entry_of(request.id);
    const gfx::PixelSize frame_size = request.playhead.frame_size;
    Cut& cut = entry.cuts[{frame_size.width, frame_size.height}];
    if (!cut.file) cut.file = std::make_shared<SpriteFile>(entry.path, frame_size, slow_);
    return cut;
}

gfx::ImageId SpriteCache::cached(Cut& cut, const gfx::SpriteRequest& request, int frame, auto make) {
    const std::tuple variant{request.size.width, request.size.height, request.effect, frame};
    const auto known = cut.images.find(variant);
    if (known != cut.images.end() && table_->touch(known->second)) return known->second;
    std::erase_if(cut.images, [&](const auto& made) { return !table_->contains(made.second); });
    return cut.images[variant] = make();
}

void SpriteCache::release_images(Cut& cut) {
    for (const auto& [variant, image] : std::exchange(cut.images, {})) table_->release(image);
}

gfx::Image SpriteCache::sprite(const gfx::SpriteRequest& request) {
    const auto image_of = [&](Cut& cut) -> gfx::Image {
        const int frame = cut.file->frame_at(request.playhead);
        const gfx::ImageId id = cached(cut, request, frame, [&] {
            return table_->add(cut.file->paint(request.size, request.effect, frame),
                               ImageTable::Lifetime::cached);
        });
        const PremultipliedImage& image = table_->finish(id);
        return {id, {image.width, image.height}};
    };
    Cut& cut = cut_of(request);
    const gfx::Image image = image_of(cut);
    return cut.file->is_late() ? image_of(cut_of({})) : image;
}

gfx::ImageId SpriteCache::prepare(const gfx::SpriteRequest& request) {
    Cut& cut = cut_of(request);
    return cached(cut, request, 0, [&] {
        return table_->add_later(first_frame_painter(cut.file, request), ImageTable::Lifetime::cached);
    });
}

gfx::Painter SpriteCache::painter(const gfx::SpriteRequest& request) {
    return first_frame_painter(cut_of(request).file, request);
}

gfx::Size SpriteCache::natural_size(std::string_view id) {
    Entry& entry = entry_of(id);
    try {
        if (!entry.natural_size) entry.natural_size = sprite_file_size(entry.path);
    } catch (const Failure&) {
        entry.natural_size = placeholder_size;
    }
    return entry.natural_size.value_or(placeholder_size);
}

bool SpriteCache::is_late(gfx::ImageId id) const {
    if (settled()) return false;
    const auto is_image = [id](const auto& made) { return made.second == id; };
    for (const auto& [name, entry] : entries_) {
        for (const auto& [frame_size, cut] : entry.cuts) {
            if (cut.file->is_late() && std::ranges::any_of(cut.images, is_image)) return true;
        }
    }
    return false;
}

void SpriteCache::take_late_drawings() {
    if (settled()) return;
    for (auto& [id, entry] : entries_) {
        for (auto& [frame_size, cut] : entry.cuts) {
            if (!cut.file->take_late_drawing()) continue;
            release_images(cut);
            ++revision_;
        }
    }
}

}  // namespace starwake::platform
