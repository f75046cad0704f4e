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

#include <neo/fields.h>
#include <neo/handles.h>
#include <neo/rect.h>
#include <neo/transform.h>

NEO_BEGIN_C_

typedef struct neo_component neo_component;
typedef struct neo_collider neo_collider;
typedef struct neo_sprite_draw_info neo_sprite_draw_info;
struct neo_update_pass_;
struct neo_parts_;

/** A contact between two colliders, as one side sees it. Valid during the hook. */
typedef struct neo_collision {
    neo_collider *collider, *other_collider; /**< The receiver's collider and the other one. Never NULL. */
    neo_object other;                        /**< The other object. It may be dying, but can be read. */
    neo_rect
        overlap; /**< The area that their bounds share, in the world. Empty if they only touch, and all-zero on exit. */
    neo_vec2 normal;          /**< The contact normal, from the other collider toward the receiver. Zero on exit. */
    neo_vec2 impact_velocity; /**< The receiver's velocity relative to the other, before any slide or bounce. */
    bool blocked;             /**< Whether a body was stopped by this contact. */
    bool crushed;             /**< Whether a moving solid is also pressing that body against another solid. */
    neo_cell cell;            /**< For a tilemap, the cell that a body hit hardest, or else the first that overlaps. */
    neo_vec2 point;           /**< The middle of where they touch, or touched in passing. Zero on exit. */
    float depth;              /**< How far along `normal` the receiver must go to be out. 0 if they only touch. */
} neo_collision;

/** A component type. Its address is its identity, so it must stay in place, unchanged, until the game shuts down.
 * Every hook is optional. Draw hooks should only read and draw: calls that change what exists or that start something,
 * such as creating, removing, activating, or playing a sound, are refused there. The other hooks may do anything. */
typedef struct neo_component_type {
    const char *name;                      /**< The type's name in messages. NEO_DEFINE sets it to the struct's. */
    size_t size;                           /**< The size of the whole struct in bytes, `base` included. */
    void (*on_awake)(neo_component *self); /**< Runs once, as the component is added. */
    /** Runs once, before the first update. In a new world, it also runs before the first frame. */
    void (*on_start)(neo_component *self);
    void (*on_update)(neo_component *self, float dt);      /**< Runs every tick, if enabled and active. */
    void (*on_late_update)(neo_component *self, float dt); /**< Runs after each tick's collisions and timers. */
    void (*on_destroy)(neo_component *self); /**< Runs once, last. The siblings and transform can still be read. */
    void (*on_collision_enter)(neo_component *self, const neo_collision *hit); /**< Runs as a contact begins. */
    void (*on_collision_stay)(neo_component *self, const neo_collision *hit);  /**< Runs each tick after the enter. */
    void (*on_collision_exit)(neo_component *self, const neo_collision *hit);  /**< Runs as a contact ends. */
    void (*on_draw)(neo_component *self); /**< Draws in world coordinates, among the sprites, once for each camera. */
    /** Draws just before the object's first sprite. */
    void (*on_draw_behind)(neo_component *self, const neo_sprite_draw_info *sprite);
    /** Draws just after the object's first sprite. */
    void (*on_draw_front)(neo_component *self, const neo_sprite_draw_info *sprite);
    void (*on_world_attached)(neo_component *self); /**< Runs after on_awake, and after a move to another world. */
    void (*on_world_detached)(neo_component *self); /**< Runs before a move to another world, and before on_destroy. */
    void (*on_clone)(neo_component *self, const neo_component *source); /**< Runs on a clone, to copy what it owns. */
    size_t (*update_loop_)(const struct neo_update_pass_ *pass, size_t at);
    /** The fields that are hashed, saved and inspected, from NEO_FIELDS. Default: none. */
    const neo_field *fields;
    /** A whole struct, whose values a component from a saved world has wherever the save has none. Default: zeros. */
    const void *defaults;
    /** Runs on a component that has come from a saved world, once all of that is in place, to set up what was not
     * saved. It takes the place of on_awake. */
    void (*on_restore)(neo_component *self);
    const struct neo_parts_ *parts_;
} neo_component_type;

/** The header that every component starts with, as its field `base`. */
struct neo_component {
    const neo_component_type *type; /**< The component's type. Read only. */
    neo_object object;              /**< The object that it is on. Read only. */
    neo_transform *transform;       /**< The object's local transform. The pointer is read only. */
    bool enabled;                   /**< Whether its start, update, collision and draw hooks run. Default: true. */
    uint16_t state_;
    uint32_t record_;
};

