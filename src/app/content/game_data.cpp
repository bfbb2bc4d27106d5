#include <starwake/app/game_data.hpp>
#include <starwake/load/languages.hpp>

#include <fmt/format.h>

#include <algorithm>

#include <starwake/app/image_decoder.hpp>
#include <starwake/base/print.hpp>
#include <starwake/platform/storage.hpp>
#include <starwake/play/boss_starts.hpp>
#include <starwake/replay/stock.hpp>

#include "progress_bar.hpp"

namespace starwake::app {
namespace {

template <typename Definition>
Id<Definition> find_named(const Catalogue<Definition>& catalogue, const std::string& name,
                          std::string_view kind) {
    const Id<Definition> id = catalogue.find(load::lowercase(name));
    if (id) return id;
    std::vector<std::string> known;
    for (const Definition& definition : catalogue.all) known.push_back(definition.id);
    throw BadInput{
        fmt::format("starwake: there is no {} \"{}\"{}", kind, name, load::did_you_mean(name, known))};
}

std::vector<const load::File*> files_of_mods(const load::Files& files) {
    std::vector<const load::File*> found;
    for (const load::Kind kind : load::all_kinds) {
        for (const auto& [id, file] : files.all(kind)) {
            if (file.from_mod) found.push_back(&file);
        }
    }
    return found;
}

/// A translation that is at fault only falls back to English, so it never keeps a mod from loading.
void warn_of_translations(const load::Files& files, load::Diagnostics& diagnostics) {
    for (const auto& [key, file] : files.all(load::Kind::language)) {
        if (!file.from_mod) continue;
        const load::Diagnostics faults = load::language_faults(file);
        for (const load::Diagnostic& fault : faults.all())
            diagnostics.warning(fault.path, fault.line, fault.message);
    }
}

/// Makes the setup a practice start at the boss and the phase that the options name.
void start_at_boss(sim::Setup& setup, const RunOptions& options, const Content& content) {
    std::vector<std::string> known;
    for (const StageId stage : setup.stages) {
        const std::vector<play::BossStart> starts = play::boss_starts_in(content, content.stages[stage]);
        for (const play::BossStart& start : starts) {
            const MonsterDef& boss = content.monsters[start.boss];
            known.push_back(boss.id);
            if (options.boss ? boss.id != load::lowercase(*options.boss) : &start != &starts.back()) continue;
            if (std::cmp_greater(options.phase.value_or(1), boss.phases.size())) {
                throw BadInput{
                    fmt::format("starwake: the last phase of \"{}\" is {}", boss.id, boss.phases.size())};
            }
            setup.start_clock = start.clock;
            setup.start_phase = options.phase.value_or(1) - 1;
            setup.stages = {stage};
            return;
        }
    }
    const std::string_view where = options.stage ? "this stage" : "the campaign";
    if (known.empty()) throw BadInput{fmt::format("starwake: no boss comes at a set time in {}", where)};
    throw BadInput{fmt::format("starwake: there is no boss \"{}\" in {}; there are {}",
                               options.boss.value_or(""), where, fmt::join(known, ", "))};
}

}  // namespace

BadInput::BadInput(const std::filesystem::path& file, std::string_view cause)
    : std::runtime_error{fmt::format("{}:1: {}", to_utf8(file), cause)} {}

std::filesystem::path game_assets() {
    return platform::data_folder() / "assets";
}

void refuse_errors(const load::Diagnostics& diagnostics) {
    if (!diagnostics.has_errors()) return;
    std::string text = diagnostics.text();
    text.pop_back();
    throw BadInput{text};
}

GameData::GameData(Mods mods, Extent extent, load::OnProgress on_progress)
    : mods_{std::move(mods)}, on_progress_{std::move(on_progress)}, loader_{decode_image_rows} {
    load::Diagnostics diagnostics;
    files_ =
        std::make_shared<const load::Files>(load::Files::from_folders(game_assets(), mods_, diagnostics));
    std::vector<const load::File*> modded = files_of_mods(*files_);
    if (extent == Extent::whole || (!modded.empty() && modded.size() <= small_mod_files)) {
        load_whole(files_, load::WantedWalls::none(), diagnostics);
        return;
    }
    // The font is needed at once, and has no stand-in.
    for (const auto& [id, font] : files_->all(load::Kind::font)) {
        if (const auto& fault = validator_.fault_of(font)) diagnostics.error(font.label, 1, *fault);
    }
    warn_of_translations(*files_, diagnostics);
    accept(loader_.load_part(*files_, {}, diagnostics, on_progress_), diagnostics);
    std::erase_if(modded, [](const load::File* file) {
        return load::affects_play(file->kind) || file->kind == load::Kind::language;
    });
    unchecked_art_ = std::move(modded);
}

bool GameData::are_large(const Mods& mods) const {
    std::vector<std::string> prefixes;
    for (const std::filesystem::path& mod : mods) {
        if (std::ranges::count(mods_, mod) > 0) prefixes.push_back(to_utf8(mod / ""));
    }
    const auto is_theirs = [&](const load::File* file) {
        return std::ranges::any_of(
            prefixes, [&](const std::string& prefix) { return file->label.starts_with(prefix); });
    };
    return std::cmp_greater(std::ranges::count_if(files_of_mods(*files_), is_theirs), small_mod_files);
}

bool GameData::walls_are_stale() const {
    const auto is_stale = [](const auto& entry) { return !entry.second.version.is_current(); };
    return std::ranges::any_of(files_->all(load::Kind::walls), is_stale);
}

void GameData::load_stages(const load::WantedPart& part) {
    if (walls_are_stale()) return reload(load::WantedWalls::of(part.stages));
    load::Diagnostics diagnostics;
    std::optional<load::Loaded> loaded;
    {
        ProgressBar bar;
        loaded = whole_
                     ? loader_.excerpt(*whole_, *files_, part.stages, diagnostics, bar.listener(on_progress_))
                     : loader_.load_part(*files_, part, diagnostics, bar.listener(on_progress_));
    }
    accept(std::move(loaded), diagnostics);
}

void GameData::reload(const load::WantedWalls& wanted) {
    load::Diagnostics diagnostics;
    load_whole(
        std::make_shared<const load::Files>(load::Files::from_folders(game_assets(), mods_, diagnostics)),
        wanted, diagnostics);
}

void GameData::load_whole(std::shared_ptr<const load::Files> files, const load::WantedWalls& wanted,
                          load::Diagnostics& diagnostics) {
    std::optional<load::Loaded> loaded;
    {
        ProgressBar bar;
        validator_.report_faults(*files, diagnostics, bar.listener(on_progress_));
        loaded = loader_.load(*files, wanted, diagnostics, bar.listener(on_progress_));
    }
    warn_of_translations(*files, diagnostics);
    adopt(std::move(loaded), diagnostics);
    // A warning that has been mended is forgotten.
    warnings_ = {diagnostics.all().begin(), diagnostics.all().end()};
    unchecked_art_.clear();
    files_ = std::move(files);
}

void GameData::adopt(std::optional<load::Loaded> whole, const load::Diagnostics& diagnostics) {
    accept(std::move(whole), diagnostics);
    whole_ = loaded_;
}

void GameData::check_some_art(std::chrono::milliseconds time) {
    load::Diagnostics diagnostics;
    const auto deadline = std::chrono::steady_clock::now() + time;
    for (; !unchecked_art_.empty() && std::chrono::steady_clock::now() < deadline;
         unchecked_art_.pop_back()) {
        const load::File& file = *unchecked_art_.back();
        if (const auto& fault = validator_.fault_of(file)) diagnostics.warning(file.label, 1, *fault);
    }
    warn(diagnostics);
}

void GameData::accept(std::optional<load::Loaded> loaded, const load::Diagnostics& diagnostics) {
    refuse_errors(diagnostics);
    loaded_ = std::move(loaded).value();
    warn(diagnostics);
}

void GameData::warn(const load::Diagnostics& diagnostics) {
    for (const load::Diagnostic& warning : diagnostics.all()) {
        if (warnings_.insert(warning).second) print_message("{}\n", load::to_string(warning));
    }
}

std::filesystem::path font_of(const load::Files& files) {
    return files.font().value_or(platform::data_folder() / "font.ttf");
}

std::unique_ptr<platform::ArtStore> open_art(const load::Files& files) {
    try {
        return std::make_unique<platform::ArtStore>(files.paths(load::Kind::sprite), font_of(files));
    } catch (const Failure& failure) {
        throw BadInput{font_of(files), failure.what()};
    }
}

std::vector<std::string> stage_ids(std::span<const StageId> stages, const Content& content) {
    std::vector<std::string> ids;
    for (const StageId stage : stages) ids.push_back(content.stages[stage].id);
    return ids;
}

StageId find_stage(const Content& content, const std::string& name) {
    return find_named(content.stages, name, "stage");
}

sim::Setup prepare_run(GameData& data, const RunOptions& options, std::uint64_t default_seed,
                       std::optional<std::int64_t> ticks) {
    const auto stages = [&] {
        if (!options.stage) return data.content().campaign.stages;
        return std::vector{find_stage(data.content(), *options.stage)};
    };
    load::WantedPart part{stage_ids(stages(), data.content())};
    // Only the files of all its stages can show that a run is stock.
    const bool at_boss = options.boss || options.phase;
    if (!at_boss && !replay::may_be_stock(part.stages)) part.ticks = ticks;
    data.load_stages(part);
    const ShipId ship = options.ship ? find_named(data.content().ships, *options.ship, "ship") : ShipId{};
    sim::Setup setup{.stages = stages(),
                     .ships = {ship, ship},
                     .players = options.players,
                     .difficulty = options.difficulty,
                     .seed = options.seed.value_or(default_seed),
                     .invulnerable = options.invulnerable};
    if (at_boss) start_at_boss(setup, options, data.content());
    return setup;
}

}  // namespace starwake::app
