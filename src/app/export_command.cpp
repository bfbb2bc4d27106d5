// ffmpeg reads the pictures from a pipe. It needs the sound (or, for a GIF, the palette) whole before it
// starts, so the run is gone through twice.

#include <fmt/format.h>

#include <cmath>
#include <random>

#include <starwake/platform/audio.hpp>
#include <starwake/platform/process.hpp>
#include <starwake/platform/storage.hpp>

#include "camera.hpp"
#include "progress.hpp"

namespace starwake::app {
namespace {

using Arguments = std::vector<std::string>;

/// After the last tick of a run, its explosions and its result are shown for this long.
constexpr std::int64_t afterglow_ticks = 2 * ticks_per_second;
/// A GIF's frames last whole hundredths of a second, which 20 a second do.
constexpr int gif_ticks_per_frame = 3;
constexpr int palette_samples = 40;

/// A file beside the output that is gone at the end, unless it has become the output.
class WorkFile {
public:
    explicit WorkFile(const std::filesystem::path& output)
        : path_{std::filesystem::absolute(output).replace_filename(
              fmt::format(".starwake-{:08x}", std::random_device{}()))} {}
    WorkFile(const WorkFile&) = delete;
    WorkFile& operator=(const WorkFile&) = delete;
    ~WorkFile() {
        std::error_code ignored;
        std::filesystem::remove(path_, ignored);
    }

    /// The prefix keeps ffmpeg from reading anything in a path as an option or a protocol.
    std::string argument() const { return "file:" + to_utf8(path_); }
    void become(const std::filesystem::path& output) const { std::filesystem::rename(path_, output); }

private:
    std::filesystem::path path_;
};

class Ffmpeg {
public:
    Ffmpeg(std::initializer_list<Arguments> groups) : process_{command(groups)} {}

    template <typename Values>
    void write(const Values& values) {
        const std::size_t size = values.size() * sizeof(values[0]);
        if (!process_.write({reinterpret_cast<const char*>(values.data()), size})) fail(process_.finish());
    }

    void finish() {
        if (const int status = process_.finish(); status != 0) fail(status);
    }

private:
    static Arguments command(std::initializer_list<Arguments> groups) {
        Arguments all{"ffmpeg", "-nostdin", "-loglevel", "error", "-y"};
        for (const Arguments& group : groups) all.insert(all.end(), group.begin(), group.end());
        return all;
    }

    [[noreturn]] static void fail(int status) {
        throw platform::Failure{fmt::format("ffmpeg stopped with status {}; nothing was written", status)};
    }

    platform::ChildProcess process_;
};

/// The part of a replay that is asked for.
class Film {
public:
    Film(const ExportOptions& options, view::PixelSize size)
        : opened_{open_replay(options.replay)},
          files_{art_for_replay(opened_.replay.header)},
          size_{size},
          camera_{files_, size} {
        const std::int64_t end = opened_.timeline.length() + afterglow_ticks;
        first_ = std::llround(options.from_seconds * ticks_per_second);
        last_ = options.to_seconds
                    ? std::min<std::int64_t>(std::llround(*options.to_seconds * ticks_per_second), end)
                    : end;
        if (first_ >= last_) {
            throw BadInput{options.replay,
                           fmt::format("nothing lies between --from and --to; this replay lasts {:.1f} s",
                                       static_cast<double>(opened_.timeline.length()) / ticks_per_second)};
        }
    }

    std::int64_t ticks() const { return last_ - first_; }

    Arguments picture_input(int ticks_per_frame) const {
        return {"-f",
                "rawvideo",
                "-pixel_format",
                "rgba",
                "-video_size",
                fmt::format("{}x{}", size_.width, size_.height),
                "-framerate",
                std::to_string(ticks_per_second / ticks_per_frame),
                "-i",
                "pipe:0"};
    }

    void send_pictures(Ffmpeg&& ffmpeg, std::string label, std::int64_t ticks_per_frame) {
        roll(std::move(label), [&](std::int64_t tick) {
            if (tick % ticks_per_frame == 0)
                ffmpeg.write(camera_.take(world(), opened_.timeline.content()).pixels);
        });
        ffmpeg.finish();
    }

