/* Fixtures for collision and movement tests: boxes placed by their top-left corners, tile rooms drawn as text, and a
 * component that counts contact events. */
#ifndef NEO_TESTS_ROOM_H
#define NEO_TESTS_ROOM_H

#include "support.h"

typedef struct {
    neo_component base;
    int enters, stays, exits, crushes;
    neo_collision first, last;
} witness;

static inline void witness_stay(neo_component *self, const neo_collision *hit) {
    ((witness *)self)->stays++;
    ((witness *)self)->crushes += hit->crushed;
    ((witness *)self)->last = *hit;
}

static inline void witness_enter(neo_component *self, const neo_collision *hit) {
    witness *seen = (witness *)self;
    seen->first = seen->enters++ ? seen->first : *hit;
    seen->crushes += hit->crushed;
    seen->last = *hit;
}

static inline void witness_exit(neo_component *self, const neo_collision *hit) { ((witness *)self)->exits++; }

/* The definition can be in this header because each suite is one file. */
/* NOLINTNEXTLINE(misc-definitions-in-headers) */
NEO_DEFINE(witness, .on_collision_enter = witness_enter, .on_collision_stay = witness_stay,
           .on_collision_exit = witness_exit);

static inline neo_collider *block(float x, float y, float w, float h) {
    return neo_collider_add_box(spawn("block", x + w / 2, y + h / 2), neo_v2(w, h));
}

static inline neo_body *body_at(float x, float y, float w, float h) {
    return neo_body_add(block(x, y, w, h)->base.object);
}

static inline neo_body *falling_body(float x, float y, float w, float h) {
    neo_body *body = body_at(x, y, w, h);
    body->use_gravity = true;
    return body;
}

/* Shorthands that take any component, and act on its object. */
static inline neo_object object_of(const void *component) { return ((const neo_component *)component)->object; }
static inline neo_rect box_of(const void *component) {
    return neo_collider_bounds(NEO_GET(object_of(component), neo_collider));
}
static inline float feet_of(const void *component) { return neo_rect_max(box_of(component)).y; }
static inline witness *watch(const void *component) { return NEO_ADD(object_of(component), witness); }

/* The characters of a room's tiles: solid, one-way, passable, 45 degrees up and down, and then the two halves of a
 * gentle slope up and of one down. */
#define TILE_LEGEND "#-,/\\abcd"

static inline neo_tilemap *empty_room(int columns, int rows, neo_vec2 corner) {
    const neo_tile_shape shapes[] = {{NEO_TILE_SOLID, 0, 0},    {NEO_TILE_ONE_WAY, 0, 0},  {NEO_TILE_PASSABLE, 0, 0},
                                     {NEO_TILE_SLOPE, 0, 1},    {NEO_TILE_SLOPE, 1, 0},    {NEO_TILE_SLOPE, 0, 0.5f},
                                     {NEO_TILE_SLOPE, 0.5f, 1}, {NEO_TILE_SLOPE, 1, 0.5f}, {NEO_TILE_SLOPE, 0.5f, 0}};
    neo_tilemap_desc desc = {columns, rows, 16, 16, plain_texture(16 * COUNT_OF(shapes), 16, NEO_WHITE), 0, 0, NULL};
    neo_tilemap *map = neo_tilemap_add(spawn("room", corner.x, corner.y), &desc);
    for (int i = 0; i < COUNT_OF(shapes); i++)
        assert_true(neo_tilemap_set_shape(map, i, shapes[i]));
    neo_collider_add_tilemap(map->base.object);
    return map;
}

/* Builds a room of 16-pixel tiles from text, in which every row ends in a bar. */
static inline neo_tilemap *room(const char *rows) {
    int stride = (int)(strchr(rows, '|') - rows) + 1;
    neo_tilemap *map = empty_room(stride - 1, (int)strlen(rows) / stride, neo_v2(0, 0));
    const char *legend = TILE_LEGEND;
    for (int i = 0; rows[i]; i++)
        if (strchr(legend, rows[i]))
            neo_tilemap_set(map, i % stride, i / stride, (neo_tile)(strchr(legend, rows[i]) - legend));
    return map;
}

#endif
