/** @file
 * Spatial queries: overlap tests and casts, which are exact for every shape. They see a collider where it is now if it
 * has been added, reactivated, teleported or placed by a call of pose.h since the latest collider pass. They see any
 * other where it was in that pass, or in a later sync. They never see dying, inactive or disabled ones. One-way
 * platforms count like any other collider. A draw hook may run a query.
 *
 * Each overlap and cast fills `out` with up to `capacity` hits, one for each collider, and returns how many there are
 * in all. */
#ifndef NEO_CAST_H
#define NEO_CAST_H

#include <neo/component.h>

NEO_BEGIN_C_

/** A filter for the colliders that a query finds. A zero field takes its default, and a NULL filter takes them all. */
typedef struct neo_hit_filter {
    uint32_t mask;        /**< The layers to look for, as bits. Default: all. */
    bool ignore_triggers; /**< Whether to leave out triggers. Default: false. */
    neo_object ignore;    /**< An object to leave out, such as the one that is looking. Default: none. */
    neo_world world;      /**< Limits the query to this world's collision group. Default: all worlds. */
} neo_hit_filter;

/** One collider that a query found. */
typedef struct neo_hit {
    neo_collider *collider; /**< The collider that was found. */
    neo_object object;      /**< The collider's object. */
    neo_cell cell;          /**< The cell that was found, if the collider is a tilemap's. */
    /** The point of the hit. For a ray it is where that hits, for a box or a circle its centre at that moment, and for
     * a collider its object's position. For an overlap it is the collider's closest point to the centre of the query.
     */
    neo_vec2 point;
    /** The normal of the surface that a cast hits. It is zero if the cast starts inside, and for other queries. */
    neo_vec2 normal;
    float distance; /**< The distance from the query's start or centre to `point`. */
} neo_hit;

/** Finds the colliders that contain a point, in the order that they were added. A point on a box's top or left edge is
 * in it. */
int neo_overlap_point(neo_vec2 point, const neo_hit_filter *filter, neo_hit *out, int capacity);
/** Finds the colliders that overlap a box, in the order that they were added. */
int neo_overlap_box(neo_rect box, const neo_hit_filter *filter, neo_hit *out, int capacity);
/** Finds the colliders that overlap a circle, in the order that they were added. */
int neo_overlap_circle(neo_vec2 center, float radius, const neo_hit_filter *filter, neo_hit *out, int capacity);
/** Finds the colliders that are within `radius` of a line segment, in the order that they were added. */
int neo_overlap_capsule(neo_vec2 from, neo_vec2 to, float radius, const neo_hit_filter *filter, neo_hit *out,
                        int capacity);
/** Finds the colliders that overlap a polygon of the world, such as a turned box, in the order that they were added. It
 * takes what neo_collider_add_polygon does. */
int neo_overlap_polygon(const neo_vec2 *points, int count, const neo_hit_filter *filter, neo_hit *out, int capacity);
/** Finds the colliders that overlap a sector of a circle, in the order that they were added. The sector points along
 * the angle `direction`, and `spread` is its whole angle. */
int neo_overlap_sector(neo_vec2 center, float radius, float direction, float spread, const neo_hit_filter *filter,
                       neo_hit *out, int capacity);
/** Finds the colliders of other objects that overlap this one where it is now, even if it is disabled. The filter's
 * `mask` and `world` default to its own. */
int neo_overlap_collider(const neo_collider *collider, const neo_hit_filter *filter, neo_hit *out, int capacity);

/** Casts a ray between two points. The hits come nearest first, so a capacity of 1 gives the first. */
int neo_cast_ray(neo_vec2 from, neo_vec2 to, const neo_hit_filter *filter, neo_hit *out, int capacity);
/** Gets the first hit of a ray, and returns whether there is one. It looks no further, so a long ray costs no more than
 * a short one to the same hit. `out` may be NULL. */
bool neo_cast_ray_first(neo_vec2 from, neo_vec2 to, const neo_hit_filter *filter, neo_hit *out);
/** Sweeps a box along `move`. The hits come nearest first, so a capacity of 1 gives the first. */
int neo_cast_box(neo_rect box, neo_vec2 move, const neo_hit_filter *filter, neo_hit *out, int capacity);
/** Sweeps a circle along `move`. The hits come nearest first. */
int neo_cast_circle(neo_vec2 center, float radius, neo_vec2 move, const neo_hit_filter *filter, neo_hit *out,
                    int capacity);
/** Sweeps a collider of any shape along `move`, without moving it. It is filtered as in neo_overlap_collider, and the
 * hits come nearest first. */
int neo_cast_collider(const neo_collider *collider, neo_vec2 move, const neo_hit_filter *filter, neo_hit *out,
                      int capacity);

/** Finds the collider whose shape is nearest to a point, and returns whether there is one within `max_distance`, which
 * may be infinite. `out` may be NULL. */
bool neo_collision_nearest(neo_vec2 point, float max_distance, const neo_hit_filter *filter, neo_hit *out);
/** Makes the queries see every collider where it is now. It raises no events, and costs about as much as a collider
 * pass. It is refused in collision hooks and draw hooks. */
void neo_collision_sync(void);

NEO_END_C_

#endif
