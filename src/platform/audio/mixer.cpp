#include "mixer.hpp"

#include <starwake/platform/audio.hpp>

#include <algorithm>
#include <array>
#include <cmath>
#include <numbers>

namespace starwake::platform {
namespace {

constexpr std::size_t block_values = 256;
/// Two starts of one sound closer than this would only make it louder.
constexpr std::size_t merge_frames = sample_rate * 40 / 1000;
constexpr std::ptrdiff_t most_voices_of_one_sound = 3;
/// A sound that starts again within this time is a repeat, and its pitch varies.
constexpr std::size_t repeat_frames = sample_rate * 6 / 10;
constexpr double most_variation_semitones = 0.6;
constexpr float most_semitones = 24;
constexpr float layer_rise = 1.0f / (0.06f * sample_rate);
constexpr float layer_fall = 1.0f / (0.3f * sample_rate);
/// This is what is left of everything else while a critical sound plays.
constexpr float ducked_gain = 0.5f;
constexpr float ducking_step = 1.0f / (0.08f * sample_rate);
constexpr float ceiling = 0.97f * 32767;
constexpr float limiter_recovery = 1.0f / (0.4f * sample_rate);

float stepped_toward(float value, float target, float step) {
    return std::clamp(target, value - step, value + step);
}

}  // namespace

Sound::Sound(Samples pairs) : values_(std::move(pairs)) {
    Samples one_side(frames());
    for (std::size_t frame = 0; frame < frames(); ++frame) {
        if (left(frame) != right(frame)) return;
        one_side[frame] = left(frame);
    }
    values_ = std::move(one_side);
    channels_ = 1;
}

void Mixer::play(const Sound& sound, const gfx::SoundCue& cue) {
    if (!(cue.volume > 0) || std::isnan(cue.pan) || std::isnan(cue.pitch.value_or(0))) return;
    const float volume = std::min(cue.volume, 1.0f);
    const float pan = std::clamp(cue.pan, -1.0f, 1.0f);
    Voice voice{&sound, volume * std::min(1.0f, 1 - pan), volume * std::min(1.0f, 1 + pan), cue.priority,
                time_};
    for (Voice& playing : voices_) {
        if (playing.sound != &sound || time_ - playing.started >= merge_frames) continue;
        playing.left = std::max(playing.left, voice.left);
        playing.right = std::max(playing.right, voice.right);
        playing.priority = std::max(playing.priority, voice.priority);
        return;
    }
    if (!make_room_for(voice)) return;
    voice.speed = std::exp2(semitones_for(sound, cue) / 12);
    voices_.push_back(voice);
}

double Mixer::semitones_for(const Sound& sound, const gfx::SoundCue& cue) {
    std::erase_if(recent_, [&](const Start& start) { return time_ - start.time > repeat_frames; });
    const bool repeats =
        std::erase_if(recent_, [&](const Start& start) { return start.sound == &sound; }) > 0;
    recent_.push_back({&sound, time_});
    if (cue.pitch) return std::clamp(*cue.pitch, -most_semitones, most_semitones);
    if (!repeats || cue.priority > gfx::SoundPriority::normal) return 0;
    // Steps of the golden ratio cover the range evenly, and never put two neighbours close together.
    variation_ = std::fmod(variation_ + std::numbers::phi, 1);
    return (2 * variation_ - 1) * most_variation_semitones;
}

void Mixer::Voice::add_to(std::span<float> sum) {
    for (std::size_t i = 0; i + 1 < sum.size() && !ended(); i += 2, position += speed) {
        const auto frame = static_cast<std::size_t>(position);
        const std::size_t next = std::min(frame + 1, sound->frames() - 1);
        const auto share = static_cast<float>(position - static_cast<double>(frame));
        const auto between = [share](float from, float to) { return from + (to - from) * share; };
        sum[i] += between(sound->left(frame), sound->left(next)) * left;
        sum[i + 1] += between(sound->right(frame), sound->right(next)) * right;
    }
}

bool Mixer::make_room_for(const Voice& voice) {
    const bool too_many_alike =
        std::ranges::count(voices_, voice.sound, &Voice::sound) >= most_voices_of_one_sound;
    if (!too_many_alike && voices_.size() < most_voices) return true;
    const auto victim = too_many_alike ? std::ranges::find(voices_, voice.sound, &Voice::sound)
                                       : std::ranges::min_element(voices_, {}, &Voice::priority);
    if (victim->priority > voice.priority) return false;
    voices_.erase(victim);
    return true;
}

void Mixer::stop(const Sound& sound) {
    std::erase_if(voices_, [&](const Voice& voice) { return voice.sound == &sound; });
}

bool Mixer::is_playing(const Sound& sound) const {
    return std::ranges::count(voices_, &sound, &Voice::sound) > 0;
}

void Mixer::fade_music(float gain, float seconds) {
    if (!(seconds > 0)) music_gain_ = gain;
    if (gain == music_target_) return;
    music_target_ = gain;
    // 1e-7 is the least step that still changes a gain near 1.
    music_step_ = std::max(1e-7f, std::abs(gain - music_gain_) / std::max(1.0f, seconds * sample_rate));
}

void Mixer::start_track(TrackLoop loop, Sound layer) {
    loop_ = loop;
    layer_ = std::move(layer);
    track_frame_ = 0;
    layer_gain_ = 0;
}

void Mixer::add_layer(std::span<float> music) {
    if (layer_.frames() == 0) return;
    for (std::size_t i = 0; i + 1 < music.size(); i += 2) {
        layer_gain_ = std::clamp(layer_gain_ + (layer_heard_ ? layer_rise : -layer_fall), 0.0f, 1.0f);
        const std::size_t frame = track_frame_ % layer_.frames();
        music[i] += layer_.left(frame) * layer_gain_;
        music[i + 1] += layer_.right(frame) * layer_gain_;
        track_frame_ = loop_.frame_after(track_frame_);
    }
}

void Mixer::mix(std::span<std::int16_t> samples, bool has_track) {
    for (std::size_t at = 0; at < samples.size(); at += block_values) {
        mix_block(samples.subspan(at, std::min(block_values, samples.size() - at)), has_track);
    }
    time_ += samples.size() / 2;
}

void Mixer::mix_block(std::span<std::int16_t> samples, bool has_track) {
    std::array<float, block_values> music{};
    std::ranges::copy(samples, music.begin());
    if (has_track) add_layer(std::span{music}.first(samples.size()));

    std::array<float, block_values> critical{};
    std::array<float, block_values> others{};
    bool ducks = false;
    for (Voice& voice : voices_) {
        const bool is_critical = voice.priority == gfx::SoundPriority::critical;
        ducks = ducks || (is_critical && effects_gain_ > 0);
        voice.add_to(std::span{is_critical ? critical : others}.first(samples.size()));
    }
    std::erase_if(voices_, [](const Voice& voice) { return voice.ended(); });

    for (std::size_t i = 0; i + 1 < samples.size(); i += 2) {
        music_gain_ = stepped_toward(music_gain_, music_target_, music_step_);
        ducking_ = stepped_toward(ducking_, ducks ? ducked_gain : 1, ducking_step);
        const auto sum = [&](std::size_t at) {
            return (music[at] * music_gain_ + others[at] * effects_gain_) * ducking_ +
                   critical[at] * effects_gain_;
        };
        const float left = sum(i);
        const float right = sum(i + 1);
        // The gain drops at once to whatever keeps this peak under the ceiling, and comes back slowly.
        limiter_ = std::min(limiter_ + limiter_recovery,
                            ceiling / std::max({std::abs(left), std::abs(right), ceiling}));
        samples[i] = static_cast<std::int16_t>(left * limiter_);
        samples[i + 1] = static_cast<std::int16_t>(right * limiter_);
    }
}

}  // namespace starwake::platform
