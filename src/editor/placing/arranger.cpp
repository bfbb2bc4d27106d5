#include "arranger.hpp"

#include "parts.hpp"
#include "strip_pieces.hpp"

namespace starwake::editor::placing {
namespace {

/// Moves each warning that ends as a wave came, so that it ends as the wave now comes.
void take_warnings_along(Arranger& arranger, const Value& old_wave, const Value& wave) {
    EditorState& state = arranger.state;
    const Ticks came = ticks_in(Ground{state}.unpinned(old_wave), "at");
    const Ticks comes = ticks_in(Ground{state}.unpinned(wave), "at");
    for (PieceId id{Sort::notice}; const Value* notice = state.document.get(state.stage_file(), id.path());
         ++id.index) {
        const Ticks length = ticks_in(*notice, "seconds");
        const Value* style = notice->child("style");
        if (comes != came && style != nullptr && style->text() == "warning" &&
            ticks_in(*notice, "at") + length == came && !arranger.is_selected(id))
            state.document.set(state.stage_file(), id.path() / "at",
                               seconds_value(std::max(0, comes - length)));
    }
}

}  // namespace

bool Arranger::is_on_show() const {
    return state.stage() != nullptr && bench.centre_tab == Workbench::stage_tab;
}

std::vector<PieceId> Arranger::selected() const {
    std::vector<PieceId> ids;
    const FileId file = state.stage_file();
    for (const Item& item : state.selection) {
        const std::optional<PieceId> id = item.file == file ? piece_at(item.path) : std::nullopt;
        if (id && state.document.get(file, id->path()) != nullptr) ids.push_back(*id);
    }
    std::ranges::sort(ids);
    ids.erase(std::unique(ids.begin(), ids.end()), ids.end());
    return ids;
}

bool Arranger::is_selected(PieceId id) const {
    return std::ranges::binary_search(selected(), id);
}

const Piece* Arranger::sole() {
    const std::vector<PieceId> ids = selected();
    return ids.size() == 1 ? chart.find(ids.front()) : nullptr;
}

void Arranger::select(const std::vector<PieceId>& ids) {
    state.selection.clear();
    for (const PieceId id : ids) state.selection.push_back({state.stage_file(), id.path()});
    state.document.seal();
}

void Arranger::pick(PieceId id, bool adds) {
    std::vector<PieceId> ids = selected();
    if (!adds) return is_selected(id) ? void() : select({id});
    if (std::erase(ids, id) == 0) ids.push_back(id);
    select(ids);
}

void Arranger::take_tool() const {
    if (bench.tool().info().name != place_tool) bench.choose_tool(select_tool);
}

void Arranger::change(std::string label, const std::function<Value(Sort, Value)>& changed,
                      std::string merge_key) {
    const FileId file = state.stage_file();
    const auto edits = [&] {
        for (const PieceId id : selected()) {
            const Value old = *state.document.get(file, id.path()), piece = changed(id.sort, old);
            state.document.set(file, id.path(), piece);
            if (holds_the_clock(piece)) take_warnings_along(*this, old, piece);
        }
    };
    state.edit(std::move(label), edits, std::move(merge_key));
}

void Arranger::change_waves(std::string label, const std::function<void(Value&)>& edit,
                            std::string merge_key) {
    const auto changed = [&](Sort sort, Value piece) {
        if (sort == Sort::wave) edit(piece);
        return piece;
    };
    change(std::move(label), changed, std::move(merge_key));
}

void Arranger::move(Shift shift, std::string merge_key) {
    const auto shifted = [&](Sort sort, Value piece) {
        return Ground{state}.shifted(sort, std::move(piece), shift);
    };
    change("Move", shifted, std::move(merge_key));
}

bool Arranger::add(std::string label, const std::vector<NewPiece>& pieces) {
    return state.edit(std::move(label), [&] {
        std::vector<PieceId> ids;
        ids.reserve(pieces.size());
        for (const NewPiece& piece : pieces)
            ids.push_back({piece.sort, state.document.append(state.stage_file(), PieceId{piece.sort}.list(),
                                                             piece.value)});
        for (const NewPiece& piece : pieces) {
            const Value needed = variables_needed(piece.value, state);
            for (std::size_t i = 0; i < needed.keys().size(); ++i)
                state.document.set(state.stage_file(), {"variables", needed.keys()[i]}, needed.items()[i]);
        }
        select(ids);
    });
}

void Arranger::remove(std::string label) {
    state.edit(std::move(label), [&] {
        const std::vector<PieceId> ids = selected();
        for (auto id = ids.rbegin(); id != ids.rend(); ++id)
            state.document.erase(state.stage_file(), id->path());
        state.selection.clear();
    });
}

void Arranger::place_stamp(StageView view, Point at) {
    if (!stamp) return state.say("Choose something in the Place panel first.");
    const std::optional<Ticks> now =
        view == StageView::preview ? std::optional{state.playhead.clock} : std::nullopt;
    std::vector<NewPiece> pieces;
    if (!state.attempt([&] { pieces = pieces_from(*stamp, state, snaps() ? snapped(at, grid) : at, now); }))
        return;
    if (add("Place " + stamp->name, pieces)) state.selection.resize(1);
}

void Arranger::set_length(Ticks ticks) {
    const Value seconds = seconds_value(std::clamp(ticks, ticks_per_second, latest_time));
    state.edit(
        "Change the length", [&] { state.document.set(state.stage_file(), {"seconds"}, seconds); }, "length");
}

Point Arranger::dragged_by(const Piece& piece) const {
    if (!dragged || (piece.id.sort == Sort::trigger && piece.dim)) return {};
    const StageDef& stage = *state.stage();
    return dragged->by + Point{0, field_top(stage, std::max(0, piece.first + dragged->later)) -
                                      field_top(stage, piece.first)};
}

Ticks Arranger::dragged_later(const Piece& piece) const {
    if (!dragged) return 0;
    if (dragged->in_field || dragged->by.y == 0) return std::max(dragged->later, -piece.first);
    const StageDef& stage = *state.stage();
    return clock_at(stage, field_top(stage, piece.first) + dragged->by.y, piece.first) - piece.first;
}

bool holds_the_clock(const Value& piece) {
    const Value* hold = piece.child("hold");
    return piece.child("monster") != nullptr && hold != nullptr && *hold == Value{true};
}

bool snaps() {
    return !ImGui::GetIO().KeyCtrl && !ImGui::GetIO().KeyAlt;
}

gfx::Colour colour_of(const Piece& piece) {
    if (piece.monster && piece.monster->is_boss()) return theme::hostile;
    if (piece.rides()) return theme::pickup;
    constexpr std::array colours{theme::accent, theme::muted, theme::gold, theme::laser, theme::fire};
    return colours.at(static_cast<std::size_t>(piece.id.sort));
}

}  // namespace starwake::editor::placing

namespace starwake::editor {

void add_placing(Workbench& bench) {
    const auto arranger = std::make_shared<placing::Arranger>(bench);
    bench.updates.emplace_back([arranger](const ui::FrameInput&) {
        arranger->chart.follow_loads();
        arranger->pictures.forget_if_crowded();
        return false;
    });
    bench.overlays.emplace_back([arranger](const gfx::Canvas& stage, StageView view) {
        placing::draw_pieces(stage, view, *arranger);
    });
    placing::add_arrange_tools(*arranger);
    placing::add_path_tool(*arranger);
    placing::add_arrange_commands(*arranger);
    placing::add_palette(*arranger);
    placing::add_piece_lanes(*arranger);
}

}  // namespace starwake::editor
