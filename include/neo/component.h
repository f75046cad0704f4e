/** @file
 * Components hold a game's logic. A component is a struct that starts with `neo_component base`, and its type is a
 * table of optional hooks:
 *
 *     typedef struct { neo_component base; float speed; } walker;
 *     NEO_DEFINE(walker, .on_update = walk);
 *     NEO_ADD(hero, walker, .speed = 200);
 *
 * A component never moves in memory. Once removed it stays readable until the tick ends or, outside a tick, until the
 * outermost libneo call returns. For longer, keep its object's handle or a neo_component_ref. */
#ifndef NEO_COMPONENT_H
#define NEO_COMPONENT_H

#include <neo/handles.h>
#include <neo/rect.h>
#include <neo/transform.h>

NEO_BEGIN_C_

typedef struct neo_component neo_component;
typedef struct neo_collider neo_collider;
typedef struct neo_sprite_draw_info neo_sprite_draw_info;
struct neo_update_pass_;

/** A place in a tilemap. */
typedef struct neo_cell {
    int column, row; /**< from 0, at the top left */
} neo_cell;

/** A contact between two colliders, as one side sees it. Valid during the hook. */
typedef struct neo_collision {
    neo_collider *collider, *other_collider; /**< the receiver's and the other's; never NULL */
    neo_object other;                        /**< may be dying, but can be read */
    neo_rect overlap;                        /**< in world coordinates; empty if they only touch; all-zero on exit */
    neo_vec2 normal;                         /**< from the other toward the receiver; zero on exit */
    neo_vec2 impact_velocity;                /**< the receiver's, relative to the other, before any slide or bounce */
    bool blocked;                            /**< a body was stopped here */
    bool crushed;                            /**< and a moving solid is pressing it against another */
    neo_cell cell; /**< of a tilemap: the one that a body hit hardest, or else the first that overlaps */
} neo_collision;

/** A component type. Its address is its identity, so it must stay in place, unchanged, until the game shuts down.
 * Every hook is optional. Draw hooks may not create, destroy, reparent, add, remove, load or unload; the others may. */
typedef struct neo_component_type {
    const char *name;                      /**< NEO_DEFINE sets it to the struct's */
    size_t size;                           /**< of the whole struct, `base` included */
    void (*on_awake)(neo_component *self); /**< once, as it is added */
    void (*on_start)(
        neo_component *self); /**< Once, before its first update. In a new world, also before its first frame. */
    void (*on_update)(neo_component *self, float dt);      /**< every tick while enabled and active */
    void (*on_late_update)(neo_component *self, float dt); /**< the same, after collisions and timers */
    void (*on_destroy)(neo_component *self);               /**< once, with its siblings and transform still readable */
    void (*on_collision_enter)(neo_component *self, const neo_collision *hit); /**< as a contact begins */
    void (*on_collision_stay)(neo_component *self, const neo_collision *hit);  /**< each tick after the enter */
    void (*on_collision_exit)(neo_component *self, const neo_collision *hit);  /**< as it ends */
    void (*on_draw)(neo_component *self); /**< in world coordinates, among the sprites, once for each camera */
    void (*on_draw_behind)(neo_component *self, const neo_sprite_draw_info *sprite); /**< before the first sprite */
    void (*on_draw_front)(neo_component *self, const neo_sprite_draw_info *sprite);  /**< after it */
    void (*on_world_attached)(neo_component *self); /**< after on_awake, and after a move to another world */
    void (*on_world_detached)(neo_component *self); /**< before such a move, and before on_destroy */
    void (*on_clone)(neo_component *self, const neo_component *source); /**< to copy what the component owns */
    size_t (*update_loop_)(const struct neo_update_pass_ *pass, size_t at);
} neo_component_type;

/** What every component starts with, as its field `base`. */
struct neo_component {
    const neo_component_type *type; /**< read only */
    neo_object object;              /**< read only */
    neo_transform *transform;       /**< the object's local transform; the pointer is read only */
    bool enabled;                   /**< off: no start, update, collision or draw hooks */
    uint16_t state_;
    uint32_t record_;
};

/** Copies the fields after `base` from `initial` (NULL: zeros), then runs on_awake. An object may hold several of one
 * type. NULL on failure, or if on_awake removed it. */
neo_component *neo_object_add(neo_object object, const neo_component_type *type, const void *initial);
/** The earliest added component of the type, or NULL. Never warns about the handle. */
neo_component *neo_object_get(neo_object object, const neo_component_type *type);
/** Runs on_destroy at once; no hook follows. False for NULL and for one that is removed already. */
bool neo_component_remove(neo_component *component);

