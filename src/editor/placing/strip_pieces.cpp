#include "strip_pieces.hpp"

#include <starwake/view/layout.hpp>

namespace starwake::editor::placing {
namespace {

/// No more than this many of the selected waves have their paths drawn.
constexpr std::size_t most_paths = 12;
/// Nothing reaches further than this from its place.
constexpr float farthest_reach = 1100;

bool overlap(gfx::Rect a, gfx::Rect b) {
    return a.x < b.right() && b.x < a.right() && a.y < b.bottom() && b.y < a.bottom();
}

gfx::TextStyle tag_style(gfx::Colour colour) {
    return gui_text(colour, gfx::Align::left, 0.86f);
}

gfx::Size tag_size(const std::string& words, float pixel) {
    return gfx::Size{std::min(ImGui::CalcTextSize(words.c_str()).x * 0.9f + px(14), px(150)), px(18)} * pixel;
}

/// A monster that starts beside the field is shown at its edge.
Point within_sight(Point place, gfx::Size size) {
    const float slack = std::max(0.0f, size.width / 2 - 30);
    return {std::clamp(place.x, -slack, field_width + slack), place.y};
}

/// A landmark's tag is on its centre. The others hang from their times at the right, and stack downward.
void add_tag(std::vector<Target>& targets, std::size_t first_tag, const Piece& piece, float pixel) {
    const Point place = piece.spots.front().place;
    const gfx::Size size = tag_size(title_of(piece), pixel);
    gfx::Rect box = piece.id.sort == Sort::landmark
                        ? gfx::Rect::around(within_sight(place, {}), size)
                        : gfx::Rect{field_width - size.width, place.y, size.width, size.height};
    const auto is_covered = [&](const Target& other) { return overlap(other.box, box); };
    while (std::ranges::any_of(std::span{targets}.subspan(first_tag), is_covered))
        box.y += size.height + pixel;
    targets.push_back({&piece, box, place});
}

void draw_tag(const gfx::Canvas& stage, gfx::Rect box, std::string_view words, gfx::Colour colour, bool lit) {
    const float zoom = stage.scale();
    const gfx::Canvas pixels = stage.scaled(1 / zoom);
    const gfx::Rect plate{box.x * zoom, box.y * zoom, box.width * zoom, box.height * zoom};
    const gfx::TextStyle style = tag_style(lit ? theme::space : colour);
    pixels.rect(plate, lit ? colour : gfx::faded(theme::space, 0.88f));
    pixels.rect({plate.x, plate.y, px(2), plate.height}, colour);
    pixels.text(pixels.elide(words, plate.width - px(9), style), {plate.x + px(7), plate.centre().y}, style);
}

void draw_landmark(const gfx::Canvas& stage, const Value& landmark, Point centre, gfx::Size size) {
    const std::string sprite = load::lowercase(text_in(landmark, "sprite"));
    if (!sprite.empty()) stage.scenery(sprite, centre, size);
}

void draw_monster(const gfx::Canvas& stage, const Target& target, Point by, Arranger& arranger) {
    const Piece& piece = *target.piece;
    const Point centre = target.box.centre() + by;
    const float pixel = 1 / stage.scale();
    const gfx::Canvas canvas = stage.faded((piece.dim ? 0.35f : 1) * (target.repeat ? 0.5f : 1));
    if (target.spread != gfx::Size{} && !target.repeat) {
        canvas.outline(gfx::Rect::around(centre, target.spread).inset(-2 * pixel), pixel,
                       gfx::faded(colour_of(piece), 0.6f));
    }
    if (piece.monster)
        return arranger.pictures.draw(canvas, arranger.state, piece.monster, centre, target.mirrored);
    stage.outline(gfx::Rect::around(centre, piece.size), 2 * pixel, theme::hostile);
}

void draw_target(const gfx::Canvas& stage, StageView view, const Target& target, bool selected,
                 Arranger& arranger) {
    const Piece& piece = *target.piece;
    const float pixel = 1 / stage.scale();
    Point by = selected ? arranger.dragged_by(piece) : Point{};
    if (view == StageView::preview && selected && arranger.dragged && !piece.rides()) {
        const float lateness = static_cast<float>(arranger.dragged_later(piece)) * target.descent;
        by.y = arranger.dragged->in_field ? by.y : -lateness;
    }
    // A twin goes the other way.
    if (piece.id.sort == Sort::wave && target.mirrored != piece.spots.front().mirrored) by.x = -by.x;
    if (piece.id.sort > Sort::landmark) by.x = 0;
    const gfx::Rect box{target.box.x + by.x, target.box.y + by.y, target.box.width, target.box.height};
    if (piece.id.sort == Sort::wave) {
        if (view == StageView::strip || by != Point{}) draw_monster(stage, target, by, arranger);
        if (selected)
            stage.outline(box.inset(-2 * pixel), pixel, gfx::faded(theme::accent, target.repeat ? 0.4f : 1));
        return;
    }
    const gfx::Colour colour = colour_of(piece);
    if (piece.id.sort == Sort::landmark && selected)
        stage.outline(gfx::Rect::around(target.place + by, piece.size), pixel, theme::accent);
    if (piece.id.sort > Sort::landmark && !piece.dim)
        stage.rect({0, target.place.y + by.y, field_width, pixel}, gfx::faded(colour, selected ? 1 : 0.3f));
    draw_tag(stage.faded(piece.dim && !selected ? 0.6f : 1), box, title_of(piece), colour, selected);
}

void draw_trace(const gfx::Canvas& stage, const Trace& trace, Point start, gfx::Colour colour) {
    const float pixel = 1 / stage.scale();
    const gfx::Rect shown = stage.bounds().inset(-100);
    for (std::size_t from = 0, to = 1; to < trace.points.size(); ++to) {
        const Point point = start + trace.points[to];
        if (to % ticks_per_second == 0 && shown.contains(point)) stage.disc(point, 2.5f * pixel, colour);
        if (length_of(trace.points[to] - trace.points[from]) < 8 * pixel && to + 1 < trace.points.size())
            continue;
        if (shown.contains(point)) stage.line(start + trace.points[from], point, 1.6f * pixel, colour);
        from = to;
    }
}

}  // namespace

std::vector<Target> targets_in(StageView view, float top, float bottom, float pixel, Arranger& arranger) {
    std::vector<Target> targets;
    if (view == StageView::preview) {
        for (const Sighting& seen : arranger.chart.sightings()) {
            const Piece* piece = arranger.chart.find(seen.wave);
            targets.push_back({piece,
                               gfx::Rect::around(seen.place, piece->size),
                               seen.place,
                               seen.mirrored,
                               false,
                               {},
                               seen.descent});
        }
    }
    std::vector<const Piece*> tagged;
    for (const Piece& piece :
         view == StageView::strip ? std::span{arranger.chart.pieces()} : std::span<const Piece>{}) {
        if (piece.top > bottom + farthest_reach || piece.bottom < top - farthest_reach) continue;
        if (piece.id.sort != Sort::wave) tagged.push_back(&piece);
        for (const Spot& spot :
             piece.id.sort == Sort::wave ? std::span{piece.spots} : std::span<const Spot>{}) {
            const gfx::Rect box = gfx::Rect::around(within_sight(spot.place, piece.size), piece.size);
            if (box.y < bottom + box.height && box.bottom() > top - box.height)
                targets.push_back({&piece, box, spot.place, spot.mirrored, spot.repeat, spot.spread});
        }
    }
    // Small things lie over large ones, where they can be seen and picked up.
    std::ranges::stable_sort(targets, std::greater{},
                             [](const Target& target) { return target.box.width * target.box.height; });
    const std::size_t first_tag = targets.size();
    for (const Piece* piece : tagged) add_tag(targets, first_tag, *piece, pixel);
    return targets;
}

std::optional<gfx::Rect> end_tag(const StageDef& stage, float pixel) {
    if (stage.ticks == 0 || stage.endless) return std::nullopt;
    return gfx::Rect::around({field_width / 2.0f, extent_of(stage).y}, tag_size("Ends at 00:00", pixel));
}

void draw_path(const gfx::Canvas& stage, StageView view, const Piece& wave, Arranger& arranger) {
    const Point moved = arranger.is_selected(wave.id) ? arranger.dragged_by(wave) : Point{};
    const Point offset = offset_in(view, wave, arranger.state);
    for (const bool twin : {true, false}) {
        const auto spot = std::ranges::find(wave.spots, wave.spots.front().mirrored != twin, &Spot::mirrored);
        const Trace* trace = arranger.chart.trace(wave, twin);
        if (trace == nullptr || spot == wave.spots.end()) continue;
        draw_trace(stage, *trace, spot->place + offset + Point{twin ? -moved.x : moved.x, moved.y},
                   gfx::faded(theme::gold, twin ? 0.35f : 0.9f));
    }
}

void draw_pieces(const gfx::Canvas& stage, StageView view, Arranger& arranger) {
    const float pixel = 1 / stage.scale();
    const std::vector<PieceId> selected = arranger.selected();
    if (view == StageView::preview && selected.empty()) return;
    const auto is_selected = [&](const Target& target) {
        return std::ranges::binary_search(selected, target.piece->id);
    };
    // What is dragged may have come from out of sight.
    const Piece* lead = selected.empty() ? nullptr : arranger.chart.find(selected.front());
    const float came = lead != nullptr ? arranger.dragged_by(*lead).y : 0;
    const gfx::Rect shown = stage.bounds();
    const std::vector<Target> targets = targets_in(view, shown.y - std::max(came, 0.0f),
                                                   shown.bottom() - std::min(came, 0.0f), pixel, arranger);
    for (const Target& target : targets) {
        if (target.piece->id.sort != Sort::landmark) continue;
        const bool lit = is_selected(target);
        draw_landmark(stage.faded(lit ? 0.7f : 0.22f), *target.piece->written,
                      target.place + (lit ? arranger.dragged_by(*target.piece) : Point{}),
                      target.piece->size);
    }
    // Monsters would hide the walls from whoever is painting them.
    const gfx::Canvas canvas = stage.faded(arranger.bench.tool().info().group == "Paint" ? 0.55f : 1);
    for (const Target& target : targets) draw_target(canvas, view, target, is_selected(target), arranger);
    for (const PieceId id : std::span{selected}.first(std::min(selected.size(), most_paths))) {
        const Piece* piece = arranger.chart.find(id);
        if (piece != nullptr && id.sort == Sort::wave) draw_path(stage, view, *piece, arranger);
    }
    const StageDef& whole = *arranger.state.stage();
    if (const std::optional<gfx::Rect> tag = end_tag(whole, pixel); tag && view == StageView::strip)
        draw_tag(stage, *tag, "Ends at " + time_text(whole.ticks), theme::text, false);
}

void draw_stamp(const gfx::Canvas& stage, const Stamp& stamp, Point at, Arranger& arranger) {
    const float pixel = 1 / stage.scale();
    if (stamp.sort == Sort::wave) {
        if (const Figure monster = Ground{arranger.state}.monster_of(stamp.piece))
            arranger.pictures.draw(stage.faded(0.7f), arranger.state, monster, at);
    } else if (stamp.sort == Sort::landmark) {
        const Point size = point_of(stamp.piece.child("size"));
        draw_landmark(stage.faded(0.6f), stamp.piece, at, {size.x, size.y});
    } else {
        const gfx::Size size = tag_size(stamp.name, pixel);
        stage.rect({0, at.y, field_width, pixel}, theme::text);
        draw_tag(stage, {field_width - size.width, at.y, size.width, size.height}, stamp.name, theme::text,
                 true);
    }
}

void draw_handle(const gfx::Canvas& stage, Handle::Look look, Point at, bool lit) {
    const float pixel = 1 / stage.scale();
    const float radius = (px(look == Handle::Look::plus    ? 7
                             : look == Handle::Look::point ? 5
                                                           : 4) +
                          (lit ? 1.5f : 0)) *
                         pixel;
    const bool of_path = look == Handle::Look::point || look == Handle::Look::bend;
    stage.disc(at, radius + 1.5f * pixel, theme::shadow);
    stage.disc(at, radius, lit ? gfx::white : of_path ? theme::gold : theme::accent);
    if (look == Handle::Look::bend) stage.disc(at, radius - 1.6f * pixel, theme::space);
    if (look != Handle::Look::plus) return;
    for (const Point arm : {Point{radius * 0.55f, 0}, Point{0, radius * 0.55f}})
        stage.line(at - arm, at + arm, 1.8f * pixel, theme::space);
}

void draw_caption(const gfx::Canvas& stage, std::string_view words, Point at) {
    const float pixel = 1 / stage.scale();
    const float width = (stage.scaled(pixel).measure(words, tag_style(theme::text)) + px(14)) * pixel;
    const gfx::Rect shown = stage.bounds();
    const float x = std::max(shown.x, std::min(at.x, shown.right() - width));
    draw_tag(stage, {x, at.y, std::min(width, shown.width), px(18) * pixel}, words, theme::text, false);
}

}  // namespace starwake::editor::placing
