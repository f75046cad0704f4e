/* Runs the kernels' trial on a CPU that the suites are not built for, and exits with 0 if it gives the same bits there.
 */
#include "kernel_trial.h"

#include <stdio.h>
#include <string.h>

int main(int argc, char **argv) {
    const neo__kernels *const kernels = &NEO__BASE_KERNELS;
    const bool is_wanted_set = argc == 2 && strcmp(argv[1], kernels->name) == 0;
    const bool agrees = hash_of_trial(kernels) == TRIAL_HASH && hash_of_trial(&neo__scalar_kernels) == TRIAL_HASH;
    printf("%s: %s\n", kernels->name,
           !is_wanted_set ? "not the set that was asked for"
           : agrees       ? "the same bits"
                          : "other bits");
    return is_wanted_set && agrees ? 0 : 1;
}
