#pragma once

#include <starwake/base/paths_by_id.hpp>
#include <starwake/gfx/sound_cue.hpp>

#include <cstdint>
#include <memory>
#include <span>
#include <string_view>
#include <vector>

namespace starwake::platform {

inline constexpr int sample_rate = 44'100;
inline constexpr int samples_per_tick = sample_rate / 60;
/// A track's layer has the track's ID with this after it, and lies in the same folder, so that a mod's track
/// never gets the layer of one that it replaced. It has the limits of a sound effect.
inline constexpr std::string_view layer_suffix = ".layer";

/// Audio plays sound effects and music. Missing and corrupt files are silent. Only one may exist at a time.
class Audio {
public:
    enum class Output : std::uint8_t {
        speakers,  ///< While there is no audio device, everything is accepted and nothing is played.
        offline,   ///< No device is touched; the caller takes the mix from `render`.
    };

    explicit Audio(Output output = Output::speakers);
    ~Audio();

    bool has_device() const;

    /// Takes a new set of files, at the start or after a reload. Only those that changed are read again.
    void set_files(const PathsById& sounds, const PathsById& music);
    /// Decodes these effects on another thread, in order, and lets go of the rest. An effect that is not
    /// ready when it is played is decoded there and then. Speakers keep no WAV file of a few seconds: the
    /// other thread reads it for each play, and `set_music` lets go of it when it has ended.
    void prepare(const std::vector<std::string>& ids);
    void wait_until_prepared();
    /// Each volume runs from 0 to 1, as on a slider.
    void set_volumes(float effects, float music);

    void play(const gfx::SoundCue& cue);
    /// Call it in every frame, paused or not: it also moves fades along, and looks for a missing device.
    void set_music(const gfx::MusicCue& cue);

    /// With Output::offline, fills `samples` with the next stretch of the mix, as left and right pairs at
    /// `sample_rate`. One tick is 2 × `samples_per_tick` values.
    void render(std::span<std::int16_t> samples);

private:
    struct State;
    std::unique_ptr<State> state_;
};

}  // namespace starwake::platform
