/** @file
 * Finding a world's objects. Results are living objects, inactive ones included, in the order they were created. The
 * cost follows the number of matches of the query's rarest field, not the size of the world. A query also indexes the
 * objects that were created since the last one, so the first after a large load takes about as long as the load. */
#ifndef NEO_QUERY_H
#define NEO_QUERY_H

#include <neo/component.h>

NEO_BEGIN_C_

/** What to look for. An object must match every field that is set. With none set, or for a NULL query, all match. */
typedef struct neo_query {
    const char *name;               /**< The object's whole name. Default: any. */
    const char *tag;                /**< One of the object's tags. Default: any. */
    const neo_component_type *type; /**< A component that it has, such as `NEO_TYPE(walker)`. Default: any. */
    char unused_;                   /* lets NEO_EACH name no field, which C11 does not allow */
} neo_query;

/** Returns the world's earliest created match, or null if there is none. */
neo_object neo_world_find_first(neo_world world, const neo_query *query);
/** Fills `out` with up to `capacity` matches, and returns how many there are in all. */
int neo_world_find_all(neo_world world, const neo_query *query, neo_object *out, int capacity);

/** Returns the first component of the type on the first object that has one, or NULL. */
neo_component *neo_world_find_component(neo_world world, const neo_component_type *type);
/** Fills `out` with up to `capacity` components of the type, and returns how many there are in all. */
int neo_world_find_components(neo_world world, const neo_component_type *type, neo_component **out, int capacity);
/** Returns the world's first T, or NULL: neo_world_find_component, as a pointer to T. */
#define NEO_FIND(world, T) ((neo_struct_of_##T *)neo_world_find_component((world), NEO_TYPE(T)))

/** A place in a walk over a query's matches. It owns nothing, so it may be dropped at any point. */
typedef struct neo_cursor {
    neo_world world_;
    uint64_t keys_[3], last_, limit_;
    uint32_t hint_;
} neo_cursor;

/** Returns a cursor before the query's first match. The walk skips objects that die on the way and objects created
 * after this call. Each object is tested when its turn comes, but a name or a tag that no object has at this call may
 * match none. */
neo_cursor neo_cursor_begin(neo_world world, const neo_query *query);
/** Steps to the next match and returns it, or null at the end. */
neo_object neo_cursor_next(neo_cursor *cursor);

/** Loops over a query's matches. The body may create, destroy, move or unload anything, nest, `break` and `return`:
 *
 *     NEO_EACH(object, world) { ... }
 *     NEO_EACH(enemy, world, .tag = "enemy", .type = NEO_TYPE(walker)) { ... } */
#define NEO_EACH(variable, ...) NEO_EACH_(variable, __VA_ARGS__, )
/* The outer loop runs once, and is only there to declare the cursor. */
#define NEO_EACH_(variable, world, ...)                                                                 \
    for (neo_cursor variable##_cursor_ = neo_cursor_begin((world), NEO_QUERY_(__VA_ARGS__)),            \
                    *variable##_once_ = &variable##_cursor_;                                            \
         variable##_once_; variable##_once_ = NULL)                                                     \
        for (neo_object variable = neo_cursor_next(&variable##_cursor_); !neo_object_is_null(variable); \
             (variable) = neo_cursor_next(&variable##_cursor_))

/** A place in a walk over one object's components. It owns nothing, so it may be dropped at any point. */
typedef struct neo_component_cursor {
    neo_object object_;
    uint32_t last_, limit_;
} neo_component_cursor;

/** Returns a cursor before the object's first component. The walk goes in add order, and skips what is removed on the
 * way or added after this call. It ends when the object dies. */
neo_component_cursor neo_component_cursor_begin(neo_object object);
/** Steps to the next component and returns it, or NULL at the end. */
neo_component *neo_component_cursor_next(neo_component_cursor *cursor);

/** Loops over an object's components, as safely as NEO_EACH: `NEO_EACH_COMPONENT(component, hero) { ... }`. */
#define NEO_EACH_COMPONENT(variable, object)                                                               \
    for (neo_component_cursor variable##_cursor_ = neo_component_cursor_begin(object),                     \
                              *variable##_once_ = &variable##_cursor_;                                     \
         variable##_once_; variable##_once_ = NULL)                                                        \
        for (NEO_COMPONENT_POINTER_ variable = neo_component_cursor_next(&variable##_cursor_); (variable); \
             (variable) = neo_component_cursor_next(&variable##_cursor_))
#define NEO_COMPONENT_POINTER_ neo_component *

#ifdef __cplusplus
#define NEO_QUERY_(...) NEO_TEMPORARY_(neo_query, __VA_ARGS__)
#else
#define NEO_QUERY_(...) (&(neo_query){.unused_ = 0, __VA_ARGS__})
#endif

NEO_END_C_

#endif
