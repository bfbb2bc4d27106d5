#include <fmt/format.h>

#include "strip_pieces.hpp"

namespace starwake::editor::placing {
namespace {

class Palette final : public Panel {
public:
    explicit Palette(Arranger& arranger) : arranger_{arranger}, state_{arranger.state} {}

    std::string title() const override { return "Place"; }
    Place place() const override { return Place::left; }

    void show() override {
        if (!state_.stage()) return;
        if (state_.stage()->endless)
            return paragraph("An endless stage is built from its groups, so nothing is placed on it.");
        if (!state_.busy() &&
            std::exchange(revision_, state_.document.revision()) != state_.document.revision())
            restock();
        show_events();
        ImGui::SetNextItemWidth(room_left().width);
        ImGui::InputTextWithHint("##search", "Search", &search_, ImGuiInputTextFlags_AutoSelectAll);
        if (ImGui::BeginChild("shelves")) {
            bool any = false;
            for (Shelf& shelf : shelves_) any = show_shelf(shelf) || any;
            if (!any)
                paragraph(shelves_.empty() ? "The pictures come once the mod has loaded."
                                           : "Nothing has that name.");
        }
        ImGui::EndChild();
    }

    /// Draws the stamp that is being dragged from the palette.
    void draw_carried(const gfx::Canvas& stage, StageView view) const {
        if (!carrying_ || !arranger_.stamp || !ImGui::IsMouseDown(ImGuiMouseButton_Left)) return;
        const Point at = state_.placements.at(view).to_stage(to_point(ImGui::GetIO().MousePos));
        draw_stamp(stage, *arranger_.stamp, snaps() ? snapped(at, grid) : at, arranger_);
    }

private:
    void restock() {
        const std::vector<Shelf> old = std::exchange(shelves_, shelves_of(*state_.catalogue(), state_));
        for (std::size_t i = 0; i < old.size(); ++i) shelves_.at(i).open = old[i].open;
    }

    bool is_chosen(const Stamp& stamp) const {
        return arranger_.stamp && arranger_.stamp->sort == stamp.sort &&
               arranger_.stamp->name == stamp.name && arranger_.bench.tool().info().name == place_tool;
    }

    /// A press on the last widget takes up the stamp, and letting go over a view of the stage places it
    /// there.
    void offer(const Stamp& stamp) {
        tooltip(stamp.name, {}, stamp.help);
        if (ImGui::IsItemActivated()) {
            arranger_.stamp = stamp;
            arranger_.bench.choose_tool(place_tool);
            carrying_ = true;
        }
        if (!ImGui::IsItemDeactivated() || !std::exchange(carrying_, false)) return;
        const Point pixel = to_point(ImGui::GetIO().MousePos);
        for (const auto& [view, placement] : state_.placements) {
            if (!placement.area.contains(pixel)) continue;
            arranger_.place_stamp(view, placement.to_stage(pixel));
            arranger_.bench.choose_tool(select_tool);
        }
    }

    void show_events() {
        const float width = std::floor((room_left().width - px(4)) / 2);
        for (std::size_t i = 0; i < events_.size(); ++i) {
            const Stamp& stamp = events_[i];
            if (i % 2 == 1) ImGui::SameLine(0, px(4));
            ImGui::InvisibleButton(stamp.name.c_str(), {std::max(width, 1.0f), ImGui::GetFrameHeight()});
            const gfx::Rect area = item_rect();
            const gfx::Colour colour = colour_of(Piece{{stamp.sort}});
            fill(area,
                 is_chosen(stamp)         ? gfx::mix(theme::slate, colour, 0.3f)
                 : ImGui::IsItemHovered() ? theme::rule
                                          : theme::space,
                 px(3));
            fill({area.x, area.y, px(2), area.height}, colour);
            draw_here([area, name = stamp.name, style = gui_text(colour, gfx::Align::centre, 0.92f)](
                          const gfx::Canvas& canvas) { canvas.text(name, area.centre(), style); });
            offer(stamp);
        }
    }

