/* What the library is in the middle of, which decides the calls that are allowed. */
#ifndef NEO_BASE_PHASE_H
#define NEO_BASE_PHASE_H

#include <stdbool.h>

typedef struct neo__phase_state {
    bool running;       /* from init to the end of shutdown */
    bool shutting_down; /* nothing may be loaded or created any more */
    bool drawing;
    bool logging;
    int depth; /* open library calls that may run the user's callbacks; 0 outside any callback */
} neo__phase_state;

extern neo__phase_state neo__phase;

static inline bool neo__in_callback(void) { return neo__phase.depth > 0 || neo__phase.drawing || neo__phase.logging; }

#endif
