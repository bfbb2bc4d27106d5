#include <fmt/format.h>

#include <CLI/CLI.hpp>
#include <charconv>

#include <starwake/app/check.hpp>
#include <starwake/app/commands.hpp>
#include <starwake/base/decimal.hpp>
#include <starwake/base/print.hpp>
#include <starwake/platform/storage.hpp>
#include <starwake/replay/replay.hpp>

namespace starwake::app {
namespace {

constexpr int bad_input_status = 1;
constexpr int wrong_usage_status = 2;
constexpr double longest_run_seconds = 36'000;

template <typename Number>
std::optional<Number> number_in(std::string_view text) {
    if constexpr (std::is_integral_v<Number>) {
        Number value{};
        const auto [end, error] = std::from_chars(text.data(), text.data() + text.size(), value);
        return error == std::errc{} && end == text.data() + text.size() ? std::optional{value} : std::nullopt;
    } else {
        const std::optional<Number> value = take_decimal<Number>(text);
        return text.empty() ? value : std::nullopt;
    }
}

/// Reads a decimal number strictly, since CLI11 by itself reads "010" as octal and wraps "-1".
template <typename Number>
Number number_within(const std::string& option, std::string_view text, Number least, Number most) {
    const std::optional<Number> value = number_in<Number>(text);
    if (value && *value >= least && *value <= most) return *value;
    throw CLI::ValidationError{
        option, fmt::format("\"{}\" is not a {} from {} to {}", text,
                            std::is_integral_v<Number> ? "whole number" : "number", least, most)};
}

/// Declares one command's arguments, each bound to the member that it fills.
class Arguments {
public:
    Arguments(CLI::App& command) : command_{command} {}

    CLI::Option* flag(const std::string& name, bool& target, const std::string& help) {
        return command_.add_flag(name, target, help);
    }

    template <typename Convert>
    CLI::Option* value(const std::string& name, const std::string& type, const std::string& help,
                       Convert convert) {
        const bool positional = !name.starts_with("--");
        return command_.add_option_function<std::string>(name, convert, help)
            ->type_name(positional ? "" : type)
            ->required(positional);
    }

    template <typename Target>
    CLI::Option* text(const std::string& name, Target& target, const std::string& type,
                      const std::string& help) {
        return value(name, type, help, [&target](const std::string& given) { target = given; });
    }

    template <typename Target>
    CLI::Option* path(const std::string& name, Target& target, const std::string& help,
                      const std::string& type = "FILE") {
        return value(name, type, help,
                     [&target](const std::string& given) { target = path_from_utf8(given); });
    }

    template <typename Number, typename Target>
    CLI::Option* number(const std::string& name, Target& target, const std::string& type, Number least,
                        Number most, const std::string& help) {
        return value(name, type, help, [=, &target](const std::string& given) {
            target = number_within(name, given, least, most);
        });
    }

    template <typename Target>
    CLI::Option* size(Target& target, const std::string& help) {
        return value("--size", "WxH", help, [&target](std::string_view given) {
            const std::size_t cross = given.find_first_of("xX");
            if (cross == std::string_view::npos) throw CLI::ValidationError{"--size", "write it as 1280x720"};
            const auto side = [](std::string_view digits) {
                return number_within("--size", digits, 64, 8192);
            };
            target = gfx::PixelSize{side(given.substr(0, cross)), side(given.substr(cross + 1))};
        });
    }

    void mods(Mods& target, const std::string& help = "Lay a mod, a folder or a zip, over the game") {
        const auto take = [&target](const std::vector<std::string>& folders) {
            for (const std::string& folder : folders) target.push_back(path_from_utf8(folder));
        };
        command_.add_option_function<std::vector<std::string>>("--mod", take, help + "; may be repeated")
            ->type_name("MOD")
            ->allow_extra_args(false);
    }

