/* The components that only a map's objects have. */
#ifndef NEO_DATA_SCENERY_H
#define NEO_DATA_SCENERY_H

#include "data/map.h"

/* An image layer. */
typedef struct neo__backdrop {
    neo_component base;
    neo_texture texture;
    neo_color color;
    neo_blend blend;
    neo_vec2 parallax, parallax_origin;
    bool repeats_x, repeats_y;
} neo__backdrop;

/* Moves the parent of an object layer with parallax along with the main camera. */
typedef struct neo__drift {
    neo_component base;
    neo_vec2 parallax, parallax_origin;
    struct neo__drift *previous, *next; /* among all of them */
    bool is_placed;
    bool saw_jump; /* of the camera, at the latest placing */
} neo__drift;

/* Animates a tile object's sprite. */
typedef struct neo__tile_clock {
    neo_component base;
    neo_map map; /* which the tile belongs to */
    neo__tile_ref tile;
    neo__clock clock;
} neo__tile_clock;

extern const neo_component_type neo__backdrop_type, neo__drift_type, neo__tile_clock_type;

#endif
