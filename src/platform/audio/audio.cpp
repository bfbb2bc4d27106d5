#include <starwake/platform/audio.hpp>

#include <starwake/base/file_version.hpp>

#include "sound_device.hpp"

#include <algorithm>
#include <mutex>
#include <optional>

namespace starwake::platform {
namespace {

constexpr float music_volume_change_seconds = 0.15f;
/// An effect that is not among the last this many played, about a quarter of a minute of play, is read again
/// when it is next wanted.
constexpr std::uint64_t plays_remembered = 400;

/// Loudness is heard roughly as the square root of gain, so this makes a slider feel even.
float slider_gain(float position) {
    const float share = position > 0 ? std::min(position, 1.0f) : 0;
    return share * share;
}

Samples samples_or_silence(const std::filesystem::path& file, double longest_seconds) {
    try {
        return decode_sound(file, longest_seconds);
    } catch (const Failure&) {
        return {};
    }
}

struct CachedSound {
    FileVersion file;
    std::optional<Sound> sound;     ///< This is read when it is played, and kept for a while.
    std::uint64_t last_played = 0;  ///< This is the count of all effects played when this one last was.
};

}  // namespace

struct Audio::State {
    Output output;
    std::shared_ptr<SoundDevice> device;
    std::map<std::string, CachedSound, std::less<>> effects;
    std::map<std::string, FileVersion, std::less<>> tracks;
    float music_gain = 1;
    std::uint64_t plays = 0;

    FileVersion track;    ///< This is the track that is playing.
    OwnedMusic stream;    ///< For speakers, SDL2_mixer decodes this as it goes.
    Samples whole_track;  ///< Offline, nothing drives a stream, so the track is decoded whole.
    std::size_t track_position = 0;

    /// SDL's audio thread holds its own lock when it takes this, so SDL is never called with this held.
    std::mutex mutex;
    Mixer mixer;

    static void on_music_mixed(void* self, Uint8* bytes, int count) {
        State& state = *static_cast<State*>(self);
        const std::scoped_lock lock{state.mutex};
        state.mixer.mix({reinterpret_cast<std::int16_t*>(bytes), static_cast<std::size_t>(count) / 2});
    }

    void forget_rare_effects() {
        const std::scoped_lock lock{mutex};
        for (auto& [id, effect] : effects) {
            const bool rare = plays - effect.last_played > plays_remembered;
            if (rare && effect.sound && !mixer.is_playing(*effect.sound)) effect.sound.reset();
        }
    }

    void start_track(const FileVersion& file) {
        track = file;
        stream.reset();
        whole_track.clear();
        track_position = 0;
        if (file.path.empty()) return;
        if (output == Output::offline) {
            whole_track = samples_or_silence(file.path, longest_track_seconds);
            return;
        }
        try {
            stream = open_music(file.path);
            Mix_PlayMusic(stream.get(), -1);
        } catch (const Failure&) {
            stream.reset();
        }
    }

    /// Returns the gain that the music has now.
    float fade_music(float gain, float seconds) {
        const std::scoped_lock lock{mutex};
        mixer.fade_music(gain, seconds);
        return mixer.music_gain();
    }
};

Audio::Audio(Output output) : state_(std::make_unique<State>()) {
    state_->output = output;
    state_->device = output == Output::speakers ? SoundDevice::speakers() : SoundDevice::any();
    if (has_device()) Mix_SetPostMix(State::on_music_mixed, state_.get());
}

Audio::~Audio() {
    if (has_device()) Mix_SetPostMix(nullptr, nullptr);
}

bool Audio::has_device() const {
    return state_->output == Output::speakers && state_->device;
}

void Audio::set_files(const PathsById& sounds, const PathsById& music) {
    std::erase_if(state_->effects, [&](const auto& entry) {
        const auto& [id, effect] = entry;
        const auto wanted = sounds.find(id);
        if (wanted != sounds.end() && FileVersion::of(wanted->second) == effect.file) return false;
        const std::scoped_lock lock{state_->mutex};
        if (effect.sound) state_->mixer.stop(*effect.sound);
        return true;
    });
    for (const auto& [id, file] : sounds) state_->effects.try_emplace(id, CachedSound{FileVersion::of(file)});
    state_->tracks.clear();
    for (const auto& [id, file] : music) state_->tracks.emplace(id, FileVersion::of(file));
}

void Audio::set_volumes(float effects, float music) {
    state_->music_gain = slider_gain(music);
    const std::scoped_lock lock{state_->mutex};
    state_->mixer.set_effects_gain(slider_gain(effects));
}

void Audio::play(const gfx::SoundCue& cue) {
    const auto found = state_->effects.find(cue.id);
    if (!state_->device || found == state_->effects.end()) return;
    std::optional<Sound>& sound = found->second.sound;
    found->second.last_played = ++state_->plays;
    if (!sound) {
        state_->forget_rare_effects();
        sound.emplace(samples_or_silence(found->second.file.path, longest_effect_seconds));
    }
    const std::scoped_lock lock{state_->mutex};
    state_->mixer.play(*sound, cue);
}

void Audio::set_music(const gfx::MusicCue& cue) {
    if (!state_->device) return;
    static const FileVersion silence;
    const auto found = state_->tracks.find(cue.id);
    const FileVersion& wanted = found == state_->tracks.end() ? silence : found->second;
    const float gain = state_->music_gain * (cue.volume > 0 ? std::min(cue.volume, 1.0f) : 0);
    if (wanted == state_->track) {
        state_->fade_music(gain, music_volume_change_seconds);
    } else if (state_->fade_music(0, state_->track == silence ? 0 : cue.fade_seconds) == 0) {
        state_->start_track(wanted);
        state_->fade_music(gain, 0);
    }
}

void Audio::render(std::span<std::int16_t> samples) {
    const Samples& track = state_->whole_track;
    for (std::int16_t& sample : samples) {
        sample = track.empty() ? std::int16_t{0} : track[state_->track_position++ % track.size()];
    }
    const std::scoped_lock lock{state_->mutex};
    state_->mixer.mix(samples);
}

}  // namespace starwake::platform
