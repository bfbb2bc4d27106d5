#pragma once

#include <starwake/view/stills.hpp>

#include "frame/workbench.hpp"

namespace starwake::editor {

/// Shows one phase of a monster large, with handles for its guns, its parts, its size and its hitbox.
class MonsterBoard {
public:
    /// `reveal` is told of the key that is taken hold of, or added.
    MonsterBoard(Workbench& bench, std::function<void(const KeyPath&)> reveal)
        : state_{bench.state}, reveal_{std::move(reveal)} {}

    /// This is the index of the phase on show.
    std::size_t phase = 0;

    /// Shows the row that chooses the phase, and adds to it.
    void show_phases(const FileId& monster);
    void show_tools(const FileId& monster);
    /// `content` is null until the monster has loaded. It must last until the frame is drawn.
    void show(const FileId& monster, const Content* content, gfx::Rect area);

private:
    struct Handle {
        enum class Sort : std::uint8_t { size, hitbox, part, gun, plain_gun };

        Sort sort = Sort::gun;
        KeyPath table;
        gfx::Point at;  ///< This is in px from the monster's centre.
        float turn = 0;
        bool mirrored = false, has_twin = false;
        std::string name;
    };

    KeyPath phase_path(const Value& root) const;
    std::vector<Handle> handles_of(const Value& root, const MonsterDef& kind) const;
    void add(const FileId& monster, const std::string& key, Value table);
    void drag(const FileId& monster, const MonsterDef& kind, gfx::Point to);
    void work_handles(const FileId& monster, const MonsterDef& kind, const Placement& view);
    void paint(const FileId& monster, const MonsterDef& kind, const Placement& view);

    EditorState& state_;
    std::function<void(const KeyPath&)> reveal_;
    std::optional<Handle> held_;
    std::optional<Wall> painting_;
    gfx::Point grip_, last_painted_;
    float zoom_ = 1;
    view::WallsStill walls_;
};

}  // namespace starwake::editor
