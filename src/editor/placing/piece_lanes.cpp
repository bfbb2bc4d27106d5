// The timeline's lanes of waves and of events.

#include <fmt/format.h>

#include "arranger.hpp"
#include "formations.hpp"

namespace starwake::editor::placing {
namespace {

/// A lane with more bars than this in view has no room for pictures.
constexpr std::size_t most_pictured_bars = 80;
/// Times snap to tenths of a second.
constexpr float time_grid = ticks_per_second / 10.0f;

struct Bar {
    PieceId id;
    gfx::Rect box;
    gfx::Colour colour;
    Figure monster;
    std::string words;
    float repeats_until = 0;  ///< A line goes on to this x.
    bool selected = false, stretches = false;
};

class PieceLane {
public:
    PieceLane(Arranger& arranger, bool of_waves)
        : arranger_{arranger}, state_{arranger.state}, of_waves_{of_waves} {}

    void show(const TimeAxis& axis, gfx::Rect area) {
        std::vector<Bar> bars = lay_out(axis, area);
        const Point mouse = to_point(ImGui::GetIO().MousePos);
        const auto pointed =
            std::find_if(bars.rbegin(), bars.rend(), [&](const Bar& bar) { return bar.box.contains(mouse); });
        const gfx::Rect end{axis.x_of(axis.times.moment_at(axis.times.ticks)) + 1, area.y, px(7),
                            area.height};
        const bool has_end = !of_waves_ && state_.stage()->ticks > 0 && !state_.stage()->endless;
        if (gesture_ != Gesture::none || pointed != bars.rend() || (has_end && end.contains(mouse)))
            take_pointer(axis, area, pointed != bars.rend() ? &*pointed : nullptr);
        if (has_end) fill(end.inset(px(1)), theme::muted, px(2));
        draw_here([this, bars = std::move(bars),
                   style = gui_text(theme::text, gfx::Align::left, 0.8f)](const gfx::Canvas& canvas) {
            for (const bool selected : {false, true}) {
                for (const Bar& bar : bars) {
                    if (bar.selected == selected) draw(canvas, bar, bars.size() <= most_pictured_bars, style);
                }
            }
        });
    }

private:
    enum class Gesture : std::uint8_t { none, move, stretch, end };

    static bool stretches(const Piece& piece) {
        if (piece.id.sort != Sort::wave)
            return piece.id.sort == Sort::notice || piece.id.sort == Sort::scroll;
        return number_in(*piece.written, "count") > 1 && piece.written->child("map") == nullptr;
    }

    /// Each bar goes in the first row that has room, or else in the one that is free soonest.
    std::vector<Bar> lay_out(const TimeAxis& axis, gfx::Rect area) const {
        std::vector<const Piece*> pieces;
        for (const Piece& piece : arranger_.chart.pieces()) {
            if ((piece.id.sort == Sort::wave) == of_waves_ && (of_waves_ || !piece.dim))
                pieces.push_back(&piece);
        }
        std::ranges::stable_sort(pieces, {}, &Piece::first);
        const std::vector<PieceId> selected = arranger_.selected();
        std::vector<float> ends(of_waves_ ? 3 : 2, std::numeric_limits<float>::lowest());
        const float height = std::floor((area.height - 1) / static_cast<float>(ends.size()));
        const float room =
            static_cast<float>(axis.times.ticks) * axis.pixels_per_tick * static_cast<float>(ends.size());
        const float least = 2 * height * static_cast<float>(pieces.size()) > room ? px(4) : height;
        std::vector<Bar> bars;
        for (const Piece* piece : pieces) {
            const float left = axis.x_of(piece->first),
                        width = std::max(axis.x_of(piece->last_once) - left, 0.0f) +
                                (of_waves_ || piece->last == piece->first ? least : 0);
            auto row = std::ranges::find_if(ends, [&](float end) { return end <= left; });
            if (row == ends.end()) row = std::ranges::min_element(ends);
            *row = left + width + 1;
            const bool lit = std::ranges::binary_search(selected, piece->id);
            const float moved = lit ? axis.x_of(piece->first + arranger_.dragged_later(*piece)) - left : 0;
            const gfx::Rect box{left + moved, area.y + 1 + height * static_cast<float>(row - ends.begin()),
                                std::max(width, px(3)), height - 1};
            const float reach = piece->last > piece->last_once ? axis.x_of(piece->last) + moved : box.right();
            if (reach < area.x || box.x > area.right()) continue;
            bars.push_back({piece->id, box, gfx::faded(colour_of(*piece), piece->dim ? 0.4f : 1),
                            piece->monster, box.width > 3 * height ? title_of(*piece) : "", reach, lit,
                            stretches(*piece)});
        }
        return bars;
    }

    void draw(const gfx::Canvas& canvas, const Bar& bar, bool pictured, const gfx::TextStyle& style) const {
        const gfx::Rect box = bar.box;
        if (bar.repeats_until > box.right())
            canvas.rect({box.right(), box.centre().y, bar.repeats_until - box.right(), 1},
                        gfx::faded(bar.colour, 0.5f));
        canvas.rect(box, gfx::faded(bar.colour, bar.selected ? 0.6f : 0.25f));
        canvas.rect({box.x, box.y, 1, box.height}, bar.colour);
        if (bar.selected) canvas.outline(box, 1, gfx::white);
        const bool has_picture = pictured && bar.monster && box.width >= box.height && state_.stage();
        if (has_picture)
            arranger_.pictures.draw_fitted(canvas, state_, bar.monster,
                                           gfx::Rect{box.x + 1, box.y, box.height, box.height}.inset(1));
        const float indent = has_picture ? box.height + 3 : 4;
        if (!bar.words.empty())
            canvas.text(canvas.elide(bar.words, box.width - indent - 2, style),
                        {box.x + indent, box.centre().y}, style);
    }

