#pragma once
// Everything here throws Failure, and may be called from any thread.

#include "mixer.hpp"
#include "sdl.hpp"

#include <SDL_mixer.h>

#include <filesystem>

namespace starwake::platform {

using OwnedMusic = Owned<Mix_Music, Mix_FreeMusic>;

inline constexpr double longest_effect_seconds = 60;
inline constexpr double longest_track_seconds = 1800;

/// Reads only enough of the file to know its kind and its length.
void check_audio_header(const std::filesystem::path& file, double longest_seconds);
Samples decode_sound(const std::filesystem::path& file, double longest_seconds);

/// This is a track that SDL2_mixer decodes as it plays. It plays from memory, since Windows lets nobody save
/// over an open file. It must be made and destroyed under SoundDevice::lock, with a device open.
class StreamedTrack {
public:
    explicit StreamedTrack(const std::filesystem::path& file);
    StreamedTrack(const StreamedTrack&) = delete;
    StreamedTrack& operator=(const StreamedTrack&) = delete;
    ~StreamedTrack() = default;

    TrackLoop loop() const { return loop_; }
    void play() { Mix_PlayMusic(music_.get(), -1); }

private:
    std::string bytes_;
    OwnedMusic music_;
    TrackLoop loop_;
};

/// This is a track decoded whole, for when no device drives a stream. It loops where a StreamedTrack does.
class DecodedTrack {
public:
    explicit DecodedTrack(const std::filesystem::path& file);

    TrackLoop loop() const { return loop_; }
    void read(std::span<std::int16_t> samples);

private:
    Samples samples_;
    TrackLoop loop_;
    std::size_t frame_ = 0;
};

}  // namespace starwake::platform
