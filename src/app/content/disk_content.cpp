#include <starwake/app/disk_content.hpp>
#include <starwake/language/tr.hpp>

#include <starwake/app/image_decoder.hpp>
#include <starwake/base/print.hpp>
#include <starwake/base/read_file.hpp>
#include <starwake/platform/storage.hpp>
#include <starwake/platform/validate_assets.hpp>

#include "saves/run_files.hpp"

#include <fmt/format.h>

#include <algorithm>

namespace starwake::app {
namespace {

/// Returns true if there was a mod of that name.
bool remove_named(Mods& mods, const std::string& name) {
    return std::erase_if(mods, [&](const std::filesystem::path& mod) { return mod_name(mod) == name; }) > 0;
}

void lay_on_top(Mods& mods, const std::filesystem::path& mod) {
    remove_named(mods, mod_name(mod));
    mods.push_back(mod);
}

/// Throws Failure or std::filesystem::filesystem_error.
void copy_keeping_old(const std::filesystem::path& zip, const std::filesystem::path& copy) {
    const auto bytes_of = [](const std::filesystem::path& file) {
        return read_file(file, FileVersion::of(file).size);
    };
    const std::string bytes = bytes_of(zip);
    if (std::filesystem::exists(copy)) {
        const std::string old = bytes_of(copy);
        if (old == bytes) return;
        platform::write_atomically(std::filesystem::path{copy}.concat(".old"), old);
    }
    platform::write_atomically(copy, bytes);
}

}  // namespace

DiskContent::DiskContent(Mods mods, std::optional<std::filesystem::path> mods_folder,
                         load::OnProgress on_progress)
    : on_progress_(std::move(on_progress)),
      data_(std::move(mods), GameData::Extent::as_needed, on_progress_),
      mod_list_(std::move(mods_folder)) {
    note_loaded();
}

void DiskContent::note_loaded() {
    definitions_job_.reset();
    campaign_job_.reset();
    campaign_.reset();
    first_catalogue_ = catalogue_ = data_.loaded().content;
    if (data_.is_whole()) good_mods_ = data_.mods();
    mod_list_.remember(data_.mods());
    shelf_.follow(data_.mods(), data_.shared_files());
    fault_.clear();
    ++revision_;
    ++files_revision_;
}

void DiskContent::start_background_load() {
    if (definitions_job_ || campaign_job_ || campaign_ || watcher_) return;
    const auto job = [files = data_.shared_files(),
                      whole = data_.whole()](const load::OnProgress& on_progress) {
        LoadResult result;
        load::Loader loader{decode_image_rows};
        if (whole) {
            const std::vector<std::string> stages =
                stage_ids(whole->content->campaign.stages, *whole->content);
            result.loaded = loader.excerpt(*whole, *files, stages, result.diagnostics, on_progress);
        } else {
            result.loaded = loader.load(*files, load::WantedWalls::none(), result.diagnostics, on_progress);
        }
        return result;
    };
    (data_.is_whole() ? campaign_job_ : definitions_job_).emplace(job);
}

DiskContent::LoadResult DiskContent::wait_for(std::optional<BackgroundLoad<LoadResult>>& job,
                                              std::string_view task) {
    while (!job->is_done(std::chrono::milliseconds{50})) on_progress_(task, job->thousandths_done(), 1000);
    LoadResult result = job->take();
    job.reset();
    return result;
}

void DiskContent::finish_loading() {
    finish_switch();
    if (data_.is_whole()) return;
    start_background_load();
    LoadResult result = wait_for(definitions_job_, tr_later("Reading definitions"));
    try {
        data_.adopt(std::move(result.loaded), result.diagnostics);
    } catch (const BadInput& fault) {
        // With no mod to blame, the game's own files are at fault, and there is nothing to go back to.
        if (data_.mods() == good_mods_) throw;
        switch_to(good_mods_);
        mod_switched_ = true;
        throw UserError{fault.what()};
    }
    catalogue_ = data_.loaded().content;
    stages_with_walls_.clear();
    good_mods_ = data_.mods();
}

const load::Loaded* DiskContent::loaded_campaign() {
    start_background_load();
    if (campaign_job_) campaign_ = wait_for(campaign_job_, tr_later("Reading walls"));
    // Loading again in the ordinary way is what reports a fault or a warning.
    const bool usable = campaign_ && campaign_->diagnostics.all().empty() && !data_.walls_are_stale();
    return usable ? &campaign_->loaded.value() : nullptr;
}

play::RunPtr DiskContent::start(const sim::Setup& chosen) {
    const std::shared_ptr<const Content> chosen_from = catalogue_;
    finish_loading();
    const sim::Setup setup = play::remap_ids(chosen, *chosen_from, *catalogue_);
    if (setup.stages == catalogue_->campaign.stages) {
        if (const load::Loaded* loaded = loaded_campaign())
            return make_run(*loaded, play::remap_ids(setup, *catalogue_, *loaded->content));
    }
    const std::vector<std::string> wanted = stage_ids(setup.stages, *catalogue_);
    const auto has_walls = [&](const std::string& id) {
        return std::ranges::count(stages_with_walls_, id) > 0;
    };
    if (!std::ranges::all_of(wanted, has_walls)) {
        if (data_.walls_are_stale()) {
            campaign_job_.reset();
            campaign_.reset();
        }
        as_user_error([&] { data_.load_stages({wanted}); });
        stages_with_walls_ = wanted;
    }
    return make_run(data_.loaded(), play::remap_ids(setup, *catalogue_, data_.content()));
}

play::RunPtr DiskContent::start(const RunOptions& options, std::uint64_t default_seed) {
    const sim::Setup setup = prepare_run(data_, options, default_seed);
    stages_with_walls_ = stage_ids(setup.stages, data_.content());
    return make_run(data_.loaded(), setup);
}

play::RunPtr DiskContent::make_run(const load::Loaded& loaded, const sim::Setup& setup) {
    auto run = std::make_unique<play::Run>(new_run(loaded, data_.mods(), setup));
    run->editing = watcher_.has_value();
    run->cosmetic_mods = mod_names(data_.files().cosmetic_mods());
    // Starting a run reads the folders again if a wall image has been saved.
    shelf_.follow(data_.mods(), data_.shared_files());
    run->author_clears = shelf_.clears();
    return run;
}

std::vector<std::string> DiskContent::scored_mods() const {
    return play::scored_mods(active_mods(), mod_names(data_.files().cosmetic_mods()));
}

void DiskContent::follow_language(const ui::UiContext& context) {
    language_.follow(
        language_wishes(context.given_language, context.settings.language, context.system_languages),
        data_.files(), files_revision_);
}

std::vector<std::string> DiskContent::warnings() const {
    std::vector<std::string> lines;
    for (const load::Diagnostic& warning : data_.warnings()) lines.push_back(load::to_string(warning));
    return lines;
}

std::optional<std::size_t> DiskContent::take_new_warnings() {
    const std::size_t count = data_.warnings().size();
    return std::exchange(warnings_told_, count) < count ? std::optional{count} : std::nullopt;
}

std::vector<std::string> DiskContent::use_replay_art(play::Run& run) {
    const Mods found = mod_list_.find(run.mods);
    Mods mods = data_.mods();
    for (const std::filesystem::path& mod : found) lay_on_top(mods, mod);
    std::vector<std::string> missing = run.mods;
    for (const std::string& name : mod_names(found)) std::erase(missing, name);
    run.cosmetic_mods = mod_names(data_.files().cosmetic_mods());
    if (mods == data_.mods()) return missing;

    // The run carries its own definitions, and a picture or a sound that is damaged has a stand-in.
    load::Diagnostics ignored;
    const auto files =
        std::make_shared<const load::Files>(load::Files::from_folders(game_assets(), mods, ignored));
    run.cosmetic_mods = mod_names(files->cosmetic_mods());
    if (!borrow_art(files)) return run.mods;
    run.borrowed_art = files;
    return missing;
}

bool DiskContent::borrow_art(const std::shared_ptr<const load::Files>& files) {
    if (platform::font_fault(font_of(*files))) return false;
    revision_ = revision() - shelf_.picture_revision() + 1;
    std::erase_if(borrowed_art_, [](const auto& art) { return art.expired(); });
    borrowed_art_.push_back(files);
    return true;
}

const load::Files& DiskContent::files() const {
    const auto art = std::find_if(borrowed_art_.rbegin(), borrowed_art_.rend(),
                                  [](const auto& each) { return !each.expired(); });
    return art == borrowed_art_.rend() ? data_.files() : *art->lock();
}

int DiskContent::revision() const {
    return revision_ + shelf_.picture_revision() +
           static_cast<int>(
               std::ranges::count_if(borrowed_art_, [](const auto& art) { return art.expired(); }));
}

std::vector<ui::ModEntry> DiskContent::mods() const {
    const std::vector<std::string> active = mod_names(chosen_mods());
    std::vector<ui::ModEntry> entries;
    for (const auto& [name, mod] : mod_list_.list()) {
        entries.push_back({name, std::ranges::count(active, name) > 0, shelf_.cover_of(name)});
        if (std::ranges::count(data_.mods(), mod) > 0) describe_active(entries.back(), mod);
    }
    return entries;
}

void DiskContent::describe_active(ui::ModEntry& entry, const std::filesystem::path& mod) const {
    const auto lies_in = [](std::string_view label, const std::filesystem::path& folder) {
        const std::string top = to_utf8(folder);
        return label == top || label.starts_with(top + '/') || label.starts_with(to_utf8(folder / ""));
    };
    const auto has = [&](load::Kind kind, std::string_view id) {
        const load::File* file = data_.files().find(kind, id);
        return file != nullptr && file->from_mod && lies_in(file->label, mod);
    };
    for (const StageId stage : mod_stages()) {
        const std::string& id = catalogue_->stages[stage].id;
        if (has(load::Kind::stage, id) || has(load::Kind::walls, id)) entry.stages.push_back(id);
    }
    entry.has_campaign = has(load::Kind::settings, "campaign");
    // A warning in one of the game's own files goes to the topmost mod.
    for (const load::Diagnostic& warning : data_.warnings()) {
        const auto owner =
            std::find_if(data_.mods().begin(), data_.mods().end() - 1,
                         [&](const std::filesystem::path& each) { return lies_in(warning.path, each); });
        if (*owner == mod) entry.warnings.push_back(load::to_string(warning));
    }
    const auto clears = shelf_.clears();
    std::ranges::copy_if(*clears, std::back_inserter(entry.clears),
                         [&](const play::AuthorClear& clear) { return clear.mod == entry.name; });
}

void DiskContent::read_covers() {
    ModList::ByName off = mod_list_.list();
    for (const std::string& name : active_mods()) off.erase(name);
    shelf_.read_covers(std::move(off));
}

ui::ModProgress DiskContent::mod_progress() const {
    const ui::ModProgress shelf = shelf_.progress();
    // The stages of a large mod have their names once it is whole.
    return {2 * shelf.revision + (data_.is_whole() ? 1 : 0), shelf.busy || switch_job_ || definitions_job_};
}

void DiskContent::toggle_mod(const std::string& name) {
    Mods mods = chosen_mods();
    if (!remove_named(mods, name)) {
        std::ranges::copy(mod_list_.find({name}), std::back_inserter(mods));
    }
    if (watcher_ || !data_.are_large(mods)) {
        switch_to(std::move(mods));
        mod_switched_ = true;
        return;
    }
    next_mods_ = mods;
    switch_job_.emplace([mods](const load::OnProgress& on_progress) {
        return GameData{mods, GameData::Extent::as_needed, on_progress};
    });
}

void DiskContent::finish_switch() {
    if (!switch_job_) return;
    try {
        use(switch_job_->take());
    } catch (const BadInput& fault) {
        switch_job_.reset();
        throw UserError{fault.what()};
    }
    mod_switched_ = true;
}

void DiskContent::add_mod(const std::filesystem::path& folder) {
    Mods mods = chosen_mods();
    lay_on_top(mods, folder);
    switch_to(std::move(mods));
}

bool DiskContent::install_mod(const std::filesystem::path& mod) {
    // A mod that does not load must replace nothing.
    add_mod(mod);
    if (!mod_list_.folder()) return false;
    const std::filesystem::path folder = *mod_list_.folder(), name = path_from_utf8(mod_name(mod));
    const std::filesystem::path kept = load::is_zip(mod) ? folder / mod.filename() : folder / name;
    std::error_code ignored;
    if (!std::filesystem::equivalent(mod, kept, ignored)) {
        // A folder of its name would be chosen over it at the next start.
        if (!load::is_zip(mod) || std::filesystem::is_directory(folder / name, ignored)) return false;
        try {
            copy_keeping_old(mod, kept);
        } catch (const std::runtime_error&) {
            return false;
        }
    }
    if (kept != mod) add_mod(kept);
    mod_switched_ = true;
    return true;
}

std::optional<std::vector<std::string>> DiskContent::take_mod_choice() {
    if (!std::exchange(mod_switched_, false)) return std::nullopt;
    Mods chosen = data_.mods();
    std::erase_if(chosen,
                  [&](const std::filesystem::path& mod) { return mod.parent_path() != mod_list_.folder(); });
    return mod_names(chosen);
}

void DiskContent::switch_to(Mods mods) {
    const GameData::Extent extent = watcher_ ? GameData::Extent::whole : GameData::Extent::as_needed;
    use(as_user_error([&] { return GameData{std::move(mods), extent, on_progress_}; }));
}

void DiskContent::use(GameData data) {
    switch_job_.reset();
    data_ = std::move(data);
    data_.report_to(on_progress_);
    warnings_told_ = 0;
    stages_with_walls_.clear();
    note_loaded();
    if (watcher_) watch();
}

std::string DiskContent::mods_folder() const {
    return mod_list_.folder() ? to_utf8(*mod_list_.folder()) : "";
}

std::vector<StageId> DiskContent::mod_stages() const {
    std::vector<StageId> stages;
    for (const StageDef& stage : catalogue_->stages.all) {
        const auto is_modded = [&](load::Kind kind) {
            const load::File* file = data_.files().find(kind, stage.id);
            return file && file->from_mod;
        };
        if (is_modded(load::Kind::stage) || is_modded(load::Kind::walls))
            stages.push_back(catalogue_->stages.find(stage.id));
    }
    return stages;
}

void DiskContent::watch() {
    finish_loading();
    Mods folders = data_.mods();
    folders.push_back(game_assets());
    notifier_ = std::make_unique<platform::DirectoryNotifier>(std::move(folders));
    watcher_.emplace(game_assets(), data_.mods());
}

DiskContent::News DiskContent::poll(load::Watcher::Time now) {
    if (switch_job_ && switch_job_->is_done()) finish_switch();
    if (!switch_job_ && definitions_job_ && definitions_job_->is_done()) finish_loading();
    start_background_load();
    shelf_.poll();
    if (!watcher_) return News::none;
    const std::vector<load::Change> changes = watcher_->poll(now, notifier_->changed());
    if (changes.empty()) return News::none;
    last_reload_ = load::describe_reload(changes);
    for (const load::Change& change : changes) definitions_saved_ |= load::affects_play(change.kind);
    try {
        data_.reload(load::WantedWalls::of(stages_with_walls_));
    } catch (const BadInput& fault) {
        fault_ = fault.what();
        print_message("{}\n", fault_);
        return News::art_or_fault;
    }
    note_loaded();
    return std::exchange(definitions_saved_, false) ? News::definitions : News::art_or_fault;
}

}  // namespace starwake::app
