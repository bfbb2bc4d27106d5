#include "lookup.hpp"

#include <thread>

#include "enet.hpp"

namespace starwake::net::transport {

Lookup::Lookup(const NamedAddress& address) {
    std::promise<std::optional<Address>> promise;
    result_ = promise.get_future();
    if (const auto ip = parse_ip(address.name)) {
        promise.set_value(Address{*ip, address.port});
        return;
    }
    start_enet();
    std::thread{[address, answer = std::move(promise)]() mutable {
        ENetAddress found{0, address.port};
        const bool known = enet_address_set_host(&found, address.name.c_str()) == 0;
        answer.set_value(known ? std::optional{from_enet(found)} : std::nullopt);
    }}.detach();
}

}  // namespace starwake::net::transport
