/* A body's own shapes, as probes, and their pairs with the shapes of the solids around. Most bodies are one upright
 * box, which is its own probe. Any other's shapes are made where its proxies are, and moved by as much as its AABB has.
 */
#include "movement/solver/body_sim.h"

#include "movement/solver/neighbours.h"

bool neo__is_swept(const neo__body_sim *body_sim, const neo_component *component) {
    const neo_collider *collider = (const neo_collider *)component;
    return component->type == NEO_TYPE(neo_collider) &&
           (collider->proxy_ == body_sim->id || (!collider->is_trigger && collider->shape_ != NEO__SHAPE_TILES &&
                                                 neo__proxy_flags(collider->proxy_) & NEO__PROXY_PRESENT));
}

void neo__body_sim_gather_aabb(neo__body_sim *body_sim) {
    const neo__object *object = neo__owner_of(&body_sim->body->base);
    body_sim->placed_at = *neo__proxy_aabb(body_sim->id);
    body_sim->is_one_box = !(neo__proxy_flags(body_sim->id) & NEO__PROXY_NARROW_PHASE);
    if (neo__object_has(object, NEO__NODE_COLLISION_HAD_SEVERAL)) {
        NEO__EACH_COMPONENT (component, object) {
            if (!neo__is_swept(body_sim, component) || ((neo_collider *)component)->proxy_ == body_sim->id)
                continue;
            body_sim->placed_at =
                neo__aabb_union(body_sim->placed_at, *neo__proxy_aabb(((neo_collider *)component)->proxy_));
            body_sim->is_one_box = false;
        }
    }
    body_sim->aabb = neo__aabb_d_of(body_sim->placed_at);
}

typedef struct probe_search {
    neo__dvec offset;
    neo__probe_visitor *visit;
    void *context;
} probe_search;

static bool visit_as_probe(const neo__shape *shape, void *context) {
    const probe_search *search = context;
    neo__probe probe = neo__probe_of(shape);
    probe.aabb = neo__aabb_d_translate(probe.aabb, search->offset);
    search->visit(&probe, search->context);
    return true;
}

void neo__visit_probes(const neo__body_sim *body_sim, neo__aabb_d at, neo__probe_visitor *visit, void *context) {
    if (body_sim->is_one_box) {
        const neo__probe box = {at, NULL, body_sim->id};
        visit(&box, context);
        return;
    }
    probe_search search = {
        {at.left - (double)body_sim->placed_at.left, at.top - (double)body_sim->placed_at.top}, visit, context};
    NEO__EACH_COMPONENT (component, neo__owner_of(&body_sim->body->base)) {
        if (neo__is_swept(body_sim, component))
            neo__visit_proxy_shapes(((neo_collider *)component)->proxy_, neo__aabb_d_of(body_sim->placed_at),
                                    (neo__dvec){0}, visit_as_probe, &search);
    }
}

/* ---- Obstacles ---- */

static bool is_blocked_by(const neo__body_sim *body_sim, uint32_t id) {
    const neo__body_sim *other = body_sim->blocking == NEO__BLOCKED_BY_ALL ? NULL : neo__body_sim_of(id);
    return !other || (body_sim->blocking == NEO__BLOCKED_BY_SOLVED &&
                      (other->has_begun || (body_sim->was_placed && !other->was_placed)));
}

static inline bool is_obstacle(const neo__body_sim *body_sim, uint32_t id) {
    return id != body_sim->ignored_proxy && is_blocked_by(body_sim, id) && neo__can_block(body_sim, id);
}

uint32_t neo__list_obstacles(const neo__body_sim *body_sim, neo__aabb area, uint32_t *out, uint32_t capacity) {
    const neo__id_scratch *around = neo__neighbours_in(body_sim->id, area);
    uint32_t count = 0;
    for (uint32_t i = 0; i < around->count && count < capacity; i++)
        if (neo__aabbs_overlap(*neo__proxy_aabb(around->items[i]), area) && is_obstacle(body_sim, around->items[i]))
            out[count++] = around->items[i];
    return count;
}

/* Returns the area that a sweep may hit something in. A sweep looks ahead to when it would be in by the whole skin,
 * which at a grazing angle is past the move's end. */
static neo__aabb sweep_bounds(neo__aabb_d from, neo__dvec move) {
    neo__dvec skin = neo__skin_at(from);
    double beyond = neo__dmax(move.x == 0 ? 0 : skin.x / fabs(move.x), move.y == 0 ? 0 : skin.y / fabs(move.y));
    return neo__swept_aabb(from, neo__scaled(move, 1 + neo__dmin(beyond, 1e100)));
}

typedef struct pair_search {
    const neo__body_sim *body_sim;
    neo__dvec move;
    neo__pair_visitor *visit;
    void *context;
    uint32_t other;
    const neo__probe *probe;
} pair_search;

static bool visit_pair(const neo__shape *shape, void *context) {
    const pair_search *search = context;
    search->visit(shape, search->probe, search->context);
    return true;
}

static void pair_with_obstacles(const neo__probe *probe, void *context) {
    pair_search search = *(const pair_search *)context;
    const neo__aabb path = neo__swept_aabb(probe->aabb, search.move);
    const neo__id_scratch *around = neo__neighbours_in(probe->id, path);
    const neo__aabb bounds = neo__is_zero(search.move) ? path : sweep_bounds(probe->aabb, search.move);
    search.probe = probe;
    for (const uint32_t *id = around->items; id < around->items + around->count; id++)
        if (neo__aabbs_overlap(*neo__proxy_aabb(*id), bounds) && neo__is_near(*id, path) &&
            is_obstacle(search.body_sim, *id))
            neo__visit_proxy_shapes(*id, probe->aabb, search.move, visit_pair, &search);
}

void neo__visit_obstacles(const neo__body_sim *body_sim, neo__aabb_d at, neo__dvec move, neo__pair_visitor *visit,
                          void *context) {
    pair_search search = {.body_sim = body_sim, .move = move, .visit = visit, .context = context};
    if (body_sim->is_solid)
        neo__visit_probes(body_sim, at, pair_with_obstacles, &search);
}

static void pair_with_one(const neo__probe *probe, void *context) {
    pair_search search = *(const pair_search *)context;
    search.probe = probe;
    if (neo__proxies_should_collide(probe->id, search.other))
        neo__visit_proxy_shapes(search.other, probe->aabb, search.move, visit_pair, &search);
}

void neo__visit_pairs_with(const neo__body_sim *body_sim, uint32_t id, neo__aabb_d at, neo__dvec move,
                           neo__pair_visitor *visit, void *context) {
    pair_search search = {.body_sim = body_sim, .move = move, .visit = visit, .context = context, .other = id};
    neo__visit_probes(body_sim, at, pair_with_one, &search);
}

void neo__visit_neighbours(const neo__body_sim *body_sim, neo__aabb area, neo__id_visitor *visit, void *context) {
    NEO__EACH_COMPONENT (component, neo__owner_of(&body_sim->body->base)) {
        const neo__id_scratch *around =
            neo__is_swept(body_sim, component) ? neo__neighbours_in(((neo_collider *)component)->proxy_, area) : NULL;
        for (uint32_t i = 0; around && i < around->count; i++)
            if (neo__is_near(around->items[i], area))
                visit(around->items[i], context);
        if (around && body_sim->is_one_box)
            return;
    }
}
