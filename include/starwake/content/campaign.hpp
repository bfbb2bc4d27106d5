#pragma once

#include <string>
#include <vector>

#include <starwake/content/basics.hpp>

namespace starwake {

struct EpiloguePage {
    std::string picture;
    std::string text;
};

/// An illustrated ending. One that names a ship is shown only after a run with that ship.
struct Epilogue {
    ShipId ship;
    bool secret = false;  ///< It is shown only after a run that ended in a secret stage.
    std::string music = "ending";
    std::vector<EpiloguePage> pages;
};

struct ShipPortrait {
    ShipId ship;
    std::string picture;
};

struct MusicRoomTrack {
    std::string music;
    std::string title;
    std::string note;
};

/// What the title screen offers.
struct Campaign {
    std::vector<StageId> stages;  ///< There is at least one.
    std::vector<ShipId> ships;    ///< There is at least one, and the first is the default.
    StageId classic;
    StageId endless;
    StageId boss_rush;
    StageId caravan;
    std::vector<StageId> missions;
    std::vector<StageId> secret_stages;
    std::string secret_condition;
    std::vector<ShipPortrait> portraits;
    std::vector<Epilogue> endings;
    std::vector<std::string> ending;
    std::vector<std::string> credits;
    std::vector<MusicRoomTrack> music_room;
};

}  // namespace starwake
