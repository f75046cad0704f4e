/* Comparing the whole simulation state, byte for byte: the simulation heap, and each bus's part of it. */
#ifndef NEO_TESTS_SIMULATION_H
#define NEO_TESTS_SIMULATION_H

#include "support.h"

/* Copies the simulation state. The next comparison uses up the copy. */
void copy_simulation(void);
/* Describes the first place where the simulation differs from the copy; NULL if there is none. */
const char *simulation_change(void);

/* Runs a statement, and asserts that it has written nothing in the simulation state. */
#define assert_simulation_untouched(...)                    \
    do {                                                    \
        copy_simulation();                                  \
        __VA_ARGS__;                                        \
        const char *change_ = simulation_change();          \
        if (change_)                                        \
            fail_msg("%s wrote %s", #__VA_ARGS__, change_); \
    } while (0)

#endif
