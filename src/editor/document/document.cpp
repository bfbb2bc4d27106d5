#include <starwake/editor/document.hpp>

#include <fmt/format.h>

#include <starwake/base/failure.hpp>
#include <starwake/load/file_names.hpp>

#include "state.hpp"

namespace starwake::editor {
namespace {

/// Returns a label such as "Change speed", by the last key of the path.
std::string edit_label(std::string_view verb, const KeyPath& path) {
    const auto key =
        std::find_if(path.rbegin(), path.rend(), [](const PathStep& step) { return step.is_key(); });
    return fmt::format("{} {}", verb, key == path.rend() ? "the file" : key->key());
}

}  // namespace

Document::Document(const std::filesystem::path& game, const std::filesystem::path& mod, Host host) {
    try {
        state_ = std::make_unique<State>(game, mod, std::move(host));
    } catch (const Failure& failure) {
        throw UserError{fmt::format("The editor cannot start: {}.", failure.what())};
    }
    recover();
}

Document::~Document() {
    state_->journal.update();
}

/// If two editors left the same file, the older one's stays in its journal for a later opening.
void Document::recover() {
    document::ModStore& store = state_->store;
    std::vector<std::filesystem::path> taken;
    document::as_step(*this, "Recover unsaved work", [&] {
        for (auto& [path, record] : state_->journal.abandoned()) {
            if (store.is_unsaved(record.file)) continue;
            document::Contents& contents = record.contents;
            if (contents.bytes) contents = store.contents_of(record.file, contents.name, contents.bytes);
            state_->history.put(record.file, contents);
            store.set_conflict(
                record.file,
                record.conflict || !document::same_bytes(record.base, store.disk_bytes(record.file)));
            if (store.is_unsaved(record.file)) state_->recovered.push_back(record.file);
            taken.push_back(path);
        }
    });
    state_->journal.adopt(taken);
}

const std::filesystem::path& Document::folder() const {
    return state_->store.root();
}

const load::Files& Document::files() const {
    return state_->store.files();
}

const load::Diagnostics& Document::listing_faults() const {
    return state_->store.listing_faults();
}

std::optional<FileId> Document::file_labelled(std::string_view label) const {
    for (const load::Kind kind : load::all_kinds) {
        for (const auto& [id, file] : files().all(kind)) {
            if (file.label == label) return FileId{kind, id};
        }
    }
    return std::nullopt;
}

bool Document::exists(const FileId& file) const {
    return files().find(file.kind, file.id) != nullptr;
}

bool Document::is_in_mod(const FileId& file) const {
    return exists(file) && files().find(file.kind, file.id)->from_mod;
}

bool Document::is_in_game(const FileId& file) const {
    return state_->store.game_files().find(file.kind, file.id) != nullptr;
}

const TomlText* Document::text(const FileId& file) const {
    if (!load::is_definition(file.kind) || !exists(file)) return nullptr;
    try {
        return state_->store.text(file).get();
    } catch (const UserError&) {
        return nullptr;  // Loading tells of a file that cannot be read.
    }
}

const Value* Document::get(const FileId& file, const KeyPath& path) const {
    const TomlText* found = text(file);
    return found != nullptr && !found->fault() ? found->get(path) : nullptr;
}

std::uint64_t Document::revision() const {
    return state_->store.revision();
}

std::uint64_t Document::revision(const FileId& file) const {
    return state_->store.revision(file);
}

void Document::edit_text(const FileId& file, std::string label, const std::function<void(TomlText&)>& edit) {
    document::ModStore& store = state_->store;
    const document::Contents before = store.in_effect(file);
    if (load::lowercase(document::extension_of(before.name)) != ".toml")
        throw UserError{fmt::format("{} is not TOML, so its values cannot be edited here.", before.name)};
    std::unique_ptr<TomlText>& text = store.text(file);
    edit(*text);
    if (text->text() == *before.bytes) return;
    document::Contents after{before.name, document::share(text->text())};
    document::as_step(*this, std::move(label),
                      [&] { state_->history.put(file, std::move(after), std::move(text)); });
}

void Document::set(const FileId& file, const KeyPath& path, const Value& value) {
    edit_text(file, edit_label("Change", path), [&](TomlText& text) { text.set(path, value); });
}

void Document::erase(const FileId& file, const KeyPath& path) {
    edit_text(file, edit_label("Remove", path), [&](TomlText& text) { text.erase(path); });
}

void Document::insert(const FileId& file, const KeyPath& list, std::size_t index, const Value& value) {
    edit_text(file, edit_label("Add", list), [&](TomlText& text) { text.insert(list, index, value); });
}

std::size_t Document::append(const FileId& file, const KeyPath& list, const Value& value) {
    const Value* old = get(file, list);
    std::size_t index = 0;
    if (old != nullptr) index = old->is_list() ? old->items().size() : 1;
    insert(file, list, index, value);
    return index;
}

void Document::duplicate(const FileId& file, const KeyPath& item) {
    edit_text(file, edit_label("Duplicate", item), [&](TomlText& text) { text.duplicate(item); });
}

void Document::move(const FileId& file, const KeyPath& item, std::size_t to) {
    edit_text(file, edit_label("Move", item), [&](TomlText& text) { text.move(item, to); });
}

void Document::set_text(const FileId& file, std::string text) {
    const load::File* old = files().find(file.kind, file.id);
    const std::string name = old != nullptr ? old->name : document::name_for(file, ".toml");
    if (!load::is_definition(file.kind) || (old == nullptr && !document::is_name_of(file, name)))
        throw UserError{fmt::format("A definition cannot be called {}.", name)};
    if (const std::uintmax_t largest = load::facts_of(file.kind).largest; text.size() > largest)
        throw UserError{fmt::format("{} would be over the limit of {} bytes.", name, largest)};
    if (old != nullptr && *state_->store.in_effect(file).bytes == text) return;
    document::as_step(*this, "Change " + name, [&] {
        state_->history.put(file, {name, document::share(std::move(text))});
    });
}

void Document::begin(std::string label, std::string merge_key) {
    state_->history.begin(std::move(label), std::move(merge_key));
}

void Document::end() {
    state_->history.end();
    if (is_in_step()) return;
    state_->journal.update();
    if (state_->is_poll_due) poll();
}

void Document::cancel() {
    rewind();
    end();
}

void Document::rewind() {
    state_->history.rewind();
}

bool Document::is_in_step() const {
    return state_->history.is_in_step();
}

void Document::seal() {
    state_->history.seal();
}

const std::string* Document::undo_label() const {
    return state_->history.undo_label();
}

const std::string* Document::redo_label() const {
    return state_->history.redo_label();
}

std::vector<FileId> Document::undo() {
    std::vector<FileId> changed = state_->history.undo();
    state_->journal.update();
    return changed;
}

std::vector<FileId> Document::redo() {
    std::vector<FileId> changed = state_->history.redo();
    state_->journal.update();
    return changed;
}

bool Document::has_unsaved() const {
    return !state_->store.unsaved().empty();
}

bool Document::is_unsaved(const FileId& file) const {
    return state_->store.is_unsaved(file);
}

void Document::save() {
    if (!has_unsaved()) return;
    seal();
    const std::string faults = state_->store.save();
    state_->journal.update();
    state_->journal.wait();
    if (!faults.empty()) throw UserError{faults};
}

void Document::discard() {
    document::ModStore& store = state_->store;
    document::as_step(*this, "Discard unsaved changes", [&] {
        for (const FileId& file : std::set{store.unsaved()}) state_->history.put(file, store.saved(file));
    });
}

std::vector<FileId> Document::poll() {
    state_->is_poll_due = is_in_step();
    if (state_->is_poll_due) return {};
    document::ModStore& store = state_->store;
    document::ModStore::Relisting found = store.relist();
    document::as_step(*this, "Take up changes made outside", [&] {
        for (const FileId& file : found.to_take_up) state_->history.put(file, store.saved(file));
    });
    return std::move(found.changed);
}

std::vector<FileId> Document::conflicts() const {
    return {state_->store.conflicts().begin(), state_->store.conflicts().end()};
}

void Document::resolve(const FileId& file, Keep keep) {
    document::ModStore& store = state_->store;
    if (!store.conflicts().contains(file)) return;
    document::as_step(*this, "Take the file on the disk", [&] {
        if (keep == Keep::theirs) state_->history.put(file, store.saved(file));
        store.set_conflict(file, false);
    });
}

const std::vector<FileId>& Document::recovered() const {
    return state_->recovered;
}

std::string Document::journal_fault() const {
    return state_->journal.fault();
}

}  // namespace starwake::editor
