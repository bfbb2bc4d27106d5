#pragma once

#include <starwake/gfx/sound_cue.hpp>

#include <cstdint>
#include <memory>
#include <span>
#include <vector>

namespace starwake::platform {

/// Samples are left and right pairs at `sample_rate`.
using Samples = std::vector<std::int16_t>;

/// This is a sound effect. One whose sides are alike keeps only one of them.
class Sound {
public:
    explicit Sound(Samples pairs);

    std::size_t frames() const { return values_.size() / channels_; }
    std::int16_t left(std::size_t frame) const { return values_[frame * channels_]; }
    std::int16_t right(std::size_t frame) const { return values_[frame * channels_ + channels_ - 1]; }

private:
    Samples values_;
    std::size_t channels_ = 2;
};

/// Lays sound effects over music. It has no device and no thread of its own, and its only clock is the
/// samples that it has mixed, so a game and a video of it sound alike.
class Mixer {
public:
    static constexpr std::size_t most_voices = 24;

    Mixer() { voices_.reserve(most_voices); }

    /// The sound must last until it has ended, or `stop` has been called for it.
    void play(const Sound& sound, const gfx::SoundCue& cue);
    void stop(const Sound& sound);
    bool is_playing(const Sound& sound) const;

    void set_effects_gain(float gain) { effects_gain_ = gain; }
    /// Moves the music's gain evenly to `gain`, over that many seconds.
    void fade_music(float gain, float seconds);
    float music_gain() const { return music_gain_; }

    /// Takes the music in `samples`, and leaves the whole mix there, below full scale.
    void mix(std::span<std::int16_t> samples);

private:
    struct Voice {
        const Sound* sound;
        float left, right;
        gfx::SoundPriority priority;
        std::size_t frame = 0;
    };

    bool make_room_for(const Voice& voice);
    void mix_block(std::span<std::int16_t> samples);

    std::vector<Voice> voices_;  ///< The oldest comes first.
    float effects_gain_ = 1;
    float music_gain_ = 0, music_target_ = 0, music_step_ = 0;
    float ducking_ = 1;
    float limiter_ = 1;
};

}  // namespace starwake::platform
