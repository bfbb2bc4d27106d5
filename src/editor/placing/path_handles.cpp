// The handles of a path's legs, and paths that are drawn point by point.

#include <fmt/format.h>

#include <numbers>

#include "handles.hpp"

namespace starwake::editor::placing {
namespace {

constexpr std::array movement_keys{"path", "move", "velocity", "loop_from"};
constexpr float degrees_per_radian = 180 / std::numbers::pi_v<float>;
constexpr float fastest = 40;

Value hundredths(float value) {
    return std::round(value * 100.0) / 100;
}

Value velocity_value(Point velocity) {
    return Value::list({hundredths(velocity.x), hundredths(velocity.y)});
}

Value movement_in(const Value* table) {
    Value movement;
    for (const char* key : movement_keys) {
        if (table != nullptr && table->child(key) != nullptr) movement.set({key}, *table->child(key));
    }
    return movement;
}

/// Returns the legs that a wave flies, as they are written.
Value movement_of(const Value& wave, const Document& document) {
    const Value* monster = document.get({load::Kind::monster, load::lowercase(text_in(wave, "monster"))});
    const std::span<const Value> phases = entries_of(monster != nullptr ? monster->child("phase") : nullptr);
    for (const Value* table : {&wave, phases.empty() ? nullptr : phases.data(), monster}) {
        Value movement = movement_in(table);
        if (movement.child("path") != nullptr)
            return movement_in(document.get({load::Kind::path, load::lowercase(text_in(movement, "path"))}));
        if (!movement.items().empty()) return movement;
    }
    return {};
}

/// Turns and stretches a course, so that it ends at `to` where it ended at `from`.
void aim_course(Value& leg, Point from, Point to, float heading, float speed) {
    const float turn = std::atan2(to.y, to.x) - std::atan2(from.y, from.x),
                scale = length_of(to) / length_of(from);
    if (const Value* written = leg.child("velocity")) {
        const Point old = point_of(written);
        const Point turned{old.x * std::cos(turn) - old.y * std::sin(turn),
                           old.x * std::sin(turn) + old.y * std::cos(turn)};
        return leg.set({"velocity"},
                       velocity_value(turned * std::min(scale, fastest / std::max(length_of(old), 0.01f))));
    }
    const float degrees = number_in(leg, "heading", heading) + turn * degrees_per_radian;
    leg.set({"heading"}, px_value(degrees - 360 * std::floor(degrees / 360)));
    leg.set({"speed"}, hundredths(std::min(number_in(leg, "speed", speed) * scale, fastest)));
}

/// Makes the handles of one wave's legs.
struct LegHandles {
    std::vector<Handle>& handles;
    const Piece& wave;
    const Trace& trace;
    EditorState& state;
    Value movement = movement_of(*wave.written, state.document);
    float flip = wave.spots.front().mirrored ? -1 : 1;

    /// `change` is given the drag as an unmirrored monster would have it.
    void add(Point offset, Handle::Look look, const char* label, const KeyPath& leg,
             std::function<void(Value&, Point)> change) const {
        handles.push_back(
            {wave.spots.front().place + offset, look, label,
             [&editor = state, id = wave.id, written = *wave.written, old = movement, leg, side = flip,
              change = std::move(change)](Point by) {
                 Value value = *old.find(leg), changed = old, whole = written;
                 change(value, {by.x * side, by.y});
                 if (const std::string name = text_in(written, "path"); !name.empty()) {
                     editor.say(fmt::format("This changes the path \"{}\" for all that fly it.", name));
                     const FileId file{load::Kind::path, load::lowercase(name)};
                     return editor.document.set(file, leg, value);
                 }
                 changed.set(leg, value);
                 set_movement(whole, changed);
                 editor.document.set(editor.stage_file(), id.path(), whole);
             }});
    }

