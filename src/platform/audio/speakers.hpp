#pragma once

#include <starwake/platform/worker.hpp>

#include "sound_device.hpp"
#include "sound_files.hpp"

#include <chrono>
#include <optional>

namespace starwake::platform {

/// Keeps the sound device open whenever there is one, and streams a track to it. Opening either can be slow,
/// so a thread of its own does it.
class Speakers {
public:
    /// `mix` runs on SDL's audio thread. It is given the track's samples, and leaves what is to be heard.
    /// `has_track` is false until the very samples with which a track begins.
    using Mix = std::function<void(std::span<std::int16_t> samples, bool has_track)>;

    explicit Speakers(Mix mix);
    Speakers(const Speakers&) = delete;
    Speakers& operator=(const Speakers&) = delete;
    ~Speakers();

    bool connected() const { return connected_; }
    /// Returns true until the last call of `reconnect` or `play` has taken effect.
    bool busy() const { return busy_; }

    /// Looks for a device now and then, if there is none or it was lost. Returns true if that stops the
    /// track.
    bool reconnect();
    /// Loops the file in place of the track before it. An empty path or a damaged file is silence.
    /// `between` is called on another thread, once the old track has stopped and before the new one starts.
    void play(std::filesystem::path file, std::function<void(TrackLoop)> between);

private:
    void in_background(std::function<void()> job);
    void open();
    void close();

    Mix mix_;
    std::atomic<bool> connected_ = false, busy_ = false;
    std::chrono::steady_clock::time_point next_search_;
    /// These two belong to the worker while it is busy.
    std::shared_ptr<SoundDevice> device_;
    std::optional<StreamedTrack> track_;
    Worker worker_;
};

}  // namespace starwake::platform
