#include <starwake/net/network_status.hpp>

#include <starwake/language/tr.hpp>

#include <algorithm>

namespace starwake::net {
namespace {

std::string why_no_answer(const JoinStatus& status) {
    const auto tried = [&](Way way) {
        return std::find(status.tried.begin(), status.tried.end(), way) != status.tried.end();
    };
    if (tried(Way::given))
        return tr("Nobody answers at that address. Check it, and that the code is from the game now open.");
    if (status.relay == RelayStep::ready)
        return tr("The relay answers, but the host does not. Ask the host for a new code.");
    if (tried(Way::relay)) return tr("The host does not answer directly.") + '\n' + describe(status.relay);
    if (tried(Way::internet)) {
        return tr(
            "The host does not answer at its public address. Check that the game is still open and that the "
            "host's firewall allows it, or have the host use a relay.");
    }
    return tr(
        "The host does not answer, and its code has only a local address. Join from the same network, or "
        "have the host turn on UPnP in the router or use a relay.");
}

}  // namespace

std::string describe(NetworkFault fault) {
    switch (fault) {
        case NetworkFault::bad_address:
            return tr("That is not an address and a port, such as 192.168.1.20:47626.");
        case NetworkFault::ipv6_address:
            return tr("That looks like an IPv6 address, and online play has only IPv4.");
        case NetworkFault::cannot_listen:
            return tr("No port could be opened. Check that the firewall allows Starwake.");
        case NetworkFault::no_invite:
            break;
        case NetworkFault::cut_invite:
            return tr("The code is cut short. Copy the whole of it again.");
        case NetworkFault::mistyped_invite:
            return tr("The code has a wrong or missing character. Check it, or copy it again.");
        case NetworkFault::newer_invite:
            return tr("The code is from a newer Starwake. Update yours to join.");
    }
    return tr("That is not an invite code. One starts with SWK.");
}

std::string describe(MappingStep step) {
    switch (step) {
        case MappingStep::off:
            break;
        case MappingStep::searching:
            return tr("Asking the router for a port.");
        case MappingStep::mapped:
            return tr("The router has opened a port.");
        case MappingStep::no_router:
            return tr("No router answered. Turn on UPnP in the router, or use a relay.");
        case MappingStep::no_public_address:
            return tr(
                "The router has no public address. Check its connection to the internet, or use a relay.");
        case MappingStep::second_router:
            return tr("The router stands behind another router. Let your friend host, or use a relay.");
        case MappingStep::carrier_nat:
            return tr(
                "Your provider shares one public address among its customers. Let your friend host, or use a "
                "relay.");
        case MappingStep::refused:
            return tr(
                "The router refused to open a port. Allow this machine in its UPnP settings, or use a "
                "relay.");
        case MappingStep::ports_taken:
            return tr(
                "The router has given away every port that was tried. Clear its old forwardings, or use a "
                "relay.");
        case MappingStep::lease_lost:
            return tr("The router did not renew the port. Host again, or use a relay.");
    }
    return {};
}

std::string describe(RelayStep step) {
    switch (step) {
        case RelayStep::off:
            break;
        case RelayStep::looking_up:
            return tr("Looking up the relay's name.");
        case RelayStep::contacting:
            return tr("Contacting the relay.");
        case RelayStep::ready:
            return tr("The relay is ready.");
        case RelayStep::unknown_name:
            return tr("The relay's name has no IPv4 address. Check its spelling.");
        case RelayStep::silent:
            return tr("The relay does not answer. Check that it runs, and that its UDP port is open.");
        case RelayStep::full:
            return tr("The relay is full. Wait, or use another.");
        case RelayStep::no_such_game:
            return tr("The relay does not know this game. Ask the host for a new code.");
    }
    return {};
}

std::string describe(ListingStep step) {
    switch (step) {
        case ListingStep::off:
            break;
        case ListingStep::listed:
            return tr("The game is listed on the local network.");
        case ListingStep::port_taken:
            return tr("Another program has UDP port 47624, so the game is not listed. Use the code.");
        case ListingStep::no_network:
            return tr("This machine has no IPv4 network with a router. Check its connection.");
    }
    return {};
}

std::string describe(const JoinStatus& status) {
    switch (status.step) {
        case JoinStep::looking_up:
            return tr("Looking up the address.");
        case JoinStep::asking:
            return tr("Asking to join.");
        case JoinStep::awaiting_consent:
            return tr("Waiting for the host, who should see the word {0}.", status.check_word);
        case JoinStep::calling:
            return tr("Calling the host.");
        case JoinStep::connected:
            return status.way == Way::relay ? tr("Connected through the relay.") : tr("Connected.");
        case JoinStep::reconnecting:
            return tr("The connection is lost. Calling the host again.");
        case JoinStep::no_answer:
            return why_no_answer(status);
        case JoinStep::full:
            return tr("The game is full. Waiting for a place.");
        case JoinStep::unknown_name:
            return tr("That name has no IPv4 address. Check its spelling.");
        case JoinStep::request_lost:
            return tr("The game does not answer. Choose it from the list again, or use its code.");
        case JoinStep::refused:
            return tr("The host did not let you in.");
        case JoinStep::host_left:
            return tr("The host has ended the connection.");
        case JoinStep::left:
            return tr("You have left the game.");
    }
    return {};
}

}  // namespace starwake::net
