#include "sound_device.hpp"

#include <starwake/base/utf8.hpp>
#include <starwake/platform/audio.hpp>
#include <starwake/platform/storage.hpp>

#include <SDL_mixer.h>

namespace starwake::platform {
namespace {

std::weak_ptr<SoundDevice> open_sound_device;
/// Closing a device waits for its thread, so the silent one is kept from one file to the next.
std::shared_ptr<SoundDevice> silent_sound_device;

Uint32 audio_with_hints() {
    // This has SDL change rates with libsamplerate. Its own resampler drops part of a sample from each block.
    SDL_SetHint(SDL_HINT_AUDIO_RESAMPLING_MODE, "medium");
    return SDL_INIT_AUDIO;
}

}  // namespace

SoundDevice::SoundDevice(int buffer_frames) : audio_(audio_with_hints()) {
    if (!audio_.running()) return;
#ifdef _WIN32
    // Elsewhere, the instruments for MIDI come with the system's SDL2_mixer. Mix_Quit forgets them.
    Mix_SetSoundFonts(to_utf8(data_folder() / "instruments.sf2").c_str());
#endif
    SDL_AddEventWatch(on_event, this);
    open_ = Mix_OpenAudioDevice(sample_rate, AUDIO_S16SYS, 2, buffer_frames, nullptr, 0) == 0;
}

SoundDevice::~SoundDevice() {
    if (open_) Mix_CloseAudio();
    Mix_Quit();
    if (audio_.running()) SDL_DelEventWatch(on_event, this);
}

int SoundDevice::on_event(void* self, SDL_Event* event) {
    // SDL sends this only for a device that is open.
    if (event->type == SDL_AUDIODEVICEREMOVED) static_cast<SoundDevice*>(self)->lost_ = true;
    return 0;
}

std::unique_lock<std::recursive_mutex> SoundDevice::lock() {
    static std::recursive_mutex mutex;
    return std::unique_lock{mutex};
}

std::shared_ptr<SoundDevice> SoundDevice::speakers() {
    silent_sound_device.reset();
    auto device = std::make_shared<SoundDevice>(512);
    if (!device->open_) return nullptr;
    open_sound_device = device;
    return device;
}

bool SoundDevice::speakers_are_listed() {
    silent_sound_device.reset();
    const Subsystem audio{audio_with_hints()};
    return audio.running() && SDL_GetNumAudioDevices(0) != 0;
}

std::shared_ptr<SoundDevice> SoundDevice::any() {
    if (auto device = open_sound_device.lock()) return device;
    SDL_SetHintWithPriority(SDL_HINT_AUDIODRIVER, "dummy", SDL_HINT_OVERRIDE);
    auto device = std::make_shared<SoundDevice>(256);
    SDL_ResetHint(SDL_HINT_AUDIODRIVER);
    if (!device->open_) fail_with_sdl_error("sound cannot be decoded");
    open_sound_device = silent_sound_device = device;
    return device;
}

}  // namespace starwake::platform
