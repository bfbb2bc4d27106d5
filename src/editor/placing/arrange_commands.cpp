// The commands that act on the selection.

#include <fmt/format.h>

#include "arranger.hpp"

namespace starwake::editor::placing {
namespace {

/// Copies are timed and not pinned to the map, so that they can go to another stage.
struct Copies {
    std::vector<NewPiece> pieces;
    std::vector<bool> were_pinned;
};

Copies copy_selection(const Arranger& arranger) {
    const EditorState& state = arranger.state;
    Copies copies;
    for (const PieceId id : arranger.selected()) {
        const Value& value = *state.document.get(state.stage_file(), id.path());
        copies.pieces.push_back({id.sort, Ground{state}.unpinned(value)});
        copies.were_pinned.push_back(value.child("map") != nullptr);
    }
    return copies;
}

void add_copies(Arranger& arranger, std::string label, Copies copies, Shift shift) {
    const Ground ground{arranger.state};
    for (std::size_t i = 0; i < copies.pieces.size(); ++i) {
        auto& [sort, value] = copies.pieces[i];
        value = ground.shifted(sort, std::move(value), shift);
        if (copies.were_pinned[i]) value = ground.pinned(std::move(value));
    }
    if (arranger.add(std::move(label), copies.pieces)) arranger.take_tool();
}

/// The earliest copy goes to this point of the strip, or without one to the playhead.
void paste(Arranger& arranger, const Copies& copies, std::optional<Point> at) {
    const auto time_of = [](const NewPiece& piece) { return ticks_in(piece.value, "at"); };
    const NewPiece& first = *std::ranges::min_element(copies.pieces, {}, time_of);
    const Shift shift =
        at ? Shift{snapped(*at, grid) - Ground{arranger.state}.place_of(first.sort, first.value)}
           : Shift{.later = arranger.state.playhead.clock - time_of(first)};
    add_copies(arranger, "Paste", copies, shift);
}

/// Returns the point of the strip that the pointer is on, or that the context menu is about.
std::optional<Point> pointed_place(const Arranger& arranger) {
    const std::optional<StagePointer>& pointer = arranger.bench.pointer;
    if (arranger.menu_about) return arranger.menu_about;
    return pointer && pointer->view == StageView::strip ? std::optional{pointer->at} : std::nullopt;
}

struct SelectionCommands {
    Arranger& arranger;

    /// The command ends any gesture first, and is enabled while a piece is selected and the stage is on show.
    void add(Command command) const {
        command.run = [&bench = arranger.bench, run = command.run] {
            bench.cancel_gesture();
            run();
        };
        if (!command.enabled)
            command.enabled = [&owner = arranger] { return owner.is_on_show() && !owner.selected().empty(); };
        arranger.bench.commands.add(std::move(command));
    }
};

void add_clipboard_commands(Arranger& arranger) {
    const SelectionCommands commands{arranger};
    const auto held = std::make_shared<Copies>();
    const auto copy = [&arranger, held] {
        *held = copy_selection(arranger);
        arranger.state.say(
            fmt::format("Copied {}. Ctrl+V pastes at the pointer, or at the playhead.", held->pieces.size()));
    };
    const auto cut = [&arranger, held] {
        *held = copy_selection(arranger);
        arranger.remove("Cut");
    };
    const auto select_all = [&arranger] {
        std::vector<PieceId> ids;
        for (const Piece& piece : arranger.chart.pieces()) ids.push_back(piece.id);
        arranger.select(ids);
        arranger.take_tool();
    };
    commands.add({.menu = "Edit", .name = "Cut", .keys = {"Ctrl+X"}, .run = cut, .starts_group = true});
    commands.add({"Edit", "Copy", {"Ctrl+C"}, copy});
    commands.add({"Edit",
                  "Paste",
                  {"Ctrl+V"},
                  [&arranger, held] { paste(arranger, *held, pointed_place(arranger)); },
                  [&arranger, held] { return arranger.is_on_show() && !held->pieces.empty(); }});
    commands.add({"Edit", "Duplicate", {"Ctrl+D"}, [&arranger] {
                      add_copies(arranger, "Duplicate", copy_selection(arranger),
                                 {.later = ticks_per_second});
                  }});
    commands.add({"Edit", "Delete", {"Delete", "Backspace"}, [&arranger] { arranger.remove("Delete"); }});
    commands.add(
        {"Edit", "Select all", {"Ctrl+A"}, select_all, [&arranger] { return arranger.is_on_show(); }});
}

void add_nudges(Arranger& arranger) {
    constexpr std::pair<const char*, Point> arrows[] = {
        {"Left", {-1, 0}}, {"Right", {1, 0}}, {"Up", {0, -1}}, {"Down", {0, 1}}};
    for (const auto& [key, way] : arrows) {
        const auto nudge = [&arranger, towards = way] {
            const bool fine = key_pressed() != nullptr && key_pressed()->shift;
            // The finest step along the stage is a tick.
            arranger.move(
                fine ? Shift{{towards.x, 0}, -static_cast<Ticks>(towards.y)} : Shift{towards * grid},
                "nudge");
        };
        SelectionCommands{arranger}.add({.menu = "Arrange",
                                         .name = "Nudge " + load::lowercase(key),
                                         .keys = {key, std::string{"Shift+"} + key},
                                         .run = nudge,
                                         .starts_group = way.x < 0,
                                         .repeats = true});
    }
}

}  // namespace

void add_arrange_commands(Arranger& arranger) {
    add_clipboard_commands(arranger);
    const SelectionCommands commands{arranger};
    const auto mirror = [&arranger] {
        arranger.change("Mirror", [&](Sort sort, Value piece) {
            return Ground{arranger.state}.mirrored(sort, std::move(piece));
        });
    };
    const auto has_twins = [&arranger] {
        const std::vector<PieceId> ids = arranger.selected();
        const EditorState& state = arranger.state;
        return !ids.empty() &&
               flag_in(*state.document.get(state.stage_file(), ids.front().path()), "both_sides");
    };
    const auto twin = [&arranger, has_twins] {
        arranger.change_waves(
            "Both sides", [on = !has_twins()](Value& wave) { set_unless(wave, "both_sides", on, false); });
    };
    commands.add({"Arrange", "Flip left to right", {"H"}, mirror});
    commands.add(
        {.menu = "Arrange", .name = "Both sides", .keys = {"Shift+H"}, .run = twin, .checked = has_twins});
    commands.add({"Arrange", "Use the monster's own path", {}, [&arranger] {
                      arranger.change_waves("Use the monster's own path",
                                            [](Value& wave) { set_movement(wave, {}); });
                  }});
    add_nudges(arranger);
}

}  // namespace starwake::editor::placing
