#pragma once

#include <starwake/view/art.hpp>
#include <starwake/view/canvas.hpp>

#include <algorithm>
#include <map>
#include <set>
#include <string>
#include <vector>

namespace starwake::test {

/// An Art with no files. It remembers what each image stands for, so that a test can read a draw list.
/// Every letter is half an em wide.
class FakeArt final : public view::Art {
public:
    std::set<std::string, std::less<>> missing;     ///< IDs for which has_sprite is false
    std::map<view::ImageId, view::Bitmap> bitmaps;  ///< those added and not released

    view::Image sprite(const view::SpriteRequest& request) override {
        return {id_of({std::string{request.id}, 0}), request.size};
    }
    view::Bitmap sprite_pixels(const view::SpriteRequest& request) override {
        return {request.size.width, request.size.height, view::white};
    }
    bool has_sprite(std::string_view id) const override { return !missing.contains(id); }
    view::Size natural_size(std::string_view) override { return {32, 32}; }
    view::Glyph glyph(char32_t character, int em) override {
        return {{id_of({"", character}), {em / 2, em * 2 / 3}}, 0, -em * 2 / 3, static_cast<float>(em) / 2};
    }
    float kerning(char32_t, char32_t, int) override { return 0; }
    view::Image add(const view::Bitmap& bitmap) override {
        entries_.emplace_back();
        const auto id = static_cast<view::ImageId>(entries_.size() - 1);
        bitmaps[id] = bitmap;
        return {id, {bitmap.width, bitmap.height}};
    }
    void update(view::ImageId id, const view::Bitmap& bitmap) override { bitmaps.at(id) = bitmap; }
    void release(view::ImageId id) override { bitmaps.erase(id); }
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

        friend bool operator==(const Entry&, const Entry&) = default;
    };

    const Entry& entry(const view::Stamp& stamp) const {
        return entries_.at(static_cast<std::size_t>(stamp.image));
    }
    view::ImageId id_of(const Entry& wanted) {
        const auto index = std::ranges::find(entries_, wanted) - entries_.begin();
        if (index == std::ssize(entries_)) entries_.push_back(wanted);
        return static_cast<view::ImageId>(index);
    }

    std::vector<Entry> entries_{1};
};

}  // namespace starwake::test
