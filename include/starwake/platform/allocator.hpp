#pragma once
// These calls keep the memory of the whole process low. They do nothing without glibc.

#include <cstddef>
#include <span>

namespace starwake::platform {

/// Makes the allocator return large freed blocks to the system, such as the pictures of a stage that is over.
/// Call it at start-up, before any thread starts.
void configure_allocator();

/// Returns the free pages between small blocks to the system, which takes a fraction of a millisecond.
void trim_heap();
/// Call it after each picture. Every 120th call trims the heap.
void trim_heap_periodically();

/// Returns to the system the whole pages among these bytes of a heap block, which must not be read again.
void discard_pages(std::span<std::byte> bytes);

}  // namespace starwake::platform
