#include "movement/solver/body_sim.h"

#include "collision/contacts/sweep_contacts.h"
#include "movement/solver/neighbours.h"

neo__traffic_state neo__traffic;

neo__traveller *neo__traveller_of(uint32_t id) {
    bool is_driven = neo__proxy_flags(id) & NEO__PROXY_DRIVEN;
    return is_driven ? &neo__traffic.travellers.items[neo__traffic.drivers.items[id]] : NULL;
}

bool neo__is_under(const neo_collider *collider, const neo_body *body) {
    if (!(neo__node_of(&collider->base)->flags & NEO__NODE_CHILD))
        return false;
    uint32_t above = neo__owner_of(&collider->base)->parent;
    while (above && above != body->base.object.index)
        above = neo__object_at(above)->parent;
    return above != 0;
}

bool neo__can_block(const neo__traveller *traveller, uint32_t id) {
    const neo_collider *collider = neo__proxy_at(id)->collider;
    return traveller->is_solid && !collider->is_trigger && !neo__is_under(collider, traveller->body);
}

bool neo__holds_up(const neo__traveller *traveller, const neo__solid *solid) {
    const neo_body *body = traveller->body;
    if (!body->private_.is_dropping)
        return true;
    const neo_collider *collider = neo__proxy_at(solid->id)->collider;
    if (collider->shape_ != NEO__SHAPE_TILES && neo_component_resolve(body->private_.dropped_from) == &collider->base)
        return false;
    return (double)solid->box.top > (double)body->private_.drop_level + 4 * neo__skin_at(traveller->box).y;
}

static bool sees(const neo__traveller *traveller, uint32_t id) {
    const neo__traveller *other = traveller->sight == NEO__SEES_ALL ? NULL : neo__traveller_of(id);
    return !other || (traveller->sight == NEO__SEES_ELDERS &&
                      (other->has_had_turn || (traveller->was_placed && !other->was_placed)));
}

/* A sweep looks ahead to when it would be in by the whole skin, which at a grazing angle is past the move's end. */
static neo__box sweep_bounds(neo__extent from, neo__dvec move) {
    neo__dvec skin = neo__skin_at(from);
    double beyond = neo__dmax(move.x == 0 ? 0 : skin.x / fabs(move.x), move.y == 0 ? 0 : skin.y / fabs(move.y));
    return neo__path_box(from, neo__scaled(move, 1 + neo__dmin(beyond, 1e100)));
}

static inline bool is_obstacle(const neo__traveller *traveller, uint32_t id) {
    return id != traveller->passing && sees(traveller, id) && neo__can_block(traveller, id);
}

uint32_t neo__list_obstacles(const neo__traveller *traveller, neo__box area, uint32_t *out, uint32_t capacity) {
    const neo__ids *around = neo__neighbours_in(traveller->id, area);
    uint32_t count = 0;
    for (uint32_t i = 0; i < around->count && count < capacity; i++)
        if (neo__boxes_overlap(neo__proxies.boxes.items[around->items[i]], area) &&
            is_obstacle(traveller, around->items[i]))
            out[count++] = around->items[i];
    return count;
}

void neo__visit_obstacles(const neo__traveller *traveller, neo__extent from, neo__dvec move, neo__piece_visitor *visit,
                          void *context) {
    if (!traveller->is_solid)
        return;
    neo__box path = neo__path_box(from, move);
    const neo__ids *around = neo__neighbours_in(traveller->id, path);
    neo__box bounds = move.x == 0 && move.y == 0 ? path : sweep_bounds(from, move);
    for (uint32_t i = 0; i < around->count; i++) {
        uint32_t id = around->items[i];
        neo__box box = neo__proxies.boxes.items[id];
        if (neo__boxes_overlap(box, bounds) && neo__is_near(id, path) && is_obstacle(traveller, id))
            neo__visit_pieces(id, box, from, move, visit, context);
    }
}

typedef struct sweep {
    const neo__traveller *traveller;
    neo__dvec move, skin;
    neo__obstacle first;
    bool found;
} sweep;

