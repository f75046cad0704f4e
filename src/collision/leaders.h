/* Bodies move one at a time, so one that is about to leave another's way must go first, or it would block it. */
#ifndef NEO_COLLISION_LEADERS_H
#define NEO_COLLISION_LEADERS_H

#include "collision/traveller.h"

/* One that should take its turn before this one, and is not waiting for it already; or NULL. */
neo__traveller *neo__leader_of(const neo__traveller *traveller);

#endif
