#ifndef PLATFORMER_HUD_H
#define PLATFORMER_HUD_H

#include <neo/neo.h>

/* The count of coins, and the level's name while it fades in. */
void hud_add(neo_world world, const char *title);

#endif
