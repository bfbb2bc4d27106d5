#pragma once

#include <optional>
#include <string>

namespace starwake::gfx {

/// When every voice is busy, a sound takes the place of the oldest of the lowest priority, unless that is
/// above its own.
enum class SoundPriority : unsigned char { low, normal, high, critical };

/// Asks for a sound effect. An ID with no file is silent. Cues for one sound that come within a few
/// hundredths of a second are played as one, so there is no need to thin them out.
struct SoundCue {
    std::string id;
    float volume = 1;  ///< The volume runs from 0 to 1.
    float pan = 0;     ///< -1 is left and 1 is right.
    SoundPriority priority = SoundPriority::normal;
    /// The pitch is in semitones from the file's own, from -24 to 24. Without one, a sound of low or normal
    /// priority that is soon repeated comes a little higher or lower each time.
    std::optional<float> pitch = std::nullopt;

    friend bool operator==(const SoundCue&, const SoundCue&) = default;
};

/// This is the track that should be looping now; an empty ID is silence. Asking again for the same track
/// changes nothing but its volume and its layer, so this can be given in every frame.
struct MusicCue {
    std::string id;
    float fade_seconds = 0.6f;  ///< This is how long the track before it takes to die away.
    float volume = 1;           ///< The volume runs from 0 to 1; lower it under a pause menu.
    bool layer = false;         ///< The track's layer, if it has one, is heard while this is true.

    friend bool operator==(const MusicCue&, const MusicCue&) = default;
};

}  // namespace starwake::gfx
