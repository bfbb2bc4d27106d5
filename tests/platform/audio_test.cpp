#include <starwake/platform/audio.hpp>
#include <starwake/platform/validate_assets.hpp>

#include "audio/mixer.hpp"
#include "fixtures.hpp"
#include "support/wav.hpp"

#include <cmath>
#include <csignal>

namespace starwake::platform {
namespace {

using Mix = std::vector<std::int16_t>;
using gfx::SoundPriority;
using test::level_wav;

struct SoundFiles {
    test::ScratchFolder folder;
    PathsById sounds{{"soft", folder.write("soft.wav", level_wav(1000, 1))},
                     {"death", folder.write("죽음 Ω.WAV", level_wav(-8000, 1))},
                     {"broken", folder.write("broken.wav", "RIFF")}};
    PathsById music{{"low", folder.write("low.wav", level_wav(2000, 0.1))},
                    {"high", folder.write("high.ogg", level_wav(6000, 0.1))}};
};

struct OfflineMix : SoundFiles {
    OfflineMix() { audio.set_files(sounds, music); }

    Mix render(int ticks, const gfx::MusicCue& cue = {}) {
        Mix mix(static_cast<std::size_t>(2 * samples_per_tick * ticks));
        for (int tick = 0; tick < ticks; ++tick) {
            audio.set_music(cue);
            audio.render(std::span{mix}.subspan(2 * samples_per_tick * tick, 2 * samples_per_tick));
        }
        return mix;
    }

    /// Gives the names of that many different sounds.
    std::vector<std::string> add_sounds(int count, std::int16_t level) {
        const std::filesystem::path file = folder.write("many.wav", level_wav(level, 0.5));
        std::vector<std::string> ids;
        for (int i = 0; i < count; ++i) sounds[ids.emplace_back(std::to_string(i))] = file;
        audio.set_files(sounds, music);
        return ids;
    }

