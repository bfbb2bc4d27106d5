// ffmpeg reads the pictures from a pipe. It needs the sound (or, for a GIF, the palette) whole before it
// starts, so the run is gone through twice.

#include <fmt/format.h>

#include <cmath>

#include <starwake/app/film_art.hpp>
#include <starwake/app/language_choice.hpp>
#include <starwake/platform/audio.hpp>
#include <starwake/platform/draft_file.hpp>
#include <starwake/platform/process.hpp>
#include <starwake/platform/stop_requests.hpp>
#include <starwake/platform/storage.hpp>

#include "offscreen_renderer.hpp"
#include "output_guard.hpp"
#include "progress_bar.hpp"

namespace starwake::app {
namespace {

using CommandLine = std::vector<std::string>;

/// After the last tick of a run, its explosions and its result are shown for this long.
constexpr std::int64_t afterglow_ticks = 2 * ticks_per_second;
/// A GIF's frames last whole hundredths of a second, which 20 a second do.
constexpr int gif_ticks_per_frame = 3;
constexpr int palette_samples = 40;

/// The prefix keeps ffmpeg from reading anything in a path as an option or a protocol.
std::string argument_for(platform::DraftFile& file) {
    return "file:" + to_utf8(file.share());
}

/// Unwinding ends ffmpeg and removes the drafts.
void give_up_if_asked(const platform::StopRequests& stop_requests) {
    if (stop_requests.any()) throw Failure{"interrupted; nothing was written"};
}

class Ffmpeg {
public:
    Ffmpeg(std::initializer_list<CommandLine> groups) : process_{command(groups)} {}

    template <typename Values>
    void write(const Values& values) {
        if (!process_.write(bytes_of(values))) fail(process_.finish());
    }

    /// Gives it all of its input.
    template <typename Values>
    bool succeeds_with(const Values& values) {
        return process_.write(bytes_of(values)) && process_.finish() == 0;
    }

    void finish() {
        if (const int status = process_.finish(); status != 0) fail(status);
    }

private:
    template <typename Values>
    static std::string_view bytes_of(const Values& values) {
        return {reinterpret_cast<const char*>(values.data()), values.size() * sizeof(values[0])};
    }

    static CommandLine command(std::initializer_list<CommandLine> groups) {
        // Without -xerror, it reports success when the disk fills up as it ends the file.
        CommandLine all{"ffmpeg", "-nostdin", "-xerror", "-loglevel", "error", "-y"};
        for (const CommandLine& group : groups) all.insert(all.end(), group.begin(), group.end());
        return all;
    }

    [[noreturn]] static void fail(int status) {
        throw Failure{fmt::format("ffmpeg stopped with status {}; nothing was written", status)};
    }

    platform::ChildProcess process_;
};

/// The part of a replay that is asked for.
class Film {
public:
    Film(const ExportOptions& options, gfx::PixelSize size, const platform::StopRequests& stop_requests)
        : stop_requests_{stop_requests},
          opened_{open_replay(options.replay)},
          mods_{mods_for_film(opened_.replay.header, options.mods)},
          files_{art_for_film(options.replay, opened_, mods_)},
          size_{size},
          renderer_{files_, size} {
        speak_offscreen(options.language, files_);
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

    gfx::PixelSize size() const { return size_; }
    const Mods& mods() const { return mods_; }

    const load::Files& files() const { return files_; }

    CommandLine picture_input(int ticks_per_frame) const {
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
                ffmpeg.write(renderer_.take(world(), opened_.timeline.content()).pixels);
        });
        ffmpeg.finish();
    }

