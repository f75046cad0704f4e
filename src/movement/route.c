/* The route component, which moves its object along waypoints in the update. It keeps the leg that it is on and the
 * fraction of that leg done, and carries spare time over each corner, so its timing does not depend on the tick
 * rate. */
#include "base/memory/memory.h"
#include "scene/component/component.h"

#include <neo/body.h>
#include <neo/route.h>

#include <string.h>

/* The most legs that one update travels. Only a route whose legs take next to no time reaches this. */
enum { MAX_LEGS = 1024 };

static size_t size_of_points(int count) { return (size_t)count * sizeof(neo_vec2); }

/* Gives a route its own copy of the points. Without memory it returns false, and the route has none and stands
 * still. */
static bool copy_points(neo_route *route, const neo_vec2 *points, int count) {
    route->private_.points = count > 0 ? neo__alloc(NEO__SIM, size_of_points(count)) : NULL;
    route->private_.count = route->private_.points ? count : 0;
    if (route->private_.points)
        memcpy(route->private_.points, points, size_of_points(count));
    return route->private_.count == count;
}

static void begin_next_leg(neo_route *route) {
    int here = route->private_.to;
    int last = route->private_.count - 1;
    bool goes_back = here == last || (here > 0 && here < route->private_.from);
    route->private_.from = here;
    route->private_.to = route->loop ? (here + 1) % (last + 1) : here + (goes_back ? -1 : 1);
    route->private_.fraction = 0;
    route->private_.rest = route->wait > 0 ? (double)route->wait : 0;
}

/* Advances along the current leg. Returns the time left over at its end, or a negative number if it did not get
 * there. */
static double travel(neo_route *route, double seconds) {
    double rested = fmin(seconds, route->private_.rest);
    route->private_.rest -= rested;
    if (route->private_.rest > 0)
        return -1;
    const neo_vec2 *points = route->private_.points;
    double whole =
        (double)neo_vec2_distance(points[route->private_.from], points[route->private_.to]) / (double)route->speed;
    double left_over = seconds - rested - (1 - route->private_.fraction) * whole;
    if (left_over < 0)
        route->private_.fraction += (seconds - rested) / whole;
    return left_over;
}

/* Moves the whole route as far as the game has moved its object since the last update, unless the game has set the
 * origin too. A body's own sliding does not count, or a guard would drift off its beat at each bump. */
static void follow_object(neo_route *route) {
    neo__node *node = neo__node_of(&route->base);
    bool was_relocated = node->flags & NEO__NODE_MOVEMENT_RELOCATED;
    node->flags &= ~(uint32_t)NEO__NODE_MOVEMENT_RELOCATED;
    neo_vec2 shift = neo_vec2_subtract(node->local.position, route->private_.last_position);
    if (!neo_vec2_equals(shift, neo_v2(0, 0)) && neo_vec2_is_finite(shift) &&
        neo_vec2_equals(route->origin, route->private_.last_origin)) {
        const neo_body *body = (neo_body *)neo__first_of_type(neo__owner_of(&route->base), NEO_TYPE(neo_body));
        if (was_relocated || !body || !body->base.enabled || body->is_static)
            route->origin = neo_vec2_add(route->origin, shift);
    }
}

static void remember_position(neo_route *route) {
    route->private_.last_position = route->base.transform->position;
    route->private_.last_origin = route->origin;
}

static void update(neo_component *self, float dt) {
    neo_route *route = (neo_route *)self;
    const neo_vec2 *points = route->private_.points;
    route->motion = neo_v2(0, 0);
    if (!points || !(route->speed > 0))
        return;
    follow_object(route);
    double seconds = travel(route, (double)dt);
    for (int legs = 0; seconds >= 0 && legs < MAX_LEGS; legs++) {
        begin_next_leg(route);
        seconds = travel(route, seconds);
    }
    neo_vec2 point = neo_vec2_lerp(points[route->private_.from], points[route->private_.to],
                                   neo_ease_apply(route->ease, (float)route->private_.fraction));
    neo_vec2 position = neo_vec2_add(route->origin, neo_vec2_subtract(point, points[0]));
    route->motion = neo_vec2_subtract(position, self->transform->position);
    self->transform->position = position;
    remember_position(route);
}

static void copy_for_clone(neo_component *self, const neo_component *source) {
    const neo_route *original = (const neo_route *)source;
    if (!copy_points((neo_route *)self, original->private_.points, original->private_.count))
        neo__fail_memory("neo_object_clone");
}

static void free_points(neo_component *self) {
    neo_route *route = (neo_route *)self;
    neo__free(route->private_.points);
    route->private_.points = NULL;
    route->private_.count = 0;
}

const neo_component_type neo_type_of_neo_route = {.name = "neo_route",
                                                  .size = sizeof(neo_route),
                                                  .on_update = update,
                                                  .on_destroy = free_points,
                                                  .on_clone = copy_for_clone};

static bool require_points(const char *caller, const neo_vec2 *points, int count) {
    if (!points || count < 2)
        return neo__fail(caller, NEO_ERROR_ARGUMENT, "a route needs at least two points");
    for (int i = 0; i < count; i++)
        if (!neo_vec2_is_finite(points[i]))
            return neo__fail(caller, NEO_ERROR_ARGUMENT, "point %d is NaN or infinite", i);
    return true;
}

neo_route *neo_route_add(neo_object object, const neo_vec2 *points, int count) {
    if (!neo__require_changeable(__func__, object) || !require_points(__func__, points, count))
        return NULL;
    neo_route *route =
        neo__add_component(__func__, object, NEO_TYPE(neo_route), &(neo_route){.speed = 60, .private_.to = 1});
    if (!route)
        return NULL;
    route->origin = route->base.transform->position;
    remember_position(route);
    if (copy_points(route, points, count))
        return route;
    neo_component_remove(&route->base);
    neo__fail_memory(__func__);
    return NULL;
}
