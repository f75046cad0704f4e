#include "collision/traveller.h"

#include "collision/broad.h"
#include "collision/proxies.h"
#include "collision/touches.h"

neo__traffic_state neo__traffic;

neo__traveller *neo__traveller_of(uint32_t id) {
    const neo__proxy *proxy = neo__proxy_at(id);
    if (!(proxy->flags & NEO__PROXY_DRIVEN))
        return NULL;
    const neo_body *body = (neo_body *)neo__first_of_type(neo__object_at(proxy->object), NEO_TYPE(neo_body));
    return &neo__traffic.travellers.items[body->private_.traveller];
}

typedef struct neighbour_search {
    const neo__traveller *traveller;
    neo__id_visitor *visit;
    void *context;
} neighbour_search;

static void if_neighbour(uint32_t id, void *context) {
    const neighbour_search *search = context;
    if (neo__proxies_may_meet(search->traveller->id, id))
        search->visit(id, search->context);
}

void neo__visit_neighbours(const neo__traveller *traveller, neo__box area, neo__id_visitor *visit, void *context) {
    neighbour_search search = {traveller, visit, context};
    const neo__proxy *own = neo__proxy_at(traveller->id);
    neo__broad_visit(area, own->layer, own->mask, if_neighbour, &search);
    for (uint32_t i = 0; i < neo__traffic.strays.count; i++)
        if (neo__boxes_overlap(neo__proxies.boxes.items[neo__traffic.strays.items[i]], area))
            if_neighbour(neo__traffic.strays.items[i], &search);
}

/* A child goes wherever the body goes, so it can never be in its way. */
static bool is_under(const neo_collider *collider, const neo_body *body) {
    if (!(neo__node_of(&collider->base)->flags & NEO__NODE_CHILD))
        return false;
    uint32_t above = neo__owner_of(&collider->base)->parent;
    while (above && above != body->base.object.index)
        above = neo__object_at(above)->parent;
    return above != 0;
}

bool neo__can_block(const neo__traveller *traveller, uint32_t id) {
    const neo_collider *collider = neo__proxy_at(id)->collider;
    return traveller->is_solid && !collider->is_trigger && !is_under(collider, traveller->body);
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

typedef struct piece_search {
    const neo__traveller *traveller;
    neo__extent from;
    neo__dvec move;
    neo__piece_visitor *visit;
    void *context;
} piece_search;

static void visit_pieces_of(uint32_t id, const piece_search *search) {
    neo__visit_pieces(id, neo__proxies.boxes.items[id], search->from, search->move, search->visit, search->context);
}

static bool sees(const neo__traveller *traveller, uint32_t id) {
    const neo__traveller *other = traveller->sight == NEO__SEES_ALL ? NULL : neo__traveller_of(id);
    return !other || (traveller->sight == NEO__SEES_ELDERS &&
                      (other->has_had_turn || (traveller->was_placed && !other->was_placed)));
}

static void if_obstacle(uint32_t id, void *context) {
    const piece_search *search = context;
    if (id != search->traveller->passing && neo__can_block(search->traveller, id) && sees(search->traveller, id))
        visit_pieces_of(id, search);
}

void neo__visit_obstacles(const neo__traveller *traveller, neo__extent from, neo__dvec move, neo__piece_visitor *visit,
                          void *context) {
    if (traveller->is_solid)
        neo__visit_neighbours(traveller, neo__path_box(from, move), if_obstacle,
                              &(piece_search){traveller, from, move, visit, context});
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

static neo_vec2 closing_velocity(const neo__traveller *traveller, uint32_t other) {
    return neo_vec2_subtract(traveller->body->velocity, neo__proxy_velocity(other));
}

static bool note_if_crossed(const neo__solid *solid, void *context) {
    const sweep *search = context;
    neo__impact impact;
    const neo_collider *own = neo__proxy_at(search->traveller->id)->collider;
    neo__extent box = search->traveller->box;
    bool is_round = own->shape_ == NEO__SHAPE_CIRCLE && !solid->has_slope;
    bool crossed = (is_round ? neo__circle_cast : neo__solid_cast)(solid, box, search->move, &impact);
    if (!crossed || impact.starts_inside || impact.time >= 1)
        return true;
    neo__touch_note(search->traveller->id, solid->id,
                    (neo__touch){.normal = neo__vec2_of(impact.normal),
                                 .impact_velocity = closing_velocity(search->traveller, solid->id),
                                 .cell = solid->cell});
    return false;
}

static void if_passable(uint32_t id, void *context) {
    if (!neo__can_block(((piece_search *)context)->traveller, id))
        visit_pieces_of(id, context);
}

void neo__advance(neo__traveller *traveller, neo__dvec move) {
    if (move.x == 0 && move.y == 0)
        return;
    sweep search = {.traveller = traveller, .move = move};
    neo__visit_neighbours(traveller, neo__path_box(traveller->box, move), if_passable,
                          &(piece_search){traveller, traveller->box, move, note_if_crossed, &search});
    traveller->box = neo__shifted(traveller->box, move);
    traveller->moved = (neo__dvec){traveller->moved.x + move.x, traveller->moved.y + move.y};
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
                                 .impact_velocity = closing_velocity(traveller, solid->id),
                                 .cell = solid->cell,
                                 .blocked = true,
                                 .crushed = crushed});
}

static bool lies_within(neo__box inner, neo__box outer) {
    return inner.left >= outer.left && inner.top >= outer.top && inner.right <= outer.right &&
           inner.bottom <= outer.bottom;
}

static void refile(const neo_collider *collider, const neo__pose *pose) {
    neo__proxy *proxy = neo__proxy_at(collider->proxy_);
    neo__box box;
    if (!(proxy->flags & NEO__PROXY_PRESENT) || !neo__collider_box(collider, pose, &box) || !neo__box_is_finite(box))
        return;
    neo__proxies.boxes.items[collider->proxy_] = box;
    if (proxy->flags & NEO__PROXY_STRAY || lies_within(box, neo__traffic.reaches.items[collider->proxy_]))
        return;
    proxy->flags |= NEO__PROXY_STRAY;
    neo__traffic.strays.items[neo__traffic.strays.count++] = collider->proxy_;
}

void neo__read_back(neo__traveller *traveller) {
    neo__object *object = neo__owner_of(&traveller->body->base);
    neo__pose pose = neo__pose_of(object);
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
