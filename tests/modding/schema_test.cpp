#include <nlohmann/json.hpp>
#include <regex>

#include <starwake/app/commands.hpp>
#include <starwake/app/schema.hpp>
#include <starwake/platform/storage.hpp>

#include "support/catch.hpp"
#include "support/paths.hpp"

namespace starwake::test {

TEST_CASE("Every schema is in the program's data, and in a new mod") {
    const ScratchFolder mod;
    app::run_new_mod({mod.path()});
    const std::string settings = read_file(mod.path() / ".taplo.toml");
    for (const load::FileFormat& format : load::file_formats()) {
        const std::string name = std::string{format.name} + ".json";
        CAPTURE(name);
        const std::string schema = app::json_schema(format);
        CHECK((read_file(platform::data_folder() / "schemas" / name) == schema));
        CHECK((read_file(mod.path() / ".schemas" / name) == schema));
        CHECK(settings.find(".schemas/" + name) != std::string::npos);
    }
    CHECK(read_file(mod.path() / "stages/hello.toml").starts_with("#:schema ../.schemas/stages.json\n"));
}

TEST_CASE("new-mod leaves a modder's own Taplo settings alone") {
    const ScratchFolder mod;
    const std::filesystem::path mine = mod.write(".taplo.toml", "# mine");
    app::run_new_mod({mod.path()});
    CHECK(read_file(mine) == "# mine");
}

TEST_CASE("A schema has each key's help, range and default, and knows no other keys in any letter case") {
    const auto schema = nlohmann::json::parse(app::json_schema(load::file_formats().front()));
    const nlohmann::json& wave = schema.at("definitions").at("wave");
    const nlohmann::json& count = wave.at("properties").at("count");
    CHECK(count.at("description").get<std::string>().starts_with("How many come."));
    CHECK(count.at("default") == 1);
    CHECK(count.at("maximum") == 10'000);
    CHECK(wave.at("additionalProperties") == false);
    const std::regex known{wave.at("patternProperties").begin().key()};
    CHECK(std::regex_search("Both_Sides", known));
    CHECK(std::regex_search("VELOCITY", known));
    CHECK_FALSE(std::regex_search("counts", known));
}

}  // namespace starwake::test
