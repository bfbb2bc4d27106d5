#pragma once

#include "mixer.hpp"
#include "sdl.hpp"

#include <SDL_mixer.h>

#include <filesystem>

namespace starwake::platform {

/// A SoundDevice is SDL2_mixer's one open device, without which it decodes nothing. Its format is always that
/// of Samples.
class SoundDevice {
public:
    /// Returns null if the machine has none.
    static std::shared_ptr<SoundDevice> speakers();
    /// Returns the device that is open, or else one that plays to nobody. Throws Failure.
    static std::shared_ptr<SoundDevice> any();

    explicit SoundDevice(int buffer_frames);
    SoundDevice(const SoundDevice&) = delete;
    SoundDevice& operator=(const SoundDevice&) = delete;
    ~SoundDevice();

private:
    Subsystem audio_{SDL_INIT_AUDIO};
    bool open_;
};

using OwnedMusic = Owned<Mix_Music, Mix_FreeMusic>;

inline constexpr double longest_effect_seconds = 60;
inline constexpr double longest_track_seconds = 1800;

/// These need a SoundDevice, and throw Failure.
OwnedMusic open_music(const std::filesystem::path& file);
Samples decode_sound(const std::filesystem::path& file, double longest_seconds);

}  // namespace starwake::platform