    Audio audio{Audio::Output::offline};
};

bool about(int value, int expected) {
    return std::abs(value - expected) <= 2 + std::abs(expected) / 100;
}

/// Plays each cue in turn, and returns the semitones by which it was raised. The sound is a ramp, whose slope
/// shows its speed.
std::vector<double> pitches_of(const std::vector<gfx::SoundCue>& cues, double seconds_apart) {
    Samples ramp;
    for (std::int16_t i = 0; i < 1000; ++i) ramp.insert(ramp.end(), 2, static_cast<std::int16_t>(30 * i));
    const Sound sound{ramp};
    Mixer mixer;
    std::vector<double> pitches;
    for (const gfx::SoundCue& cue : cues) {
        mixer.play(sound, cue);
        Mix mix(2 * static_cast<std::size_t>(seconds_apart * sample_rate));
        mixer.mix(mix, false);
        pitches.push_back(12 * std::log2(mix[400] / 6000.0));
    }
    return pitches;
}

}  // namespace

TEST_CASE_METHOD(OfflineMix, "a cue has its volume and its side, and ends with its file") {
    audio.play({"soft", 0.5f, -0.5f});
    const Mix mix = render(61);
    CHECK(about(mix[100], 500));
    CHECK(about(mix[101], 250));
    CHECK(mix.back() == 0);
    audio.set_volumes(0.5f, 1);
    audio.play({"soft"});
    CHECK(about(render(1).back(), 250));
}

TEST_CASE("a sound keeps both its sides, whether or not they are alike") {
    for (const Samples& pairs : {Samples{1, 1, 2, 2, 3, 3}, Samples{1, 1, 2, 2, 3, 4}, Samples{}}) {
        const Sound sound{pairs};
        Samples kept;
        for (std::size_t i = 0; i < sound.frames(); ++i)
            kept.insert(kept.end(), {sound.left(i), sound.right(i)});
        CHECK(kept == pairs);
    }
}

TEST_CASE_METHOD(OfflineMix, "a burst of one cue plays once, and a stream of it never piles up") {
    for (int i = 0; i < 100; ++i) audio.play({"soft"});
    CHECK(about(render(1).back(), 1000));
    for (int tick = 0; tick < 50; ++tick) {
        audio.play({"soft"});
        REQUIRE(render(1).back() <= 3000);
    }
}

TEST_CASE("a cue that asks for a pitch gets it every time, within two octaves") {
    const float asked = GENERATE(-99.0f, -12.0f, 0.0f, 0.5f, 7.0f, 24.0f, HUGE_VALF);
    for (const double pitch : pitches_of({4, {.id = "ramp", .pitch = asked}}, 0.1))
        CHECK(std::abs(pitch - std::clamp(asked, -24.0f, 24.0f)) < 0.02);
}

TEST_CASE("quick repeats vary a little in pitch, but a warning or a sound on its own never does") {
    const std::vector<double> repeats = pitches_of({50, {"ramp"}}, 0.1);
    CHECK(repeats.front() == 0);
    for (std::size_t i = 1; i < repeats.size(); ++i) {
        CHECK(std::abs(repeats[i]) < 0.61);
        CHECK(std::abs(repeats[i] - repeats[i - 1]) > 0.1);
    }
    CHECK(pitches_of({3, {"ramp"}}, 1) == std::vector<double>(3));
    CHECK(pitches_of({3, {.id = "ramp", .priority = SoundPriority::high}}, 0.1) == std::vector<double>(3));
}

TEST_CASE_METHOD(OfflineMix, "a raised sound ends sooner, and a pitch that is no number is silent") {
    audio.play({.id = "soft", .pitch = 12});
    audio.play({.id = "death", .pitch = NAN});
    CHECK(render(30).back() == 1000);
    CHECK(render(1).front() == 0);
}

TEST_CASE_METHOD(OfflineMix, "a layer fades in and out over its track, at the music's volume") {
    music["low.layer"] = folder.write("low.layer.wav", level_wav(4000, 0.07));
    audio.set_files(sounds, music);
    CHECK(render(5, {"low"}).back() == 2000);
    Mix mix = render(4, {.id = "low", .layer = true});
    CHECK(mix.back() == 6000);
    const Mix falling = render(19, {"low"});
    CHECK(falling.back() == 2000);
    mix.insert(mix.end(), falling.begin(), falling.end());
    CHECK(about(mix.front(), 2000));
    CHECK(std::ranges::adjacent_find(mix, [](int a, int b) { return std::abs(a - b) > 3; }) == mix.end());
    CHECK(about(render(12, {.id = "low", .volume = 0.5f, .layer = true}).back(), 3000));
    CHECK(render(30, {"high", 0.1f, 1, true}).back() == 6000);
}

TEST_CASE_METHOD(OfflineMix, "a track plays alone if its layer is missing, damaged or another mod's") {
    SECTION("missing") {}
    SECTION("damaged") {
        music["low.layer"] = sounds["broken"];
    }
    SECTION("another mod's") {
        music["low.layer"] = folder.write("game/low.layer.wav", level_wav(4000, 1));
    }
    audio.set_files(sounds, music);
    CHECK(render(10, {.id = "low", .layer = true}).back() == 2000);
}

TEST_CASE_METHOD(OfflineMix, "a hundred explosions, before or after it, do not silence the death sound") {
    const std::vector<std::string> explosions = add_sounds(100, 10);
    for (int i = 0; i < 50; ++i) audio.play({explosions[i]});
    audio.play({.id = "death", .priority = SoundPriority::critical});
    for (int i = 50; i < 100; ++i) audio.play({.id = explosions[i], .priority = SoundPriority::high});
    CHECK(std::ranges::max(render(20)) < -7700);
}

TEST_CASE_METHOD(OfflineMix, "the mix never clips, and comes back to full volume") {
    for (const std::string& id : add_sounds(30, GENERATE(std::int16_t{32'767}, std::int16_t{-32'768})))
        audio.play({id});
    const Mix mix = render(20);
    CHECK(std::ranges::all_of(
        mix, [](int value) { return std::abs(value) > 30'000 && std::abs(value) < 32'000; }));
    render(40);
    audio.play({"soft"});
    CHECK(about(render(1).back(), 1000));
}

TEST_CASE_METHOD(OfflineMix, "music loops with no gap, and fades out before the next track") {
    CHECK(std::ranges::all_of(render(30, {"low"}), [](int value) { return about(value, 2000); }));
    CHECK(about(render(15, {"high", 0.5f}).back(), 1000));
    CHECK(about(render(18, {"high", 0.5f}).back(), 6000));
    CHECK(about(render(18, {"high", 0.5f, 0.5f}).back(), 3000));
    CHECK(render(40, {"absent"}).back() == 0);
}

TEST_CASE_METHOD(OfflineMix, "a saved sound or track changes in place, even while it plays") {
    audio.play({"soft"});
    render(1, {"low"});
    folder.write("soft.wav", level_wav(300, 2, 22'050));
    folder.write("low.wav", level_wav(50, 0.2));
    audio.set_files(sounds, music);
    audio.play({"soft"});
    audio.play({"broken"});
    CHECK(about(render(45, {"low"}).back(), 350));
}

TEST_CASE_METHOD(SoundFiles, "damaged and overlong audio is named, with no device") {
    const test::ScopedVariable driver{"SDL_AUDIODRIVER", "none"};
    CHECK_FALSE(sound_fault(sounds["death"]));
    CHECK_FALSE(music_fault(music["high"]));
    for (const auto& file : {sounds["broken"], folder.write("empty.ogg", ""), folder.write("cut.ogg", "OggS"),
                             folder.path() / "absent.wav"}) {
        CHECK(sound_fault(file));
        CHECK(music_fault(file));
    }
    CHECK_FALSE(sound_fault(folder.write("long.wav", level_wav(1, 60, 1000))));
    CHECK(sound_fault(folder.write("longer.wav", level_wav(1, 61, 1000)))
              .value_or("")
              .starts_with("the audio lasts 61 s"));
}

TEST_CASE("starting SDL leaves Ctrl-C to end a command that never polls") {
    const test::ScopedVariable driver{"SDL_AUDIODRIVER", "dummy"};
    const auto usual = std::signal(SIGINT, SIG_DFL);
    const Audio audio;
    CHECK(std::signal(SIGINT, usual) == SIG_DFL);
}

TEST_CASE_METHOD(SoundFiles, "with no audio device, everything is accepted in silence") {
    const test::ScopedVariable driver{"SDL_AUDIODRIVER", "none"};
    sound_fault(sounds["soft"]);
    Audio audio;
    audio.set_files(sounds, music);
    audio.set_music({"low"});
    audio.play({"soft"});
    CHECK_FALSE(audio.has_device());
}

TEST_CASE_METHOD(SoundFiles,
                 "a device gets music and effects together, after files were checked without it") {
    const std::filesystem::path capture = folder.write("capture.raw", "");
    const test::ScopedVariable driver{"SDL_AUDIODRIVER", "disk"};
    const test::ScopedVariable output{"SDL_DISKAUDIOFILE", capture.c_str()};
    sound_fault(sounds["soft"]);
    Audio audio;
    REQUIRE(audio.has_device());
    audio.set_files(sounds, music);
    CHECK_FALSE(music_fault(music["high"]));
    audio.set_music({"low"});
    audio.play({"soft"});
    CHECK(test::eventually([&] {
        return std::ranges::any_of(test::captured_audio(capture),
                                   [](int value) { return about(value, 3000); });
    }));
}

}  // namespace starwake::platform
