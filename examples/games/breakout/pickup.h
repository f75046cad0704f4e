/* Capsules that fall from broken bricks, and give a power to the paddle that catches them. */
#ifndef BREAKOUT_PICKUP_H
#define BREAKOUT_PICKUP_H

#include <neo/neo.h>

enum { PICKUP_POINTS = 100 };

/* In the order of pickups.png. */
typedef enum pickup_kind { PICKUP_WIDE, PICKUP_SPLIT, PICKUP_SLOW, PICKUP_LIFE } pickup_kind;

typedef struct {
    neo_component base;
    pickup_kind kind;
} pickup;
NEO_DECLARE(pickup);

void pickup_drop(neo_world world, neo_vec2 position, pickup_kind kind);
void pickup_maybe_drop(neo_world world, neo_vec2 position);

#endif