    void show_title(Shelf& shelf) const {
        if (ImGui::InvisibleButton("title", {room_left().width, ImGui::GetFrameHeight()}))
            shelf.open = !shelf.open;
        const gfx::Rect area = item_rect();
        const gfx::Colour colour = ImGui::IsItemHovered() ? theme::text : theme::muted;
        draw_icon(shelf.open || !search_.empty() ? icons::down : icons::forward,
                  {area.x + px(5), area.centre().y}, px(13), colour);
        draw_here([area, indent = px(15), words = shelf.title,
                   style = gui_text(colour, gfx::Align::left, 0.9f)](const gfx::Canvas& canvas) {
            canvas.text(canvas.elide(words, area.width - indent, style), {area.x + indent, area.centre().y},
                        style);
        });
    }

    void draw_tile(const Stamp& stamp, gfx::Rect area) const {
        if (stamp.sort == Sort::landmark) return draw_thumbnail(stamp.name, area);
        const Content* content = state_.catalogue();
        const MonsterId id = content->monsters.find(stamp.name);
        if (!id || content->monsters[id].phases.empty()) return;
        draw_here([this, monster = Figure{content, id}, area](const gfx::Canvas& canvas) {
            if (state_.stage()) arranger_.pictures.draw_fitted(canvas, state_, monster, area);
        });
    }

    /// Shows the tile that stands for the rest of a shelf, and returns true when it is clicked.
    static bool show_more(std::size_t count, float side) {
        const bool clicked = tile_button("the rest", side, false);
        draw_here([at = item_rect().centre(), words = fmt::format("+{}", count),
                   style = gui_text(theme::accent, gfx::Align::centre)](const gfx::Canvas& canvas) {
            canvas.text(words, at, style);
        });
        tooltip("Show them all");
        return clicked;
    }

    /// Returns false if nothing on it is found.
    bool show_shelf(Shelf& shelf) {
        const std::string wanted = load::lowercase(search_);
        std::vector<const Stamp*> found;
        for (const Stamp& stamp : shelf.stamps) {
            if (wanted.empty() ||
                load::lowercase(stamp.name + " " + shelf.title + " " + stamp.help).find(wanted) !=
                    std::string::npos)
                found.push_back(&stamp);
        }
        if (found.empty()) return false;
        ImGui::PushID(shelf.title.c_str());
        show_title(shelf);
        const float gap = px(3), width = room_left().width + gap;
        const auto columns = static_cast<std::size_t>(std::max(1.0f, std::floor(width / px(50))));
        const float side = std::max(8.0f, std::floor(width / static_cast<float>(columns) - gap));
        ImGui::PushStyleVar(ImGuiStyleVar_ItemSpacing, {gap, gap});
        const std::size_t room = shelf.open || !wanted.empty() ? found.size() : shelf.folded_rows * columns;
        for (std::size_t i = 0; i < std::min(found.size(), room); ++i) {
            if (i % columns != 0) ImGui::SameLine();
            if (i + 1 == room && found.size() > room) {
                shelf.open = show_more(found.size() - i, side);
                break;
            }
            tile_button(found[i]->name, side, is_chosen(*found[i]));
            if (ImGui::IsItemVisible()) draw_tile(*found[i], item_rect().inset(px(4)));
            offer(*found[i]);
        }
        ImGui::PopStyleVar();
        ImGui::PopID();
        return true;
    }

    Arranger& arranger_;
    EditorState& state_;
    std::vector<Stamp> events_ = event_stamps();
    std::vector<Shelf> shelves_;
    std::optional<std::uint64_t> revision_;
    std::string search_;
    bool carrying_ = false;
};

}  // namespace

void add_palette(Arranger& arranger) {
    auto palette = std::make_unique<Palette>(arranger);
    arranger.bench.overlays.emplace_back(
        [&shown = *palette](const gfx::Canvas& stage, StageView view) { shown.draw_carried(stage, view); });
    arranger.bench.panels.push_back(std::move(palette));
}

}  // namespace starwake::editor::placing