/* A solid that rounding has left it inside, or that it is stuck in, still keeps it from going deeper. */
static bool holds_from_inside(const neo__solid *solid, const sweep *search, neo__impact *impact) {
    double depth = neo__solid_depth(solid, search->traveller->box, &impact->normal);
    bool is_shallow = depth <= NEO__SHALLOW * neo__dmax(search->skin.x, search->skin.y);
    return !solid->one_way && (is_shallow || search->traveller->is_stuck) && neo__dot(search->move, impact->normal) < 0;
}

static bool keep_first(const neo__solid *solid, void *context) {
    sweep *search = context;
    neo__impact impact;
    if (!neo__solid_sweep(solid, search->traveller->box, search->move, search->skin, &impact) ||
        (impact.starts_inside && !holds_from_inside(solid, search, &impact)))
        return true;
    if (solid->one_way && !(impact.normal.y < 0 && neo__holds_up(search->traveller, solid)))
        return true;
    /* The id settles a dead heat, since the broad phase offers them in no order. */
    double lead = search->first.impact.order - impact.order;
    if (!search->found || lead > 0 || (lead == 0 && solid->id < search->first.solid.id))
        search->first = (neo__obstacle){*solid, impact};
    search->found = true;
    return true;
}

bool neo__first_obstacle(const neo__traveller *traveller, neo__dvec move, neo__obstacle *out) {
    sweep search = {.traveller = traveller, .move = move, .skin = neo__skin_at(traveller->box)};
    neo__visit_obstacles(traveller, traveller->box, move, keep_first, &search);
    *out = search.first;
    return search.found;
}

neo_vec2 neo__velocity_seen_by(const neo__traveller *traveller, uint32_t id) {
    neo_vec2 velocity = neo__proxy_velocity(id);
    if ((velocity.x == 0 && velocity.y == 0) || traveller->step < 1e-9)
        return velocity;
    return neo__vec2_of(neo__scaled(neo__dvec_of(velocity), neo__proxy_world(id)->step / traveller->step));
}

neo_vec2 neo__closing_velocity(const neo__traveller *traveller, uint32_t other) {
    return neo_vec2_subtract(traveller->body->velocity, neo__velocity_seen_by(traveller, other));
}

static neo_side side_against(neo__dvec normal) {
    if (neo__is_ground(normal) || neo__is_ground(neo__scaled(normal, -1)))
        return normal.y < 0 ? NEO_SIDE_DOWN : NEO_SIDE_UP;
    return normal.x < 0 ? NEO_SIDE_RIGHT : NEO_SIDE_LEFT;
}

void neo__note_block(neo__traveller *traveller, const neo__solid *solid, neo__dvec normal, bool crushed) {
    traveller->body->private_.touching |= (uint8_t)(1U << side_against(normal));
    traveller->body->private_.is_crushed |= crushed;
    traveller->is_stuck |= crushed;
    neo__touch_note(traveller->id, solid->id,
                    (neo__touch){.normal = neo__vec2_of(normal),
                                 .impact_velocity = neo__closing_velocity(traveller, solid->id),
                                 .cell = solid->cell,
                                 .blocked = true,
                                 .crushed = crushed});
}

static void refile(const neo_collider *collider, const neo__pose *pose) {
    neo__box box;
    if (neo__proxy_flags(collider->proxy_) & NEO__PROXY_PRESENT && neo__collider_box(collider, pose, &box) &&
        neo__box_is_finite(box))
        neo__neighbour_move(collider->proxy_, box);
}

void neo__forget_poses_after_move(const neo__object *object) {
    if (object->parent || object->first_child)
        neo__poses_begin_pass(1); /* which has its memory already */
}

void neo__read_back(neo__traveller *traveller) {
    neo__object *object = neo__owner_of(&traveller->body->base);
    neo__pose pose = neo__pose_of(object);
    neo__forget_poses_after_move(object);
    NEO__EACH_COMPONENT (component, object) {
        if (component->type == NEO_TYPE(neo_collider))
            refile((neo_collider *)component, &pose);
    }
    traveller->box = neo__extent_of(neo__proxies.boxes.items[traveller->id]);
}

void neo__commit(neo__traveller *traveller) {
    if (traveller->moved.x == 0 && traveller->moved.y == 0)
        return;
    neo__move_in_world(neo__owner_of(&traveller->body->base), traveller->moved.x, traveller->moved.y);
    traveller->moved = (neo__dvec){0};
    neo__read_back(traveller);
}
