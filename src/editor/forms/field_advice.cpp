#include "field_advice.hpp"

#include <starwake/load/pattern_defaults.hpp>
#include <starwake/view/theme.hpp>

#include <fmt/format.h>

#include <algorithm>

namespace starwake::editor::forms {
namespace {

using WordsByName = std::pair<std::string_view, std::string_view>;

constexpr std::string_view pattern_leaders =
    "form bullet count speed every direction angle spin volleys pause then";
constexpr WordsByName leaders[] = {
    {"stage", "name subtitle seconds scroll_speed music background terrain"},
    {"wave", "monster at x count gap path drop both_sides hold"},
    {"notice", "text at seconds style"},
    {"landmark", "sprite size at x speed"},
    {"scroll", "at speed seconds"},
    {"trigger", "on at when notice spawn"},
    {"say", "speaker text portrait seconds"},
    {"background", "colour nebula stars"},
    {"background_layer", "sprite size share opacity"},
    {"terrain", "texture rock edge"},
    {"monster_terrain", "texture rock edge"},
    {"monster", "name role sprite size inset health score path drops gun part phase"},
    {"phase", "name health score path gun part"},
    {"gun", "pattern bullet every delay offset both_sides"},
    {"part", "monster offset both_sides shields orbit"},
    {"ornament", "sprite size offset spin"},
    {"path", "move loop_from"},
    {"leg", "seconds"},
    {"bullet", "sprite size radius speed glow facing"},
    {"pattern", pattern_leaders},
    {"pattern_layer", "form bullet count speed every"},
    {"pattern_change", "after over speed curve"},
    {"ship", "name sprite size core_radius speed focus_speed weapon"},
    {"weapon", "shot every_ticks offset angle both_sides power"},
    {"pickup", "sprite size score power bombs lives sound"},
    {"rules", "rank bullet lives power chain"},
    {"campaign", "stages ships"},
    {"mod", "title author version description tagline"},
};

constexpr WordsByName first_tables[] = {
    {"gun", R"({ bullet = "orb" })"},
    {"phase", R"({ health = 100, gun = [{ bullet = "orb" }] })"},
    {"leg", "{ by = [0, 120], seconds = 1 }"},
    {"trigger", R"({ at = 1, notice = "Look out" })"},
    {"weapon", R"({ shot = "shot_pulse" })"},
    {"pattern_layer", R"({ form = "fan" })"},
    {"pattern_change", "{ after = 30, over = 30, speed = 1 }"},
};

/// These are scales by key, and then by unit.
constexpr std::pair<std::string_view, Scale> scales[] = {
    {"health", {0, 300}},    {"score", {0, 5000}}, {"bonus", {0, 50'000}},    {"count", {0, 40}},
    {"stars", {0, 600}},     {"at", {0, 120, 1}},  {"until", {0, 120, 1}},    {"x", {-300, 600}},
    {"toughness", {0, 400}}, {"px", {-300, 300}},  {"px/tick", {-10, 10, 1}}, {"px/s", {-300, 300}},
    {"s", {0, 10, 1}},       {"ticks", {0, 120}},  {"degrees", {-180, 180}},  {"°/tick", {-6, 6, 1}},
    {"%", {0, 300}},
};

template <typename Entry, std::size_t count>
const Entry* entry_named(const std::pair<std::string_view, Entry> (&entries)[count], std::string_view name) {
    for (const auto& entry : entries) {
        if (entry.first == name) return &entry.second;
    }
    return nullptr;
}

std::vector<std::string_view> words_of(std::string_view text) {
    std::vector<std::string_view> words;
    while (!text.empty()) {
        words.push_back(text.substr(0, text.find(' ')));
        text.remove_prefix(std::min(text.size(), words.back().size() + 1));
    }
    return words;
}

const load::TableInfo* group_named(const load::TableInfo& table, std::string_view name) {
    if (table.name == name) return &table;
    for (const load::TableInfo* group : table.includes) {
        if (const load::TableInfo* found = group_named(*group, name)) return found;
    }
    return nullptr;
}

bool group_has(const load::TableInfo& table, std::string_view group, std::string_view key) {
    const load::TableInfo* found = group_named(table, group);
    return found != nullptr && std::ranges::count(found->fields, key, &load::FieldInfo::key) > 0;
}

bool belongs_to_phase(const load::TableInfo& monster, std::string_view key) {
    return group_has(monster, "phase_body", key) || group_has(monster, "plain_gun", key);
}

Value first_table(const load::TableInfo& table, const load::Files& files) {
    const std::string_view* known = entry_named(first_tables, table.name);
    Value made = known != nullptr ? parse_value(*known) : Value{};
    for (const load::FieldInfo* field : load::all_fields(table)) {
        if (!field->is_required()) continue;
        const Value example = parse_value(field->example);
        const bool is_missing =
            field->type.base == Base::id && files.find(field->type.refers_to, example.text()) == nullptr;
        made.set({field->key}, is_missing ? first_value(field->type, files) : example);
    }
    return made;
}

Value first_scalar(const load::ValueType& type, const load::Files& files) {
    switch (type.base) {
        case Base::boolean:
            return true;
        case Base::text:
            return "";
        case Base::choice:
            return type.words.front();
        case Base::colour:
            return "#4DE3FF";
        case Base::id:
            return files.all(type.refers_to).empty() ? "" : files.all(type.refers_to).begin()->first;
        case Base::table:
            return first_table(*type.table, files);
        default:
            break;
    }
    const load::Bounds range = type.unit.range;
    // A size of 1 px could not be seen.
    const double wanted = range.low > 0 && type.unit.name == "px" ? 48 : range.low < 0 ? 0 : 1;
    return static_cast<std::int64_t>(std::clamp(wanted, range.low, range.high));
}

}  // namespace

std::string title_of(std::string_view key) {
    std::string title{key};
    std::ranges::replace(title, '_', ' ');
    return view::theme::capitalised(title);
}

std::string plain_words(std::string_view markdown) {
    std::string text{markdown};
    std::erase_if(text, [](char c) { return c == '`' || c == '*'; });
    return text;
}

std::vector<std::string_view> leading_keys(const load::TableInfo& table, const Value& given) {
    std::vector<std::string_view> keys;
    const auto has = [&](std::string_view key) { return given.child(key) != nullptr; };
    if (const std::string_view* known = entry_named(leaders, table.name)) {
        keys = words_of(*known);
    } else {
        constexpr std::size_t most = 5;
        for (const load::FieldInfo* field : load::all_fields(table)) {
            if (keys.size() < most) keys.push_back(field->key);
        }
    }
    if (group_named(table, "pattern_layer") != nullptr && !has("form") &&
        (has("layer") || has("step") || has("wait")))
        keys.clear();
    if (table.name == "monster" && has("phase")) keys = words_of("name role sprite size inset phase");
    if (table.name == "wave" && has("map"))
        std::erase_if(keys, [](std::string_view key) { return key == "at" || key == "x"; });
    std::erase_if(keys, [&](std::string_view key) { return !has(key) && !is_offered(table, given, key); });
    return keys;
}

bool has_own_widget(const load::TableInfo& table, std::string_view key) {
    return table.name == "mod" && (key == "picture" || key == "logo");
}

bool is_offered(const load::TableInfo& table, const Value& given, std::string_view key) {
    if (has_own_widget(table, key)) return false;
    return table.name != "monster" || given.child("phase") == nullptr || !belongs_to_phase(table, key);
}

std::vector<std::string_view> rivals_of(const load::TableInfo& table, std::string_view key) {
    // Each side of a pair shuts out the other.
    constexpr std::array<std::string_view, 3> pairs[] = {
        {"movement", "path", "move velocity loop_from"},
        {"movement", "velocity", "move loop_from"},
        {"path", "velocity", "move loop_from"},
        {"leg", "to", "by"},
        {"leg", "to by via ease", "velocity heading speed aim turn chase acceleration top_speed bounce"},
        {"leg", "velocity", "heading speed"},
        {"gun", "launch", "pattern bullet"},
        {"trigger", "on", "at every"},
        {"pattern_bullets", "gap", "spread"},
    };
    std::vector<std::string_view> rivals;
    for (const auto& pair : pairs) {
        if (group_named(table, pair[0]) == nullptr) continue;
        for (const std::size_t side : {1, 2}) {
            if (std::ranges::count(words_of(pair[side]), key) > 0)
                std::ranges::copy(words_of(pair[3 - side]), std::back_inserter(rivals));
        }
    }
    return rivals;
}

std::optional<Value> default_of(const load::FieldInfo& field, const Value& given) {
    if (const Value* form = given.child("form"); form != nullptr && field.type.base == Base::formula) {
        const std::string toml = load::default_in_form(load::lowercase(form->text()), field.key);
        if (!toml.empty()) return parse_value(toml);
        // A ring and a line work out their own gaps.
        if (field.key == "gap" &&
            (form->text() == "ring" || form->text() == "spiral" || form->text() == "line"))
            return std::nullopt;
    }
    const std::string_view note = field.default_note;
    if (note.starts_with("`\"") && note.ends_with("\"`")) return parse_value(plain_words(note));
    return field.default_value.empty() ? std::nullopt : std::optional{parse_value(field.default_value)};
}

Value first_value(const load::ValueType& type, const load::Files& files) {
    Value one = first_scalar(type, files);
    if (type.shape == Shape::two) return Value::list({one, one});
    if (type.shape == Shape::four) return Value::list({0, 0, field_width, field_height});
    return type.shape == Shape::named ? Value{} : one;
}

Scale scale_of(std::string_view key, const load::ValueType& type, double number) {
    const load::Bounds range = type.unit.range;
    const Scale* known = entry_named(scales, key);
    if (known == nullptr) known = entry_named(scales, type.unit.name);
    Scale scale = known != nullptr ? *known : Scale{-20, 20, range.high - range.low <= 8 ? 2 : 0};
    scale.low = std::clamp(scale.low, range.low, range.high);
    scale.high = scale.low < scale.high ? std::min(scale.high, range.high) : range.high;
    while (scale.high > 0 && scale.high < std::min(number, range.high))
        scale.high = std::min(scale.high * 10, range.high);
    if (type.base == Base::whole) scale.decimals = 0;
    return scale;
}

std::string summary_of(const Value& table) {
    const auto words = [](const Value& value) {
        return value.is_text() ? std::string{value.text()} : to_toml(value);
    };
    const Value* at = table.child("at");
    std::string time = at != nullptr ? words(*at) + " s  " : "";
    for (const std::string_view key :
         words_of("name monster pattern launch form shot text notice bullet sprite on title ship")) {
        if (const Value* value = table.child(key)) return time + words(*value);
    }
    if (at != nullptr || table.keys().empty()) return time;
    return table.keys().front() + " " + words(table.items().front());
}

std::vector<KeyPath> item_paths(const Value& root, const KeyPath& list) {
    const Value* found = root.find(list);
    if (found == nullptr) return {};
    if (!found->is_list()) return {list};
    std::vector<KeyPath> paths;
    for (std::size_t i = 0; i < found->items().size(); ++i) paths.push_back(list / i);
    return paths;
}

std::size_t add_phase(Document& document, const FileId& monster) {
    const Value* found = document.get(monster);
    if (found == nullptr) throw UserError{"This monster's file has a fault, which must be mended first."};
    const Value root = *found;
    if (root.child("phase") == nullptr) {
        Value first;
        for (const std::string& key : root.keys()) {
            if (!belongs_to_phase(keys_of(monster), key)) continue;
            first.set({key}, *root.child(key));
            document.erase(monster, {key});
        }
        if (first.keys().empty()) first.set({"health"}, 1);
        document.append(monster, {"phase"}, first);
    }
    return document.append(monster, {"phase"}, parse_value(*entry_named(first_tables, "phase")));
}

}  // namespace starwake::editor::forms
