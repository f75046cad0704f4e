/* The trail component. Each late update ages its points, drops the expired, and adds the object's position. Drawing it
 * is in render/draw/trail_draw.c. */
#include "content/trail.h"

#include "content/content_bus.h"
#include "scene/component/component.h"
#include "scene/hierarchy/pose.h"

/* A clone starts with no points, since it has been nowhere. */
bool neo__trail_acquire(neo_component *component) {
    neo_trail *trail = (neo_trail *)component;
    memset(&trail->private_, 0, sizeof trail->private_);
    neo__content.has_trails = true;
    return true;
}

void neo__trail_release(neo_component *component) { NEO__ARRAY_FREE(((neo_trail *)component)->private_); }

/* A frame may be drawn up to a step in the past, so points are kept for that much longer. So is one expired point,
 * towards which the tail is cut. */
static void age_points(neo_trail *trail, float dt) {
    neo__trail_point *points = trail->private_.items;
    uint32_t count = trail->private_.count;
    uint32_t expired = 0;
    for (uint32_t i = 0; i < count; i++) {
        points[i].age += dt;
        expired += !(points[i].age < trail->lifetime + dt);
    }
    uint32_t dropped = expired == count || expired == 0 ? expired : expired - 1;
    if (dropped > 0)
        memmove(points, points + dropped, (count - dropped) * sizeof *points);
    trail->private_.count -= dropped;
}

/* The newest point moves with the object until it is far enough from the one before. It also stays where the object
 * stops, sets off, or leaves it in one stride, since ages are taken to change evenly between two points. */
static void add_point(neo_trail *trail, neo_vec2 position) {
    const neo__trail_point *points = trail->private_.items;
    uint32_t count = trail->private_.count;
    if (count >= 2) {
        const float stretch = neo_vec2_distance(points[count - 2].position, points[count - 1].position);
        const float stride = neo_vec2_distance(points[count - 1].position, position);
        count -= !(stretch > trail->spacing) && !(stride > trail->spacing) && (stretch > 0) == (stride > 0);
    }
    if (!NEO__RESERVE_IN(NEO__SIM, trail->private_, count + 1)) {
        neo__warn("neo_game_tick", NEO_ERROR_MEMORY, "out of memory; a trail does not grow");
        return;
    }
    trail->private_.items[count] = (neo__trail_point){position, 0};
    trail->private_.count = count + 1;
}

/* Drops the points of a trail that has been teleported, turned on again, or not updated since its world's clock read
 * `latest`. Its object may have been put anywhere since. */
static void drop_if_broken(neo_trail *trail, double latest) {
    neo__note_teleport(&trail->base);
    if (!(fabs(latest - trail->private_.moved_at) < NEO__DUE_WITHIN) || (trail->active && !trail->private_.is_attached))
        trail->private_.count = 0;
}

static void follow_object(neo_trail *trail, bool grows) {
    const neo__object *owner = neo__owner_of(&trail->base);
    neo_vec2 position = neo__pose_of(owner).origin;
    trail->private_.is_attached = trail->active && neo_vec2_is_finite(position);
    if (trail->private_.is_attached && grows)
        add_point(trail, position);
    trail->private_.moved_in_tick = neo__base.time.ticks;
    trail->private_.moved_at = neo__world_at(owner->world)->scaled_timers.clock.now;
}

void neo__trails_begin(void) {
    for (uint32_t i = 0; neo__content.has_trails && i < neo__scene.loaded.count; i++) {
        const neo__world *world = neo__scene.loaded.items[i];
        const neo__component_list *late = &world->schedules[NEO__LATE_UPDATE].list;
        for (uint32_t k = 0; k < late->entries.count; k++) {
            neo_trail *trail = (neo_trail *)late->entries.items[k];
            if (!trail || trail->base.type != NEO_TYPE(neo_trail) || !trail->base.enabled ||
                neo__node_of(&trail->base)->flags & NEO__NODE_ASLEEP)
                continue;
            drop_if_broken(trail, world->scaled_timers.clock.now);
            if (trail->private_.count == 0)
                follow_object(trail, true);
        }
    }
}

static void late_update(neo_component *self, float dt) {
    neo_trail *trail = (neo_trail *)self;
    const neo__world *world = neo__world_at(neo__owner_of(self)->world);
    drop_if_broken(trail, world->scaled_timers.clock.now - world->step);
    age_points(trail, dt);
    follow_object(trail, dt > 0);
}

static const char *read_point(neo_component *self, const void *item) {
    neo_trail *trail = (neo_trail *)self;
    if (!NEO__RESERVE_IN(NEO__SIM, trail->private_, trail->private_.count + 1))
        return neo__no_memory;
    trail->private_.items[trail->private_.count++] = *(const neo__trail_point *)item;
    return NULL;
}

static const neo__line_kind point_kind = {
    "point", (const neo_field[]){NEO__FIELD(neo__trail_point, position), NEO__FIELD(neo__trail_point, age), {0}},
    sizeof(neo__trail_point), read_point};

/* The points are only seen, so they are saved but not hashed. */
static void walk_points(const neo_component *self, neo__state_walk *walk) {
    const neo_trail *trail = (const neo_trail *)self;
    for (uint32_t i = 0; walk->is_saving && i < trail->private_.count; i++)
        walk->emit(walk, &point_kind, &trail->private_.items[i]);
}

static const neo_field fields[] = {NEO__FIELD(neo_trail, active),         NEO__FIELD(neo_trail, lifetime),
                                   NEO__FIELD(neo_trail, spacing),        NEO__FIELD(neo_trail, start_width),
                                   NEO__FIELD(neo_trail, end_width),      NEO__FIELD(neo_trail, start_color),
                                   NEO__FIELD(neo_trail, end_color),      NEO__FIELD(neo_trail, texture),
                                   NEO__FIELD(neo_trail, blend),          NEO__FIELD(neo_trail, depth),
                                   NEO__FIELD(neo_trail, layer),          NEO__FIELD(neo_trail, material),
                                   NEO__FIELD(neo_trail, material_value), NEO__PRIVATE(neo_trail, moved_at),
                                   NEO__PRIVATE(neo_trail, is_attached),  {0}};
static const neo__parts parts = {
    .part = NEO__PART_BUILT_INS, .walk = walk_points, .kinds = (const neo__line_kind *const[]){&point_kind, NULL}};

const neo_component_type neo_type_of_neo_trail = {
    .name = "neo_trail", .size = sizeof(neo_trail), .on_late_update = late_update, .fields = fields, .parts_ = &parts};

neo_trail *neo_trail_add(neo_object object, float width, float lifetime) {
    if (!neo__require_changeable(__func__, object))
        return NULL;
    if (!(width >= 0 && lifetime >= 0 && isfinite(width) && isfinite(lifetime))) {
        neo__fail(__func__, NEO_ERROR_ARGUMENT, "a trail of %g pixels for %g seconds", (double)width, (double)lifetime);
        return NULL;
    }
    neo_trail defaults = {.active = true,
                          .lifetime = lifetime,
                          .spacing = 2,
                          .start_width = width,
                          .start_color = NEO_WHITE,
                          .end_color = {255, 255, 255, 0},
                          .layer = 1};
    return neo__add_component(__func__, object, NEO_TYPE(neo_trail), &defaults);
}

void neo_trail_clear(neo_trail *trail) {
    if (neo__require_component(__func__, trail, NEO_TYPE(neo_trail)) && neo__require_unlocked(__func__))
        trail->private_.count = 0;
}
