/** @file
 * Moves its object along straight legs from point to point, for ever: a lift, a saw blade, a guard's beat. It does so
 * in the update, before bodies move, so riders keep exactly with a platform. Nothing stops it. Disable it to pause.
 *
 * When the game moves the object, by a teleport, a new parent or its transform, the whole route moves with it. */
#ifndef NEO_ROUTE_H
#define NEO_ROUTE_H

#include <neo/tween.h>

NEO_BEGIN_C_

/** The component. Its defaults come from neo_route_add. */
typedef struct neo_route {
    neo_component base; /**< what every component has */
    float speed;        /**< 60 pixels a second, on average over a leg; at 0 or less it stands still */
    float wait;         /**< the seconds that it rests at each point that it comes to: 0 */
    neo_ease ease;      /**< of each leg */
    bool loop;          /**< from the last point it goes on to the first, and not back the way that it came */
    neo_vec2 origin;    /**< The local position of the first point. Default: where the object is. */
    neo_vec2 motion;    /**< read only: how far the latest update moved it */
    struct {
        neo_vec2 *points;
        int count, from, to;
        double share, rest;
        neo_vec2 last_position, last_origin;
    } private_;
} neo_route;
NEO_DECLARE_BUILTIN_(neo_route);

/** Copies two or more points. Only their places relative to the first count, since that one is put on the object; so a
 * Tiled polyline's will do as they are. */
neo_route *neo_route_add(neo_object object, const neo_vec2 *points, int count);

NEO_END_C_

#endif
