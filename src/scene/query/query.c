/* The public queries. A query walks the smallest index that one of its fields names, and tests the other fields on each
 * object. A cursor remembers only the key of its last match, so it survives any change to the world. */
#include "scene/query/index.h"

#include <neo/query.h>

enum { CURSOR_KEYS = 3 };

/* Returns the index key for a name or a tag. A text that is not interned gives a key that nothing matches. */
static uint64_t key_for_text(const char *text, int kind) {
    const neo__name *name = neo__name_find(NEO__SIM, text);
    return !text ? NEO__KEY_ALL : name ? neo__name_key(name, kind) : (uint64_t)kind;
}

static neo_cursor begin(neo_world world, const neo_query *query) {
    neo_query wanted = query ? *query : (neo_query){0};
    neo_cursor cursor = {
        .world_ = world,
        .keys_ = {wanted.type ? neo__type_key(wanted.type) : NEO__KEY_ALL, key_for_text(wanted.name, NEO__KEY_NAME),
                  key_for_text(wanted.tag, NEO__KEY_TAG)},
        .limit_ = (neo__scene.objects_created + 1) << NEO__OBJECT_KEY_INDEX_BITS,
    };
    const neo__world *record = neo__find_world(world);
    for (int i = 1; record && i < CURSOR_KEYS; i++) {
        uint64_t first = cursor.keys_[0];
        uint64_t other = cursor.keys_[i];
        if (other != NEO__KEY_ALL &&
            (first == NEO__KEY_ALL || neo__index_size(record, other) < neo__index_size(record, first))) {
            cursor.keys_[0] = other;
            cursor.keys_[i] = first;
        }
    }
    return cursor;
}

static neo__object *advance(neo_cursor *cursor) {
    const neo__world *world = neo__find_world(cursor->world_);
    while (world) {
        neo__object *object = neo__index_next(world, cursor->keys_[0], cursor->last_, &cursor->hint_);
        if (!object || object->object_key >= cursor->limit_)
            break;
        cursor->last_ = object->object_key;
        if (neo__object_matches(object, cursor->keys_[1]) && neo__object_matches(object, cursor->keys_[2]))
            return object;
    }
    return NULL;
}

/* Keeps a name interned for a while, so that a cursor's key stays good even if every object drops the name and takes it
 * again. */
static void pin_name(const char *text) {
    neo__name *name = neo__name_find(NEO__SIM, text);
    if (!name)
        return;
    for (int i = 0; i < NEO__PINNED_NAMES && neo__scene.pinned_names[i]; i++)
        if (neo__scene.pinned_names[i] == name)
            return;
    neo__name **oldest = &neo__scene.pinned_names[neo__scene.next_pin];
    neo__scene.next_pin = (neo__scene.next_pin + 1) % NEO__PINNED_NAMES;
    neo__name_release(*oldest);
    *oldest = neo__name_retain(name);
}

neo_cursor neo_cursor_begin(neo_world world, const neo_query *query) {
    /* A draw hook or on_log cannot change names, and must not write the simulation. */
    if (query && !neo__status.drawing && !neo__status.logging) {
        pin_name(query->name);
        pin_name(query->tag);
    }
    return begin(world, query);
}

neo_object neo_cursor_next(neo_cursor *cursor) {
    if (!neo__require_pointer(__func__, cursor, "cursor"))
        return NEO_NULL(neo_object);
    const neo__object *object = advance(cursor);
    return neo__object_handle(object ? neo__object_index(object) : 0);
}

neo_object neo_world_find_first(neo_world world, const neo_query *query) {
    neo_cursor cursor = begin(world, query);
    return neo_cursor_next(&cursor);
}

neo_object neo_world_find_object(neo_world world, const char *name) {
    return name ? neo_world_find_first(world, &(neo_query){.name = name}) : NEO_NULL(neo_object);
}

int neo_world_find_all(neo_world world, const neo_query *query, neo_object *out, int capacity) {
    if (!neo__require_buffer(__func__, out, capacity))
        return 0;
    int count = 0;
    neo_cursor cursor = begin(world, query);
    for (const neo__object *object = advance(&cursor); object; object = advance(&cursor), count++)
        if (count < capacity)
            out[count] = neo__object_handle(neo__object_index(object));
    return count;
}

neo_component *neo_world_find_component(neo_world world, const neo_component_type *type) {
    if (!neo__require_pointer(__func__, type, "type"))
        return NULL;
    neo_cursor cursor = begin(world, &(neo_query){.type = type});
    const neo__object *object = advance(&cursor);
    return object ? neo__first_of_type(object, type) : NULL;
}

int neo_world_find_components(neo_world world, const neo_component_type *type, neo_component **out, int capacity) {
    if (!neo__require_pointer(__func__, type, "type") || !neo__require_buffer(__func__, out, capacity))
        return 0;
    int count = 0;
    neo_cursor cursor = begin(world, &(neo_query){.type = type});
    for (const neo__object *object = advance(&cursor); object; object = advance(&cursor)) {
        NEO__EACH_COMPONENT (component, object) {
            if (component->type == type && neo__is_findable(component) && count++ < capacity)
                out[count - 1] = component;
        }
    }
    return count;
}

neo_component_cursor neo_component_cursor_begin(neo_object object) {
    const neo__object *owner = NEO__FIND(neo__scene.objects, object);
    return (neo_component_cursor){.object_ = object, .limit_ = owner ? owner->components_added : 0};
}

neo_component *neo_component_cursor_next(neo_component_cursor *cursor) {
    if (!neo__require_pointer(__func__, cursor, "cursor"))
        return NULL;
    const neo__object *owner = NEO__FIND(neo__scene.objects, cursor->object_);
    if (!owner || neo__is_dying(owner))
        return NULL;
    NEO__EACH_COMPONENT (component, owner) {
        uint32_t number = neo__record_of(component)->add_number;
        if (number > cursor->last_ && number <= cursor->limit_ && neo__is_findable(component)) {
            cursor->last_ = number;
            return component;
        }
    }
    return NULL;
}