    void send_sound(Ffmpeg&& ffmpeg) {
        platform::Audio audio{platform::Audio::Output::offline};
        audio.set_files(files_.paths(load::Kind::sound), files_.paths(load::Kind::music));
        std::vector<std::int16_t> samples(2 * platform::samples_per_tick);
        roll("Mixing the sound", [&](std::int64_t /*tick*/) {
            for (const view::SoundCue& cue : camera_.view().sounds()) audio.play(cue);
            audio.set_music(view::music_of(world(), opened_.timeline.content()));
            audio.render(samples);
            ffmpeg.write(samples);
        });
        ffmpeg.finish();
    }

private:
    const sim::World& world() const { return opened_.timeline.world(); }

    template <typename EachTick>
    void roll(std::string label, EachTick each_tick) {
        replay::Timeline& timeline = opened_.timeline;
        ProgressBar progress{std::move(label), ticks()};
        progress.start_at_once();
        if (timeline.tick() > first_) timeline.seek(first_);
        while (timeline.tick() < first_ && !timeline.at_end()) {
            progress.show("Skipping ahead", timeline.tick(), first_);
            timeline.advance();
        }
        camera_.view().reset();
        for (std::int64_t tick = 0; tick < ticks(); ++tick) {
            camera_.view().observe(timeline.world(), timeline.content(), timeline.advance());
            each_tick(tick);
            progress.update(tick + 1);
        }
    }

    OpenedReplay opened_;
    load::Files files_;
    view::PixelSize size_;
    Camera camera_;
    std::int64_t first_ = 0, last_ = 0;
};

void export_mp4(const ExportOptions& options) {
    Film film{options, options.size.value_or(view::PixelSize{1280, 720})};
    const WorkFile sound{options.output};
    const WorkFile video{options.output};
    film.send_sound(
        {{"-f", "s16le", "-ar", std::to_string(platform::sample_rate), "-ac", "2", "-i", "pipe:0"},
         {"-c:a", "aac", "-b:a", "192k", "-f", "mp4", sound.argument()}});
    // Players want 4:2:0, and that wants even sides.
    film.send_pictures({film.picture_input(1),
                        {"-i", sound.argument(), "-c:a", "copy", "-vf", "pad=ceil(iw/2)*2:ceil(ih/2)*2",
                         "-pix_fmt", "yuv420p", "-preset", "superfast", "-crf", "20", "-movflags",
                         "+faststart", "-f", "mp4", video.argument()}},
                       "Drawing", 1);
    video.become(options.output);
}

void export_gif(const ExportOptions& options) {
    Film film{options, options.size.value_or(view::PixelSize{field_width, field_height})};
    const WorkFile palette{options.output};
    const WorkFile gif{options.output};
    film.send_pictures(
        {film.picture_input(1), {"-vf", "palettegen", "-c:v", "png", "-f", "image2pipe", palette.argument()}},
        "Choosing colours", film.ticks() / palette_samples + 1);
    film.send_pictures({film.picture_input(gif_ticks_per_frame),
                        {"-f", "png_pipe", "-i", palette.argument(), "-lavfi", "paletteuse=dither=none", "-f",
                         "gif", gif.argument()}},
                       "Drawing", gif_ticks_per_frame);
    gif.become(options.output);
}

}  // namespace

int run_export(const ExportOptions& options) {
    const std::string extension = load::lowercase(to_utf8(options.output.extension()));
    if (extension != ".mp4" && extension != ".gif")
        throw BadInput{options.output, "the name must end in .mp4 or .gif"};
    if (!std::filesystem::is_directory(std::filesystem::absolute(options.output).parent_path())) {
        throw BadInput{options.output, "its folder does not exist"};
    }
    try {
        extension == ".mp4" ? export_mp4(options) : export_gif(options);
    } catch (const platform::MissingProgram&) {
        throw BadInput{options.output,
                       "ffmpeg is needed to make this, and is not on the PATH; install it and try again"};
    } catch (const platform::Failure& failure) {
        throw BadInput{options.output, failure.what()};
    }
    return 0;
}

}  // namespace starwake::app
