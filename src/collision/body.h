#ifndef NEO_COLLISION_BODY_H
#define NEO_COLLISION_BODY_H

#include "scene/roster.h"

#include <neo/body.h>

/* In the order of adding. */
extern neo__roster neo__bodies;
extern neo_vec2 neo__gravity;

void neo__bodies_reset(void);

#endif
