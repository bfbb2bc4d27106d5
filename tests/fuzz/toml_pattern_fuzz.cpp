#include "harness.hpp"

extern "C" int LLVMFuzzerTestOneInput(const std::uint8_t* data, std::size_t size) {
    starwake::fuzz::read_and_rehearse(starwake::fuzz::text_of(data, size), "fuzz.toml");
    return 0;
}
