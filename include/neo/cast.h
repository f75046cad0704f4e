/** @file
 * Asking what is where. These see colliders and tiles where they were in the latest collider pass or sync, and
 * colliders added since where they are now; never dying, inactive or disabled ones. One that was inactive or disabled
 * then is not seen until the next pass or sync. One-way platforms count like any other.
 *
 * Each fills `out` with up to `capacity` hits, one for each collider, and returns how many there are in all. */
#ifndef NEO_CAST_H
#define NEO_CAST_H

#include <neo/component.h>

NEO_BEGIN_C_

/** Which colliders count. Zero means the default, for every field, and so does NULL. */
typedef struct neo_hit_filter {
    uint32_t mask;        /**< of layers: all */
    bool ignore_triggers; /**< only solid colliders count */
    neo_object ignore;    /**< such as the one that is looking */
    neo_world world;      /**< only worlds in the same collision group as this one; null for all worlds */
} neo_hit_filter;

/** One collider that a query found. */
typedef struct neo_hit {
    neo_collider *collider; /**< what was found */
    neo_object object;      /**< the collider's */
    neo_cell cell;          /**< of a tilemap's collider */
    /** For a ray, where it hits; for a swept box, the box's centre then; otherwise the collider's nearest point to the
     * centre of the query. */
    neo_vec2 point;
    neo_vec2 normal; /**< of the surface that a cast hits; zero if it starts inside, and for other queries */
    float distance;  /**< from the start or the centre to `point` */
} neo_hit;

/** @{ In the order that the colliders were added. A point on a box's top or left edge is in it. */
int neo_overlap_point(neo_vec2 point, const neo_hit_filter *filter, neo_hit *out, int capacity);
int neo_overlap_box(neo_rect box, const neo_hit_filter *filter, neo_hit *out, int capacity);
int neo_overlap_circle(neo_vec2 center, float radius, const neo_hit_filter *filter, neo_hit *out, int capacity);
/** @} */

/** @{ Nearest first, so a capacity of 1 gives what is hit first. */
int neo_cast_ray(neo_vec2 from, neo_vec2 to, const neo_hit_filter *filter, neo_hit *out, int capacity);
int neo_cast_box(neo_rect box, neo_vec2 move, const neo_hit_filter *filter, neo_hit *out, int capacity);
/** @} */

/** The collider whose shape is nearest, within `max_distance`, which may be infinite. `out` may be NULL. */
bool neo_collision_nearest(neo_vec2 point, float max_distance, const neo_hit_filter *filter, neo_hit *out);
/** Makes the queries see every collider where it is now. It raises no events, and costs about as much as a pass. Not
 * in collision hooks. */
void neo_collision_sync(void);

NEO_END_C_

#endif
