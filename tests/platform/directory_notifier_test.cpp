#include <starwake/platform/directory_notifier.hpp>

#include "fixtures.hpp"

namespace starwake::platform {

TEST_CASE("the alarm is quiet until a file is saved, moved or removed, in a folder old or new") {
    const test::ScratchFolder game, mod;
    const std::filesystem::path file = mod.write("sprites/rock.svg", "1");
    DirectoryNotifier alarm{{game.path(), mod.path(), mod.path() / "absent"}};
    const auto rings_once = [&] { return alarm.changed() && !alarm.changed(); };
    test::read_file(file);
    CHECK_FALSE(alarm.changed());
    mod.write("sprites/rock.svg", "2");
    CHECK(rings_once());
    std::filesystem::rename(file, mod.path() / "sprites/stone.svg");
    CHECK(rings_once());
    std::filesystem::create_directory(game.path() / "sounds");
    CHECK(rings_once());
    const std::filesystem::path added = game.write("sounds/hit.wav", "1");
    CHECK(rings_once());
    std::filesystem::remove(added);
    CHECK(rings_once());
}

}  // namespace starwake::platform
