/* The body component: adding one, asking what it touches, dropping through one-way platforms, and gravity. The solver,
 * in solver/, is what moves it. */
#include "movement/movement_bus.h"

#include "scene/component/component.h"
#include "scene/hierarchy/pose.h"

static void forget_contacts(neo_component *self, const neo_component *source) {
    (void)source;
    memset(&((neo_body *)self)->private_, 0, sizeof((neo_body *)self)->private_);
}

static const neo_field fields[] = {
    NEO__FIELD(neo_body, velocity),
    NEO__FIELD(neo_body, use_gravity),
    NEO__FIELD(neo_body, gravity_scale),
    NEO__FIELD(neo_body, bounce),
    NEO__FIELD(neo_body, drag),
    NEO__FIELD(neo_body, is_static),
    NEO__FIELD(neo_body, is_kinematic),
    NEO__FIELD(neo_body, mass),
    NEO__FIELD(neo_body, friction),
    NEO__FIELD(neo_body, corner_slip),
    NEO__SHOWN(neo_body, touching),
    NEO__SHOWN(neo_body, is_crushed),
    NEO__SHOWN(neo_body, is_dropping),
    NEO__PRIVATE(neo_body, ground),
    NEO__PRIVATE(neo_body, crusher),
    NEO__PRIVATE(neo_body, dropped_from),
    NEO__FIELD_AS(neo_body, "contact_colliders", private_.contact_colliders, NEO_KIND_OF_(neo_body, private_.ground),
                  NEO__FIELD_HIDDEN),
    NEO__PRIVATE(neo_body, contact_points),
    NEO__PRIVATE(neo_body, contact_normals),
    NEO__FIELD_AS(neo_body, "contact_cells", private_.contact_cells, NEO_FIELD_INT32, NEO__FIELD_HIDDEN),
    NEO__PRIVATE(neo_body, lead),
    NEO__PRIVATE(neo_body, led_to),
    NEO__PRIVATE(neo_body, drift),
    NEO__PRIVATE(neo_body, crush_normal),
    NEO__PRIVATE(neo_body, position),
    NEO__PRIVATE(neo_body, world_position),
    NEO__PRIVATE(neo_body, feet_offset),
    NEO__PRIVATE(neo_body, feet),
    NEO__PRIVATE(neo_body, drop_level),
    NEO__PRIVATE(neo_body, lift_speed),
    NEO__PRIVATE(neo_body, stands_on_one_way),
    NEO__PRIVATE(neo_body, has_moved),
    {0}};

const neo_component_type neo_type_of_neo_body = {
    .name = "neo_body", .size = sizeof(neo_body), .on_clone = forget_contacts, .fields = fields};

neo_body *neo_body_add(neo_object object) {
    const neo__object *record = neo__require_changeable(__func__, object);
    if (record && neo__first_of_type(record, NEO_TYPE(neo_body))) {
        neo__fail(__func__, NEO_ERROR_EXISTS, "\"%s\" has a body already", neo__name_text(record->name));
        return NULL;
    }
    return record ? neo__add_component(__func__, object, NEO_TYPE(neo_body),
                                       &(neo_body){.gravity_scale = 1, .corner_slip = 3})
                  : NULL;
}

static bool require_body(const char *caller, const neo_body *body) {
    return neo__require_component(caller, body, NEO_TYPE(neo_body));
}

bool neo_body_is_touching(const neo_body *body, neo_side side) {
    return require_body(__func__, body) && neo__require_side(__func__, side) && body->private_.touching & 1U << side;
}

bool neo_body_contact(const neo_body *body, neo_side side, neo_hit *out) {
    const bool is_touching =
        require_body(__func__, body) && neo__require_side(__func__, side) && body->private_.touching & 1U << side;
    neo_component *collider = is_touching ? neo_component_resolve(body->private_.contact_colliders[side]) : NULL;
    if (!collider || collider->type != NEO_TYPE(neo_collider))
        return false;
    if (out)
        *out = (neo_hit){(neo_collider *)collider, collider->object, body->private_.contact_cells[side],
                         body->private_.contact_points[side], .normal = body->private_.contact_normals[side]};
    return true;
}

bool neo_body_is_crushed(const neo_body *body) { return require_body(__func__, body) && body->private_.is_crushed; }

void neo_body_drop_through(neo_body *body) {
    if (!require_body(__func__, body) || !(body->private_.touching & 1U << NEO_SIDE_DOWN) ||
        !body->private_.stands_on_one_way)
        return;
    body->private_.is_dropping = true;
    body->private_.dropped_from = body->private_.ground;
    body->private_.drop_level = body->private_.feet;
}

void neo_collision_set_gravity(neo_vec2 gravity) {
    if (!neo__require_game(__func__) || !neo__require_unlocked(__func__))
        return;
    if (neo_vec2_is_finite(gravity))
        neo__movement.gravity = gravity;
    else
        neo__fail(__func__, NEO_ERROR_ARGUMENT, "the gravity is NaN or infinite");
}

neo_vec2 neo_collision_gravity(void) { return neo__require_game(__func__) ? neo__movement.gravity : neo_v2(0, 0); }
