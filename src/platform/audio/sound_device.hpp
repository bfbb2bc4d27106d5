#pragma once

#include "sdl.hpp"

#include <atomic>
#include <mutex>

namespace starwake::platform {

/// A SoundDevice is SDL2_mixer's one open device, without which it decodes nothing. Its format is always that
/// of Samples.
class SoundDevice {
public:
    /// SDL2_mixer is for one thread at a time. Hold this to call it, and to take or let go of a device.
    [[nodiscard]] static std::unique_lock<std::recursive_mutex> lock();

    /// Returns null if the machine has none.
    static std::shared_ptr<SoundDevice> speakers();
    /// Tells whether the system names any speakers. Unlike a failed opening, asking makes ALSA print nothing.
    static bool speakers_are_listed();
    /// Returns the device that is open, or else one that plays to nobody. Throws Failure.
    static std::shared_ptr<SoundDevice> any();

    explicit SoundDevice(int buffer_frames);
    SoundDevice(const SoundDevice&) = delete;
    SoundDevice& operator=(const SoundDevice&) = delete;
    ~SoundDevice();

    /// A device that was unplugged, or whose server went away, never plays again. This needs no lock.
    bool lost() const { return lost_; }

private:
    static int on_event(void* self, SDL_Event* event);

    Subsystem audio_;
    std::atomic<bool> lost_ = false;
    bool open_ = false;
};

}  // namespace starwake::platform
