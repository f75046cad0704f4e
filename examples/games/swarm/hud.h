/* The bars and figures over the field. */
#ifndef SWARM_HUD_H
#define SWARM_HUD_H

#include <neo/neo.h>

void hud_add(neo_world field);

#endif