    void send_sound(Ffmpeg&& ffmpeg) {
        platform::Audio audio{platform::Audio::Output::offline};
        audio.set_files(files_.paths(load::Kind::sound), files_.paths(load::Kind::music));
        std::vector<std::int16_t> samples(2 * platform::samples_per_tick);
        roll("Mixing the sound", [&](std::int64_t /*tick*/) {
            for (const gfx::SoundCue& cue : renderer_.view().sounds()) audio.play(cue);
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
            give_up_if_asked(stop_requests_);
            progress.show("Skipping ahead", timeline.tick(), first_);
            timeline.advance();
        }
        renderer_.view().reset();
        for (std::int64_t tick = 0; tick < ticks(); ++tick) {
            give_up_if_asked(stop_requests_);
            renderer_.view().observe(timeline.world(), timeline.content(), timeline.advance());
            each_tick(tick);
            progress.update(tick + 1);
        }
    }

    const platform::StopRequests& stop_requests_;
    OpenedReplay opened_;
    Mods mods_;
    load::Files files_;
    gfx::PixelSize size_;
    OffscreenRenderer renderer_;
    std::int64_t first_ = 0, last_ = 0;
};

/// Returns the options of each H.264 encoder that will do, the best first. Only x264 has a dependable setting
/// of quality, so the others get a generous bit rate.
std::vector<CommandLine> h264_encoders(gfx::PixelSize size) {
    const std::string bit_rate = std::to_string(
        std::max<std::int64_t>(1'000'000, std::int64_t{size.width} * size.height * ticks_per_second / 4));
    std::vector<CommandLine> encoders{{"-c:v", "libx264", "-preset", "superfast", "-crf", "20"}};
    for (const char* name :
         {"h264_nvenc", "h264_qsv", "h264_amf", "h264_videotoolbox", "libopenh264", "h264_mf"})
        encoders.push_back({"-c:v", name, "-b:v", bit_rate});
    return encoders;
}

/// Players want 4:2:0, which wants even sides, and take a film for BT.709 whatever it was made as.
CommandLine video_colours() {
    constexpr const char* filters =
        "pad=ceil(iw/2)*2:ceil(ih/2)*2,scale=out_color_matrix=bt709:out_range=tv,format=yuv420p|nv12,"
        "setparams=colorspace=bt709:color_primaries=bt709:color_trc=bt709:range=tv";
    return {"-vf",   filters,      "-colorspace", "bt709",        "-color_primaries",
            "bt709", "-color_trc", "bt709",       "-color_range", "tv"};
}

/// ffmpeg lists encoders for hardware that the machine lacks, so each is tried on one picture.
CommandLine working_h264_encoder(const Film& film) {
    const gfx::Bitmap picture{film.size().width, film.size().height, gfx::black};
    for (const CommandLine& encoder : h264_encoders(film.size())) {
        Ffmpeg trial{
            {"-loglevel", "quiet"}, film.picture_input(1), video_colours(), encoder, {"-f", "null", "-"}};
        if (trial.succeeds_with(picture.pixels)) return encoder;
    }
    throw Failure{
        "this ffmpeg has no H.264 encoder that works; install one that has libx264, or export a .gif"};
}

void make_mp4(Film& film, platform::DraftFile& sound, platform::DraftFile& video) {
    const CommandLine encoder = working_h264_encoder(film);
    film.send_sound(
        {{"-f", "s16le", "-ar", std::to_string(platform::sample_rate), "-ac", "2", "-i", "pipe:0"},
         {"-c:a", "aac", "-b:a", "192k", "-f", "mp4", argument_for(sound)}});
    film.send_pictures({film.picture_input(1),
                        {"-i", argument_for(sound), "-c:a", "copy"},
                        video_colours(),
                        encoder,
                        {"-movflags", "+faststart", "-f", "mp4", argument_for(video)}},
                       "Drawing", 1);
}

void make_gif(Film& film, platform::DraftFile& palette, platform::DraftFile& gif) {
    film.send_pictures({film.picture_input(1),
                        {"-vf", "palettegen", "-c:v", "png", "-f", "image2pipe", argument_for(palette)}},
                       "Choosing colours", film.ticks() / palette_samples + 1);
    film.send_pictures({film.picture_input(gif_ticks_per_frame),
                        {"-f", "png_pipe", "-i", argument_for(palette), "-lavfi", "paletteuse=dither=none",
                         "-f", "gif", argument_for(gif)}},
                       "Drawing", gif_ticks_per_frame);
}

void export_film(const ExportOptions& options, bool as_gif, const platform::StopRequests& stop_requests) {
    const gfx::PixelSize usual_size =
        as_gif ? gfx::PixelSize{field_width, field_height} : gfx::PixelSize{1280, 720};
    Film film{options, options.size.value_or(usual_size), stop_requests};
    CommandInputs read{.files = {options.replay}, .mods = film.mods()};
    read.add(film.files());
    refuse_harmful_outputs({options.output}, std::move(read));

    platform::DraftFile first_pass{options.output};
    platform::DraftFile result{options.output};
    as_gif ? make_gif(film, first_pass, result) : make_mp4(film, first_pass, result);
    give_up_if_asked(stop_requests);
    result.replace_target(platform::DraftFile::IfBlocked::keep);
}

}  // namespace

int run_export(const ExportOptions& options) {
    const std::string extension = load::lowercase(to_utf8(options.output.extension()));
    if (extension != ".mp4" && extension != ".gif")
        throw BadInput{options.output, "the name must end in .mp4 or .gif"};
    if (!std::filesystem::is_directory(std::filesystem::absolute(options.output).parent_path())) {
        throw BadInput{options.output, "its folder does not exist"};
    }
    if (platform::is_device(options.output))
        throw BadInput{options.output, "a film can be written only to a plain file"};
    const platform::StopRequests stop_requests;
    try {
        export_film(options, extension == ".gif", stop_requests);
    } catch (const platform::MissingProgram&) {
        throw BadInput{options.output,
                       "ffmpeg is needed to make this, and is not on the PATH; install it and try again"};
    } catch (const Failure& failure) {
        stop_requests.obey();
        throw BadInput{options.output, failure.what()};
    }
    return 0;
}

}  // namespace starwake::app
