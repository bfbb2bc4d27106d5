#include <fmt/format.h>

#include <CLI/CLI.hpp>
#include <map>

#include <starwake/load/loader.hpp>
#include <starwake/play/boss_starts.hpp>

#include <starwake/app/image_decoder.hpp>
#include "trial.hpp"

namespace starwake::trial {
namespace {

struct Table {
    bool (*print)(const Trial&);
    int usual_seeds;
};

const std::map<std::string, Table> tables{
    {"fair", {print_fairness, 10}},  {"phases", {print_phases, 3}},        {"score", {print_scores, 3}},
    {"pay", {print_pay, 3}},         {"ships", {print_ship_times, 2}},     {"exploits", {print_exploits, 3}},
    {"novice", {print_balance, 20}}, {"still", {print_standing_still, 3}}, {"sit", {print_safe_spots, 1}}};

struct Options {
    std::string table;
    std::vector<std::string> stages;
    std::vector<std::string> difficulties{difficulty_names.begin(), difficulty_names.end()};
    std::vector<std::filesystem::path> mods;
    std::vector<std::string> ships;
    std::string keep = "neither";
    bool scorer = false;
    bool no_burn = false;
    std::string boss;
    int phase = 0;
    double at = 0;
    std::optional<std::int32_t> power;
    int first_seed = 1;
    int seeds = 0;
    int spacing = 40;
};

const std::map<std::string, bots::Keep> sides{
    {"neither", bots::Keep::neither}, {"left", bots::Keep::left}, {"right", bots::Keep::right}};

template <class Definition>
std::vector<Id<Definition>> find_all(const Catalogue<Definition>& catalogue,
                                     const std::vector<std::string>& ids, std::string_view kind) {
    std::vector<Id<Definition>> found;
    for (const std::string& id : ids) {
        if (!found.emplace_back(catalogue.find(load::lowercase(id))))
            throw std::invalid_argument{fmt::format("there is no {} \"{}\"", kind, id)};
    }
    return found;
}

Start start_of(const Options& options, const Content& content, const std::vector<StageId>& stages) {
    if (options.boss.empty() && options.phase == 0)
        return {static_cast<Ticks>(options.at * ticks_per_second)};
    if (stages.size() != 1) throw std::invalid_argument{"--boss and --phase need one --stage"};
    const std::vector<play::BossStart> starts = play::boss_starts_in(content, content.stages[stages.front()]);
    const int phase = std::max(options.phase, 1);
    for (const play::BossStart& start : starts) {
        const MonsterDef& boss = content.monsters[start.boss];
        const bool named =
            options.boss.empty() ? &start == &starts.back() : boss.id == load::lowercase(options.boss);
        if (named && phase <= std::ssize(boss.phases)) return {start.clock, phase - 1};
    }
    throw std::invalid_argument{"no such boss comes at a set time in this stage, or it has no such phase"};
}

Trial trial_of(const Options& options, const Content& content) {
    Trial trial{.content = content,
                .stages = options.stages.empty() ? content.campaign.stages
                                                 : find_all(content.stages, options.stages, "stage"),
                .ships = find_all(content.ships, options.ships, "ship"),
                .first_seed = options.first_seed,
                .seeds = options.seeds > 0 ? options.seeds : tables.at(options.table).usual_seeds,
                .tactics = {options.scorer ? bots::Aim::score : bots::Aim::survive, sides.at(options.keep),
                            !options.no_burn},
                .whole_campaign = options.stages.empty(),
                .power = options.power,
                .spacing = options.spacing};
    trial.start = start_of(options, content, trial.stages);
    for (const std::string& name : options.difficulties) {
        trial.difficulties.push_back(
            static_cast<Difficulty>(std::ranges::find(difficulty_names, name) - difficulty_names.begin()));
    }
    return trial;
}

int run(const Options& options) {
    load::Diagnostics diagnostics;
    const load::Files files = load::Files::from_folders(STARWAKE_ASSETS, options.mods, diagnostics);
    const auto wanted =
        options.stages.empty() ? load::WantedWalls::all() : load::WantedWalls::of(options.stages);
    const auto loaded = load::Loader{app::decode_image_rows}.load(files, wanted, diagnostics);
    if (!loaded) {
        fmt::print(stderr, "{}", diagnostics.text());
        return 1;
    }
    try {
        return tables.at(options.table).print(trial_of(options, *loaded->content)) ? 0 : 1;
    } catch (const std::invalid_argument& error) {
        fmt::print(stderr, "{}\n", error.what());
        return 1;
    }
}

}  // namespace
}  // namespace starwake::trial

int main(int argc, char** argv) {
    using namespace starwake::trial;
    Options options;
    CLI::App app{"Flies bots through stages, and prints how they fared."};
    app.add_option("table", options.table, "Which table to print; tools/trial/README.md describes them")
        ->required()
        ->check(CLI::IsMember(tables));
    app.add_option("--stage", options.stages, "By default, the campaign's");
    app.add_option("--difficulty", options.difficulties, "By default, all")
        ->check(CLI::IsMember(options.difficulties));
    app.add_option("--seeds", options.seeds, "The runs in each row")->check(CLI::Range(1, 10'000));
    app.add_option("--first-seed", options.first_seed, "The seeds count up from this")
        ->check(CLI::Range(1, 1'000'000'000));
    app.add_option("--ship", options.ships, "By default, seeds take the campaign's in turn");
    app.add_option("--keep", options.keep, "The side that the autopilot takes at a fork")
        ->check(CLI::IsMember(sides));
    app.add_flag("--scorer", options.scorer, "In fair and phases, fly the scorer in place of the autopilot");
    app.add_flag("--no-burn", options.no_burn, "Forbid the scorer to burn");
    auto* at = app.add_option("--at", options.at, "Start this many seconds into the stage's clock")
                   ->check(CLI::Range(0, 36'000));
    app.add_option("--boss", options.boss, "Start at this boss or mid-boss")->excludes(at);
    app.add_option("--phase", options.phase, "Start in this phase, by default of the last boss")
        ->check(CLI::Range(1, 32))
        ->excludes(at);
    app.add_option("--power", options.power, "By default, the stage's")->check(CLI::Range(1, 99));
    app.add_option("--spacing", options.spacing, "Px between the places that sit tries")
        ->check(CLI::Range(2, 300))
        ->capture_default_str();
    app.add_option("--mod", options.mods, "A folder to lay over the assets");
    CLI11_PARSE(app, argc, argv);
    return run(options);
}
