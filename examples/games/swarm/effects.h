/* What is only for show, and clears itself away. */
#ifndef SWARM_EFFECTS_H
#define SWARM_EFFECTS_H

#include <neo/neo.h>

/* A number that floats up from over a figure's head. */
void effects_number(neo_world world, neo_vec2 feet, int number, neo_color color);
/* Whether one more could still be read. Hundreds at once are only a blot. */
bool effects_has_room_for_number(neo_world world);
void effects_burst(neo_world world, neo_vec2 position, neo_color color);

#endif
