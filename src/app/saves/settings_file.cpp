#include "settings_file.hpp"

#include "json_file.hpp"

namespace starwake::app {
namespace {

using ui::Settings;

constexpr JsonFile settings_json{"settings.json", 1};

struct NumberSetting {
    const char* key;
    int Settings::*member;
    int least, most;
};

constexpr NumberSetting number_settings[] = {
    {"rotation", &Settings::rotation, 0, 3},
    {"music", &Settings::music, 0, 100},
    {"effects", &Settings::effects, 0, 100},
    {"dead_zone", &Settings::dead_zone, ui::least_dead_zone, ui::most_dead_zone},
    {"rumble", &Settings::rumble, 0, 100},
    {"game_speed", &Settings::game_speed, ui::slowest_game_speed, 100},
    {"background", &Settings::background, 0, 100},
    {"shake", &Settings::shake, 0, 100},
    {"flashes", &Settings::flashes, 0, 100},
    {"players", &Settings::players, 1, 2}};

constexpr std::pair<const char*, bool Settings::*> switch_settings[] = {
    {"fullscreen", &Settings::fullscreen},     {"vsync", &Settings::vsync},
    {"mouse_flight", &Settings::mouse_flight}, {"auto_fire", &Settings::auto_fire},
    {"auto_bomb", &Settings::auto_bomb},       {"show_core", &Settings::show_core},
    {"auto_burn", &Settings::auto_burn},       {"high_contrast", &Settings::high_contrast}};

constexpr std::array<std::string_view, 3> renderer_names{"automatic", "cpu", "gpu"};
constexpr std::array<const char*, input::binding_set_count> binding_set_keys{"keyboard", "second_keyboard",
                                                                             "pad"};

void for_each_binding(
    const std::function<void(input::BindingSet, input::Action, const Json::json_pointer&)>& visit) {
    for (int set = 0; set < input::binding_set_count; ++set) {
        for (int index = 0; index < input::action_count; ++index) {
            const auto action = static_cast<input::Action>(index);
            visit(static_cast<input::BindingSet>(set), action,
                  Json::json_pointer{"/bindings"} / binding_set_keys.at(set) /
                      std::string{input::action_name(action)});
        }
    }
}

void read_window(const Json& json, Settings& settings) {
    constexpr int shortest = 200, longest = 8192, farthest = 100'000;
    if (json.contains("window_width") || json.contains("window_height")) {
        settings.window_width = whole_member<int>(json, "window_width", field_width, shortest, longest);
        settings.window_height = whole_member<int>(json, "window_height", field_height, shortest, longest);
    }
    if (json.contains("window_x") && json.contains("window_y")) {
        settings.window_position = {whole_member(json, "window_x", 0, -farthest, farthest),
                                    whole_member(json, "window_y", 0, -farthest, farthest)};
    }
}

void write_window(const Settings& settings, Json& json) {
    if (settings.window_width > 0) {
        json["window_width"] = settings.window_width;
        json["window_height"] = settings.window_height;
    }
    if (settings.window_position) {
        json["window_x"] = settings.window_position->first;
        json["window_y"] = settings.window_position->second;
    }
}

Settings settings_from(const Json& json) {
    Settings settings;
    read_window(json, settings);
    for (const auto& [key, member, least, most] : number_settings) {
        settings.*member = whole_member(json, key, settings.*member, least, most);
    }
    for (const auto& [key, member] : switch_settings) settings.*member = json.value(key, settings.*member);
    settings.renderer = named_member(json, "renderer", renderer_names, settings.renderer);
    settings.difficulty = static_cast<Difficulty>(
        named_member(json, "difficulty", difficulty_names, static_cast<int>(settings.difficulty)));
    settings.ships = json.value("ships", settings.ships);
    settings.mods = json.value("mods", settings.mods);
    settings.online_name = json.value("online_name", settings.online_name);
    settings.relay = json.value("relay", settings.relay);
    settings.language = json.value("language", settings.language);

    const std::string initials = json.value("initials", std::string{});
    const bool plain =
        std::ranges::all_of(initials, [](char letter) { return letter > ' ' && letter <= '~'; });
    if (plain && initials.size() == ui::initials_length) settings.initials = initials;

    for_each_binding([&](input::BindingSet set, input::Action action, const Json::json_pointer& pointer) {
        if (!json.contains(pointer)) return;
        std::vector<input::Control>& controls = settings.bindings.of(set, action);
        controls.clear();
        for (const std::string& name : json.at(pointer).get<std::vector<std::string>>()) {
            const std::optional<input::Control> control = input::control_named(name);
            if (control && input::can_bind(set, *control)) controls.push_back(*control);
        }
    });
    // A file from before there was a burn may have given its usual controls to something else.
    for_each_binding([&](input::BindingSet set, input::Action action, const Json::json_pointer& pointer) {
        if (action == input::Action::burn && !json.contains(pointer))
            settings.bindings.bind_burn_to_spare(set);
    });
    return settings;
}

Json json_of(const Settings& settings) {
    Json json{{"renderer", renderer_names.at(settings.renderer)},
              {"difficulty", difficulty_names.at(static_cast<std::size_t>(settings.difficulty))},
              {"online_name", settings.online_name},
              {"relay", settings.relay},
              {"ships", settings.ships},
              {"mods", settings.mods},
              {"initials", settings.initials}};
    if (!settings.language.empty()) json["language"] = settings.language;
    write_window(settings, json);
    for (const NumberSetting& number : number_settings) json[number.key] = settings.*number.member;
    for (const auto& [key, member] : switch_settings) json[key] = settings.*member;
    for_each_binding([&](input::BindingSet set, input::Action action, const Json::json_pointer& pointer) {
        json[pointer] = Json::array();
        for (const input::Control control : settings.bindings.of(set, action))
            json[pointer].push_back(input::control_name(control));
    });
    return json;
}

}  // namespace

Settings read_settings(SaveFolder& folder) {
    Settings settings;
    read_json(folder, settings_json, [&](const Json& json) { settings = settings_from(json); });
    return settings;
}

std::string peek_at_language(const std::optional<std::filesystem::path>& folder) {
    std::string code;
    if (folder)
        peek_at_json(*folder, settings_json, [&](const Json& json) { code = json.value("language", code); });
    return code;
}

void write_settings(SaveFolder& folder, const Settings& settings) {
    update_json(folder, settings_json, settings_from, [&] { return json_of(settings); });
}

}  // namespace starwake::app
