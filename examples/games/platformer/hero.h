#ifndef PLATFORMER_HERO_H
#define PLATFORMER_HERO_H

#include <neo/neo.h>

typedef struct {
    neo_component base;
    neo_vec2 home; /* where it comes back after a fall */
} hero;
NEO_DECLARE(hero);

/* Takes it out of the level, and puts it back at home a moment later. */
void hero_hurt(hero *fox);
/* Moves it at once, and the camera with it. */
void hero_warp(hero *fox, neo_vec2 position);

#endif
