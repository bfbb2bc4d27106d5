#include <starwake/net/match/room.hpp>

#include <starwake/language/tr.hpp>

namespace starwake::net {

std::string describe(const Ending& ending) {
    switch (ending.cause) {
        case Ending::Cause::left:
            return tr("You have left the game.");
        case Ending::Cause::host_left:
            return tr("The host has left the game.");
        case Ending::Cause::host_lost:
            return tr("The link to the host was lost, and did not come back.");
        case Ending::Cause::sent_away:
            return tr("The host has sent you away.");
        case Ending::Cause::full:
            return tr("This game is full.");
        case Ending::Cause::other_release:
            return tr(
                "The host has Starwake {0}, which cannot play with your {1}. You both need the same release.",
                ending.detail, replay::this_release());
        case Ending::Cause::bad_run:
            return tr("The host's game cannot be played: {0}", ending.detail);
        case Ending::Cause::bad_host:
            return tr("The host sent something that breaks the rules of online play.");
        case Ending::Cause::out_of_step:
            break;
    }
    return tr("The two games differ from tick {0} on, so the run was stopped.", ending.tick);
}

}  // namespace starwake::net
