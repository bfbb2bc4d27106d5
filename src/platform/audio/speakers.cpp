#include "speakers.hpp"

namespace starwake::platform {
namespace {

constexpr std::chrono::seconds device_search_interval{2};

}  // namespace

// Windows wants its audio started and stopped by one thread, so the worker does both.
Speakers::Speakers(Mix mix) : mix_(std::move(mix)) {
    in_background([this] { open(); });
    worker_.wait();
}

Speakers::~Speakers() {
    in_background([this] { close(); });
    worker_.wait();
}

void Speakers::in_background(std::function<void()> job) {
    busy_ = true;
    worker_.add([this, job = std::move(job)] {
        const auto lock = SoundDevice::lock();
        job();
        busy_ = false;
    });
}

void Speakers::open() {
    device_ = SoundDevice::speakers();
    if (!device_) return;
    const auto on_music_mixed = [](void* self, Uint8* bytes, int count) {
        // SDL holds the lock that starting a track needs, so the answer is true of exactly these samples.
        const bool has_track = Mix_PlayingMusic() != 0;
        static_cast<Speakers*>(self)->mix_(
            {reinterpret_cast<std::int16_t*>(bytes), static_cast<std::size_t>(count) / 2}, has_track);
    };
    Mix_SetPostMix(on_music_mixed, this);
    connected_ = true;
}

void Speakers::close() {
    connected_ = false;
    if (device_) Mix_SetPostMix(nullptr, nullptr);
    track_.reset();
    device_.reset();
}

bool Speakers::reconnect() {
    const auto now = std::chrono::steady_clock::now();
    if (busy_ || (device_ && !device_->lost()) || now < next_search_) return false;
    next_search_ = now + device_search_interval;
    in_background([this] {
        close();
        if (SoundDevice::speakers_are_listed()) open();
    });
    return true;
}

void Speakers::play(std::filesystem::path file, std::function<void(TrackLoop)> between) {
    in_background([this, file = std::move(file), between = std::move(between)] {
        track_.reset();
        try {
            if (device_ && !file.empty()) track_.emplace(file);
        } catch (const Failure&) {
            track_.reset();
        }
        between(track_ ? track_->loop() : TrackLoop{});
        if (track_) track_->play();
    });
}

}  // namespace starwake::platform
