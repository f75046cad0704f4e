/* How an add-on takes part in a game whose core never names it. */
#ifndef NEO_BASE_BUS_H
#define NEO_BASE_BUS_H

#include <stdbool.h>

typedef struct neo__add_on {
    void (*after_tick)(void);    /* optional */
    void (*after_cameras)(void); /* optional: whenever a tick has put the cameras in place */
    void (*shutdown)(void);      /* optional: after the worlds have gone, and before the assets */
    struct neo__add_on *next;
    bool has_joined;
} neo__add_on;

/* On each use; only the first in a game does anything. It must be a static. */
void neo__add_on_join(neo__add_on *add_on);
void neo__add_ons_tick(void);
void neo__add_ons_after_cameras(void);
void neo__add_ons_shutdown(void);

#endif
