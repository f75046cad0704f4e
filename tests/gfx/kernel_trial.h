/* Seeded random work for a set of the software rasteriser's kernels. It needs no library, so that it also runs on the
 * CPUs of tests/checks/kernels.sh. */
#ifndef NEO_TESTS_KERNEL_TRIAL_H
#define NEO_TESTS_KERNEL_TRIAL_H

#include "gfx/software/kernels.h"

/* Returns a hash of every pixel that the work wrote, and of those around that it should have left alone. */
uint32_t hash_of_trial(const neo__kernels *kernels);

/* What the scalar set gives on x86-64, and so every set must give everywhere. */
#define TRIAL_HASH UINT32_C(0x8E31F2CD)

#endif
