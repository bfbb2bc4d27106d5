// The input stands in for each of the player's JSON files, which are read, added to and read again.

#include <starwake/app/player_saves.hpp>

#include "harness.hpp"
#include "scratch.hpp"

extern "C" int LLVMFuzzerTestOneInput(const std::uint8_t* data, std::size_t size) {
    using namespace starwake;
    const fuzz::Scratch scratch;
    for (const char* name : {"settings.json", "scores.json", "progress.json", "career.json"}) {
        scratch.write(name, fuzz::text_of(data, size));
    }
    app::SaveFolder folder{scratch.path};
    app::PlayerSaves records{folder};
    records.save_settings(records.settings());
    records.put_score({.id = "fuzz", .points = 1000});
    records.settings();
    records.unlocks();
    records.career();
    fuzz::insist(!records.scores().all().empty());
    return 0;
}
