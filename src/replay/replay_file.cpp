#include <starwake/replay/replay_file.hpp>

#include <fmt/format.h>
#include <xxhash.h>
#include <zstd.h>

#include "header_codec.hpp"

namespace starwake::replay {
namespace {

constexpr std::string_view magic = "STARWAKE";
constexpr std::size_t checksum_size = sizeof(std::uint64_t);
constexpr int compression_level = 3;
constexpr std::uint32_t content_file_limit = 1U << 19U;

void require_size_within(std::size_t limit, std::uint64_t size, std::string_view how = {}) {
    if (size <= limit) return;
    throw BadReplay{fmt::format("this replay is too large: the limit is {} MiB{}", limit >> 20U, how)};
}

std::string write_body(const Replay& replay) {
    ByteWriter out;
    out.number(static_cast<std::uint32_t>(replay.content.size()));
    for (const NamedBytes& file : replay.content) {
        out.text(file.name);
        out.text(file.bytes);
    }
    write_ticks(out, replay.inputs, replay.checks);
    return std::move(out.bytes);
}

void read_body(ByteReader in, Replay& replay) {
    for (auto files = in.number_within(0U, content_file_limit, "number of files"); files > 0; --files) {
        const std::string_view name = in.text();
        replay.content.push_back({std::string{name}, std::string{in.text()}});
    }
    read_ticks(in, static_cast<std::size_t>(replay.header.ticks), replay.inputs, replay.checks);
}

std::string pack(std::string_view body) {
    std::string packed(ZSTD_compressBound(body.size()), '\0');
    const std::size_t size =
        ZSTD_compress(packed.data(), packed.size(), body.data(), body.size(), compression_level);
    if (ZSTD_isError(size) != 0)
        throw BadReplay{fmt::format("cannot pack the replay: {}", ZSTD_getErrorName(size))};
    packed.resize(size);
    return packed;
}

std::string unpack(std::string_view packed) {
    const unsigned long long size = ZSTD_getFrameContentSize(packed.data(), packed.size());
    if (size == ZSTD_CONTENTSIZE_ERROR || size == ZSTD_CONTENTSIZE_UNKNOWN) {
        throw BadReplay{"this replay is damaged: its body cannot be unpacked"};
    }
    require_size_within(unpacked_size_limit, size, " unpacked");
    std::string body(size, '\0');
    if (ZSTD_decompress(body.data(), body.size(), packed.data(), packed.size()) != size) {
        throw BadReplay{"this replay is damaged: its body cannot be unpacked"};
    }
    return body;
}

struct Envelope {
    std::uint32_t format;
    ByteReader inside;
};

/// Checks what every version of the format starts with, and gives all that follows the format version.
Envelope open_signature(std::string_view bytes) {
    require_size_within(file_size_limit, bytes.size());
    if (bytes.empty() || !magic.starts_with(bytes.substr(0, magic.size()))) {
        throw BadReplay{"this is not a Starwake replay"};
    }
    ByteReader in{bytes};
    in.take(magic.size());
    const auto version = in.number_within(1U, ~0U, "format version");
    return {version, in};
}

Envelope open_envelope(std::string_view bytes) {
    auto [version, in] = open_signature(bytes);
    const auto size = in.number<std::uint32_t>();
    // A later format may end in another way, but it starts with its release.
    if (version > format_version) return {version, in};
    const ByteReader inside{in.take(size)};
    if (in.number<std::uint64_t>() != XXH64(bytes.data(), bytes.size() - checksum_size, 0) ||
        !in.rest().empty()) {
        throw BadReplay{"this replay is damaged: its checksum does not match"};
    }
    return {version, inside};
}

}  // namespace

std::string encode(const Replay& replay) {
    if (replay.header.ticks > length_limit) {
        throw BadReplay{fmt::format("this run is too long for a replay: the limit is {} hours",
                                    length_limit / (3600 * ticks_per_second))};
    }
    const std::string body = write_body(replay);
    require_size_within(unpacked_size_limit, body.size(), " unpacked");
    ByteWriter inside;
    write_header(inside, replay.header);
    inside.bytes += pack(body);

    ByteWriter out{std::string{magic}};
    out.number(format_version);
    out.text(inside.bytes);
    out.number<std::uint64_t>(XXH64(out.bytes.data(), out.bytes.size(), 0));
    require_size_within(file_size_limit, out.bytes.size());
    return std::move(out.bytes);
}

Header decode_header(std::string_view bytes) {
    Envelope envelope = open_envelope(bytes);
    return read_header(envelope.inside, envelope.format);
}

Header peek_header(std::string_view start) {
    auto [version, in] = open_signature(start);
    in.take(sizeof(std::uint32_t));
    return read_header(in, version);
}

Replay decode(std::string_view bytes) {
    Envelope envelope = open_envelope(bytes);
    Replay replay{read_header(envelope.inside, envelope.format)};
    read_body(ByteReader{unpack(envelope.inside.rest())}, replay);
    return replay;
}

std::uint64_t checksum_of(std::string_view bytes) {
    return XXH3_64bits(bytes.data(), bytes.size());
}

}  // namespace starwake::replay
