/* One level of lantern.ldtk, built into a world, with its camera and the nav that enemies walk on. */
#ifndef LANTERN_ROOM_H
#define LANTERN_ROOM_H

#include "theme.h"

void room_register(void);
/* Builds the quest's room, as the quest has left it. It returns the camera. */
neo_camera *room_build(neo_world world);
neo_map room_map(void);
/* Returns which of the project's levels the quest is in. */
int room_index(void);
neo_world room_world(void);
neo_nav room_nav(void);
/* Returns whether there is nothing to stand on at a point. */
bool room_is_pit(neo_vec2 point);
/* Returns the ambient light that the level has in this chapter. */
neo_color room_ambient(void);
bool room_is_outdoors(void);

#endif
