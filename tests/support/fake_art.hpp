#pragma once

#include <starwake/gfx/art.hpp>
#include <starwake/gfx/canvas.hpp>

#include <algorithm>
#include <map>
#include <set>
#include <string>
#include <unordered_map>
#include <vector>

namespace starwake::test {

/// A FakeArt is an Art with no files. It remembers what each image stands for, so that a test can read a draw
/// list. Every letter is half an em wide.
class FakeArt final : public gfx::Art {
public:
    std::map<gfx::ImageId, gfx::Bitmap> bitmaps;     ///< This holds those added and not released.
    std::map<std::string, gfx::Playhead> playheads;  ///< This has the last that each sprite was drawn with.
    std::set<std::string> prepared;
    bool awaits_scenery = false;

    gfx::Image sprite(const gfx::SpriteRequest& request) override {
        playheads[std::string{request.id}] = request.playhead;
        gfx::ImageId& id = sprite_ids_[std::string{request.id}];
        if (id == gfx::ImageId::none) id = new_id({std::string{request.id}, 0});
        return {id, request.size};
    }
    gfx::ImageId prepare(const gfx::SpriteRequest& request) override {
        prepared.emplace(request.id);
        return gfx::ImageId::none;
    }
    gfx::Painter sprite_painter(const gfx::SpriteRequest& request) override {
        return [size = request.size] { return gfx::Bitmap{size.width, size.height, gfx::white}; };
    }
    gfx::Size natural_size(std::string_view) override { return {32, 32}; }
    const gfx::ShapedLine& shape(std::string_view utf8, int em) override {
        const auto [slot, added] = lines_.try_emplace(std::to_string(em) + ':' + std::string{utf8});
        if (added) slot->second = set_line(utf8, em);
        return slot->second;
    }
    gfx::Glyph glyph(gfx::GlyphId id) override {
        const int em = static_cast<int>(id) / 256;
        const auto character = static_cast<char32_t>(id) % 256;
        gfx::ImageId& image = letter_ids_[character];
        if (image == gfx::ImageId::none) image = new_id({"", character});
        return {{image, {em / 2, em * 2 / 3}}, 0, -em * 2 / 3};
    }
    gfx::Image add(const gfx::Bitmap& bitmap) override {
        const gfx::ImageId id = new_id({});
        bitmaps[id] = bitmap;
        return {id, {bitmap.width, bitmap.height}};
    }
    void release(gfx::ImageId id) override { bitmaps.erase(id); }
    bool settled() const override { return !awaits_scenery; }
    int revision() const override { return 0; }

    /// Returns the sprite that a draw command shows, or nothing.
    const std::string& sprite_of(const gfx::DrawCommand& command) const { return entry(command).sprite; }

    /// Returns the centres, in pixels, at which the list shows a sprite.
    std::vector<gfx::Point> positions(const gfx::DrawList& list, std::string_view id) const {
        std::vector<gfx::Point> found;
        for (const gfx::DrawCommand& command : list.commands) {
            const auto centres = list.centres_of(command);
            if (sprite_of(command) == id) found.insert(found.end(), centres.begin(), centres.end());
        }
        return found;
    }

    /// Returns every letter in the list, in the order drawn, with '?' for those beyond ASCII. Text with a
    /// shadow comes twice.
    std::string text(const gfx::DrawList& list) const {
        std::string letters;
        for (const gfx::DrawCommand& command : list.commands) {
            const char32_t character = entry(command).character;
            if (character != 0) letters += character < 128 ? static_cast<char>(character) : '?';
        }
        return letters;
    }

    bool shows(const gfx::DrawList& list, std::string_view words) const {
        return text(list).find(words) != std::string::npos;
    }

private:
    struct ImageInfo {
        std::string sprite;
        char32_t character = 0;
    };

    /// A glyph's ID holds its size and the first byte of its character. A line may break after a space.
    static gfx::ShapedLine set_line(std::string_view utf8, int em) {
        const int capital_height = em * 2 / 3;
        const float advance = static_cast<float>(em) / 2;
        gfx::ShapedLine line{.text = std::string{utf8}, .capital_height = static_cast<float>(capital_height)};
        for (std::size_t at = 0; at < utf8.size(); ++at) {
            const int byte = std::max<int>(static_cast<unsigned char>(utf8[at]), ' ');
            if ((byte & 0xC0) == 0x80) continue;
            line.gaps = static_cast<int>(line.glyphs.size());
            line.glyphs.push_back({static_cast<gfx::GlyphId>(em * 256 + byte),
                                   {line.width, 0},
                                   line.gaps,
                                   line.clusters.size()});
            line.clusters.push_back({at, advance, at > 0 && utf8[at - 1] == ' ' && byte != ' ', at > 0});
            line.width += advance;
        }
        return line;
    }

    const ImageInfo& entry(const gfx::DrawCommand& command) const {
        return entries_.at(static_cast<std::size_t>(command.image));
    }
    gfx::ImageId new_id(ImageInfo added) {
        entries_.push_back(std::move(added));
        return static_cast<gfx::ImageId>(entries_.size() - 1);
    }

    std::unordered_map<std::string, gfx::ShapedLine> lines_;
    std::unordered_map<char32_t, gfx::ImageId> letter_ids_;
    std::unordered_map<std::string, gfx::ImageId> sprite_ids_;
    std::vector<ImageInfo> entries_{1};
};

}  // namespace starwake::test
