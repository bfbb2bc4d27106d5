#include <starwake/platform/audio.hpp>

#include <starwake/base/file_version.hpp>

#include "speakers.hpp"

#include <algorithm>
#include <functional>
#include <mutex>
#include <optional>

namespace starwake::platform {
namespace {

constexpr float music_volume_change_seconds = 0.15f;

/// Loudness is heard roughly as the square root of gain, so this makes a slider feel even.
float slider_gain(float position) {
    const float share = position > 0 ? std::min(position, 1.0f) : 0;
    return share * share;
}

/// A missing or damaged file gives an empty sound.
Sound sound_in(const std::filesystem::path& file) {
    try {
        return file.empty() ? Sound{} : Sound{decode_sound(file, longest_effect_seconds)};
    } catch (const Failure&) {
        return {};
    }
}

/// A WAV file of a few seconds is large, and is read in a moment, so speakers fetch it each time that it
/// plays.
bool is_worth_fetching(const FileVersion& file) {
    return file.path.extension() == ".wav" && file.size > 96'000 && file.size < 300'000;
}

struct TrackFiles {
    FileVersion track, layer;

    friend bool operator==(const TrackFiles&, const TrackFiles&) = default;
};

TrackFiles files_of(const PathsById::value_type& track, const PathsById& music) {
    const auto& [id, file] = track;
    const auto layer = music.find(id + std::string{layer_suffix});
    const bool beside = layer != music.end() && layer->second.parent_path() == file.parent_path();
    return {FileVersion::of(file), beside ? FileVersion::of(layer->second) : FileVersion{}};
}

/// An Effect is decoded once, by whichever thread first needs it.
class Effect {
public:
    explicit Effect(FileVersion file) : file_(std::move(file)) {}

    const FileVersion& file() const { return file_; }
    /// The mixer knows a sound by its address, which this gives without decoding anything.
    const Sound& identity() const { return sound_; }

    const Sound& decoded() {
        std::call_once(decoding_, [this] { sound_ = sound_in(file_.path); });
        return sound_;
    }

private:
    FileVersion file_;
    std::once_flag decoding_;
    Sound sound_;
};

}  // namespace

struct Audio::State {
    PathsById effect_files;
    /// These are the effects that have been prepared or played.
    std::map<std::string, std::shared_ptr<Effect>, std::less<>> effects;
    /// These are the effects that are fetched for each play. Plays that overlap share one.
    struct Fetched {
        FileVersion file;
        std::weak_ptr<Effect> effect;
    };
    std::map<std::string, Fetched, std::less<>> fetched;
    std::map<std::string, TrackFiles, std::less<>> tracks;
    float music_gain = 1;

    TrackFiles track;  ///< This is the track that is playing.
    std::optional<DecodedTrack> offline_track;

    /// SDL's audio thread holds its own lock when it takes this, so SDL is never called with this held.
    std::mutex mutex;
    Mixer mixer;
    std::vector<std::shared_ptr<Effect>> sounding;  ///< This keeps the fetched effects that the mixer has.

    std::optional<Speakers> speakers;  ///< Offline there are none.
    Worker decoder;

    bool audible() const { return !speakers || speakers->connected(); }

    void mix(std::span<std::int16_t> samples, bool has_track) {
        const std::scoped_lock lock{mutex};
        mixer.mix(samples, has_track);
    }

    /// Returns null for an ID with no file.
    std::shared_ptr<Effect> effect(const std::string& id) {
        if (const auto known = effects.find(id); known != effects.end()) return known->second;
        const auto file = effect_files.find(id);
        if (file == effect_files.end()) return nullptr;
        return effects[id] = std::make_shared<Effect>(FileVersion::of(file->second));
    }

    /// Returns false if the effect is one that is kept.
    bool fetch_and_play(const gfx::SoundCue& cue) {
        const auto found = fetched.find(cue.id);
        if (found == fetched.end()) return false;
        std::shared_ptr<Effect> shared = found->second.effect.lock();
        if (!shared) found->second.effect = shared = std::make_shared<Effect>(found->second.file);
        decoder.add([this, shared, cue] {
            const Sound& sound = shared->decoded();
            const std::scoped_lock lock{mutex};
            sounding.push_back(shared);
            mixer.play(sound, cue);
        });
        return true;
    }

    void drop_ended_effects() {
        const std::scoped_lock lock{mutex};
        std::erase_if(sounding, [this](const auto& each) { return !mixer.is_playing(each->identity()); });
    }

