#include <starwake/app/commands.hpp>
#include <starwake/base/print.hpp>
#include <starwake/net/relay_server.hpp>
#include <starwake/platform/stop_requests.hpp>

namespace starwake::app {

int run_relay(const RelayOptions& options) {
    const platform::StopRequests stop;
    net::RelayServer server{net::parse_listen_address(options.listen)};
    print_output("Listening on {}\n", net::to_string(server.address()));
    std::fflush(stdout);
    while (!stop.any()) server.serve(std::chrono::milliseconds{100});
    return 0;
}

}  // namespace starwake::app
