// libpng knows nothing of animation, so each frame's chunks are made into a PNG of their own for it.

#include "decoders.hpp"
#include "sdl.hpp"

#include <algorithm>

namespace starwake::platform {
namespace {

constexpr std::size_t png_start_bytes = 8;
constexpr std::size_t chunk_overhead = 12;

struct PngChunk {
    std::string_view type, data;
};

struct ApngFrame {
    std::string_view control;  ///< This is the data of its fcTL chunk.
    std::string compressed;
};

std::uint32_t big_endian(std::string_view bytes) {
    std::uint32_t value = 0;
    for (const char byte : bytes) value = value << 8 | static_cast<unsigned char>(byte);
    return value;
}

/// Returns the chunks that are whole, up to the one that ends the file.
std::vector<PngChunk> png_chunks(std::string_view bytes) {
    std::vector<PngChunk> chunks;
    bytes.remove_prefix(std::min(bytes.size(), png_start_bytes));
    while (bytes.size() >= chunk_overhead && (chunks.empty() || chunks.back().type != "IEND")) {
        const std::size_t length = big_endian(bytes.substr(0, 4));
        if (length > bytes.size() - chunk_overhead) break;
        chunks.push_back({bytes.substr(4, 4), bytes.substr(8, length)});
        bytes.remove_prefix(length + chunk_overhead);
    }
    return chunks;
}

void append_chunk(std::string& png, PngChunk chunk) {
    const auto append_number = [&png](std::size_t number) {
        for (const int shift : {24, 16, 8, 0}) png += static_cast<char>(number >> shift);
    };
    append_number(chunk.data.size());
    const std::size_t start = png.size();
    png.append(chunk.type).append(chunk.data);
    append_number(SDL_crc32(0, png.data() + start, png.size() - start));
}

std::vector<ApngFrame> apng_frames(const std::vector<PngChunk>& chunks) {
    constexpr std::size_t control_bytes = 26, sequence_bytes = 4;
    std::vector<ApngFrame> frames;
    for (const auto& [type, data] : chunks) {
        if (type == "fcTL") {
            if (data.size() != control_bytes) throw damaged("PNG", "a frame's header has the wrong length");
            frames.push_back({data, {}});
        } else if (!frames.empty() && type == "IDAT") {
            frames.back().compressed += data;
        } else if (!frames.empty() && type == "fdAT") {
            frames.back().compressed += data.substr(std::min(data.size(), sequence_bytes));
        }
    }
    return frames;
}

/// `shared` has the file's IHDR, and then its palette and transparency if it has them.
std::string png_of_frame(const std::vector<PngChunk>& shared, const ApngFrame& frame) {
    std::string png{"\x89PNG\r\n\x1A\n"};
    append_chunk(png,
                 {"IHDR", std::string{frame.control.substr(4, 8)}.append(shared.front().data.substr(8))});
    for (const PngChunk& chunk : std::span{shared}.subspan(1)) append_chunk(png, chunk);
    append_chunk(png, {"IDAT", frame.compressed});
    append_chunk(png, {"IEND", ""});
    return png;
}

}  // namespace

Animation decode_apng(std::string_view bytes, ImageLimits limits) {
    const std::vector<PngChunk> chunks = png_chunks(bytes);
    const auto first = [&](std::string_view type) {
        return std::ranges::find(chunks, type, &PngChunk::type);
    };
    if (first("acTL") >= first("IDAT")) return {};
    if (chunks.back().type != "IEND") throw damaged("PNG", "it is cut short");
    const gfx::Bitmap still = decode_png(bytes, limits);
    std::vector<PngChunk> shared;
    for (const std::string_view type : {"IHDR", "PLTE", "tRNS"}) {
        if (first(type) != chunks.end()) shared.push_back(*first(type));
    }

    gfx::Bitmap canvas{still.width, still.height};
    Animation animation;
    for (const ApngFrame& frame : apng_frames(chunks)) {
        const auto field = [&](std::size_t at, std::size_t size) -> std::int64_t {
            return big_endian(frame.control.substr(at, size));
        };
        const std::int64_t left = field(12, 4), top = field(16, 4);
        if (left + field(4, 4) > canvas.width || top + field(8, 4) > canvas.height)
            throw damaged("PNG", "a frame lies outside the picture");
        const FramePatch patch{decode_png(png_of_frame(shared, frame), limits), static_cast<int>(left),
                               static_cast<int>(top), field(25, 1) != 0,
                               static_cast<FramePatch::Disposal>(std::min<std::int64_t>(field(24, 1), 2))};
        const std::int64_t per_second = field(22, 2) == 0 ? 100 : field(22, 2);
        animation.add(apply_patch(canvas, patch), FrameTime{std::chrono::seconds{field(20, 2)}} / per_second);
    }
    return animation;
}

}  // namespace starwake::platform
