/* The private components that a build adds to the objects of a map. They name the map's data only by handle and number.
 */
#ifndef NEO_MAPS_LAYER_COMPONENTS_H
#define NEO_MAPS_LAYER_COMPONENTS_H

#include "addons/maps/tiled_map.h"

/* Draws an image layer. */
typedef struct neo__image_layer {
    neo_component base;
    neo_texture texture;
    neo_color color;
    neo_blend blend;
    neo_vec2 parallax, parallax_origin;
    bool repeats_x, repeats_y;
} neo__image_layer;

/* Moves the parent of an object layer's objects with the main camera, to give them parallax. */
typedef struct neo__parallax_layer {
    neo_component base;
    neo_vec2 parallax, parallax_origin;
    struct neo__parallax_layer *previous, *next; /* in the bus's list of all of them */
    bool is_placed;
    bool saw_jump; /* the camera had jumped when this was last placed */
} neo__parallax_layer;

/* Animates a tile object's sprite. */
typedef struct neo__tile_animator {
    neo_component base;
    neo_map map;
    int object_id;         /* of the map's object that it was built from */
    uint32_t object_index; /* where that was then, which also serves in a map whose objects have no ids */
    neo__kahan_sum clock;
} neo__tile_animator;

/* Moves each parallax layer's object to follow the main camera. */
void neo__place_parallax_layers(void);

extern const neo_component_type neo__image_layer_type, neo__parallax_layer_type, neo__tile_animator_type;

#endif
