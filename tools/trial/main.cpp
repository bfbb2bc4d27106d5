#include <fmt/format.h>

#include <CLI/CLI.hpp>
#include <map>

#include <starwake/load/loader.hpp>

#include <starwake/app/image_decoder.hpp>
#include "trial.hpp"

namespace starwake::trial {
namespace {

struct Table {
    bool (*print)(const Trial&);
    int usual_seeds;
};

const std::map<std::string, Table> tables{{"fair", {print_fairness, 10}},
                                          {"novice", {print_balance, 20}},
                                          {"still", {print_standing_still, 3}},
                                          {"sit", {print_safe_spots, 1}}};

struct Options {
    std::string table;
    std::vector<std::string> stages;
    std::vector<std::string> difficulties{difficulty_names.begin(), difficulty_names.end()};
    std::vector<std::filesystem::path> mods;
    int seeds = 0;
    int spacing = 40;
};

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
    const Table& table = tables.at(options.table);
    Trial trial{.content = *loaded->content,
                .seeds = options.seeds > 0 ? options.seeds : table.usual_seeds,
                .spacing = options.spacing};
    for (const std::string& id : options.stages) {
        if (trial.stages.emplace_back(trial.content.stages.find(load::lowercase(id)))) continue;
        fmt::print(stderr, "there is no stage \"{}\"\n", id);
        return 1;
    }
    if (trial.stages.empty()) trial.stages = trial.content.campaign.stages;
    for (const std::string& name : options.difficulties) {
        trial.difficulties.push_back(
            static_cast<Difficulty>(std::ranges::find(difficulty_names, name) - difficulty_names.begin()));
    }
    return table.print(trial) ? 0 : 1;
}

}  // namespace
}  // namespace starwake::trial

int main(int argc, char** argv) {
    using namespace starwake::trial;
    Options options;
    CLI::App app{"Flies bots through stages, and prints how they fared."};
    app.add_option(
           "table", options.table,
           "fair: the autopilot. novice: the novice. still: a ship that stands still and fires. sit: places "
           "where a boss's phase can be sat out")
        ->required()
        ->check(CLI::IsMember(tables));
    app.add_option("--stage", options.stages, "By default, the campaign's");
    app.add_option("--difficulty", options.difficulties, "By default, all")
        ->check(CLI::IsMember(options.difficulties));
    app.add_option("--seeds", options.seeds, "By default 10, 20, 3 and 1")->check(CLI::Range(1, 10'000));
    app.add_option("--spacing", options.spacing, "Px between the places that sit tries")
        ->check(CLI::Range(2, 300))
        ->capture_default_str();
    app.add_option("--mod", options.mods, "A folder to lay over the assets");
    CLI11_PARSE(app, argc, argv);
    return run(options);
}