    void start_track(const TrackFiles& files, float gain) {
        track = files;
        const auto open_up = [this, gain, layer_file = files.layer.path](TrackLoop loop) {
            Sound layer = sound_in(layer_file);
            const std::scoped_lock lock{mutex};
            mixer.start_track(loop, std::move(layer));
            mixer.fade_music(gain, 0);
        };
        if (speakers) return speakers->play(files.track.path, open_up);
        offline_track.reset();
        try {
            if (!files.track.path.empty()) offline_track.emplace(files.track.path);
        } catch (const Failure&) {
            offline_track.reset();
        }
        open_up(offline_track ? offline_track->loop() : TrackLoop{});
    }

    void set_layer(bool heard) {
        const std::scoped_lock lock{mutex};
        mixer.set_layer(heard);
    }

    /// Returns the gain that the music has now.
    float fade_music(float gain, float seconds) {
        const std::scoped_lock lock{mutex};
        mixer.fade_music(gain, seconds);
        return mixer.music_gain();
    }
};

Audio::Audio(Output output) : state_(std::make_unique<State>()) {
    if (output == Output::speakers) state_->speakers.emplace(std::bind_front(&State::mix, state_.get()));
}

Audio::~Audio() = default;

bool Audio::has_device() const {
    return state_->speakers && state_->speakers->connected();
}

void Audio::set_files(const PathsById& sounds, const PathsById& music) {
    state_->effect_files = sounds;
    std::erase_if(state_->effects, [&](const auto& entry) {
        const auto& [id, effect] = entry;
        const auto wanted = sounds.find(id);
        if (wanted != sounds.end() && FileVersion::of(wanted->second) == effect->file()) return false;
        const std::scoped_lock lock{state_->mutex};
        state_->mixer.stop(effect->identity());
        return true;
    });
    state_->fetched.clear();
    for (const auto& [id, path] : sounds) {
        if (FileVersion file = FileVersion::of(path); state_->speakers && is_worth_fetching(file))
            state_->fetched[id].file = std::move(file);
    }
    state_->tracks.clear();
    for (const auto& track : music) state_->tracks.emplace(track.first, files_of(track, music));
}

void Audio::prepare(const std::vector<std::string>& ids) {
    std::erase_if(state_->effects, [&](const auto& entry) {
        if (std::ranges::find(ids, entry.first) != ids.end()) return false;
        const std::scoped_lock lock{state_->mutex};
        return !state_->mixer.is_playing(entry.second->identity());
    });
    for (const std::string& id : ids) {
        if (const auto found = state_->fetched.find(id); found != state_->fetched.end()) {
            // Reading it once leaves it in the system's cache, so that no play waits for a disk.
            state_->decoder.add([file = found->second.file.path] { sound_in(file); });
            continue;
        }
        state_->decoder.add([wanted = std::weak_ptr{state_->effect(id)}] {
            if (const std::shared_ptr<Effect> effect = wanted.lock()) effect->decoded();
        });
    }
}

void Audio::wait_until_prepared() {
    state_->decoder.wait();
}

void Audio::set_volumes(float effects, float music) {
    state_->music_gain = slider_gain(music);
    const std::scoped_lock lock{state_->mutex};
    state_->mixer.set_effects_gain(slider_gain(effects));
}

void Audio::play(const gfx::SoundCue& cue) {
    if (!state_->audible() || state_->fetch_and_play(cue)) return;
    const std::shared_ptr<Effect> effect = state_->effect(cue.id);
    if (!effect) return;
    const Sound& sound = effect->decoded();
    const std::scoped_lock lock{state_->mutex};
    state_->mixer.play(sound, cue);
}

void Audio::set_music(const gfx::MusicCue& cue) {
    static const TrackFiles silence;
    state_->drop_ended_effects();
    state_->set_layer(cue.layer);
    std::optional<Speakers>& speakers = state_->speakers;
    if (speakers && speakers->reconnect()) state_->track = silence;
    if (speakers && (speakers->busy() || !speakers->connected())) return;
    const auto found = state_->tracks.find(cue.id);
    const TrackFiles& wanted = found == state_->tracks.end() ? silence : found->second;
    const float gain = state_->music_gain * (cue.volume > 0 ? std::min(cue.volume, 1.0f) : 0);
    if (wanted == state_->track) {
        state_->fade_music(gain, music_volume_change_seconds);
    } else if (state_->fade_music(0, state_->track == silence ? 0 : cue.fade_seconds) == 0) {
        state_->start_track(wanted, gain);
    }
}

void Audio::render(std::span<std::int16_t> samples) {
    std::ranges::fill(samples, 0);
    if (state_->offline_track) state_->offline_track->read(samples);
    state_->mix(samples, state_->offline_track.has_value());
}

}  // namespace starwake::platform
