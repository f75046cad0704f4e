/* The route component, which moves its object along waypoints in the update. It keeps the leg that it is on and the
 * fraction of that leg done, and carries spare time over each corner, so its timing does not depend on the tick
 * rate. */
#include "base/memory/memory.h"
#include "movement/movement_bus.h"
#include "scene/component/component.h"

#include <neo/body.h>
#include <neo/route.h>

#include <string.h>

/* The most legs that one update travels. Only a route whose legs take next to no time reaches this. */
enum { MAX_LEGS = 1024 };

bool neo__route_acquire(neo_route *route) {
    size_t size = (size_t)route->private_.count * sizeof(neo_vec2);
    neo_vec2 *points = size > 0 ? neo__alloc(NEO__SIM, size) : NULL;
    route->private_.points = points ? memcpy(points, route->private_.points, size) : NULL;
    return points || size == 0;
}

void neo__route_release(neo_route *route) {
    neo__free(route->private_.points);
    route->private_.points = NULL;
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

typedef struct point_line {
    neo_vec2 position;
} point_line;

static const char *read_point(neo_component *self, const void *item) {
    neo_route *route = (neo_route *)self;
    if (!neo_vec2_is_finite(((const point_line *)item)->position))
        return "the point is NaN or infinite";
    neo_vec2 *points =
        neo__block_append(route->private_.points, (size_t)route->private_.count * sizeof *points, item, sizeof *points);
    if (!points)
        return neo__no_memory;
    route->private_.points = points;
    route->private_.count++;
    return NULL;
}

static const neo__line_kind point_kind = {"point", (const neo_field[]){NEO__FIELD(point_line, position), {0}},
                                          sizeof(point_line), read_point};

static void walk_points(const neo_component *self, neo__state_walk *walk) {
    const neo_route *route = (const neo_route *)self;
    for (int i = 0; route->private_.points && i < route->private_.count; i++)
        walk->emit(walk, &point_kind, &(point_line){route->private_.points[i]});
}

static const char *check(const neo_component *self) {
    const neo_route *route = (const neo_route *)self;
    unsigned count = (unsigned)route->private_.count;
    bool is_on_route = count >= 2 && (unsigned)route->private_.from < count && (unsigned)route->private_.to < count;
    return count == 0 || is_on_route ? NULL : "its leg is not between two of its points";
}

static const neo_field fields[] = {NEO__FIELD(neo_route, speed),
                                   NEO__FIELD(neo_route, wait),
                                   NEO__FIELD(neo_route, ease),
                                   NEO__FIELD(neo_route, loop),
                                   NEO__FIELD(neo_route, origin),
                                   NEO__FIELD(neo_route, motion),
                                   NEO__SHOWN(neo_route, from),
                                   NEO__SHOWN(neo_route, to),
                                   NEO__SHOWN(neo_route, fraction),
                                   NEO__SHOWN(neo_route, rest),
                                   NEO__PRIVATE(neo_route, last_position),
                                   NEO__PRIVATE(neo_route, last_origin),
                                   {0}};
static const neo__parts parts = {.part = NEO__PART_BUILT_INS,
                                 .walk = walk_points,
                                 .kinds = (const neo__line_kind *const[]){&point_kind, NULL},
                                 .check = check};

const neo_component_type neo_type_of_neo_route = {
    .name = "neo_route", .size = sizeof(neo_route), .on_update = update, .fields = fields, .parts_ = &parts};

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
    /* The points are only read, as neo__route_acquire copies them. */
    neo_route defaults = {.speed = 60, .private_ = {.points = (neo_vec2 *)points, .count = count, .to = 1}};
    neo_route *route = neo__add_component(__func__, object, NEO_TYPE(neo_route), &defaults);
    if (!route)
        return NULL;
    route->origin = route->base.transform->position;
    remember_position(route);
    return route;
}
