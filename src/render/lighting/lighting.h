/* Lights: what this folder's files share. A camera's light map starts as its ambient colour, and each light adds a
 * picture of its falloff to that (lights.c). A light that casts shadows draws only its visibility polygon (shadows.c),
 * which comes from the edges of the solids around it (occluders.c). Nothing here is simulation state. */
#ifndef NEO_RENDER_LIGHTING_LIGHTING_H
#define NEO_RENDER_LIGHTING_LIGHTING_H

#include "collision/shapes/placement.h"
#include "collision/shapes/shape.h"
#include "render/extras.h"

/* An edge of a solid, relative to a light. Edges go clockwise round their solid. */
typedef struct neo__edge {
    neo_vec2 from, to;
} neo__edge;

/* Where a light's ray crosses an edge. */
typedef struct neo__crossing {
    float inverse_depth;
    int32_t edge;
    int32_t next; /* the next one along the ray */
    bool is_exit; /* the ray leaves a solid there */
} neo__crossing;

/* A collider that can cast a shadow in this view. */
typedef struct neo__occluder {
    neo__placement at;
    uint32_t proxy, layer;
} neo__occluder;

/* The outline of a box, or of a tile that is near a light, in the world. */
typedef struct neo__solid_cell {
    neo__edge sides[5]; /* the top, right, bottom, left and slope; one that is missing or hidden has no length */
    neo_cell cell;
} neo__solid_cell;

/* A light that is in view, and ready to draw. */
typedef struct neo__drawn_light {
    neo__instance instance; /* its whole falloff */
    struct neo__gpu_texture *texture;
    float radius, intensity;
    uint32_t shadow_mask;          /* 0 if it casts none */
    uint32_t first_edge, end_edge; /* of its polygon; none if nothing is in its way */
} neo__drawn_light;

typedef struct neo__lighting_state {
    neo__hashmap falloffs; /* cached regions, by a light's shape */
    NEO__ARRAY(NEO__SCRATCH, neo__drawn_light) lights;
    NEO__ARRAY(NEO__SCRATCH, neo__occluder) occluders;
    NEO__ARRAY(NEO__SCRATCH, neo__solid_cell) cells;
    NEO__ARRAY(NEO__SCRATCH, neo__edge) edges; /* around the latest light */
    NEO__ARRAY(NEO__SCRATCH, neo__crossing) crossings;
    NEO__ARRAY(NEO__SCRATCH, neo__edge) polygons; /* the far side of each triangle of every light's fan */
} neo__lighting_state;

NEO__HIDDEN extern neo__lighting_state neo__lighting;

/* These return false without memory. */
/* Lists the static solid colliders within some bounds, as they are being drawn. */
bool neo__find_occluders(neo__aabb bounds);
/* Lists the edges of those within `bounds` that are on a layer of `mask`, relative to a light. */
bool neo__find_edges(neo_vec2 light, neo__aabb bounds, uint32_t mask);
/* Adds to `polygons` what a light reaches past those edges, within a square of this half side. */
bool neo__add_visibility_polygon(float radius);

#endif
