#include <starwake/platform/allocator.hpp>

#include <atomic>
#include <cstdlib>
#include <memory>

#ifdef __GLIBC__
#include <malloc.h>
#include <sys/mman.h>
#include <unistd.h>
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

void trim_heap() {
#ifdef __GLIBC__
    malloc_trim(0);
#endif
}

void trim_heap_periodically() {
    constexpr unsigned calls_between_trims = 120;
    static std::atomic<unsigned> calls{0};
    if (++calls % calls_between_trims == 0) trim_heap();
}

void discard_pages([[maybe_unused]] std::span<std::byte> bytes) {
#ifdef __GLIBC__
    const auto page = static_cast<std::size_t>(sysconf(_SC_PAGESIZE));
    void* first = bytes.data();
    std::size_t size = bytes.size();
    if (std::align(page, page, first, size)) madvise(first, size / page * page, MADV_DONTNEED);
#endif
}

}  // namespace starwake::platform
