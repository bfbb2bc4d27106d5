// Hosts or joins, and prints each change of status. It broadcasts and asks routers, so only check.sh runs it.
//
// test_online host [RELAY] | join CODE | browse

#include <set>
#include <thread>

#include <starwake/base/print.hpp>
#include <starwake/net/network.hpp>
#include <starwake/platform/stop_requests.hpp>

namespace {

using namespace starwake;
using namespace starwake::net;

void say_once(const std::string& line) {
    static std::set<std::string> said;
    if (!line.empty() && said.insert(line).second) print_message("{}\n", line);
}

template <class Frame>
void run_frames(Frame frame) {
    const platform::StopRequests stop;
    for (int i = 0; i < 6000 && !stop.any() && frame(); ++i)
        std::this_thread::sleep_for(std::chrono::milliseconds{10});
}

void host(HostLink& link) {
    run_frames([&] {
        for (const LinkEvent& event : link.poll()) {
            if (event.kind == LinkEvent::Kind::message) link.send(event.peer, event.delivery, event.bytes);
        }
        const HostStatus status = link.status();
        for (const std::string& line : {describe(status.mapping), describe(status.relay)}) say_once(line);
        if (status.invite_complete) say_once(status.invite);
        for (const JoinRequest& request : status.requests) {
            say_once(request.name + " has the word " + request.check_word + ".");
            link.answer(request.id, true);
        }
        return true;
    });
}

void join(GuestLink& link) {
    const std::string message(reliable_size_limit, 'x');
    run_frames([&] {
        bool echoed = false;
        for (const LinkEvent& event : link.poll()) {
            if (event.kind == LinkEvent::Kind::connected) link.send(event.peer, Delivery::reliable, message);
            echoed = echoed || event.bytes == message;
        }
        const JoinStatus status = link.status();
        say_once(describe(status));
        if (echoed) say_once("Echoed.");
        return !echoed && status.step != JoinStep::no_answer && !is_final(status.step);
    });
}

std::vector<ListedGame> browse(GameBrowser& browser) {
    std::vector<ListedGame> games;
    run_frames([&] { return (games = browser.poll()).empty(); });
    return games;
}

}  // namespace

int main(int argc, char** argv) try {
    const std::vector<std::string> words{argv + 1, argv + argc};
    const auto network = make_network();
    if (words.at(0) == "host") {
        HostingOptions options{.name = "Alice"};
        if (words.size() > 1) options.relay = parse_named_address(words[1]);
        host(*network->host(options));
    } else if (words[0] == "join") {
        join(*network->join(parse_invite(words.at(1)), {}));
    } else {
        const ListedGame game = browse(*network->browse()).at(0);
        say_once("Found " + game.name + ".");
        join(*network->ask_to_join(game, "Anna"));
    }
    return 0;
} catch (const std::exception& failure) {
    write_message(stderr, failure.what());
    return 1;
}
