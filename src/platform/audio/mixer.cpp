#include "mixer.hpp"

#include <starwake/platform/audio.hpp>

#include <algorithm>
#include <array>
#include <cmath>

namespace starwake::platform {
namespace {

constexpr std::size_t block_values = 256;
/// Two starts of one sound closer than this would only make it louder.
constexpr std::size_t merge_frames = sample_rate * 40 / 1000;
constexpr std::ptrdiff_t most_voices_of_one_sound = 3;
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
    if (!(cue.volume > 0) || std::isnan(cue.pan)) return;
    const float volume = std::min(cue.volume, 1.0f);
    const float pan = std::clamp(cue.pan, -1.0f, 1.0f);
    const Voice voice{&sound, volume * std::min(1.0f, 1 - pan), volume * std::min(1.0f, 1 + pan),
                      cue.priority};
    for (Voice& playing : voices_) {
        if (playing.sound != &sound || playing.frame >= merge_frames) continue;
        playing.left = std::max(playing.left, voice.left);
        playing.right = std::max(playing.right, voice.right);
        playing.priority = std::max(playing.priority, voice.priority);
        return;
    }
    if (make_room_for(voice)) voices_.push_back(voice);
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

void Mixer::mix(std::span<std::int16_t> samples) {
    for (std::size_t at = 0; at < samples.size(); at += block_values) {
        mix_block(samples.subspan(at, std::min(block_values, samples.size() - at)));
    }
}

void Mixer::mix_block(std::span<std::int16_t> samples) {
    std::array<float, block_values> critical{};
    std::array<float, block_values> others{};
    bool ducks = false;
    for (Voice& voice : voices_) {
        const bool is_critical = voice.priority == gfx::SoundPriority::critical;
        ducks = ducks || (is_critical && effects_gain_ > 0);
        auto& sum = is_critical ? critical : others;
        const std::size_t count = std::min(samples.size() / 2, voice.sound->frames() - voice.frame);
        for (std::size_t i = 0; i < count; ++i, ++voice.frame) {
            sum[2 * i] += voice.sound->left(voice.frame) * voice.left;
            sum[2 * i + 1] += voice.sound->right(voice.frame) * voice.right;
        }
    }
    std::erase_if(voices_, [](const Voice& voice) { return voice.frame == voice.sound->frames(); });

    for (std::size_t i = 0; i + 1 < samples.size(); i += 2) {
        music_gain_ = stepped_toward(music_gain_, music_target_, music_step_);
        ducking_ = stepped_toward(ducking_, ducks ? ducked_gain : 1, ducking_step);
        const auto sum = [&](std::size_t at) {
            return (samples[at] * music_gain_ + others[at] * effects_gain_) * ducking_ +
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
