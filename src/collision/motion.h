/* The bodies' part of the collider pass. No callback of the user's runs in it. */
#ifndef NEO_COLLISION_MOTION_H
#define NEO_COLLISION_MOTION_H

#include <stdbool.h>

/* False, with nothing moved or slowed, without memory. */
bool neo__move_bodies(void);
void neo__motion_shutdown(void);

#endif