    /// Without a bar, the pointer is on the stage's end or in a gesture.
    void take_pointer(const TimeAxis& axis, gfx::Rect area, const Bar* bar) {
        const float x = ImGui::GetIO().MousePos.x;
        ImGui::SetCursorScreenPos({area.x, area.y});
        ImGui::InvisibleButton("bars", {area.width, area.height},
                               ImGuiButtonFlags_MouseButtonLeft | ImGuiButtonFlags_MouseButtonRight);
        const bool on_edge =
            bar == nullptr || (bar->stretches && bar->box.width > px(10) && x > bar->box.right() - px(5));
        if (gesture_ == Gesture::none && ImGui::IsItemHovered()) {
            show_pointer(on_edge ? input::PointerShape::resize_across : input::PointerShape::move);
            const Piece* piece = bar != nullptr ? arranger_.chart.find(bar->id) : nullptr;
            tooltip(piece != nullptr
                        ? fmt::format("{}, at {}", title_of(*piece), time_text(piece->first, true))
                        : "Drag to change the stage's length");
        }
        if (ImGui::IsItemActivated()) press(axis, bar, on_edge);
        if (gesture_ == Gesture::none) return;
        has_moved_ = has_moved_ || std::abs(x - from_) > px(3);
        // The end can be pulled past the window's edge, where it goes on growing.
        if (gesture_ == Gesture::end && x > area.right() - px(4)) from_ -= px(200) * ImGui::GetIO().DeltaTime;
        if (has_moved_) drag(x);
        if (ImGui::IsItemActive()) return;
        if (const std::optional<Shift> shift = std::exchange(arranger_.dragged, {})) arranger_.move(*shift);
        if (gesture_ == Gesture::move && !has_moved_ && !ImGui::GetIO().KeyShift)
            arranger_.select({held_.id});
        gesture_ = Gesture::none;
    }

    void press(const TimeAxis& axis, const Bar* bar, bool on_edge) {
        from_ = ImGui::GetIO().MousePos.x;
        axis_ = axis;
        has_moved_ = is_shifting_ = false;
        state_.document.seal();
        if (bar == nullptr) {
            held_ = {.first = state_.stage()->ticks};
            gesture_ = Gesture::end;
            return;
        }
        arranger_.take_tool();
        const Piece* piece = arranger_.chart.find(bar->id);
        if (piece == nullptr) return;
        held_ = {piece->id, piece->first, piece->last_once, number_in(*piece->written, "count", 1),
                 holds_the_clock(*piece->written)};
        const Point place = piece->spots.front().place;
        on_edge ? arranger_.select({bar->id}) : arranger_.pick(bar->id, ImGui::GetIO().KeyShift);
        const Placement& strip = state_.placements[StageView::strip];
        if (!strip.area.contains({strip.area.x, strip.to_pixels(place).y}))
            arranger_.bench.strip_focus = place.y;
        arranger_.menu_wanted = ImGui::IsMouseClicked(ImGuiMouseButton_Right);
        if (!arranger_.menu_wanted && arranger_.is_selected(bar->id))
            gesture_ = on_edge ? Gesture::stretch : Gesture::move;
    }

    /// Returns the reading of the clock that this one has been dragged to.
    Ticks dragged_to(Ticks clock, float x) const {
        // The stretch in which a wave holds the clock goes along with it.
        const Ticks moved = held_.holds
                                ? std::max(0, clock + static_cast<Ticks>((x - from_) / axis_.pixels_per_tick))
                                : axis_.moment_at(axis_.x_of(clock) + x - from_).clock;
        return snaps() ? static_cast<Ticks>(snapped(static_cast<float>(moved), time_grid)) : moved;
    }

    void drag(float x) {
        if (gesture_ == Gesture::move) {
            // Escape has taken the drag away.
            if (std::exchange(is_shifting_, true) && !arranger_.dragged) return;
            arranger_.dragged = Shift{.later = dragged_to(held_.first, x) - held_.first};
        } else if (gesture_ == Gesture::end) {
            const float ticks = static_cast<float>(held_.first) + (x - from_) / axis_.pixels_per_tick;
            arranger_.set_length(static_cast<Ticks>(snapped(ticks, snaps() ? ticks_per_second : 1)));
        } else {
            const Ticks length = std::max(0, dragged_to(held_.last, x) - held_.first);
            const auto stretched = [&](Sort sort, Value piece) {
                sort == Sort::wave
                    ? set_gap(piece, static_cast<float>(length) / ticks_per_second / (held_.count - 1))
                    : piece.set({"seconds"}, seconds_value(std::max(length, 1)));
                return piece;
            };
            arranger_.change("Stretch", stretched, "stretch");
        }
    }

    Arranger& arranger_;
    EditorState& state_;
    bool of_waves_;

    // These are as they were when the gesture began.
    struct Held {
        PieceId id;
        Ticks first = 0, last = 0;
        float count = 1;
        bool holds = false;
    } held_;
    TimeAxis axis_;
    float from_ = 0;

    Gesture gesture_ = Gesture::none;
    bool has_moved_ = false, is_shifting_ = false;
};

}  // namespace

void add_piece_lanes(Arranger& arranger) {
    for (const bool of_waves : {true, false}) {
        arranger.bench.lanes.push_back(
            {of_waves ? "Waves" : "Events", of_waves ? 53.0f : 32.0f,
             [lane = std::make_shared<PieceLane>(arranger, of_waves)](const TimeAxis& axis, gfx::Rect area) {
                 lane->show(axis, area);
             }});
    }
}

}  // namespace starwake::editor::placing
