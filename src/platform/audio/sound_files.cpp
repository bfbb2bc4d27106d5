#include "sound_files.hpp"

#include <starwake/base/read_file.hpp>
#include <starwake/platform/audio.hpp>
#include <starwake/platform/storage.hpp>

#include "sound_device.hpp"

#include <fmt/format.h>

#include <cmath>
#include <optional>

namespace starwake::platform {
namespace {

struct LoopSeconds {
    double start, end;
};

[[noreturn]] void fail_as_corrupt_audio() {
    throw Failure{fmt::format("the audio is damaged or of an unknown kind ({}); save it as OGG or WAV",
                              SDL_GetError())};
}

std::string audio_bytes(const std::filesystem::path& file) {
    return read_file(file, std::uintmax_t{512} << 20);
}

void require_no_longer(Mix_Music& music, double longest_seconds) {
    const double seconds = Mix_MusicDuration(&music);
    if (seconds > longest_seconds) {
        throw Failure{fmt::format("the audio lasts {:.0f} s, and the limit is {:.0f} s; shorten it", seconds,
                                  longest_seconds)};
    }
}

OwnedMusic open_music(SDL_RWops* stream, const std::filesystem::path& file, double longest_seconds) {
    // From a stream, the kind is told by the content and not by the name.
    OwnedMusic music{Mix_LoadMUS_RW(stream, SDL_TRUE)};
    // Tracker modules have no signature to tell them by.
    if (!music) music.reset(Mix_LoadMUS(to_utf8(file).c_str()));
    if (!music) fail_as_corrupt_audio();
    require_no_longer(*music, longest_seconds);
    if (Mix_MusicDuration(music.get()) == 0) throw Failure{"the audio is empty; save it again"};
    return music;
}

Samples decode_audio(std::string_view bytes, double longest_seconds) {
    const auto lock = SoundDevice::lock();
    const auto device = SoundDevice::any();
    // A small file can unpack to hours, so its length is asked for first.
    if (const OwnedMusic stream{Mix_LoadMUS_RW(stream_of(bytes), SDL_TRUE)})
        require_no_longer(*stream, longest_seconds);
    const Owned<Mix_Chunk, Mix_FreeChunk> chunk{Mix_LoadWAV_RW(stream_of(bytes), SDL_TRUE)};
    if (!chunk) fail_as_corrupt_audio();
    const auto* values = reinterpret_cast<const std::int16_t*>(chunk->abuf);
    return {values, values + static_cast<std::size_t>(chunk->alen) / 4 * 2};
}

/// SDL2_mixer plays the endless loop of a WAV file's sampler chunk, but does not say where it is.
std::optional<LoopSeconds> sampler_loop(std::string_view bytes) {
    if (!bytes.starts_with("RIFF")) return std::nullopt;
    const auto word = [bytes](std::size_t at) -> std::size_t {
        Uint32 value = 0;
        if (at < bytes.size()) bytes.copy(reinterpret_cast<char*>(&value), sizeof value, at);
        return SDL_SwapLE32(value);
    };
    double rate = 0;
    std::optional<std::size_t> loop;
    for (std::size_t chunk = 12; chunk < bytes.size(); chunk += 8 + (word(chunk + 4) + 1) / 2 * 2) {
        if (bytes.substr(chunk, 4) == "fmt ") rate = static_cast<double>(word(chunk + 12));
        if (bytes.substr(chunk, 4) == "smpl" && word(chunk + 36) > 0) loop = chunk + 44;
    }
    const bool forward_for_ever = loop && word(*loop + 4) == 0 && word(*loop + 20) == 0;
    if (!forward_for_ever || rate == 0) return std::nullopt;
    return LoopSeconds{static_cast<double>(word(*loop + 8)) / rate,
                       static_cast<double>(word(*loop + 12) + 1) / rate};
}

std::size_t frame_at(double seconds) {
    return static_cast<std::size_t>(std::llround(std::max(0.0, seconds) * sample_rate));
}

/// Returns the loop that the file marks, or else the whole of its `frames`. The music may be null.
TrackLoop loop_of(Mix_Music* music, std::string_view bytes, std::size_t frames) {
    const std::optional<LoopSeconds> marked =
        music && Mix_GetMusicLoopStartTime(music) >= 0
            ? LoopSeconds{Mix_GetMusicLoopStartTime(music), Mix_GetMusicLoopEndTime(music)}
            : sampler_loop(bytes);
    if (!marked) return {0, frames};
    const TrackLoop loop{frame_at(marked->start), std::min(frames, frame_at(marked->end))};
    return loop.start < loop.end ? loop : TrackLoop{0, frames};
}

}  // namespace

void check_audio_header(const std::filesystem::path& file, double longest_seconds) {
    const auto lock = SoundDevice::lock();
    const auto device = SoundDevice::any();
    open_music(checked(SDL_RWFromFile(to_utf8(file).c_str(), "rb"), "cannot be read"), file, longest_seconds);
}

Samples decode_sound(const std::filesystem::path& file, double longest_seconds) {
    return decode_audio(audio_bytes(file), longest_seconds);
}

StreamedTrack::StreamedTrack(const std::filesystem::path& file)
    : bytes_(audio_bytes(file)),
      music_(open_music(stream_of(bytes_), file, longest_track_seconds)),
      loop_(loop_of(music_.get(), bytes_, frame_at(Mix_MusicDuration(music_.get())))) {}

DecodedTrack::DecodedTrack(const std::filesystem::path& file) {
    const std::string bytes = audio_bytes(file);
    samples_ = decode_audio(bytes, longest_track_seconds);
    const auto lock = SoundDevice::lock();
    const auto device = SoundDevice::any();
    const OwnedMusic music{Mix_LoadMUS_RW(stream_of(bytes), SDL_TRUE)};
    loop_ = loop_of(music.get(), bytes, samples_.size() / 2);
}

void DecodedTrack::read(std::span<std::int16_t> samples) {
    for (std::size_t i = 0; i + 1 < samples.size() && !samples_.empty(); i += 2) {
        samples[i] = samples_[2 * frame_];
        samples[i + 1] = samples_[2 * frame_ + 1];
        frame_ = loop_.frame_after(frame_);
    }
}

}  // namespace starwake::platform
