/* Drawing a texture that repeats without end, as an image layer may. */
#ifndef NEO_TILED_LAYER_COMPONENTS_H
#define NEO_TILED_LAYER_COMPONENTS_H

#include "addons/tiled/tiled_map.h"
#include "render/quad.h"

/* Fills the view along each axis that repeats, with one copy at the pose's origin. The number of quads is bounded by
 * the size of the view, whatever the texture's size and the zoom. */
void neo__paint_repeated(const neo__brush *brush, const neo__pose *pose, bool repeats_x, bool repeats_y);

/* The components that only a map's objects have. */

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