    template <typename Target>
    void difficulty(Target& target, const std::string& help) {
        const std::vector<std::string> names{difficulty_names.begin(), difficulty_names.end()};
        value("--difficulty", "LEVEL", help, [&target](const std::string& given) {
            target = static_cast<Difficulty>(std::ranges::find(difficulty_names, given) -
                                             difficulty_names.begin());
        })->transform(CLI::IsMember(names, CLI::ignore_case));
    }

    void language(std::string& target) {
        text("--language", target, "CODE",
             "en, de, es, fr, ja, ko, zh_CN or a mod's; else the setting or the system's");
    }

    void run(RunOptions& run) {
        text("--stage", run.stage, "ID", "Play this stage alone, not the campaign");
        text("--ship", run.ship, "ID", "kestrel, lancer, warden, classic or a mod's");
        difficulty(run.difficulty, "Normal unless given");
        number("--players", run.players, "1|2", 1, 2, "How many start");
        number<std::uint64_t>("--seed", run.seed, "N", 0, UINT64_MAX, "Decides everything that is random");
        text("--boss", run.boss, "ID", "Start at this boss or mid-boss, and play its stage alone");
        number("--phase", run.phase, "N", 1, 32, "Start at this phase of that boss, or of the stage's last");
        mods(run.mods);
        language(run.language);
        flag("--invulnerable", run.invulnerable, "Hostile things pass through the ship");
    }

private:
    CLI::App& command_;
};

void declare(Arguments arguments, PlayOptions& play) {
    arguments.run(play.run);
    arguments.number("--at", play.at_seconds, "SECONDS", 0.0, longest_run_seconds,
                     "Start this far into the stage");
    arguments.flag("--watch", play.watch, "Reload files as they are saved");
}

void declare(Arguments arguments, HostOptions& host) {
    arguments.run(host.run);
    arguments.text("--listen", host.listen, "ADDRESS:PORT",
                   "Wait on this address alone, unlisted, and ask no router for a port");
    arguments.text("--relay", host.relay, "ADDRESS:PORT", "Also wait at this relay");
}

void declare(Arguments arguments, JoinOptions& join) {
    arguments.text("CODE", join.code, "", "The host's invite code");
    arguments.text("--address", join.address, "ADDRESS:PORT",
                   "Reach the host here, and contact nothing else");
    arguments.flag("--spectate", join.spectate, "Only watch");
    arguments.language(join.language);
}

void declare_online(CLI::App& command, SimOptions& sim) {
    Arguments arguments{command};
    CLI::Option* host =
        arguments.text("--host", sim.host, "ADDRESS:PORT", "Wait on this address for a second player");
    arguments.text("--relay", sim.relay, "ADDRESS:PORT", "Also wait at this relay")->needs(host);
    CLI::Option* join = arguments.text("--join", sim.join, "CODE", "Fly the second ship in a host's run");
    arguments.text("--address", sim.address, "ADDRESS:PORT", "Reach the host here, and contact nothing else")
        ->needs(join);
    arguments.flag("--spectate", sim.spectate, "Only watch")->needs(join)->excludes("--input");
    host->excludes("--screenshot");
    // The host chooses the run.
    join->excludes("--host", "--screenshot", "--ticks", "--stage", "--ship", "--difficulty", "--players",
                   "--seed", "--boss", "--phase", "--mod", "--invulnerable");
}

void declare(CLI::App& command, SimOptions& sim) {
    Arguments arguments{command};
    arguments.run(sim.run);
    arguments.number<std::int64_t>("--ticks", sim.ticks, "N", 0, INT32_MAX, "Stop after this tick");
    arguments.text("--input", sim.input, "SOURCE",
                   "idle (the default), autopilot, scorer, novice or a text file");
    arguments.flag("--trace", sim.trace, "Print a line of JSON for every tick");
    arguments.path("--record", sim.record, "Save the run as a replay");
    CLI::Option* screenshot =
        arguments.path("--screenshot", sim.screenshot, "Save a picture of the last tick", "PNG");
    arguments.size(sim.size, "Of the picture; 600x700 unless given")->needs(screenshot);
    arguments
        .number<std::int64_t>("--every", sim.screenshot_every, "N", 1, INT32_MAX,
                              "Also save a numbered picture every N ticks")
        ->needs(screenshot);
    declare_online(command, sim);
}

struct ReplayArgument {
    std::filesystem::path file;
};

void declare(Arguments arguments, ReplayArgument& replay) {
    arguments.path("FILE", replay.file, "A replay");
}

void declare(Arguments arguments, ReplayOptions& replay) {
    arguments.path("FILE", replay.file, "A replay");
    arguments.mods(replay.mods, "Take the replay's art and sound from this mod");
    arguments.language(replay.language);
}

void declare(Arguments arguments, ExportOptions& film) {
    arguments.path("FILE", film.replay, "A replay");
    arguments.path("OUT", film.output, "The .mp4 or .gif to make");
    arguments.size(film.size, "1280x720 for an MP4 and 600x700 for a GIF, unless given");
    arguments.number("--from", film.from_seconds, "SECONDS", 0.0, 10 * longest_run_seconds, "Start here");
    arguments.number("--to", film.to_seconds, "SECONDS", 0.0, 10 * longest_run_seconds, "Stop here");
    arguments.mods(film.mods, "Take the replay's art and sound from this mod");
    arguments.language(film.language);
}

void declare(Arguments arguments, PatternOptions& pattern) {
    arguments.path("FILE", pattern.file, "A pattern, in TOML or BulletML");
    arguments.number("--rank", pattern.rank, "R", 0.0, 1.0, "$rank; 0.5 unless given");
    arguments.difficulty(pattern.difficulty, "Show it as on this difficulty, in place of --rank");
    arguments.number("--rand", pattern.rand, "X", 0.0, 1.0, "Make every $rand this");
    arguments.number<std::int64_t>("--ticks", pattern.ticks, "N", 0, INT32_MAX, "Stop after this tick");
    arguments.flag("--trace", pattern.trace, "Print each bullet fired as JSON, with no display");
    arguments.mods(pattern.mods);
    arguments.language(pattern.language);
}

void declare(Arguments arguments, EditOptions& edit) {
    arguments.path("DIR", edit.folder, "The mod's folder; it is made if there is none");
    arguments.text("--stage", edit.stage, "ID", "Open this stage, of the mod or of the game");
    arguments.language(edit.language);
}

void declare(Arguments arguments, CheckOptions& check) {
    arguments.path("MOD", check.mod, "A folder or a zip; without it, the game's own assets")->required(false);
    CLI::Option* fly = arguments.flag("--fly", check.fly, "Also send the autopilot through its stages");
    arguments.text("--stage", check.stage, "ID", "Fly this stage alone")->needs(fly);
}

void declare(CLI::App& command, share::PackOptions& pack) {
    Arguments{command}.path("DIR", pack.mod, "The mod's folder");
    Arguments{command}.path("OUT", pack.zip, "The .zip to make");
    const auto take = [&pack](const std::vector<std::string>& files) {
        for (const std::string& file : files) pack.clears.push_back(path_from_utf8(file));
    };
    command
        .add_option_function<std::vector<std::string>>(
            "--clear", take, "Your own clear, which sets the score to beat; may be repeated")
        ->type_name("REPLAY")
        ->allow_extra_args(false);
}

void declare(CLI::App& command, NewModOptions& mod) {
    Arguments{command}.path("DIR", mod.folder, "Where to make it");
    command.add_option("--copy", mod.copies, "Copy one of the game's assets into it, such as sprites/faller")
        ->type_name("ASSET")
        ->allow_extra_args(false);
}

void declare(Arguments arguments, SchemaOptions& schema) {
    arguments
        .value("KIND", "", "A kind of file in a mod",
               [&schema](const std::string& given) { schema.kind = given; })
        ->transform(CLI::IsMember(schema_kinds(), CLI::ignore_case));
}

void declare(Arguments arguments, LabOptions& lab) {
    arguments.path("IMAGE", lab.walls, "A wall image to try shapes against")->required(false);
    arguments.language(lab.language);
}

void declare(Arguments arguments, TextsOptions& texts) {
    arguments.path("MOD", texts.mod, "A folder or a zip; without it, the game's own assets")->required(false);
}

void declare(Arguments arguments, RelayOptions& relay) {
    arguments.text("--listen", relay.listen, "ADDRESS:PORT", "Such as 0.0.0.0:47626; port 0 takes any")
        ->required();
}

using Action = std::function<int()>;

/// Choosing the command makes running it the `action`.
template <typename Options, typename Run>
void add_command(CLI::App& app, Action& action, const std::string& name, const std::string& help, Run run) {
    const auto options = std::make_shared<Options>();
    CLI::App& command = *app.add_subcommand(name, help);
    declare(command, *options);
    command.callback([&action, options, run] { action = [options, run] { return run(*options); }; });
}

void add_commands(CLI::App& app, Action& action) {
    add_command<PlayOptions>(app, action, "play", "Start a run at once", run_play);
    add_command<HostOptions>(app, action, "host", "Wait for a second player, and print the code", run_host);
    add_command<JoinOptions>(app, action, "join", "Join or watch a game by its code", run_join);
    add_command<SimOptions>(app, action, "sim", "Run at full speed with no display, and print a summary",
                            run_sim);
    add_command<ReplayOptions>(app, action, "replay", "Show a replay", run_replay);
    add_command<ReplayArgument>(app, action, "verify", "Check that a replay is the run that was recorded",
                                [](const ReplayArgument& replay) { return run_verify(replay.file); });
    add_command<ExportOptions>(app, action, "export", "Turn a replay into an MP4 or a GIF", run_export);
    add_command<PatternOptions>(app, action, "pattern", "Show one bullet pattern", run_pattern);
    add_command<EditOptions>(app, action, "edit", "Open the editor on a mod", run_edit);
    add_command<CheckOptions>(app, action, "check", "Report every fault in a mod", run_check);
    add_command<share::PackOptions>(app, action, "pack", "Check a mod and make one zip of it", run_pack);
    add_command<NewModOptions>(app, action, "new-mod", "Make a small working mod", run_new_mod);
    add_command<SchemaOptions>(app, action, "schema", "Print the JSON Schema of a kind of file", run_schema);
    add_command<TextsOptions>(app, action, "texts", "Print a mod's text as a template for translators",
                              run_texts);
    add_command<RelayOptions>(app, action, "relay", "Forward packets for online players", run_relay);
    add_command<LabOptions>(app, action, "lab", "Open the collision lab", run_lab);
}

int run_and_report(const Action& action) {
    try {
        const int status = action();
        if (std::fflush(stdout) != 0)
            throw std::system_error{errno, std::generic_category(), "cannot write the output"};
        return status;
    } catch (const BadInput& fault) {
        print_message("{}\n", fault.what());
    } catch (const std::bad_alloc&) {
        print_message("starwake: there is not enough memory for this\n");
    } catch (const std::exception& failure) {
        print_message("starwake: {}\n", failure.what());
    }
    return bad_input_status;
}

}  // namespace

int run_command_line(int argc, const char* const* argv) {
    CLI::App app{
        "Starwake: a vertical shooter in which terrain is part of the fight.\nWith no command, it opens the "
        "title screen.",
        "starwake"};
    // On Windows too, an argument that starts with a slash is a path.
    app.allow_windows_style_options(false);
    app.set_version_flag("--version", "starwake " + replay::this_release());
    app.require_subcommand(0, 1);
    Mods mods;
    std::string language;
    Action action = [&] { return run_title(mods, language); };
    Arguments{app}.mods(mods);
    Arguments{app}.language(language);
    add_commands(app, action);
    for (CLI::App* command : app.get_subcommands({}))
        command->excludes(app.get_option("--mod"))->excludes(app.get_option("--language"));
    try {
        app.parse(argc, argv);
    } catch (const CLI::ParseError& error) {
        return app.exit(error) == 0 ? 0 : wrong_usage_status;
    }
    return run_and_report(action);
}

}  // namespace starwake::app
