#include <starwake/platform/directory_notifier.hpp>

#include "fixtures.hpp"

namespace starwake::platform {

TEST_CASE("the notifier is quiet until a file is saved, moved or removed, in a folder old or new") {
    const test::ScratchFolder game, mod;
    const std::filesystem::path file = mod.write("sprites/rock.svg", "1");
    DirectoryNotifier notifier{{game.path(), mod.path(), mod.path() / "absent"}};
    const auto fires_once = [&] { return notifier.changed() && !notifier.changed(); };
    test::read_file(file);
    CHECK_FALSE(notifier.changed());
    mod.write("sprites/rock.svg", "2");
    CHECK(fires_once());
    std::filesystem::rename(file, mod.path() / "sprites/stone.svg");
    CHECK(fires_once());
    std::filesystem::create_directory(game.path() / "sounds");
    CHECK(fires_once());
    const std::filesystem::path added = game.write("sounds/hit.wav", "1");
    CHECK(fires_once());
    std::filesystem::remove(added);
    CHECK(fires_once());
}

}  // namespace starwake::platform
