// The input is a whole mod as a bundle, with its wall images drawn in text.

#include "mod_run.hpp"
#include "support/bundle.hpp"

extern "C" int LLVMFuzzerTestOneInput(const std::uint8_t* data, std::size_t size) {
    using namespace starwake;
    load::Diagnostics faults;
    const auto files = load::Files::from_memory(test::unbundle(fuzz::text_of(data, size)), "fuzz", faults);
    fuzz::load_and_play(files, faults, size);
    return 0;
}
