/* The bars and figures over the field. */
#ifndef SWARM_HUD_H
#define SWARM_HUD_H

#include <neo/neo.h>

void hud_add(neo_world field);

/* Puts the variables of hud.c in snapshots. */
void hud_track(void);

#endif