    void add_glide(const KeyPath& path, Point start, Point end) const {
        const Value& leg = *movement.find(path);
        const char* key = leg.child("to") != nullptr ? "to" : "by";
        const Point target = point_of(leg.child(key)), way{(end.x - start.x) * flip, end.y - start.y};
        const Point straight = target - way * 0.5f, via = point_of(leg.child("via"), straight);
        add(end, Handle::Look::point, "Move this point of the path", path, [=](Value& changed, Point by) {
            changed.set({key}, px_value(target + by));
            if (changed.child("via") != nullptr) changed.set({"via"}, px_value(via + by * 0.5f));
        });
        if (length_of(way) < 30 && via == straight) return;
        // The middle of the curve is half way to `via`, so the handle stays on the curve.
        const Point bulge = (via - straight) * 0.5f;
        add((start + end) * 0.5f + Point{bulge.x * flip, bulge.y}, Handle::Look::bend, "Bend the path", path,
            [=](Value& changed, Point by) { changed.set({"via"}, px_value(via + by * 2)); });
    }

    void add_leg(const KeyPath& path, const Trace::LegStart& start) const {
        const Value& leg = *movement.find(path);
        const std::size_t end = start.tick + (start.ticks > 0 ? start.ticks : ticks_per_second);
        const Point from = trace.points[start.tick],
                    to = trace.points[std::min(end, trace.points.size() - 1)];
        if (leg.child("to") != nullptr || leg.child("by") != nullptr) return add_glide(path, from, to);
        const Point way{(to.x - from.x) * flip, to.y - from.y};
        const bool moves = leg.child("velocity") != nullptr || number_in(leg, "speed", start.speed) > 0;
        if (!moves || flag_in(leg, "aim") || length_of(way) < 8) return;
        add(to, Handle::Look::point, "Change its heading and speed", path,
            [way, heading = start.heading * flip, speed = start.speed](Value& changed, Point by) {
                aim_course(changed, way, way + by, heading, speed);
            });
    }
};

}  // namespace

void add_path_handles(std::vector<Handle>& handles, const Piece& wave, const Trace& trace,
                      EditorState& state) {
    const LegHandles maker{handles, wave, trace, state};
    const Value* legs = maker.movement.child("move");
    for (std::size_t i = 0; i < trace.legs.size(); ++i) {
        KeyPath path;
        if (legs != nullptr) path = legs->is_list() ? KeyPath{"move", i} : KeyPath{"move"};
        if (i < std::max<std::size_t>(1, entries_of(legs).size()) && maker.movement.find(path) != nullptr)
            maker.add_leg(path, trace.legs[i]);
    }
}

void set_movement(Value& wave, const Value& movement) {
    for (const char* key : movement_keys)
        movement.child(key) != nullptr ? wave.set({key}, *movement.child(key)) : wave.erase({key});
}

Value movement_through(std::span<const Point> points, float speed, bool flies_on) {
    std::vector<Point> all{Point{}};
    all.insert(all.end(), points.begin(), points.end());
    const auto unit = [](Point way) { return way * (1 / std::max(length_of(way), 0.01f)); };
    const auto tangent = [&](std::size_t i) {
        return unit(unit(all[i] - all[i > 0 ? i - 1 : i]) +
                    unit(all[std::min(i + 1, all.size() - 1)] - all[i]));
    };
    std::vector<Value> legs;
    Point heading;
    for (std::size_t i = 0; i + 1 < all.size(); ++i) {
        const Point way = snapped(all[i + 1], 1) - snapped(all[i], 1);
        // This is the nearest that one `via` comes to leaving and arriving along the tangents.
        const Point via = way * 0.5f + (tangent(i) - tangent(i + 1)) * (length_of(way) * 0.35f);
        const float length = (length_of(way) + length_of(via) + length_of(way - via)) / 2;
        Value leg = Value::table({{"by", px_value(way)}});
        if (length_of(via - way * 0.5f) > 2) leg.set({"via"}, px_value(via));
        leg.set({"seconds"}, seconds_value(std::max(1, static_cast<Ticks>(std::lround(length / speed)))));
        leg.set({"ease"}, !flies_on && i + 2 == all.size() ? "out" : "none");
        legs.push_back(std::move(leg));
        heading = unit(way - via);
    }
    if (flies_on) legs.push_back(Value::table({{"velocity", velocity_value(heading * speed)}}));
    return Value::table({{"move", Value::list(std::move(legs))}});
}

}  // namespace starwake::editor::placing
