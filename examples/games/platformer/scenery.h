#ifndef PLATFORMER_SCENERY_H
#define PLATFORMER_SCENERY_H

#include <neo/data.h>
#include <neo/neo.h>

/* Builds the map, with the music and the motes that its properties name, and a camera that keeps within it. The camera
 * rests in the bottom left corner until it is given a target. */
neo_follow *scenery_build(neo_world world, neo_map map);

#endif
