#pragma once
// This file chooses the instruction sets that the kernels are built for. It must come before any header of
// Highway's.

// Newer Highway would leave out the scalar kernels, which the others are tested against.
#define HWY_COMPILE_ALL_ATTAINABLE
