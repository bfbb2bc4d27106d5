#include <starwake/app/game_library.hpp>

#include <starwake/platform/storage.hpp>

#include "run_files.hpp"

#include <fmt/format.h>

#include <algorithm>

namespace starwake::app {
namespace {

std::string mod_name(const std::filesystem::path& mod) {
    return mod_names({mod}).front();
}

std::vector<std::string> stage_ids(const sim::Setup& setup, const Content& content) {
    std::vector<std::string> ids;
    for (const StageId stage : setup.stages) ids.push_back(content.stages[stage].id);
    return ids;
}

}  // namespace

GameLibrary::GameLibrary(Mods mods, std::optional<std::filesystem::path> mods_folder)
    : data_(std::move(mods)), mods_folder_(std::move(mods_folder)) {
    note_loaded();
}

void GameLibrary::note_loaded() {
    catalogue_ = data_.loaded().content;
    met_.insert(met_.begin(), data_.mods().begin(), data_.mods().end());
    met_ = known_mods();
    fault_.clear();
    ++revision_;
}

ui::RunPtr GameLibrary::start(ui::Mode mode, const sim::Setup& setup) {
    const std::vector<std::string> wanted = stage_ids(setup, *catalogue_);
    const auto has_walls = [&](const std::string& id) { return std::ranges::count(walled_, id) > 0; };
    if (!std::ranges::all_of(wanted, has_walls)) {
        as_trouble([&] { data_.reload(load::WantedWalls::of(wanted)); });
        walled_ = wanted;
    }
    return make_run(mode, ui::translated(setup, *catalogue_, data_.content()));
}

ui::RunPtr GameLibrary::start(const RunOptions& options, std::uint64_t default_seed) {
    const sim::Setup setup = prepare_run(data_, options, default_seed);
    walled_ = stage_ids(setup, data_.content());
    return make_run(ui::mode_named(mode_of(setup, data_.content())), setup);
}

ui::RunPtr GameLibrary::make_run(ui::Mode mode, const sim::Setup& setup) {
    replay::Timeline timeline{data_.loaded().content, setup};
    std::vector<replay::ContentFile> files = make_replay(timeline, data_.loaded(), {}).content;
    auto run = std::make_unique<ui::Run>(
        ui::Run{std::move(timeline), std::move(files), mode, mod_names(data_.mods())});
    run->editing = watcher_.has_value();
    return run;
}

Mods GameLibrary::folder_mods() const {
    Mods mods;
    if (!mods_folder_) return mods;
    std::error_code ignored;
    for (const auto& entry : std::filesystem::directory_iterator{*mods_folder_, ignored}) {
        if (entry.is_directory(ignored) && !mod_name(entry.path()).starts_with('.'))
            mods.push_back(entry.path());
    }
    return mods;
}

/// By name, and one of each name: the one that was on last, before the mods folder's.
Mods GameLibrary::known_mods() const {
    std::map<std::string, std::filesystem::path> by_name;
    for (const Mods& mods : {met_, folder_mods()}) {
        for (const std::filesystem::path& mod : mods) by_name.emplace(mod_name(mod), mod);
    }
    Mods known;
    for (auto& [name, mod] : by_name) known.push_back(std::move(mod));
    return known;
}

std::vector<ui::ModEntry> GameLibrary::mods() const {
    const std::vector<std::string> active = mod_names(data_.mods());
    std::vector<ui::ModEntry> entries;
    for (const std::string& name : mod_names(known_mods()))
        entries.push_back({name, std::ranges::count(active, name) > 0});
    return entries;
}

void GameLibrary::toggle_mod(const std::string& name) {
    const auto is_named = [&](const std::filesystem::path& mod) { return mod_name(mod) == name; };
    Mods mods = data_.mods();
    if (std::erase_if(mods, is_named) == 0)
        std::ranges::copy_if(known_mods(), std::back_inserter(mods), is_named);
    switch_to(std::move(mods));
    mod_switched_ = true;
}

void GameLibrary::add_mod(const std::filesystem::path& folder) {
    Mods mods = data_.mods();
    std::erase_if(mods, [&](const std::filesystem::path& mod) { return mod_name(mod) == mod_name(folder); });
    mods.push_back(folder);
    switch_to(std::move(mods));
}

void GameLibrary::use_mods(const std::vector<std::string>& names) {
    Mods mods;
    const Mods offered = names.empty() ? Mods{} : folder_mods();
    for (const std::string& name : names) {
        const auto found = std::ranges::find(offered, name, mod_name);
        if (found != offered.end() && std::ranges::count(mods, *found) == 0) mods.push_back(*found);
    }
    if (!mods.empty()) switch_to(std::move(mods));
}

std::optional<std::vector<std::string>> GameLibrary::take_mod_choice() {
    if (!std::exchange(mod_switched_, false)) return std::nullopt;
    Mods chosen = data_.mods();
    std::erase_if(chosen,
                  [&](const std::filesystem::path& mod) { return mod.parent_path() != mods_folder_; });
    return mod_names(chosen);
}

void GameLibrary::switch_to(Mods mods) {
    as_trouble([&] { data_ = GameData{std::move(mods)}; });
    walled_.clear();
    note_loaded();
    if (watcher_) watch();
}

std::string GameLibrary::mods_folder() const {
    return mods_folder_ ? platform::to_utf8(*mods_folder_) : "";
}

std::vector<StageId> GameLibrary::mod_stages() const {
    std::vector<StageId> stages;
    for (const StageDef& stage : catalogue_->stages.all) {
        const auto is_modded = [&](load::Kind kind) {
            const load::File* file = files().find(kind, stage.id);
            return file && file->from_mod;
        };
        if (is_modded(load::Kind::stage) || is_modded(load::Kind::walls))
            stages.push_back(catalogue_->stages.find(stage.id));
    }
    return stages;
}

void GameLibrary::watch() {
    watcher_.emplace(game_assets(), data_.mods());
}

GameLibrary::News GameLibrary::poll(load::Watcher::Time now) {
    const std::vector<load::Change> changes = watcher_ ? watcher_->poll(now) : std::vector<load::Change>{};
    if (changes.empty()) return News::none;
    for (const load::Change& change : changes) definitions_saved_ |= load::affects_play(change.kind);
    try {
        data_.reload(load::WantedWalls::of(walled_));
    } catch (const BadInput& fault) {
        fault_ = fault.what();
        fmt::print(stderr, "{}\n", fault_);
        return News::art_or_fault;
    }
    note_loaded();
    return std::exchange(definitions_saved_, false) ? News::definitions : News::art_or_fault;
}

}  // namespace starwake::app
