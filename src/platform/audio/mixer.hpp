#pragma once

#include <starwake/gfx/sound_cue.hpp>

#include <cstdint>
#include <span>
#include <vector>

namespace starwake::platform {

/// Samples are left and right pairs at `sample_rate`.
using Samples = std::vector<std::int16_t>;

/// This is a sound effect. One whose sides are alike keeps only one of them.
class Sound {
public:
    Sound() = default;
    explicit Sound(Samples pairs);

    std::size_t frames() const { return values_.size() / channels_; }
    std::int16_t left(std::size_t frame) const { return values_[frame * channels_]; }
    std::int16_t right(std::size_t frame) const { return values_[frame * channels_ + channels_ - 1]; }

private:
    Samples values_;
    std::size_t channels_ = 2;
};

/// A track goes back to the frame `start` when it reaches `end`. An end of 0 is one that is not known.
struct TrackLoop {
    std::size_t start = 0, end = 0;

    std::size_t frame_after(std::size_t frame) const { return frame + 1 == end ? start : frame + 1; }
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

    /// Says that the next music to be mixed is the start of a track. The layer, which may be empty, repeats
    /// along the track and jumps back with it.
    void start_track(TrackLoop loop, Sound layer);
    /// Fades the layer in or out.
    void set_layer(bool heard) { layer_heard_ = heard; }

    /// Takes the music in `samples`, and leaves the whole mix there, below full scale. The layer keeps its
    /// place by counting the frames that come with `has_track`.
    void mix(std::span<std::int16_t> samples, bool has_track);

private:
    struct Voice {
        const Sound* sound;
        float left, right;
        gfx::SoundPriority priority;
        std::uint64_t started;
        double speed = 1, position = 0;  ///< These count the sound's frames.

        bool ended() const { return position >= static_cast<double>(sound->frames()); }
        void add_to(std::span<float> sum);
    };

    struct Start {
        const Sound* sound;  ///< This is only compared, and may be gone.
        std::uint64_t time;
    };

    bool make_room_for(const Voice& voice);
    double semitones_for(const Sound& sound, const gfx::SoundCue& cue);
    void add_layer(std::span<float> music);
    void mix_block(std::span<std::int16_t> samples, bool has_track);

    std::uint64_t time_ = 0;     ///< This is the number of frames mixed so far.
    std::vector<Voice> voices_;  ///< The oldest comes first.
    std::vector<Start> recent_;
    double variation_ = 0;  ///< This wanders between 0 and 1.
    Sound layer_;
    TrackLoop loop_;
    std::size_t track_frame_ = 0;
    bool layer_heard_ = false;
    float layer_gain_ = 0;
    float effects_gain_ = 1;
    float music_gain_ = 0, music_target_ = 0, music_step_ = 0;
    float ducking_ = 1;
    float limiter_ = 1;
};

}  // namespace starwake::platform
