#include "fixtures.hpp"
#include "support/catch.hpp"

namespace starwake::test {

TEST_CASE("A key of another kind of weapon or bullet is refused on its line", "[arms]") {
    const auto [folder, text, cause] = GENERATE(table<std::string, std::string, std::string>({
        {"ships", "[[weapon]]\nbeam = {}\nshot = 'orb'", "is not for a beam"},
        {"ships", "[[weapon]]\nbeam = {}\nrelease = true", "is not for a beam"},
        {"ships", "[[weapon]]\nshot = 'orb'\ntrail = 3", "needs drone_moves"},
        {"ships", "[[weapon]]\nshot = 'orb'\nleash = 3", "needs a \"cling\""},
        {"ships", "\n\nweapon = { shot = 'orb', when = 'bomb', release = true }", "needs the fire button"},
        {"ships", "\n\nweapon = { charge = 1 }", "is missing"},
        {"bullets", "curved = true\n\nwarning_ticks = 3", "is for a straight laser"},
        {"bullets", "curved = true\n\nsegments = 241", "at most 240"},
        {"bullets", "laser = true\n\nbecomes = 'orb'", "is for a plain bullet"},
        {"bullets", "\n\nafter = 1", "needs a \"becomes\""},
        {"bullets", "cancels = true\n\nreflects = 'orb'", "exclude each other"},
    }));
    const Attempt attempt = load_texts({{folder + "/a.toml", text}});
    CHECK_FALSE(attempt.loaded);
    CHECK(attempt.says("a.toml:3:", cause));
}

TEST_CASE("A weapon's or bullet's key that will do nothing gets a warning", "[arms]") {
    const auto [folder, text, cause] = GENERATE(table<std::string, std::string, std::string>({
        {"bullets", "segments = 3", "does nothing without"},
        {"bullets", "becomes = 'ray'", "only one segment"},
        {"pickups", "weapon = 'Ray'", "no ship has a weapon with set = \"Ray\""},
    }));
    const Attempt attempt = load_texts({{folder + "/a.toml", text}, {"bullets/ray.toml", "laser = true"}});
    CHECK(attempt.loaded);
    CHECK(attempt.says("a.toml:1: warning", cause));
}

}  // namespace starwake::test
