/** @file
 * Colliders: boxes, circles, capsules, polygons and tiles that report overlaps. They move, turn and scale with their
 * objects. Every enabled component on either object gets on_collision_enter, then on_collision_stay in each later tick,
 * then on_collision_exit. A component that is added or enabled during a contact starts with the enter; one that is
 * disabled when a contact ends gets the exit once it is enabled, or as either collider goes. Edges that only touch do
 * not overlap.
 *
 * Two colliders collide if each one's layer shares a bit with the other's mask, they are on different objects, their
 * worlds are in the same collision group or both in none, and they are not both static. Screen space makes no
 * difference to a collider. */
#ifndef NEO_COLLIDER_H
#define NEO_COLLIDER_H

#include <neo/component.h>

NEO_BEGIN_C_

/** The collider component. Add it with neo_collider_add_box or one of its siblings, which set the defaults. */
struct neo_collider {
    neo_component base; /**< The fields that every component has. */
    neo_vec2 size;      /**< The width and height, which follow the object's scale. A polygon ignores them. */
    neo_vec2 offset;    /**< The centre, in the object's own coordinates. Default: (0, 0). */
    uint32_t layer;     /**< The layers that the collider is on, as bits. Default: 1. */
    uint32_t mask;      /**< The layers that it collides with. Default: all. */
    /** Whether it is a trigger, which stops no body and is stopped by nothing. It gets the same events.
     * Default: false. */
    bool is_trigger;
    /** Whether it is static, and so indexed only once: thousands cost little. It may still be moved, which is slower.
     * A solid one casts shadows from lights. Default: false, but true for a tilemap. */
    bool is_static;
    bool ignore_scale;    /**< Whether it collides as if at a scale of 1, unless it is a tilemap's. Default: false. */
    bool one_way;         /**< Whether it stops only bodies that come down on its top. Default: false. */
    bool ignore_rotation; /**< Whether it and its offset stay upright as the object turns. Default: false. */
    uint8_t shape_;
    uint32_t proxy_;
    struct neo_pieces_ *pieces_;
};
NEO_DECLARE_BUILTIN_(neo_collider);

/** Adds a box collider. A size that is negative, NaN or infinite is refused. */
neo_collider *neo_collider_add_box(neo_object object, neo_vec2 size);
/** Adds a box collider that lies where the object's first sprite is drawn, and ignores `size` and `offset`. With no
 * sprite, texture or frame it collides with nothing. */
neo_collider *neo_collider_add_sprite(neo_object object);
/** Adds a circle collider, whose `size` is its diameter. Under an uneven scale, the larger axis counts. */
neo_collider *neo_collider_add_circle(neo_object object, float radius);
/** Adds an upright capsule collider. `height` is from tip to tip, so it is at least twice the radius. The capsule fills
 * `size`, along whichever side is longer. */
neo_collider *neo_collider_add_capsule(neo_object object, float radius, float height);
/** Adds a polygon collider, from a copy of 3 to 4,096 local points in either winding. It may be concave. One that
 * crosses or touches itself, or has no area, is refused. */
neo_collider *neo_collider_add_polygon(neo_object object, const neo_vec2 *points, int count);
/** Adds a collider for the cells of the object's first tilemap, each with its tile's shape. It is static, and ignores
 * `size`, `offset`, `ignore_scale` and parallax. It makes one contact with another collider, however many
 * cells that touches. */
neo_collider *neo_collider_add_tilemap(neo_object object);
/** Returns the collider's bounding box (AABB) in world coordinates, as it is now. */
neo_rect neo_collider_bounds(const neo_collider *collider);

/** Two colliders that touch. */
typedef struct neo_collider_pair {
    neo_collider *earlier, *later; /**< The two colliders, in the order that they were added. */
} neo_collider_pair;

/** Fills `out` with up to `capacity` of the pairs that touched in the latest tick, and returns how many there are in
 * all. Those with a side that has since been removed or destroyed are left out. A pause of either side's world
 * freezes a pair, as it does its events. */
int neo_collision_pairs(neo_collider_pair *out, int capacity);

/** Fills `out` with up to `capacity` of the colliders that touched this one in the latest tick, in the order that they
 * were added, and returns how many there are in all. Removals and pauses count as for neo_collision_pairs. */
int neo_collider_contacts(const neo_collider *collider, neo_collider **out, int capacity);

NEO_END_C_

#endif
