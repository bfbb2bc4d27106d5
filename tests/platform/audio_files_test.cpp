// Audio files as people save them, and devices that come and go.

#include <starwake/platform/audio.hpp>
#include <starwake/platform/validate_assets.hpp>

#include "audio/sound_device.hpp"
#include "audio/sound_files.hpp"
#include "fixtures.hpp"
#include "support/wav.hpp"

#include <cmath>
#include <complex>
#include <numbers>

namespace starwake::platform {
namespace {

using Values = std::vector<std::int16_t>;
constexpr double tone_turn = 2 * std::numbers::pi * 1000;

std::string tone_wav(std::uint32_t rate) {
    Values values(rate);
    for (std::size_t i = 0; i < values.size(); ++i)
        values[i] = static_cast<std::int16_t>(
            std::lround(12'000 * std::sin(tone_turn * static_cast<double>(i) / rate)));
    return test::mono_wav(values, rate);
}

/// Returns the decibels of all that is not the tone, over half a second from soon after its start.
double noise_beside_tone(const Values& mix) {
    constexpr int frames = sample_rate / 2;
    const auto start = std::ranges::find_if(mix, [](int value) { return value > 5000; }) - mix.begin() + 4000;
    REQUIRE(start + 2 * frames <= std::ssize(mix));
    std::complex<double> tone;
    double power = 0;
    for (int i = 0; i < frames; ++i) {
        const double value = mix[start + 2 * i];
        tone += value * std::polar(1.0, tone_turn * i / sample_rate);
        power += value * value;
    }
    return 10 * std::log10(1 - 2 * std::norm(tone) / frames / power);
}

struct Recording {
    test::ScratchFolder folder;
    std::filesystem::path capture = folder.path() / "device" / "capture.raw";
    test::ScopedVariable driver{"SDL_AUDIODRIVER", "disk"}, output{"SDL_DISKAUDIOFILE", capture.c_str()};

    void plug_in() { folder.write("device/capture.raw", ""); }

    std::filesystem::path converted(const std::string& wav, const std::string& name,
                                    std::vector<std::string> options = {}) {
        options.insert(options.begin(),
                       {"ffmpeg", "-loglevel", "error", "-i", folder.write("source.wav", wav)});
        options.push_back(folder.path() / name);
        REQUIRE(ChildProcess{options}.finish() == 0);
        return folder.path() / name;
    }

    bool plays_level(Audio& audio, int level) const {
        return test::eventually([&] {
            audio.set_music({"tune"});
            return exists(capture) && std::ranges::count(test::captured_audio(capture), level) > 1000;
        });
    }
};

Values offline_music(const std::filesystem::path& file, std::size_t seconds) {
    Audio audio{Audio::Output::offline};
    audio.set_files({}, {{"tune", file}});
    audio.set_music({"tune"});
    Values mix(2 * seconds * sample_rate);
    audio.render(mix);
    return mix;
}

/// A saw of this many frames climbs by 3 with each, so that a sample tells where it came from even
/// after SDL has rounded a track and a layer by 1 each.
Values saw(int frames) {
    Values values;
    for (int i = 0; i < frames; ++i) values.push_back(static_cast<std::int16_t>(3 + 3 * i));
    return values;
}

}  // namespace

TEST_CASE_METHOD(Recording, "a tone stays pure at any rate, as music and as an effect") {
    const std::uint32_t rate = GENERATE(8000, 22'050, 32'000, 44'100, 48'000, 96'000);
    const std::string name = GENERATE("tone.wav", "tone.flac");
    CAPTURE(rate, name);
    const std::filesystem::path file = converted(tone_wav(rate), name);
    CHECK(noise_beside_tone(offline_music(file, 1)) < -70);

    Audio audio{Audio::Output::offline};
    audio.set_files({{"tone", file}}, {});
    audio.play({"tone"});
    Values mix(std::size_t{2} * sample_rate);
    audio.render(mix);
    CHECK(noise_beside_tone(mix) < -70);
}

TEST_CASE_METHOD(Recording, "a 48 kHz track reaches the device pure, and plays on when its file is emptied") {
    plug_in();
    const std::filesystem::path file = folder.write("tone.wav", tone_wav(48'000));
    Audio audio;
    audio.set_files({}, {{"tune", file}});
    audio.set_music({"tune"});
    REQUIRE(test::eventually([&] { return std::ranges::max(test::captured_audio(capture)) > 5000; }));
    std::filesystem::resize_file(file, 0);
    const std::uintmax_t enough = file_size(capture) + std::uintmax_t{4} * sample_rate;
    REQUIRE(test::eventually([&] { return file_size(capture) > enough; }));
    CHECK(noise_beside_tone(test::captured_audio(capture)) < -70);
}

TEST_CASE_METHOD(Recording, "offline, a track plays its intro once and its ending never") {
    const std::uint32_t rate = GENERATE(44'100, 48'000);
    Values parts;
    for (const int level : {1000, 2000, 3000})
        parts.insert(parts.end(), rate, static_cast<std::int16_t>(level));
    std::string wav = test::mono_wav(parts, rate);
    std::filesystem::path file;
    SECTION("by tags") {
        file = converted(wav, GENERATE("tune.ogg", "tune.flac"),
                         {"-metadata", "LOOPSTART=" + std::to_string(rate), "-metadata",
                          "LOOPLENGTH=" + std::to_string(rate)});
    }
    SECTION("by a sampler chunk") {
        const std::array<std::uint32_t, 16> chunk{60,           0, 0, 0, 0, 0, 0, 0, 1, 0, 0, 0, rate,
                                                  2 * rate - 1, 0, 0};
        wav.insert(36, "smpl" + std::string{reinterpret_cast<const char*>(chunk.data()), sizeof chunk});
        const auto length = static_cast<std::uint32_t>(wav.size() - 8);
        std::memcpy(&wav[4], &length, sizeof length);
        file = folder.write("tune.wav", wav);
    }
    const Values mix = offline_music(file, 5);
    for (std::size_t second = 0; second < 5; ++second)
        CHECK(std::abs(mix[(2 * second + 1) * sample_rate] - (second == 0 ? 1000 : 2000)) < 300);
}

TEST_CASE_METHOD(Recording, "a track and its layer keep in step to the sample, through every loop") {
    constexpr int intro = 3001, length = 5003, whole = 8500, layer = 1777, settled = 4000, frames = 40'000;
    const bool tagged = GENERATE(true, false);
    const std::vector<std::string> tags{"-metadata", "LOOPSTART=3001", "-metadata", "LOOPLENGTH=5003"};
    const PathsById music{
        {"tune", converted(test::mono_wav(saw(whole), sample_rate), "tune.flac",
                           tagged ? tags : std::vector<std::string>{})},
        {"tune.layer", folder.write("tune.layer.wav", test::mono_wav(saw(layer), sample_rate))}};
    const Audio::Output destination = GENERATE(Audio::Output::offline, Audio::Output::speakers);
    CAPTURE(tagged, destination);
    plug_in();
    Audio audio{destination};
    audio.set_files({}, music);
    audio.set_music({.id = "tune", .layer = true});

    Values mix(std::size_t{2} * frames);
    if (destination == Audio::Output::offline) {
        audio.render(mix);
    } else {
        REQUIRE(test::eventually([&] {
            mix = test::captured_audio(capture);
            mix.erase(mix.begin(), std::ranges::find_if(mix, [](int value) { return value > 0; }));
            return std::ssize(mix) > std::ptrdiff_t{2} * frames;
        }));
    }
    int wrong = 0;
    for (int i = settled; i < frames; ++i) {
        const int position = tagged ? intro + (i - intro) % length : i % whole;
        const int expected = 6 + 3 * (position + position % layer);
        if (std::abs(mix[std::size_t{2} * i] - expected) > 2) ++wrong;
    }
    CHECK(wrong == 0);
}

TEST_CASE_METHOD(Recording, "an Ogg track loops on a device exactly as it does offline") {
    const std::filesystem::path file = converted(
        tone_wav(sample_rate), "tune.ogg", {"-metadata", "LOOPSTART=3001", "-metadata", "LOOPLENGTH=7013"});
    const auto from_first_peak = [](Values mix) {
        mix.erase(mix.begin(), std::ranges::find_if(mix, [](int value) { return value > 5000; }));
        return mix;
    };
    const Values expected = from_first_peak(offline_music(file, 1));
    REQUIRE(expected.size() > sample_rate);
    plug_in();
    Audio audio;
    audio.set_files({}, {{"tune", file}});
    audio.set_music({"tune"});
    Values heard;
    REQUIRE(test::eventually([&] {
        heard = from_first_peak(test::captured_audio(capture));
        return heard.size() > expected.size();
    }));
    heard.resize(expected.size());
    CHECK(std::ranges::equal(heard, expected, [](int a, int b) { return std::abs(a - b) <= 2; }));
}

TEST_CASE("each of the game's tracks has an intro, and a loop that its layer fits a whole number of times") {
    const auto lock = SoundDevice::lock();
    const auto device = SoundDevice::any();
    int layers = 0;
    for (const auto& entry :
         std::filesystem::directory_iterator{test::source_folder() / "assets" / "music"}) {
        std::filesystem::path file = entry.path();
        if (file.stem().extension() == layer_suffix) continue;
        CAPTURE(file);
        const TrackLoop loop = StreamedTrack{file}.loop();
        CHECK(loop.start > sample_rate);
        CHECK(loop.end - loop.start > std::size_t{55} * sample_rate);
        if (!exists(file.replace_extension(".layer.ogg"))) continue;
        ++layers;
        CHECK((loop.end - loop.start) % Sound{decode_sound(file, longest_effect_seconds)}.frames() == 0);
    }
    CHECK(layers > 0);
}

TEST_CASE_METHOD(Recording, "a prepared effect needs its file no more, and others are not read") {
    const PathsById sounds{{"used", folder.write("used.wav", test::level_wav(1000, 1))},
                           {"unused", folder.write("unused.wav", test::level_wav(4000, 1))}};
    Audio audio{Audio::Output::offline};
    audio.set_files(sounds, {});
    audio.prepare({"absent", "used"});
    audio.wait_until_prepared();
    for (const auto& [id, file] : sounds) {
        std::filesystem::remove(file);
        audio.play({id});
    }
    Values mix(100);
    audio.render(mix);
    CHECK(mix.back() == 1000);
}

TEST_CASE_METHOD(Recording, "a long effect, which speakers fetch for each play, is heard whole each time") {
    constexpr std::ptrdiff_t frames = 50'000;
    const PathsById sounds{
        {"long", folder.write("long.wav", test::mono_wav(Values(frames, 1000), sample_rate))}};
    plug_in();
    Audio audio;
    audio.set_files(sounds, {});
    audio.prepare({"long"});
    for (const int plays : {1, 2}) {
        audio.play({"long"});
        audio.set_files(sounds, {});
        REQUIRE(test::eventually([&] {
            audio.set_music({});
            return std::ranges::count(test::captured_audio(capture), 1000) == 2 * frames * plays;
        }));
    }
}

TEST_CASE_METHOD(Recording, "a look at a sound's header passes every kind that plays, and no junk") {
    const std::string wav = test::level_wav(1000, 0.2);
    CHECK_FALSE(sound_header_fault(converted(wav, "a.ogg")));
    CHECK_FALSE(sound_header_fault(converted(wav, "a.wav", {"-c:a", "adpcm_ms"})));
    CHECK(sound_header_fault(folder.write("cut.ogg", "OggS")));
    CHECK(sound_header_fault(folder.write("long.wav", test::level_wav(1, 61, 1000))));
}

TEST_CASE_METHOD(Recording, "music comes back when a device appears, whether it was missing or was lost") {
    const bool lost = GENERATE(false, true);
    // SDL takes a failed write for the loss of the device.
    if (lost) {
        create_directories(capture.parent_path());
        create_symlink("/dev/full", capture);
    }
    Audio audio;
    audio.set_files({}, {{"tune", folder.write("tune.wav", test::level_wav(2000, 0.1))}});
    REQUIRE(audio.has_device() == lost);
    audio.set_music({"tune"});
    std::filesystem::remove(capture);
    plug_in();
    CHECK(plays_level(audio, 2000));
    CHECK(audio.has_device());
}

}  // namespace starwake::platform