/** Adds a component to an object, and runs its on_awake. The fields after `base` are copied from `initial`, or are zero
 * if that is NULL. An object may hold several of one type. Returns NULL on failure, or if on_awake removed it. */
neo_component *neo_object_add(neo_object object, const neo_component_type *type, const void *initial);
/** Returns the object's earliest added component of the type, or NULL. Never warns about the handle. */
neo_component *neo_object_get(neo_object object, const neo_component_type *type);
/** Removes a component from its object, and runs its on_destroy at once; no hook follows. Returns false for NULL, and
 * for one that is removed already. */
bool neo_component_remove(neo_component *component);

/** Fills `out` with up to `capacity` of the object's components, in add order, and returns how many there are. */
int neo_object_components(neo_object object, neo_component **out, int capacity);

/** Returns a handle to the component, to keep across ticks in place of the pointer. */
neo_component_ref neo_component_to_ref(const neo_component *component);
/** Returns the component that a handle names, or NULL once it has been removed or torn down. Never warns. */
neo_component *neo_component_resolve(neo_component_ref ref);
/** Resolves a handle to a pointer to T, or to NULL if the component is gone or is of another type. */
#define NEO_RESOLVE(ref, T) ((neo_struct_of_##T *)neo_component_resolve_as((ref), NEO_TYPE(T)))
/** Returns the component that a handle names, or NULL if it is gone or is of another type. Never warns. */
neo_component *neo_component_resolve_as(neo_component_ref ref, const neo_component_type *type);

/** Returns whether the component is still on a living object. Never warns. */
bool neo_component_is_alive(const neo_component *component);
/** Returns whether the component's on_start has been called. A type with no start, update or late update hook counts as
 * started. */
bool neo_component_is_started(const neo_component *component);
/** Sets the component's update order, from the next tick. An object's components update by this, lowest first, and then
 * in add order. Default: 0. */
void neo_component_set_update_order(neo_component *component, int order);
/** Returns the component's update order. */
int neo_component_update_order(const neo_component *component);

/** Why a component is being destroyed. */
typedef enum neo_destroy_reason {
    NEO_DESTROY_NONE = 0, /**< It is not being destroyed. */
    NEO_DESTROY_OBJECT,   /**< Its object, or an ancestor, was destroyed. */
    NEO_DESTROY_REMOVAL,  /**< It was removed from its object. */
    NEO_DESTROY_UNLOAD,   /**< Its world is being unloaded. */
    NEO_DESTROY_SHUTDOWN  /**< The game is ending. */
} neo_destroy_reason;

/** Returns why the component is being destroyed, for its on_destroy to ask. */
neo_destroy_reason neo_component_destroy_reason(const neo_component *component);

/** Sets the depth at which the component's on_draw sorts among the sprites. Higher is behind. Default: 0. */
void neo_component_set_draw_depth(neo_component *component, float depth);
/** Returns the depth of the component's on_draw. */
float neo_component_draw_depth(const neo_component *component);
/** Sets the layer mask that a camera must match for the component's on_draw to run. Default: 1. */
void neo_component_set_draw_layer(neo_component *component, uint32_t layer);
/** Returns the layer mask of the component's on_draw. */
uint32_t neo_component_draw_layer(const neo_component *component);

/** Declares a component type. `NEO_DECLARE(walker);` goes in a header, or above hooks that name their own type. */
#define NEO_DECLARE(T)            \
    typedef T neo_initial_of_##T; \
    NEO_DECLARE_BUILTIN_(T)
/** Defines a component type and its hooks. `NEO_DEFINE(walker, .on_update = walk);` goes in one source file. */
#define NEO_DEFINE(...) NEO_DEFINE_(__VA_ARGS__, )
/** Gives the address of a struct's neo_component_type, built-in or not. */
#define NEO_TYPE(T) (&neo_type_of_##T)
/** Adds a component with the given fields: `NEO_ADD(hero, walker, .speed = 200)`. A built-in one does not compile here,
 * because its own neo_x_add sets its defaults. */
#define NEO_ADD(...) NEO_ADD_(__VA_ARGS__, )
/** Returns the object's earliest added T, or NULL: neo_object_get, as a pointer to T. */
#define NEO_GET(object, T) ((neo_struct_of_##T *)neo_object_get((object), NEO_TYPE(T)))
/** Removes the object's earliest added T. Returns false if there is none. */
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
