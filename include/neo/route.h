/** @file
 * Routes: movement along waypoints. A route moves its object along straight legs from point to point, for ever: a lift,
 * a saw blade, a guard's patrol. It does so in the update, before bodies move, so riders keep exactly with a platform.
 * Nothing stops it. Disable it to pause.
 *
 * When the game moves the object, by a teleport, a new parent or its transform, the whole route moves with it. */
#ifndef NEO_ROUTE_H
#define NEO_ROUTE_H

#include <neo/tween.h>

NEO_BEGIN_C_

/** The route component. Add it with neo_route_add, which sets the defaults. */
typedef struct neo_route {
    neo_component base; /**< The fields that every component has. */
    /** The mean speed over a leg, in pixels a second. At 0 or less it stands still. Default: 60. */
    float speed;
    float wait;    /**< The seconds that it rests at each point that it comes to. Default: 0. */
    neo_ease ease; /**< The easing of each leg. Default: linear. */
    /** Whether it goes from the last point on to the first, and not back the way that it came. Default: false. */
    bool loop;
    neo_vec2 origin; /**< The local position of the first point. Default: where the object is. */
    neo_vec2 motion; /**< How far the latest update moved the object. Read only. */
    struct {
        neo_vec2 *points;
        int count, from, to;
        double fraction, rest;
        neo_vec2 last_position, last_origin;
    } private_;
} neo_route;
NEO_DECLARE_BUILTIN_(neo_route);

/** Adds a route through a copy of two or more points. Only their positions relative to the first count, because that
 * one is put on the object, so a Tiled polyline's points will do as they are. */
neo_route *neo_route_add(neo_object object, const neo_vec2 *points, int count);

NEO_END_C_

#endif
