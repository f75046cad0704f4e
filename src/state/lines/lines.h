/* The kinds of line that make up the state, and the structs of those that are no record of a bus's. docs/formats.md
 * gives their order in a saved world, whose format their words and their fields' names are a part of. */
#ifndef NEO_STATE_LINES_LINES_H
#define NEO_STATE_LINES_LINES_H

#include "base/math/aabb.h"
#include "collision/shapes/placement.h"
#include "logic/logic_bus.h"

#include <neo/animation.h>
#include <neo/ui_style.h>

enum { NEO__WORLD_VERSION = 1, NEO__LARGEST_BUFFER = 16 << 20 };

typedef struct neo__random_fields {
    neo_random game, cosmetic;
} neo__random_fields;

typedef struct neo__object_fields {
    const char *name, *id;
    neo_transform local;
    bool is_inactive, is_hidden, is_screen_space;
    uint32_t off_layers; /* the layers that it is not on, so that the default is 0 */
    int update_order;
    /* What its node's flags say of the latest tick. */
    bool was_teleported, was_placed, was_relocated, broke_its_path, hears_stays;
} neo__object_fields;

/* For the lines that say one thing about an object, or about the latest line's subject. */
typedef struct neo__link_fields {
    neo_object object, parent;
    const char *name;
    void *user;
    neo_component *component;
    neo_map map;
    int id;
} neo__link_fields;

typedef struct neo__component_fields {
    const char *type;
    neo_object object;
    bool is_disabled, is_started;
    int update_order;
    float draw_depth;
    uint32_t draw_layer;
} neo__component_fields;

typedef struct neo__timer_fields {
    neo__timer timer;
    bool is_counting;
} neo__timer_fields;

typedef struct neo__tween_fields {
    neo__tween tween; /* with `from` and `to` in the arrays below, and with `after` only while it waits */
    neo_vec2 vectors[2];
    neo_color colors[2];
    unsigned claims;
} neo__tween_fields;

typedef struct neo__state_fields {
    const char *name;
    neo_state_desc hooks;
    bool is_current, is_previous;
} neo__state_fields;

typedef struct neo__subscription_fields {
    neo__subscriber subscriber;
    const char *event;
} neo__subscription_fields;

/* A collider as the latest pass saw it. */
typedef struct neo__proxy_fields {
    neo_component *collider;
    bool is_present, is_static, is_still, has_previous, has_frame, had_frame;
    neo__aabb aabb, previous;
    neo__shape_frame frame, previous_frame;
    uint32_t layer, mask;
} neo__proxy_fields;

/* A pair of colliders, or their contact. */
typedef struct neo__contact_fields {
    neo_component *colliders[2];
    uint64_t
        entered[2]; /* a bit for each of that object's components that has had the enter; the last is for the rest */
    bool touching, frozen;
} neo__contact_fields;

typedef struct neo__element_fields {
    unsigned kind;
    const char *name, *text;
    int children;
    float value, min, max;
    bool has_focus;
    neo_ui_style style;
} neo__element_fields;

extern const neo__line_kind neo__random_line, neo__world_line, neo__object_line, neo__tag_line, neo__child_line,
    neo__user_line, neo__component_line, neo__timer_line, neo__tween_line, neo__machine_line, neo__state_line,
    neo__transition_line, neo__subscription_line, neo__sequence_line, neo__step_line, neo__subject_line,
    neo__global_line, neo__proxy_line, neo__pair_line, neo__contact_line, neo__instance_line, neo__frame_line,
    neo__animation_line, neo__element_line;

#endif
