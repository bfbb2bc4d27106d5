#include <starwake/editor/editor_state.hpp>

#include <starwake/base/folders.hpp>

#include <fmt/format.h>

namespace starwake::editor {
namespace {

std::string name_of_folder(const std::filesystem::path& path) {
    std::error_code ignored;
    const std::filesystem::path folder = std::filesystem::absolute(path, ignored).lexically_normal();
    return to_utf8((folder.has_filename() ? folder : folder.parent_path()).filename());
}

/// Gives a mod with no files its first stage. That is done with a document of its own, so it cannot be
/// undone.
const std::filesystem::path& made_if_new(const Environment& environment, const std::filesystem::path& mod,
                                         const std::optional<std::string>& stage) {
    constexpr std::size_t most_entries = 1000;
    std::error_code missing;
    const auto is_visible = [](const FolderEntry& entry) { return !entry.name.starts_with('.'); };
    if (std::ranges::any_of(list_folder(mod, most_entries, missing), is_visible)) return mod;
    Document document{environment.game, mod, environment.host};
    if (document.has_unsaved()) return mod;
    environment.furnish(mod);
    if (!stage || !document.exists({load::Kind::stage, load::lowercase(*stage)}))
        document.create(Starter::stage, stage.value_or(name_of_folder(mod)));
    document.save();
    return mod;
}

bool have_same_art(const load::Files& a, const load::Files& b) {
    const auto same = [](const load::FilesById& one, const load::FilesById& other) {
        return std::ranges::equal(one, other, [](const auto& x, const auto& y) {
            return x.first == y.first && x.second.version == y.second.version;
        });
    };
    return same(a.sheet_data(), b.sheet_data()) && std::ranges::all_of(load::all_kinds, [&](load::Kind kind) {
               return load::affects_play(kind) || same(a.all(kind), b.all(kind));
           });
}

}  // namespace

EditorState::EditorState(ui::UiContext& shared, Environment surroundings, const std::filesystem::path& mod,
                         const std::optional<std::string>& stage)
    : context{shared},
      environment{std::move(surroundings)},
      document{environment.game, made_if_new(environment, mod, stage), environment.host},
      live{environment.host.decode_image},
      folder_changed_{environment.watch(mod)},
      watcher_{environment.game, {mod}} {
    run.stage = stage ? load::lowercase(*stage) : first_stage();
    if (stage && !document.exists(stage_file())) run.stage = id_from(*stage);
    if (stage && !document.exists(stage_file())) {
        std::vector<std::string> ids;
        for (const auto& [id, file] : document.files().all(load::Kind::stage)) ids.push_back(id);
        throw UserError{fmt::format("there is no stage \"{}\"{}", *stage, load::did_you_mean(*stage, ids))};
    }
    update();
}

std::string EditorState::first_stage() const {
    const load::FilesById& stages = document.files().all(load::Kind::stage);
    auto first = std::ranges::find_if(stages, [](const auto& entry) { return entry.second.from_mod; });
    if (first == stages.end()) first = stages.find("stage1");
    return first != stages.end() ? first->first : stages.empty() ? "" : stages.begin()->first;
}

std::string EditorState::mod_name() const {
    return name_of_folder(document.folder());
}

const Content* EditorState::content() const {
    return live.loaded() && live.stage() == run.stage ? live.loaded()->content.get() : nullptr;
}

const StageDef* EditorState::stage() const {
    const StageId id = content() ? content()->stages.find(run.stage) : StageId{};
    return id ? &content()->stages[id] : nullptr;
}

const Content* EditorState::catalogue() const {
    return live.catalogue() ? live.catalogue() : content();
}

const std::shared_ptr<const WallMask>& EditorState::walls() {
    if (std::exchange(walls_revision_, document.revision()) == document.revision()) return walls_;
    const TomlText* text = document.text(stage_file());
    if (text && text->fault()) return walls_;
    const WallImage* image = document.walls(stage_file());
    if (!image) return walls_ = nullptr;
    const Value* soft = document.get(stage_file(), {"soft_rock"});
    const bool frees_green = !(soft && soft->boolean()) && image->mask().pixels(Solid::soft).count() > 0;
    return walls_ =
               std::make_shared<const WallMask>(frees_green ? image->mask().without_soft() : image->mask());
}

bool EditorState::attempt(const std::function<void()>& work) {
    try {
        work();
        return true;
    } catch (const UserError& error) {
        complain(error.what());
        return false;
    }
}

bool EditorState::edit(std::string label, const std::function<void()>& edits, std::string merge_key) {
    message = {};
    document.begin(std::move(label), std::move(merge_key));
    const bool done = attempt(edits);
    done ? document.end() : document.cancel();
    return done;
}

void EditorState::choose_stage(const std::string& id) {
    if (std::exchange(run.stage, id) == id) return;
    playhead = {};
    playing = false;
    selection.clear();
    trail.reset();
    walls_ = nullptr;
    walls_revision_.reset();
}

void EditorState::add_stage(std::string_view name) {
    edit("New stage", [&] { choose_stage(document.create(Starter::stage, name).id); });
}

StageTimes EditorState::times() const {
    return live.times().ticks > 0 ? live.times() : StageTimes{.ticks = stage() ? length_of(*stage()) : 0};
}

void EditorState::seek(Moment moment) {
    playhead = moment;
    seek_by(0);
}

void EditorState::seek_by(Ticks ticks) {
    const StageTimes now = times();
    playhead = now.moment_at(std::clamp(now.tick_of(playhead) + ticks, 0, now.ticks));
    playing = false;
}

bool EditorState::is_load_due() const {
    return !loading_paused && asked_ != std::pair{document.revision(), run};
}

bool EditorState::follow_disk() {
    if (watcher_.poll(environment.now(), folder_changed_()).empty()) return false;
    const std::vector<FileId> changed = document.poll();
    if (!changed.empty())
        say(fmt::format("Took up changes from outside to {}.",
                        changed.size() == 1 ? changed[0].id : fmt::format("{} files", changed.size())));
    asked_.reset();
    return true;
}

void EditorState::follow_art() {
    if (art_ && have_same_art(*art_, document.files())) return;
    auto files = std::make_shared<const load::Files>(document.files());
    environment.use_art(files);
    art_ = std::move(files);
}

bool EditorState::update() {
    bool changed = true;
    attempt([&] {
        const bool from_disk = follow_disk();
        if (!document.exists(stage_file())) choose_stage(first_stage());
        if (is_load_due()) {
            asked_ = {document.revision(), run};
            live.start(document, run, playhead);
            if (open && !document.exists(*open)) open.reset();
            std::erase_if(selection,
                          [this](const Item& item) { return !document.get(item.file, item.path); });
        }
        const bool loaded = live.poll();
        if (loaded || from_disk || !art_) follow_art();
        changed = loaded || from_disk;
    });
    return changed;
}

}  // namespace starwake::editor
