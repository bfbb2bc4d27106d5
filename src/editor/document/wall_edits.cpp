// These are the parts of a Document that work on wall images.

#include <fmt/format.h>

#include <starwake/load/file_names.hpp>

#include "state.hpp"

namespace starwake::editor {
namespace {

FileId required_walls(const Document& document, const FileId& owner) {
    if (std::optional<FileId> file = document.walls_file(owner)) return std::move(*file);
    throw UserError{fmt::format("\"{}\" has no wall image yet.", owner.id)};
}

/// Moves the waves that are placed by `map` down by so many of the image's pixels.
void shift_map_points(Document& document, const FileId& stage, int rows) {
    const Value* found = document.get(stage, {"wave"});
    if (found == nullptr) return;
    const bool is_lone = !found->is_list();
    const std::vector<Value> waves = is_lone ? std::vector{*found} : found->items();
    for (std::size_t i = 0; i < waves.size(); ++i) {
        const Value* y = waves[i].find({"map", 1});
        if (y == nullptr || !y->is_number()) continue;
        if (y->number() + rows < 0) {
            throw UserError{fmt::format(
                "Wave {} of \"{}\" is on the rows that would go. Move or remove it first.", i + 1, stage.id)};
        }
        document.set(stage, is_lone ? KeyPath{"wave", "map", 1} : KeyPath{"wave", i, "map", 1},
                     y->number() + rows);
    }
}

}  // namespace

std::optional<FileId> Document::walls_file(const FileId& owner) const {
    const bool is_stage = owner.kind == load::Kind::stage;
    const Value* named = get(owner, {"walls"});
    if (!exists(owner) || (!is_stage && (owner.kind != load::Kind::monster || named == nullptr)))
        return std::nullopt;
    FileId file{load::Kind::walls, named != nullptr ? load::wall_image_id(named->text()) : owner.id};
    if (!is_stage) file.id.insert(0, load::carried_prefix);
    return exists(file) && load::is_carried_image(file.id) != is_stage ? std::optional{file} : std::nullopt;
}

std::vector<FileId> Document::users_of_walls(const FileId& image) const {
    const load::Kind kind = load::is_carried_image(image.id) ? load::Kind::monster : load::Kind::stage;
    std::vector<FileId> users;
    for (const auto& [id, file] : files().all(kind)) {
        if (walls_file({kind, id}) == image) users.push_back({kind, id});
    }
    return users;
}

const WallImage* Document::walls(const FileId& owner) const {
    const std::optional<FileId> file = walls_file(owner);
    try {
        return file ? &state_->store.walls(*file) : nullptr;
    } catch (const UserError&) {
        return nullptr;  // Loading tells of the fault, as does any try at painting.
    }
}

/// Makes the owner name this image, unless it is a stage that finds it by its own ID.
void Document::give_own_walls(const FileId& owner, const FileId& image) {
    if (walls_file(owner) != image) set(owner, {"walls"}, load::bare_name(image.id));
}

void Document::create_walls(const FileId& owner, int width, int height) {
    const bool is_stage = owner.kind == load::Kind::stage;
    if (!exists(owner) || (!is_stage && owner.kind != load::Kind::monster))
        throw UserError{"Only a stage or a monster can have walls."};
    if (walls_file(owner)) throw UserError{fmt::format("\"{}\" has a wall image already.", owner.id)};
    const FileId file = unused_id(load::Kind::walls, owner.id, is_stage ? "" : load::carried_prefix);
    const auto image = std::make_shared<const WallImage>(width, height, document::use_of(file));
    document::as_step(*this, "Add walls", [&] {
        state_->history.put(file, {.name = document::name_for(file, ".png"), .painted = image});
        give_own_walls(owner, file);
    });
}

/// `edit` returns whether it changed anything.
void Document::edit_walls(const FileId& file, const std::function<bool(WallImage&)>& edit) {
    WallImage image = state_->store.walls(file);
    if (!edit(image)) return;
    std::string name = files().find(file.kind, file.id)->name;
    if (load::lowercase(document::extension_of(name)) != ".png")
        name = std::string{load::without_extension(name)} + ".png";
    state_->history.put(file, {.name = name, .painted = std::make_shared<const WallImage>(std::move(image))});
}

PixelRect Document::paint(const FileId& owner, const Stroke& stroke) {
    const FileId file = required_walls(*this, owner);
    PixelRect changed;
    document::as_step(*this, stroke.wall == Wall::none ? "Erase walls" : "Paint walls", [&] {
        edit_walls(file, [&](WallImage& image) {
            changed = image.paint(stroke);
            return !changed.empty();
        });
        if (changed.empty()) return;
        if (!is_in_mod(owner)) state_->history.put(owner, state_->store.in_effect(owner));
        if (stroke.wall == Wall::soft && owner.kind == load::Kind::stage) set(owner, {"soft_rock"}, true);
    });
    return changed;
}

void Document::resize_walls(const FileId& owner, int height) {
    const FileId file = required_walls(*this, owner);
    const int added = height - state_->store.walls(file).height();
    if (added == 0) return;
    document::as_step(*this, "Resize walls", [&] {
        edit_walls(file, [&](WallImage& image) {
            image.resize(height);
            return true;
        });
        for (const FileId& user : users_of_walls(file)) shift_map_points(*this, user, added);
    });
}

}  // namespace starwake::editor
