#ifndef NEO__PORTABLE
#define NEO__PORTABLE
#endif
#include "simd_results.h"

simd_results portable_simd_results_of(const float *inputs) { return simd_results_of(inputs); }
