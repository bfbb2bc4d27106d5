#pragma once
// These calls keep the memory of the whole process low, so the program makes them and no library does.

namespace starwake::platform {

/// Makes the allocator return large freed blocks to the system, such as the pictures of a stage that is over.
/// Call it at start-up, before any thread starts.
void configure_allocator();

/// Call it after each picture. Every 120th call returns the free pages between small blocks to the system,
/// which takes a fraction of a millisecond.
void trim_heap_periodically();

}  // namespace starwake::platform