/** Fills `out` with up to `capacity` of the object's components, in add order, and returns how many there are. */
int neo_object_components(neo_object object, neo_component **out, int capacity);

/** A handle to keep across ticks, in place of the pointer. */
neo_component_ref neo_component_to_ref(const neo_component *component);
/** NULL once it has been removed or torn down. Never warns. */
neo_component *neo_component_resolve(neo_component_ref ref);
/** @{ As neo_component_resolve, but also NULL if the component is of another type. */
#define NEO_RESOLVE(ref, T) ((neo_struct_of_##T *)neo_component_resolve_as((ref), NEO_TYPE(T)))
neo_component *neo_component_resolve_as(neo_component_ref ref, const neo_component_type *type);
/** @} */

/** Whether it is on a living object. Never warns. */
bool neo_component_is_alive(const neo_component *component);
/** Whether its on_start has been called. A type with no start, update or late update hook counts as started. */
bool neo_component_is_started(const neo_component *component);
/** @{ An object's components update by this, lowest first, and then in add order. Default 0. From the next tick. */
void neo_component_set_update_order(neo_component *component, int order);
int neo_component_update_order(const neo_component *component);
/** @} */

/** Why a component is being destroyed. */
typedef enum neo_destroy_reason {
    NEO_DESTROY_NONE = 0, /**< it is not being destroyed */
    NEO_DESTROY_OBJECT,   /**< its object, or an ancestor, was destroyed */
    NEO_DESTROY_REMOVAL,  /**< it was removed from its object */
    NEO_DESTROY_UNLOAD,   /**< its world is being unloaded */
    NEO_DESTROY_SHUTDOWN  /**< the game is ending */
} neo_destroy_reason;

/** For on_destroy to ask why it is running. */
neo_destroy_reason neo_component_destroy_reason(const neo_component *component);

/** @{ Where an on_draw hook sorts among the sprites: higher is behind. Default 0. */
void neo_component_set_draw_depth(neo_component *component, float depth);
float neo_component_draw_depth(const neo_component *component);
/** @} */
/** @{ The layers that a camera must have for an on_draw hook to run. Default 1. */
void neo_component_set_draw_layer(neo_component *component, uint32_t layer);
uint32_t neo_component_draw_layer(const neo_component *component);
/** @} */

/** `NEO_DECLARE(walker);` goes in a header, or above hooks that name their own type. */
#define NEO_DECLARE(T)            \
    typedef T neo_initial_of_##T; \
    NEO_DECLARE_BUILTIN_(T)
/** `NEO_DEFINE(walker, .on_update = walk);` goes in one source file. */
#define NEO_DEFINE(...) NEO_DEFINE_(__VA_ARGS__, )
/** The address of the neo_component_type of a struct, built-in or not. */
#define NEO_TYPE(T) (&neo_type_of_##T)
/** `NEO_ADD(hero, walker, .speed = 200)`. A built-in does not compile here: its neo_x_add sets its defaults. */
#define NEO_ADD(...) NEO_ADD_(__VA_ARGS__, )
/** neo_object_get, as a pointer to T. */
#define NEO_GET(object, T) ((neo_struct_of_##T *)neo_object_get((object), NEO_TYPE(T)))
/** Removes the earliest added T. False if there is none. */
#define NEO_REMOVE(object, T) neo_component_remove(neo_object_get((object), NEO_TYPE(T)))

#define NEO_DECLARE_BUILTIN_(T)  \
    typedef T neo_struct_of_##T; \
    extern const neo_component_type neo_type_of_##T

#ifndef __cplusplus
#define NEO_DEFINE_(T, ...)                                                       \
    _Static_assert(offsetof(T, base) == 0, "neo_component base must come first"); \
    NEO_DECLARE(T);                                                               \
    NEO_DEFINE_LOOP_(T)                                                           \
    const neo_component_type neo_type_of_##T = {                                  \
        .update_loop_ = neo_loop_of_##T, .name = #T, .size = sizeof(T), __VA_ARGS__}
#define NEO_ADD_(object, T, ...) \
    ((neo_struct_of_##T *)neo_object_add((object), NEO_TYPE(T), &(neo_initial_of_##T){.base = {0}, __VA_ARGS__}))
#endif

NEO_END_C_

#include <neo/cpp.h>
#include <neo/update_loop.h>

#endif
