/* Upright boxes that report overlaps. Every enabled component on either object hears on_collision_enter, then
 * on_collision_stay each later tick, then on_collision_exit. Edges that only touch do not overlap.
 *
 * A pair counts if each one's layer meets the other's mask, they are on different objects, their worlds are in the same
 * collision group or both in none, and they are not both static. Screen space makes no difference to a collider. */
#ifndef NEO_COLLIDER_H
#define NEO_COLLIDER_H

#include <neo/component.h>

NEO_BEGIN_C_

struct neo_collider {
    neo_component base;
    neo_vec2 size, offset; /**< the box is centred on the world position plus the offset; both follow the scale */
    uint32_t layer, mask;  /**< what it is (1), and what it meets (all) */
    bool is_trigger;       /**< marks it as a sensor that nothing should be stopped by; its events are the same */
    bool is_static;        /**< indexed once, so thousands cost little. It may still be moved, which is slower */
    bool ignore_scale;
    uint8_t shape_;
    uint32_t proxy_;
};
NEO_DECLARE_BUILTIN_(neo_collider);

neo_collider *neo_collider_add_box(neo_object object, neo_vec2 size);
/** Follows the bounds of the object's first sprite, and ignores `size` and `offset`. With no sprite, texture or frame
 * it meets nothing. */
neo_collider *neo_collider_add_sprite(neo_object object);
/** In world coordinates, as of now. */
neo_rect neo_collider_bounds(const neo_collider *collider);

typedef struct neo_collider_pair {
    neo_collider *earlier, *later; /**< by the order in which they were added */
} neo_collider_pair;

/** Fills `out` with up to `capacity` of the pairs that overlapped in the latest tick, and returns how many there are in
 * all. Those with a side that has since been removed or destroyed are left out. */
int neo_collision_pairs(neo_collider_pair *out, int capacity);

NEO_END_C_

#endif
