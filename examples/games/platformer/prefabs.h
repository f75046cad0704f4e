/* What each class of object in the maps becomes. The map has made the object already, in its place, and has given it a
 * sprite if it was stamped from a tileset. */
#ifndef PLATFORMER_PREFABS_H
#define PLATFORMER_PREFABS_H

#include <neo/data.h>
#include <neo/neo.h>

neo_map_prefab hero_make;             /* hero.c */
neo_map_prefab beetle_make, bat_make; /* enemy.c */
neo_map_prefab coin_make;             /* coin.c */
neo_map_prefab checkpoint_make;       /* checkpoint.c */
neo_map_prefab door_make;             /* door.c */
neo_map_prefab spring_make;           /* spring.c */
neo_map_prefab lift_make, wall_make;  /* props.c */
neo_map_prefab mascot_make;           /* scenery.c */

#endif
