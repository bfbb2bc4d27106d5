#include "value_widgets.hpp"

#include <fmt/format.h>

#include <imgui_internal.h>

#include <charconv>

#include "form_icons.hpp"

namespace starwake::editor::forms {
namespace {

/// While it lives, a value that is only the default is drawn dim.
struct Dimming {
    explicit Dimming(const Slot& slot) {
        ImGui::PushStyleColor(ImGuiCol_Text, ink(slot.is_set ? theme::text : theme::muted));
    }
    ~Dimming() { ImGui::PopStyleColor(); }
    Dimming(const Dimming&) = delete;
    Dimming& operator=(const Dimming&) = delete;
};

Value number_value(double number) {
    return number == std::floor(number) ? Value{static_cast<std::int64_t>(number)} : Value{number};
}

/// Returns the slot of one member of `whole`. Emptying a member leaves it as empty text.
Slot member_slot(const Slot& owner, const load::ValueType& type, const Value& whole, const PathStep& step) {
    const Value* member = whole.child(step);
    return {owner.key,
            type,
            member != nullptr ? std::optional{*member} : std::nullopt,
            owner.is_set,
            {},
            [set = owner.set, whole, step](std::optional<Value> value, Making making) {
                Value changed = whole;
                changed.set({step}, std::move(value).value_or(""));
                set(std::move(changed), making);
            }};
}

std::string number_format(const Slot& slot, const Scale& scale, float width) {
    // A drag is rounded as it is shown, and what is typed must not be.
    const bool is_dragged =
        ImGui::GetActiveID() == ImGui::GetID("##number") && ImGui::IsMouseDown(ImGuiMouseButton_Left);
    std::string format = is_dragged ? fmt::format("%.{}f", scale.decimals) : "%.10g";
    const std::string_view unit = slot.type.unit.name == "degrees" ? "°" : slot.type.unit.name;
    if (unit.empty() ||
        ImGui::CalcTextSize(fmt::format("{:.10g} {}", slot.value->number(), unit).c_str()).x > width - px(8))
        return format;
    return format.append(unit == "°" ? "" : " ").append(unit == "%" ? "%%" : unit);
}

void show_number(const Slot& slot, float width) {
    const Scale scale = scale_of(slot.key, slot.type, slot.value->number());
    const load::Bounds range = slot.type.unit.range;
    double number = slot.value->number();
    const auto speed = static_cast<float>((scale.high - scale.low) / px(170));
    const bool changed =
        ImGui::DragScalar("##number", ImGuiDataType_Double, &number, speed, &range.low, &range.high,
                          number_format(slot, scale, width).c_str(), ImGuiSliderFlags_AlwaysClamp);
    if (ImGui::IsItemHovered() && !ImGui::GetIO().WantTextInput)
        show_pointer(input::PointerShape::resize_across);
    if (!std::isfinite(number)) return;
    const gfx::Rect area = item_rect();
    const auto x_of = [&](double value) {
        return area.x + area.width * static_cast<float>(std::clamp(
                                         (value - scale.low) / (scale.high - scale.low), 0.0, 1.0));
    };
    const float zero = x_of(0), end = x_of(number);
    if (slot.is_set)
        fill({std::min(zero, end), area.y, std::abs(end - zero), area.height},
             gfx::faded(theme::accent, 0.1f));
    fill({std::min(zero, end), area.bottom() - px(2), std::abs(end - zero), px(2)},
         slot.is_set ? theme::accent : theme::rule);
    if (changed)
        slot.set(number_value(slot.type.base == Base::whole ? std::round(number) : number),
                 Making::by_degrees);
}

/// Dear ImGui's field does not wrap its lines, so they are drawn here unless they are being typed.
bool edit_lines(std::string& text, gfx::Size size) {
    const auto field = [&] { return ImGui::InputTextMultiline("##lines", &text, {size.width, size.height}); };
    if (ImGui::GetActiveID() == ImGui::GetID("##lines")) return field();
    const ImVec2 corner = ImGui::GetCursorScreenPos(), padding = ImGui::GetStyle().FramePadding;
    const gfx::Rect area{corner.x, corner.y, size.width, size.height};
    fill(area, theme::space, px(3));
    draw_here([text, area, padding, pitch = ImGui::GetFontSize(),
               style = gui_text(theme::text)](const gfx::Canvas& window) {
        const gfx::Canvas canvas = window.clipped(area);
        float y = area.y + padding.y - pitch / 2;
        for (const std::string& line : canvas.wrap(text, area.width - 2 * padding.x, style))
            canvas.text(line, {area.x + padding.x, y += pitch}, style);
    });
    ImGui::PushStyleColor(ImGuiCol_Text, ink(gfx::transparent));
    ImGui::PushStyleColor(ImGuiCol_FrameBg, ink(gfx::transparent));
    const bool changed = field();
    ImGui::PopStyleColor(2);
    return changed;
}

void show_text(const Slot& slot, float width) {
    std::string text = !slot.value             ? ""
                       : slot.value->is_text() ? std::string{slot.value->text()}
                                               : to_toml(*slot.value);
    const bool is_long = slot.key == "description" || text.find('\n') != std::string::npos;
    ImGui::PushStyleColor(ImGuiCol_TextDisabled, ink(theme::disabled));
    const bool changed = is_long ? edit_lines(text, {width, 3 * ImGui::GetFrameHeight()})
                                 : ImGui::InputTextWithHint("##text", slot.placeholder.c_str(), &text);
    ImGui::PopStyleColor();
    if (!ImGui::IsItemActive() && ImGui::CalcTextSize(text.c_str()).x > width - px(16)) tooltip(text);
    // A formula that is being retyped must stay a text field.
    const bool goes = text.empty() && !(slot.type.base == Base::formula && slot.type.by_difficulty);
    if (changed) slot.set(goes ? std::nullopt : std::optional<Value>{text}, Making::by_degrees);
}

void show_words(const Slot& slot) {
    const std::string chosen = slot.value ? load::lowercase(slot.value->text()) : "";
    drop_down("##words", slot.value ? title_of(chosen) : slot.placeholder, [&] {
        for (const std::string_view word : slot.type.words) {
            if (ImGui::Selectable(title_of(word).c_str(), word == chosen)) slot.set(word, Making::at_once);
        }
        if (slot.type.base == Base::formula && ImGui::Selectable("A number"))
            slot.set(slot.key == "direction" ? 180 : 1, Making::at_once);
    });
}

std::array<float, 3> channels_of(const Value& colour) {
    std::array<float, 3> channels{};
    const std::string_view text = colour.text();
    for (std::size_t i = 0; i < channels.size(); ++i) {
        int level = colour.child(i) != nullptr
                        ? static_cast<int>(std::clamp(colour.child(i)->number(), 0.0, 255.0))
                        : 0;
        if (text.size() == 7) std::from_chars(text.data() + 1 + 2 * i, text.data() + 3 + 2 * i, level, 16);
        channels[i] = static_cast<float>(level) / 255;
    }
    return channels;
}

void show_colour(const Slot& slot) {
    std::array<float, 3> channels = channels_of(*slot.value);
    const bool changed = ImGui::ColorEdit3(
        "##colour", channels.data(),
        ImGuiColorEditFlags_DisplayHex | ImGuiColorEditFlags_NoOptions | ImGuiColorEditFlags_NoTooltip |
            ImGuiColorEditFlags_NoDragDrop | ImGuiColorEditFlags_NoSidePreview);
    // Typing is to replace the colour, as it does a number, and ImGui has no flag for that here.
    if (ImGuiInputTextState* text = ImGui::GetInputTextState(ImGui::GetActiveID());
        text != nullptr && ImGui::IsItemActivated()) {
        text->SelectAll();
        text->SelectedAllMouseLock = true;
    }
    if (!changed) return;
    const auto level = [&](std::size_t i) {
        return std::clamp<long>(std::lround(channels[i] * 255), 0, 255);
    };
    slot.set(fmt::format("#{:02X}{:02X}{:02X}", level(0), level(1), level(2)), Making::by_degrees);
}

/// One value will do for a list of one, and it may itself be written as a list of numbers.
std::vector<Value> items_of(const Slot& slot) {
    if (!slot.value) return {};
    const Value& value = *slot.value;
    const bool is_lone_group = (slot.type.shape != Shape::one || slot.type.base == Base::colour) &&
                               value.child(0) != nullptr && value.child(0)->is_number();
    return value.is_list() && !is_lone_group ? value.items() : std::vector{value};
}

void set_items(const Slot& slot, std::vector<Value> items) {
    slot.set(items.empty() ? std::nullopt : std::optional{Value::list(std::move(items))}, Making::at_once);
}

/// A list of choices is a set.
void show_word_set(const Slot& slot) {
    std::vector<Value> items = items_of(slot);
    std::string all;
    for (const Value& item : items) all.append(all.empty() ? "" : ", ").append(item.text());
    drop_down("##set", all.empty() ? slot.placeholder : all, [&] {
        for (const std::string_view word : slot.type.words) {
            bool has = std::ranges::count(items, Value{word}) > 0;
            if (!ImGui::Checkbox(title_of(word).c_str(), &has)) continue;
            has ? items.push_back(word) : void(std::erase(items, Value{word}));
            set_items(slot, items);
        }
    });
}

void show_item_menu(const Slot& slot, std::vector<Value> items, std::size_t index) {
    const auto item = items.begin() + static_cast<std::ptrdiff_t>(index);
    const auto act = [&](const char* name, bool enabled, const auto& change) {
        if (!ImGui::MenuItem(name, nullptr, false, enabled)) return false;
        change();
        set_items(slot, items);
        return true;
    };
    act("Move up", index > 0, [&] { std::iter_swap(item, item - 1); });
    act("Move down", index + 1 < items.size(), [&] { std::iter_swap(item, item + 1); });
    if (act("Duplicate", items.size() < slot.type.most_items, [&] { items.insert(item, Value{*item}); }))
        return;
    act("Remove", true, [&] { items.erase(item); });
}

}  // namespace

void more_menu(const std::function<void()>& rows) {
    if (ImGui::InvisibleButton("more", {px(16), ImGui::GetFrameHeight()})) ImGui::OpenPopup("menu");
    if (ImGui::IsItemHovered()) fill(item_rect(), theme::rule, px(3));
    draw_icon(marks::more, item_rect().centre(), px(14),
              ImGui::IsItemHovered() ? theme::text : theme::disabled);
    if (!ImGui::BeginPopup("menu")) return;
    rows();
    ImGui::EndPopup();
}

void ValueWidgets::show_placeholder(const Slot& slot, float width) {
    if (ImGui::InvisibleButton("unset", {width, ImGui::GetFrameHeight()})) {
        slot.set(first_of(slot.type), Making::at_once);
        clicked_placeholder_ = ImGui::GetID("unset");
    }
    fill(item_rect(), ImGui::IsItemHovered() ? shade::line : theme::space, px(3));
    write_within(slot.placeholder, item_rect().inset(px(8)), theme::disabled);
}

void ValueWidgets::focus_if_just_set(const Slot& slot) {
    if (!slot.value || clicked_placeholder_ != ImGui::GetID("unset")) return;
    clicked_placeholder_ = 0;
    if (slot.type.base != Base::id) ImGui::SetKeyboardFocusHere();
}

void ValueWidgets::show_scalar(const Slot& slot, float width) {
    const load::ValueType& type = slot.type;
    if (type.base == Base::id) {
        return gallery_.show_picker({type.refers_to, slot.value ? load::lowercase(slot.value->text()) : ""},
                                    slot.placeholder, width,
                                    [set = slot.set](const std::string& id) { set(id, Making::at_once); });
    }
    ImGui::SetNextItemWidth(width);
    const bool is_word = slot.value && std::ranges::count(type.words, slot.value->text()) > 0;
    if (type.base == Base::choice || is_word) return show_words(slot);
    const Dimming dimming{slot};
    const bool is_condition = type.base == Base::formula && slot.key == "when" && !type.by_difficulty;
    if (type.base == Base::boolean) {
        bool on = slot.value && slot.value->boolean();
        if (ImGui::Checkbox("##on", &on)) slot.set(on, Making::at_once);
    } else if (type.base == Base::text || is_condition ||
               (type.base == Base::formula && slot.value && slot.value->is_text())) {
        show_text(slot, width);
    } else if (!slot.value) {
        show_placeholder(slot, width);
    } else {
        type.base == Base::colour ? show_colour(slot) : show_number(slot, width);
    }
}

void ValueWidgets::show_levels(const Slot& slot, float width) {
    if (!slot.type.by_difficulty || !slot.value || !slot.value->is_table()) return show_scalar(slot, width);
    const float names = px(20);
    for (const std::string_view level : difficulty_names) {
        ImGui::PushID(level.data(), level.data() + level.size());
        ImGui::AlignTextToFramePadding();
        const float left = ImGui::GetCursorPosX();
        label(level == "extreme" ? "X" : title_of(level.substr(0, 1)), theme::muted);
        tooltip(title_of(level));
        ImGui::SameLine();
        ImGui::SetCursorPosX(left + names);
        Slot one = member_slot(slot, slot.type, *slot.value, level);
        one.is_set = one.value.has_value();
        for (const std::string_view like : {level == "extreme" ? "hard" : "normal", "normal"}) {
            if (const Value* other = slot.value->child(like); other != nullptr && !one.value)
                one.value = *other;
        }
        show_scalar(one, std::max(width - names, 1.0f));
        ImGui::PopID();
    }
}

void ValueWidgets::show_group(const Slot& slot, float width) {
    load::ValueType single = slot.type;
    single.shape = Shape::one;
    if (slot.type.shape == Shape::one ||
        (slot.type.shape == Shape::one_or_two && slot.value && !slot.value->is_list()))
        return show_levels(slot, width);
    if (!slot.value) return show_placeholder(slot, width);
    const std::size_t count = slot.type.shape == Shape::four ? 4 : 2;
    const Value whole = slot.value->is_list() && slot.value->items().size() == count
                            ? *slot.value
                            : Value::list(std::vector<Value>(count, 0));
    for (std::size_t i = 0; i < count; ++i) {
        if (i % 2 == 1) ImGui::SameLine(0, px(4));
        ImGui::PushID(static_cast<int>(i));
        ImGui::BeginGroup();
        show_levels(member_slot(slot, single, whole, i), std::max(std::floor((width - px(4)) / 2), 1.0f));
        ImGui::EndGroup();
        ImGui::PopID();
    }
}

void ValueWidgets::show_list(const Slot& slot, float width) {
    const std::vector<Value> items = items_of(slot);
    Slot lone = slot;
    lone.type.most_items = 0;
    if (items.size() < 2) {
        const bool is_listed = slot.value && !items.empty() && items.front() != *slot.value;
        lone.value = items.empty() ? std::nullopt : std::optional{items.front()};
        return show_group(is_listed ? member_slot(slot, lone.type, *slot.value, 0) : lone, width);
    }
    for (std::size_t i = 0; i < items.size(); ++i) {
        ImGui::PushID(static_cast<int>(i));
        ImGui::BeginGroup();
        show_group(member_slot(slot, lone.type, *slot.value, i), std::max(width - px(16), 1.0f));
        ImGui::EndGroup();
        ImGui::SameLine(0, 0);
        more_menu([&] { show_item_menu(slot, items, i); });
        ImGui::PopID();
    }
}

void ValueWidgets::show_named(const Slot& slot, float width) {
    const Value whole = slot.value && slot.value->is_table() ? *slot.value : Value{};
    load::ValueType single = slot.type;
    single.shape = Shape::one;
    for (const std::string& name : whole.keys()) {
        ImGui::PushID(name.c_str());
        const Slot one = member_slot(slot, single, whole, name);
        ImGui::Dummy({width, ImGui::GetFontSize()});
        write_within(name, item_rect(), theme::muted);
        show_scalar(one, std::max(width - px(16), 1.0f));
        ImGui::SameLine(0, 0);
        more_menu([&] {
            show_menu(one);
            if (!ImGui::MenuItem("Remove")) return;
            Value rest = whole;
            rest.erase({name});
            slot.set(rest.keys().empty() ? std::nullopt : std::optional{rest}, Making::at_once);
        });
        ImGui::PopID();
    }
    if (!button("name", {icons::plus, "Add a name"})) return;
    bench_.dialogs.ask_for_name("Add a variable", "An expression reads it as $name.", "Add it",
                                [whole, set = slot.set](const std::string& name) {
                                    Value more = whole;
                                    if (whole.child(id_from(name)) != nullptr)
                                        throw UserError{"That name is here already."};
                                    more.set({id_from(name)}, 0);
                                    set(more, Making::at_once);
                                });
}

void ValueWidgets::show(const Slot& slot, float width) {
    ImGui::BeginGroup();
    focus_if_just_set(slot);
    ImGui::SetNextItemWidth(width);
    if (slot.type.shape == Shape::named) {
        show_named(slot, width);
    } else if (slot.type.most_items == 0) {
        show_group(slot, width);
    } else {
        slot.type.base == Base::choice ? show_word_set(slot) : show_list(slot, width);
    }
    ImGui::EndGroup();
}

void ValueWidgets::show_menu(const Slot& slot) {
    const load::ValueType& type = slot.type;
    const Value now = slot.value.value_or(first_of(type));
    const auto offer = [&](const std::string& name, const Value& value) {
        if (ImGui::MenuItem(name.c_str())) slot.set(value, Making::at_once);
    };
    if (type.most_items > 0) {
        std::vector<Value> items = items_of(slot);
        items.push_back(items.empty() ? first_of(type) : Value{items.back()});
        if (items.size() <= type.most_items && type.base != Base::choice)
            offer("Add another", Value::list(items));
        return;
    }
    if (type.shape == Shape::one_or_two)
        now.child(0) != nullptr ? offer("Use one number", *now.child(0))
                                : offer(fmt::format("Use two: {}", type.layout), Value::list({now, now}));
    if (type.shape != Shape::one) return;
    if (type.by_difficulty && now.is_table())
        return offer("The same on every difficulty",
                     now.child("normal") != nullptr ? *now.child("normal") : first_of(type));
    if (type.by_difficulty)
        offer("Differ by difficulty", Value::table({{"easy", now}, {"normal", now}, {"hard", now}}));
    if (type.base != Base::formula) return;
    if (!now.is_number()) offer("Use a number", first_of(type));
    if (now.is_number() || std::ranges::count(type.words, now.text()) > 0)
        offer("Use a formula", now.is_number() ? to_toml(now) : "1");
    for (const std::string_view word : type.words) offer(title_of(word), word);
}

}  // namespace starwake::editor::forms
