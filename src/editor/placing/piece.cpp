#include "piece.hpp"

#include <starwake/math/floating.hpp>

namespace starwake::editor::placing {
namespace {

constexpr float middle_x = field_width / 2.0f;

/// Changes a number, or both ends of a range.
void change_span(Value& piece, const char* key, float usual, const std::function<float(float)>& change) {
    const Value* old = piece.child(key);
    if (old == nullptr || !old->is_list())
        return piece.set({key}, px_value(change(number_in(piece, key, usual))));
    const Point ends = point_of(old);
    const float one = change(ends.x), other = change(ends.y);
    piece.set({key}, px_value(Point{std::min(one, other), std::max(one, other)}));
}

void add_to(Value& piece, const char* key, float usual, float amount) {
    constexpr float farthest = 2048;
    if (std::abs(amount) < 0.5f) return;
    change_span(piece, key, usual, [=](float old) { return std::clamp(old + amount, -farthest, farthest); });
}

void set_time(Value& piece, Ticks at) {
    const Ticks old = ticks_in(piece, "at"), until = ticks_in(piece, "until");
    at = std::clamp(at, 0, latest_time);
    if (at == old) return;
    piece.set({"at"}, seconds_value(at));
    if (until > 0) piece.set({"until"}, seconds_value(std::clamp(until + at - old, 1, latest_time)));
}

bool has_x(Sort sort, const Value& piece) {
    return sort <= Sort::landmark || (sort == Sort::notice && text_in(piece, "style") == "from_behind");
}

void negate_x(Value& piece, const KeyPath& pair) {
    if (const Value* x = piece.find(pair / 0); x != nullptr && x->number() != 0)
        piece.set(pair / 0, -x->number());
}

}  // namespace

std::optional<PieceId> piece_at(const KeyPath& path) {
    if (path.size() < 2 || path[1].is_key()) return std::nullopt;
    const auto* found = std::find(list_keys.begin(), list_keys.end(), path[0].key());
    if (found == list_keys.end()) return std::nullopt;
    return PieceId{static_cast<Sort>(found - list_keys.begin()), path[1].index()};
}

std::span<const Value> entries_of(const Value* list) {
    if (list == nullptr) return {};
    return list->is_table() ? std::span{list, 1} : std::span{list->items()};
}

float number_in(const Value& table, const char* key, float fallback) {
    const Point ends = point_of(table.child(key), {fallback, fallback});
    return (ends.x + ends.y) / 2;
}

Ticks ticks_in(const Value& table, const char* key, Ticks fallback) {
    const Value* seconds = table.child(key);
    if (seconds == nullptr || !seconds->is_number() || !(seconds->number() >= 0)) return fallback;
    return static_cast<Ticks>(
        std::lround(std::min<double>(seconds->number() * ticks_per_second, latest_time)));
}

bool flag_in(const Value& table, const char* key) {
    return table.child(key) != nullptr && table.child(key)->boolean();
}

std::string text_in(const Value& table, const char* key) {
    return table.child(key) != nullptr ? std::string{table.child(key)->text()} : "";
}

Point point_of(const Value* pair, Point fallback) {
    // A file with a fault can hold any number, and is still drawn.
    const auto read = [](const Value& value, float usual) {
        constexpr double largest = 1e5;
        return std::abs(value.number(usual)) < largest ? static_cast<float>(value.number(usual)) : usual;
    };
    if (pair == nullptr || (pair->is_list() && pair->items().empty())) return fallback;
    if (!pair->is_list()) return {read(*pair, fallback.x), read(*pair, fallback.y)};
    return {read(pair->items().front(), fallback.x), read(pair->items().back(), fallback.y)};
}

Value px_value(float length) {
    return std::lround(length);
}

Value px_value(Point point) {
    return Value::list({px_value(point.x), px_value(point.y)});
}

Value seconds_value(Ticks ticks) {
    if (ticks % ticks_per_second == 0) return ticks / ticks_per_second;
    return std::round(ticks * 100.0 / ticks_per_second) / 100;
}

void set_unless(Value& table, const char* key, const Value& value, const Value& usual) {
    value == usual ? table.erase({key}) : table.set({key}, value);
}

Figure Ground::monster_of(const Value& wave) const {
    const std::string name = load::lowercase(text_in(wave, "monster"));
    for (const Content* content : {state_.content(), state_.catalogue()}) {
        const MonsterId id = content->monsters.find(name);
        if (id && !content->monsters[id].phases.empty()) return {content, id};
    }
    return {};
}

float Ground::usual_y(Sort sort, const Value& piece) const {
    const Figure monster = sort == Sort::wave ? monster_of(piece) : Figure{};
    return monster ? -to_float(monster->extent().y) / 2 : 0;
}

Point Ground::place_of(Sort sort, const Value& piece) const {
    const WallImage* walls =
        piece.child("map") != nullptr ? state_.document.walls(state_.stage_file()) : nullptr;
    if (walls != nullptr) {
        const Point pixel = point_of(piece.child("map"));
        const editor::Point place = walls->to_field({pixel.x, pixel.y});
        return {static_cast<float>(place.x), static_cast<float>(place.y)};
    }
    const Point in_field{has_x(sort, piece) ? number_in(piece, "x", middle_x) : middle_x,
                         sort <= Sort::landmark ? number_in(piece, "y", usual_y(sort, piece)) : 0};
    // No monster comes before the first tick.
    return field_to_stage(stage_, std::max(ticks_in(piece, "at"), sort == Sort::wave ? 1 : 0), in_field);
}

Value Ground::pinned(Value wave) const {
    const WallImage* walls = state_.document.walls(state_.stage_file());
    if (walls == nullptr || number_in(wave, "gap") > 0) return wave;
    const Point place = place_of(Sort::wave, wave);
    const editor::Point pixel = walls->from_field({place.x, place.y});
    if (pixel.x < 0 || pixel.y < 0 || pixel.x > walls->width() || pixel.y > walls->height()) return wave;
    for (const char* key : {"at", "x", "y", "gap"}) wave.erase({key});
    // A coarse image has several px to a pixel.
    const double parts = walls->pixels_per_px() < 1 ? 100 : 1;
    const auto written = [parts](double at) {
        return parts == 1 ? Value{std::lround(at)} : Value{std::round(at * parts) / parts};
    };
    wave.set({"map"}, Value::list({written(pixel.x), written(pixel.y)}));
    return wave;
}

Value Ground::unpinned(Value wave) const {
    if (wave.child("map") == nullptr) return wave;
    const Point place = place_of(Sort::wave, wave);
    const Ticks at = std::max(1, clock_at(stage_, place.y - usual_y(Sort::wave, wave)) - 1);
    wave.erase({"map"});
    wave.set({"at"}, seconds_value(at));
    wave.set({"x"}, px_value(place.x));
    wave.set({"y"}, px_value(place.y - field_top(stage_, at)));
    if (wave.child("count") != nullptr) wave.set({"gap"}, 0);
    return wave;
}

/// A piece keeps its place in the field and takes another time, for as long as the stage has one to give.
void Ground::move_along(Sort sort, Value& piece, float by) const {
    const bool is_wave = sort == Sort::wave;
    const Point place = place_of(sort, piece);
    const Ticks old = ticks_in(piece, "at"), first = is_wave ? 1 : 0;
    const float usual = usual_y(sort, piece), y = stage_to_field(stage_, std::max(old, first), place).y;
    const Figure monster = is_wave ? monster_of(piece) : Figure{};
    const bool rides = monster && monster->rides_scroll;
    // One that stood in the opening view goes back to coming in from above, as does a rider that nearly does.
    const bool stood = field_top(stage_, old) > -2 && y > usual && place.x >= 0 && place.x <= field_width;
    const bool from_above = is_wave && (stood || (rides && std::abs(y - usual) < 8)) &&
                            (piece.child("y") == nullptr || !piece.child("y")->is_list());
    const float kept = from_above ? usual : y, top = place.y + by - kept;
    Ticks at = clock_at(stage_, top, old);
    if (rides && at > 0 && field_top(stage_, at) < top) --at;
    set_time(piece, at);
    if (sort > Sort::landmark) return;
    const float rest = top - field_top(stage_, std::max(at, first));
    const float scrolled = field_top(stage_, std::max(at - 1, 0)) - field_top(stage_, at + 1);
    const float wanted = rides || std::abs(rest) > scrolled ? kept + rest : kept;
    add_to(piece, "y", usual, wanted - y);
    if (from_above && std::abs(wanted - usual) < 0.5f) piece.erase({"y"});
}

Value Ground::shifted(Sort sort, Value piece, Shift shift) const {
    if (shift == Shift{} || (sort == Sort::trigger && piece.child("at") == nullptr)) return piece;
    const bool was_pinned = piece.child("map") != nullptr;
    piece = unpinned(std::move(piece));
    const Figure monster = sort == Sort::wave ? monster_of(piece) : Figure{};
    const bool rides = monster && monster->rides_scroll;
    if (has_x(sort, piece)) add_to(piece, "x", middle_x, shift.by.x);
    if (shift.later != 0) set_time(piece, ticks_in(piece, "at") + shift.later);
    if (shift.in_field && !rides) {
        if (sort <= Sort::landmark) add_to(piece, "y", usual_y(sort, piece), shift.by.y);
    } else if (shift.by.y != 0) {
        move_along(sort, piece, shift.by.y);
    }
    return was_pinned ? pinned(std::move(piece)) : piece;
}

Value Ground::mirrored(Sort sort, Value piece) const {
    const bool was_pinned = piece.child("map") != nullptr;
    piece = unpinned(std::move(piece));
    if (has_x(sort, piece) && piece.child("x") != nullptr)
        change_span(piece, "x", middle_x, [](float x) { return field_width - x; });
    if (sort != Sort::wave) return piece;
    set_unless(piece, "mirror", !flag_in(piece, "mirror"), false);
    negate_x(piece, {"step"});
    for (std::size_t i = 0; i < entries_of(piece.child("formation")).size(); ++i)
        if (piece.find({"formation", i})->is_list()) negate_x(piece, {"formation", i});
    return was_pinned ? pinned(std::move(piece)) : piece;
}

}  // namespace starwake::editor::placing
