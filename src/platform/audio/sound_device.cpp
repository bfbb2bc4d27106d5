#include "sound_device.hpp"

#include <starwake/base/read_file.hpp>
#include <starwake/platform/audio.hpp>
#include <starwake/platform/storage.hpp>

#include <fmt/format.h>

namespace starwake::platform {
namespace {

std::weak_ptr<SoundDevice> open_sound_device;
/// Closing a device waits for its thread, so the silent one is kept from one file to the next.
std::shared_ptr<SoundDevice> silent_sound_device;

[[noreturn]] void fail_as_corrupt_audio() {
    throw Failure{fmt::format("the audio is damaged or of an unknown kind ({}); save it as OGG or WAV",
                              SDL_GetError())};
}

void require_no_longer(Mix_Music& music, double longest_seconds) {
    const double seconds = Mix_MusicDuration(&music);
    if (seconds > longest_seconds) {
        throw Failure{fmt::format("the audio lasts {:.0f} s, and the limit is {:.0f} s; shorten it", seconds,
                                  longest_seconds)};
    }
}

}  // namespace

SoundDevice::SoundDevice(int buffer_frames)
    : open_(audio_.running() &&
            Mix_OpenAudioDevice(sample_rate, AUDIO_S16SYS, 2, buffer_frames, nullptr, 0) == 0) {}

SoundDevice::~SoundDevice() {
    if (open_) Mix_CloseAudio();
    Mix_Quit();
}

std::shared_ptr<SoundDevice> SoundDevice::speakers() {
    silent_sound_device.reset();
    auto device = std::make_shared<SoundDevice>(512);
    if (!device->open_) return nullptr;
    open_sound_device = device;
    return device;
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

OwnedMusic open_music(const std::filesystem::path& file) {
    // From a stream, the kind is told by the content and not by the name.
    OwnedMusic music{
        Mix_LoadMUS_RW(checked(SDL_RWFromFile(to_utf8(file).c_str(), "rb"), "cannot be read"), SDL_TRUE)};
    // Tracker modules have no signature to tell them by.
    if (!music) music.reset(Mix_LoadMUS(to_utf8(file).c_str()));
    if (!music) fail_as_corrupt_audio();
    require_no_longer(*music, longest_track_seconds);
    if (Mix_MusicDuration(music.get()) == 0) throw Failure{"the audio is empty; save it again"};
    return music;
}

Samples decode_sound(const std::filesystem::path& file, double longest_seconds) {
    const std::string bytes = read_file(file, std::uintmax_t{512} << 20);
    // A small file can unpack to hours, so its length is asked for first.
    if (const OwnedMusic stream{Mix_LoadMUS_RW(stream_of(bytes), SDL_TRUE)})
        require_no_longer(*stream, longest_seconds);
    const Owned<Mix_Chunk, Mix_FreeChunk> chunk{Mix_LoadWAV_RW(stream_of(bytes), SDL_TRUE)};
    if (!chunk) fail_as_corrupt_audio();
    const auto* values = reinterpret_cast<const std::int16_t*>(chunk->abuf);
    return {values, values + static_cast<std::size_t>(chunk->alen) / 4 * 2};
}

}  // namespace starwake::platform
