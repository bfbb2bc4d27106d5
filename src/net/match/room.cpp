#include <starwake/net/match/room.hpp>

#include <fmt/format.h>

namespace starwake::net {

std::string describe(const Ending& ending) {
    switch (ending.cause) {
        case Ending::Cause::left:
            return "You have left the game.";
        case Ending::Cause::host_left:
            return "The host has left the game.";
        case Ending::Cause::host_lost:
            return "The link to the host was lost, and did not come back.";
        case Ending::Cause::sent_away:
            return "The host has sent you away.";
        case Ending::Cause::full:
            return "This game is full.";
        case Ending::Cause::other_release:
            return fmt::format(
                "The host has Starwake {}, which cannot play with your {}. You both need the same release.",
                ending.detail, replay::this_release());
        case Ending::Cause::bad_run:
            return fmt::format("The host's game cannot be played: {}", ending.detail);
        case Ending::Cause::bad_host:
            return "The host sent something that breaks the rules of online play.";
        case Ending::Cause::out_of_step:
            break;
    }
    return fmt::format("The two games differ from tick {} on, so the run was stopped.", ending.tick);
}

}  // namespace starwake::net
