#pragma once
// Which instruction sets the kernels are built for. It comes before any header of Highway's.

// Newer Highway would leave out the scalar kernels, which the others are tested against.
#define HWY_COMPILE_ALL_ATTAINABLE

// The kernels keep vectors in structs, which those of no fixed size cannot be. Processors with SVE use NEON.
#define HWY_DISABLED_TARGETS (HWY_SVE | HWY_SVE2 | HWY_SVE_256 | HWY_SVE2_128 | HWY_RVV)
