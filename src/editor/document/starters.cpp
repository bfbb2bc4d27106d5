// This file gives new definitions their names and their first text.

#include <fmt/format.h>

#include <array>

#include <starwake/editor/document.hpp>

namespace starwake::editor {
namespace {

struct StarterText {
    load::Kind kind;
    bool is_named;
    std::string_view text;
};

constexpr std::array<StarterText, 8> starter_texts{{
    {load::Kind::stage, true, R"(seconds = 60
scroll_speed = 60
)"},
    {load::Kind::monster, false, R"(sprite = "faller"
size = [50, 50]
health = 3
score = 100
velocity = [0, 2]
)"},
    {load::Kind::monster, true, R"(role = "boss"
sprite = "cerberus"
size = [200, 240]
inset = [50, 35]

[[phase]]
health = 150
score = 10000
move = [{ to = [300, 160], seconds = 1.5, ease = "out" }, { sway = [100, 10], sway_seconds = [6, 3] }]

[[phase.gun]]
bullet = "orb"
every = 1
delay = 1.5

[[phase]]
health = 200
score = 20000
move = [{ to = [300, 160], seconds = 1 }, { sway = [160, 20], sway_seconds = [5, 3] }]

[[phase.gun]]
bullet = "orb"
every = 0.5
delay = 1
)"},
    {load::Kind::pattern, false, R"(form = "ring"
bullet = "pellet"
count = 12
speed = 2.5
every = 45
)"},
    {load::Kind::path, false, R"(move = [
    { by = [0, 240], seconds = 1.5, ease = "out" },
    { by = [160, 80], seconds = 1.5 },
    { velocity = [0, 3] },
]
)"},
    {load::Kind::bullet, false, R"(sprite = "pellet"
size = [14, 14]
radius = 4
glow = "#FF4F9A"
)"},
    {load::Kind::ship, true, R"(sprite = "kestrel"
size = [42, 40]
core_radius = 3
speed = 4.5
focus_speed = 2.5

[[weapon]]
shot = "shot_pulse"
offset = [0, -16]
every_ticks = 8
)"},
    {load::Kind::pickup, false, R"(sprite = "item_score"
size = [24, 24]
score = 500
sound = "pickup_score"
)"},
}};

/// Windows keeps these names for devices, whatever extension follows.
bool is_device_name(std::string_view id) {
    const bool is_port =
        id.size() == 4 && (id.starts_with("com") || id.starts_with("lpt")) && id[3] >= '0' && id[3] <= '9';
    return is_port || id == "con" || id == "prn" || id == "aux" || id == "nul";
}

}  // namespace

load::Kind kind_of(Starter starter) {
    return starter_texts[static_cast<std::size_t>(starter)].kind;
}

std::string starting_text(Starter starter, std::string_view name) {
    const StarterText& start = starter_texts[static_cast<std::size_t>(starter)];
    return (start.is_named && !name.empty() ? fmt::format("name = {}\n", to_toml(name)) : "")
        .append(start.text);
}

std::string id_from(std::string_view name) {
    constexpr std::size_t longest = 64;
    std::string id;
    for (const char c : load::lowercase(valid_utf8(name))) {
        const auto byte = static_cast<unsigned char>(c);
        const bool continues_character = (byte & 0xC0U) == 0x80;
        if (id.size() >= longest && !continues_character) break;
        if ((c >= 'a' && c <= 'z') || (c >= '0' && c <= '9') || byte >= 0x80) {
            id += c;
        } else if (!id.empty() && id.back() != '_') {
            id += '_';
        }
    }
    if (id.ends_with('_')) id.pop_back();
    if (id.empty()) return "untitled";
    return is_device_name(id) ? id + "_1" : id;
}

}  // namespace starwake::editor
