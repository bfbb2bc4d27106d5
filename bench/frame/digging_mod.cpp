#include "digging_mod.hpp"

#include <fstream>

namespace starwake::bench {
namespace {

constexpr std::pair<const char*, const char*> digging_files[]{
    {"stages/quarry.svg", R"(<svg xmlns="http://www.w3.org/2000/svg" width="600" height="8000">
<path d="M0 0H600V7600H0Z" fill="#0f0"/><path d="M0 0H50V8000H0ZM550 0H600V8000H550Z" fill="red"/></svg>)"},
    {"stages/quarry.toml", R"(seconds = 60
scroll_speed = 120
soft_rock = true
ship = "digger"
wave = [{ at = 0, monster = "hub", y = 200 }]
[background]
nebula = ["#24407A", "#4A2A6A"]
layer = [{ sprite = "core_trench", share = 1 }, { sprite = "drift_belt", above = true }])"},
    {"monsters/bead.svg", R"(<svg xmlns="http://www.w3.org/2000/svg" width="14" height="14">
<circle cx="7" cy="7" r="7" fill="blue"/></svg>)"},
    {"monsters/bead.toml", R"(role = "scenery"
walls = "bead.svg")"},
    {"monsters/hub.toml", R"(role = "scenery"
sprite = "turret"
velocity = [0, 0]
part = [{ monster = "bead", ring = 8, count = 10, offset = [0, 30], step = [0, 14], orbit = 1 }])"},
    {"bullets/drill.toml", R"(sprite = "shot_lance"
size = 10
speed = 26
dig = 16)"},
    {"ships/digger.toml", R"(sprite = "lancer"
weapon = [{ beam = { width = 16, dig = 24 } }, { shot = "drill", every_ticks = 2, angle = 12, both_sides = true }])"},
};

}  // namespace

void write_digging_mod(const std::filesystem::path& folder) {
    for (const auto& [name, text] : digging_files) {
        std::filesystem::create_directories((folder / name).parent_path());
        std::ofstream{folder / name} << text << '\n';
    }
}

}  // namespace starwake::bench
