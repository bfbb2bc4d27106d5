// The input is a replay file. Most mutations are made inside its envelope, which is then sealed again, so
// that they get past the checksum and the compression.

#include <xxhash.h>
#include <zstd.h>

#include <cstdio>

#include <starwake/app/game_data.hpp>
#include <starwake/replay/state_hash.hpp>

#include "harness.hpp"
#include "scratch.hpp"

extern "C" std::size_t LLVMFuzzerMutate(std::uint8_t* data, std::size_t size, std::size_t most);

namespace starwake::fuzz {
namespace {

constexpr std::size_t signature_size = 12;  // with the version
constexpr std::size_t header_start = signature_size + sizeof(std::uint32_t);
constexpr std::size_t checksum_size = sizeof(std::uint64_t);
constexpr std::size_t largest_body = 1 << 20;

void append_little_endian(std::string& bytes, std::uint64_t value, std::size_t size) {
    for (std::size_t i = 0; i < size; ++i) bytes += static_cast<char>(value >> (8 * i));
}

void mutate(std::string& bytes) {
    const std::size_t size = bytes.size();
    bytes.resize(size + 64);
    bytes.resize(LLVMFuzzerMutate(reinterpret_cast<std::uint8_t*>(bytes.data()), size, bytes.size()));
}

/// Empty if the file is too far gone to be opened.
std::string mutated_inside(std::string_view file, bool in_header) {
    const std::size_t frame = file.find("\x28\xB5\x2F\xFD", header_start);
    if (frame == std::string_view::npos || frame + checksum_size > file.size()) return {};
    std::string header{file.substr(header_start, frame - header_start)};
    const unsigned long long size = ZSTD_getFrameContentSize(&file[frame], file.size() - frame);
    if (size > largest_body) return {};
    std::string body(size, '\0');
    const std::size_t unpacked =
        ZSTD_decompress(body.data(), body.size(), &file[frame], file.size() - frame - checksum_size);
    if (ZSTD_isError(unpacked) != 0) return {};
    mutate(in_header ? header : body);

    std::string packed(ZSTD_compressBound(body.size()), '\0');
    packed.resize(ZSTD_compress(packed.data(), packed.size(), body.data(), body.size(), 1));
    std::string sealed{file.substr(0, signature_size)};
    append_little_endian(sealed, header.size() + packed.size(), sizeof(std::uint32_t));
    sealed += header + packed;
    append_little_endian(sealed, XXH64(sealed.data(), sealed.size(), 0), checksum_size);
    return sealed;
}

/// Keeps every length and count right, so that the change reaches the loader or the simulation. Empty if the
/// file is no replay.
std::string mutated_in_meaning(std::string_view file, unsigned seed) {
    try {
        replay::Replay replay = replay::decode(file);
        Rng rng{seed};
        const auto any_of = [&](auto& items) -> auto& {
            return items[rng.between(0, static_cast<int>(items.size()) - 1)];
        };
        if (replay.content.empty() || replay.inputs.empty()) return {};
        const int choice = rng.between(0, 7);
        if (choice == 0) {
            mutate(any_of(replay.content).name);
        } else if (choice == 1) {
            any_of(replay.content) = replay.content.back();
            replay.content.pop_back();
        } else if (choice == 2) {
            const std::size_t size = replay.inputs.size() * sizeof(sim::Inputs);
            LLVMFuzzerMutate(reinterpret_cast<std::uint8_t*>(replay.inputs.data()), size, size);
        } else {
            mutate(any_of(replay.content).bytes);
        }
        return replay::encode(replay);
    } catch (const replay::BadReplay&) {
        return {};
    }
}

/// Most of the corpus comes to be files that are refused, so half of the mutations start from this instead.
std::string& last_opened() {
    static std::string file;
    return file;
}

std::string mutated(std::string_view file, unsigned seed) {
    const unsigned way = seed % 8;
    if (way == 0) return {};
    if (way < 4) return mutated_inside(file, way < 3);
    return mutated_in_meaning(last_opened().empty() || seed % 64 == 4 ? file : last_opened(), seed);
}

/// Few mutations get this far, so they are counted: a target that opens none is testing only the refusals.
struct Openings {
    long tried = 0, played = 0;
    ~Openings() { std::fprintf(stderr, "%ld of %ld replays opened and played\n", played, tried); }
};

void open_and_play(std::string_view bytes) {
    static Openings openings;
    ++openings.tried;
    const Scratch scratch;
    try {
        app::OpenedReplay opened = app::open_replay(scratch.write("fuzz.replay", bytes));
        ++openings.played;
        last_opened() = bytes;
        insist(replay::decode_header(bytes).ticks == opened.timeline.length());
        replay::Timeline& timeline = opened.timeline;
        while (!timeline.at_end() && timeline.tick() < ticks_to_run && is_worth_running(timeline.world())) {
            timeline.advance();
        }
        replay::state_hash(timeline.world(), timeline.content());
        timeline.seek(timeline.tick() * 2 / 3);
    } catch (const app::BadInput& refusal) {
        insist(*refusal.what() != '\0');
    }
}

}  // namespace
}  // namespace starwake::fuzz

extern "C" std::size_t LLVMFuzzerCustomMutator(std::uint8_t* data, std::size_t size, std::size_t most,
                                               unsigned seed) {
    const std::string sealed = starwake::fuzz::mutated(starwake::fuzz::text_of(data, size), seed);
    if (sealed.empty() || sealed.size() > most) return LLVMFuzzerMutate(data, size, most);
    return sealed.copy(reinterpret_cast<char*>(data), sealed.size());
}

extern "C" int LLVMFuzzerTestOneInput(const std::uint8_t* data, std::size_t size) {
    starwake::fuzz::open_and_play(starwake::fuzz::text_of(data, size));
    return 0;
}
