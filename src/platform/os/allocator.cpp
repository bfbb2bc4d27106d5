#include <starwake/platform/allocator.hpp>

#include <atomic>
#include <cstdlib>

#ifdef __GLIBC__
#include <malloc.h>
#endif

namespace starwake::platform {

void configure_allocator() {
#ifdef __GLIBC__
    // By default glibc gives each thread a heap, and keeps ever larger blocks in it once it has seen one
    // freed.
    mallopt(M_ARENA_MAX, 1);
    mallopt(M_MMAP_THRESHOLD, 128 << 10);
#endif
}

void trim_heap_periodically() {
#ifdef __GLIBC__
    constexpr unsigned calls_between_trims = 120;
    static std::atomic<unsigned> calls{0};
    if (++calls % calls_between_trims == 0) malloc_trim(0);
#endif
}

}  // namespace starwake::platform
