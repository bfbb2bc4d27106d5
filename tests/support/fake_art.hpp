#pragma once

#include <starwake/view/art.hpp>
#include <starwake/view/canvas.hpp>

#include <algorithm>
#include <map>
#include <string>
#include <unordered_map>
#include <vector>

namespace starwake::test {

/// An Art with no files. It remembers what each image stands for, so that a test can read a draw list.
/// Every letter is half an em wide.
class FakeArt final : public view::Art {
public:
    std::map<view::ImageId, view::Bitmap> bitmaps;  ///< those added and not released
    bool awaits_scenery = false;

    view::Image sprite(const view::SpriteRequest& request) override {
        view::ImageId& id = sprite_ids_[std::string{request.id}];
        if (id == view::ImageId::none) id = new_id({std::string{request.id}, 0});
        return {id, request.size};
    }
    view::Painter sprite_painter(const view::SpriteRequest& request) override {
        return [size = request.size] { return view::Bitmap{size.width, size.height, view::white}; };
    }
    view::Size natural_size(std::string_view) override { return {32, 32}; }
    view::Glyph glyph(char32_t character, int em) override {
        view::ImageId& id = letter_ids_[character];
        if (id == view::ImageId::none) id = new_id({"", character});
        return {{id, {em / 2, em * 2 / 3}}, 0, -em * 2 / 3, static_cast<float>(em) / 2};
    }
    float kerning(char32_t, char32_t, int) override { return 0; }
    view::Image add(const view::Bitmap& bitmap) override {
        const view::ImageId id = new_id({});
        bitmaps[id] = bitmap;
        return {id, {bitmap.width, bitmap.height}};
    }
    void release(view::ImageId id) override { bitmaps.erase(id); }
    bool settled() const override { return !awaits_scenery; }
    int revision() const override { return 0; }

    /// The sprite that a stamp shows, or nothing.
    const std::string& sprite_of(const view::Stamp& stamp) const { return entry(stamp).sprite; }

    /// The centres, in pixels, at which the list shows a sprite.
    std::vector<view::Point> places(const view::DrawList& list, std::string_view id) const {
        std::vector<view::Point> found;
        for (const view::Stamp& stamp : list.stamps) {
            const auto centres = list.centres_of(stamp);
            if (sprite_of(stamp) == id) found.insert(found.end(), centres.begin(), centres.end());
        }
        return found;
    }

    /// Every letter in the list, in the order drawn, with '?' for those beyond ASCII. Text with a shadow
    /// comes twice.
    std::string text(const view::DrawList& list) const {
        std::string letters;
        for (const view::Stamp& stamp : list.stamps) {
            const char32_t character = entry(stamp).character;
            if (character != 0) letters += character < 128 ? static_cast<char>(character) : '?';
        }
        return letters;
    }

    bool shows(const view::DrawList& list, std::string_view words) const {
        return text(list).find(words) != std::string::npos;
    }

private:
    struct Entry {
        std::string sprite;
        char32_t character = 0;
    };

    const Entry& entry(const view::Stamp& stamp) const {
        return entries_.at(static_cast<std::size_t>(stamp.image));
    }
    view::ImageId new_id(Entry added) {
        entries_.push_back(std::move(added));
        return static_cast<view::ImageId>(entries_.size() - 1);
    }

    std::unordered_map<char32_t, view::ImageId> letter_ids_;
    std::unordered_map<std::string, view::ImageId> sprite_ids_;
    std::vector<Entry> entries_{1};
};

}  // namespace starwake::test
