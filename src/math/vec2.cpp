#include <starwake/math/vec2.hpp>

#include <bit>

namespace starwake {

std::uint32_t square_root(std::uint64_t value) {
    if (value == 0) return 0;
    // Newton's method falls monotonically from any start above the root.
    std::uint64_t root = std::uint64_t{1} << ((std::bit_width(value) + 1) / 2);
    while (true) {
        const std::uint64_t next = (root + value / root) / 2;
        if (next >= root) return static_cast<std::uint32_t>(root);
        root = next;
    }
}

}  // namespace starwake
