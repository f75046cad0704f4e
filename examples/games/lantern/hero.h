/* Wren, with her lantern and her sword. */
#ifndef LANTERN_HERO_H
#define LANTERN_HERO_H

#include "theme.h"

typedef struct hero {
    neo_component base;
    neo_object sword, lantern;
    neo_vec2 facing, last_position;
    float swing_left, safe_left, down_left; /* in seconds */
    bool is_down;                           /* fallen in a pit, or out of hearts */
} hero;
NEO_DECLARE(hero);

void hero_register(void);
/* Creates her at the quest's entrance. */
neo_object hero_create(neo_world world);
/* Returns her object, which is null on the title screen. */
neo_object hero_object(void);
neo_vec2 hero_position(void);
/* Returns the damage that a collision does to the thing which hears it: 0 unless it is with her sword. */
int hero_blow(const neo_collision *hit);

#endif
