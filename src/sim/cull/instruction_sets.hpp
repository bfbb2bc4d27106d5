#pragma once
// Which instruction sets the kernels are built for. It comes before any header of Highway's.

// Newer Highway would leave out the scalar kernels, which the others are tested against.
#define HWY_COMPILE_ALL_ATTAINABLE
