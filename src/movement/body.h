#ifndef NEO_MOVEMENT_BODY_H
#define NEO_MOVEMENT_BODY_H

#include "scene/component/component_list.h"

#include <neo/body.h>

/* In the order of adding. */
extern neo__component_list neo__bodies;
extern neo_vec2 neo__gravity;

void neo__bodies_reset(void);

/* False for a NaN too. */
static inline bool neo__has_sane_velocity(const neo_body *body) {
    return neo_vec2_dot(body->velocity, body->velocity) < 1e30f;
}

#endif
