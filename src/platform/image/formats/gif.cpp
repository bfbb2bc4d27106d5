#include "decoders.hpp"

#include <gif_lib.h>

#include <algorithm>
#include <memory>

namespace starwake::platform {
namespace {

constexpr GraphicsControlBlock no_gif_control{.TransparentColor = NO_TRANSPARENT_COLOR};

/// Browsers take a delay under two hundredths of a second for none, and files are made to suit them.
FrameTime gif_duration(const GraphicsControlBlock& control) {
    return std::chrono::milliseconds{control.DelayTime < 2 ? 0 : 10 * control.DelayTime};
}

FramePatch::Disposal gif_disposal(const GraphicsControlBlock& control) {
    if (control.DisposalMode == DISPOSE_BACKGROUND) return FramePatch::Disposal::clear;
    return control.DisposalMode == DISPOSE_PREVIOUS ? FramePatch::Disposal::restore
                                                    : FramePatch::Disposal::keep;
}

/// Reads a record at a time, since DGifSlurp allocates whatever the file asks for.
class GifReader {
public:
    explicit GifReader(std::string_view bytes) : rest_(bytes) {
        int error = 0;
        gif_.reset(DGifOpen(this, on_read, &error));
        if (!gif_) fail(error);
    }
    GifReader(const GifReader&) = delete;
    GifReader& operator=(const GifReader&) = delete;
    ~GifReader() = default;

    gfx::PixelSize size() const { return {gif_->SWidth, gif_->SHeight}; }

    /// Returns false at the end of the file, where many leave the trailer out.
    bool find_image(GraphicsControlBlock& control) {
        control = no_gif_control;
        while (!rest_.empty()) {
            GifRecordType type = UNDEFINED_RECORD_TYPE;
            check(DGifGetRecordType(gif_.get(), &type));
            if (type != EXTENSION_RECORD_TYPE) return type == IMAGE_DESC_RECORD_TYPE;
            int code = 0;
            GifByteType* block = nullptr;
            check(DGifGetExtension(gif_.get(), &code, &block));
            if (block && code == GRAPHICS_EXT_FUNC_CODE) DGifExtensionToGCB(block[0], block + 1, &control);
            while (block) check(DGifGetExtensionNext(gif_.get(), &block));
        }
        return false;
    }

    FramePatch read_image(const GraphicsControlBlock& control, ImageLimits limits) {
        check(DGifGetImageDesc(gif_.get()));
        const GifImageDesc& image = gif_->Image;
        require_within(limits, image.Width, image.Height);
        if (image.Left + image.Width > 2 * gif_->SWidth || image.Top + image.Height > 2 * gif_->SHeight)
            throw damaged("GIF", "a frame lies far outside the picture");
        const ColorMapObject* palette = image.ColorMap ? image.ColorMap : gif_->SColorMap;
        if (!palette) fail(D_GIF_ERR_NO_COLOR_MAP);
        FramePatch patch{{image.Width, image.Height}, image.Left, image.Top, true, gif_disposal(control)};
        std::vector<GifPixelType> indices(image.Width);
        for (const int y : row_order(image)) {
            check(DGifGetLine(gif_.get(), indices.data(), image.Width));
            std::ranges::transform(indices, &patch.pixels.at(0, y), [&](int index) {
                if (index == control.TransparentColor || index >= palette->ColorCount)
                    return gfx::transparent;
                const GifColorType colour = palette->Colors[index];
                return gfx::Colour{colour.Red, colour.Green, colour.Blue, 255};
            });
        }
        return patch;
    }

private:
    struct Closer {
        void operator()(GifFileType* gif) const { DGifCloseFile(gif, nullptr); }
    };

    static std::vector<int> row_order(const GifImageDesc& image) {
        using Passes = std::vector<std::pair<int, int>>;
        std::vector<int> rows;
        for (const auto& [first, step] :
             image.Interlace ? Passes{{0, 8}, {4, 8}, {2, 4}, {1, 2}} : Passes{{0, 1}}) {
            for (int y = first; y < image.Height; y += step) rows.push_back(y);
        }
        return rows;
    }

    static int on_read(GifFileType* gif, GifByteType* out, int wanted) {
        std::string_view& rest = static_cast<GifReader*>(gif->UserData)->rest_;
        const std::size_t count = rest.copy(reinterpret_cast<char*>(out), wanted);
        rest.remove_prefix(count);
        return static_cast<int>(count);
    }

    [[noreturn]] void fail(int error) const {
        const char* const cause = rest_.empty() ? "it is cut short" : GifErrorString(error);
        throw damaged("GIF", cause ? cause : "no cause given");
    }

    void check(int status) const {
        if (status != GIF_OK) fail(gif_->Error);
    }

    std::string_view rest_;
    std::unique_ptr<GifFileType, Closer> gif_;
};

}  // namespace

Animation decode_gif(std::string_view bytes, ImageLimits limits, Frames wanted) {
    GifReader reader{bytes};
    require_within(limits, reader.size().width, reader.size().height);
    gfx::Bitmap canvas{reader.size().width, reader.size().height};
    Animation animation;
    GraphicsControlBlock control{};
    while ((wanted == Frames::all || animation.empty()) && reader.find_image(control))
        animation.add(apply_patch(canvas, reader.read_image(control, limits)), gif_duration(control));
    if (animation.empty()) throw damaged("GIF", "it has no picture");
    return animation;
}

}  // namespace starwake::platform
