/** @file
 * Boxes, circles and tiles that report overlaps. Every enabled component on either object hears on_collision_enter,
 * then on_collision_stay each later tick, then on_collision_exit. One that is added or enabled during a contact starts
 * with the enter; one that is disabled when a contact ends misses the exit. Edges that only touch do not overlap.
 *
 * A pair counts if each one's layer meets the other's mask, they are on different objects, their worlds are in the same
 * collision group or both in none, and they are not both static. Screen space makes no difference to a collider. */
#ifndef NEO_COLLIDER_H
#define NEO_COLLIDER_H

#include <neo/component.h>

NEO_BEGIN_C_

/** The component. Its defaults come from neo_collider_add_box and its siblings. */
struct neo_collider {
    neo_component base;    /**< what every component has */
    neo_vec2 size, offset; /**< the box is centred on the world position plus the offset; both follow the scale */
    uint32_t layer, mask;  /**< what it is (1), and what it meets (all) */
    bool is_trigger;       /**< it stops no body, and nothing stops its own; its events are the same */
    bool is_static;        /**< indexed once, so thousands cost little. It may still be moved, which is slower */
    bool ignore_scale;     /**< a box, a circle or a sprite collides as if at a scale of 1 */
    bool one_way;          /**< it stops only bodies that come down on its top */
    uint8_t shape_;
    uint32_t proxy_;
};
NEO_DECLARE_BUILTIN_(neo_collider);

/** A size that is negative, NaN or infinite is refused. */
neo_collider *neo_collider_add_box(neo_object object, neo_vec2 size);
/** Follows the bounds of the object's first sprite, and ignores `size` and `offset`. With no sprite, texture or frame
 * it meets nothing. */
neo_collider *neo_collider_add_sprite(neo_object object);
/** Its `size` is the diameter. Under an uneven scale, the larger axis counts. */
neo_collider *neo_collider_add_circle(neo_object object, float radius);
/** Makes the cells of the object's first tilemap collide, each by its tile's shape. It is static, ignores `size`,
 * `offset`, `ignore_scale`, rotation and parallax, and makes one contact with another collider, however many cells that
 * touches. */
neo_collider *neo_collider_add_tilemap(neo_object object);
/** In world coordinates, as of now. */
neo_rect neo_collider_bounds(const neo_collider *collider);

/** Two colliders that touch. */
typedef struct neo_collider_pair {
    neo_collider *earlier, *later; /**< by the order in which they were added */
} neo_collider_pair;

/** Fills `out` with up to `capacity` of the pairs that touched in the latest tick, and returns how many there are in
 * all. Those with a side that has since been removed or destroyed are left out. A pause of either side's world
 * freezes a pair, as it does its events. */
int neo_collision_pairs(neo_collider_pair *out, int capacity);

/** The same for the other sides of one collider's pairs, in the order that they were added. */
int neo_collider_contacts(const neo_collider *collider, neo_collider **out, int capacity);

NEO_END_C_

#endif
