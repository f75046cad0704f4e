/* The game's own state: the variables that it tracks and describes, and its blocks of the simulation heap. */
#include "state/state_bus.h"

#include "scene/fields.h"

#include <string.h>

static bool holds(const void *start, size_t size, const void *address) {
    return (uintptr_t)address - (uintptr_t)start < size;
}

const neo__tracked *neo__tracked_around(const void *address) {
    const neo__tracked *found = NULL;
    for (uint32_t i = 0; i < neo__state_bus.tracked.count; i++) {
        const neo__tracked *variable = &neo__state_bus.tracked.items[i];
        if (holds(variable->memory, variable->size, address) && (!found || variable->name))
            found = variable;
    }
    return found;
}

const neo__tracked *neo__find_described(const char *name, size_t length) {
    for (uint32_t i = 0; i < neo__state_bus.tracked.count; i++) {
        const neo__name *own = neo__state_bus.tracked.items[i].name;
        if (own && strncmp(own->text, name, length) == 0 && !own->text[length])
            return &neo__state_bus.tracked.items[i];
    }
    return NULL;
}

static neo__tracked *tracked_at(const void *memory) {
    for (uint32_t i = 0; i < neo__state_bus.tracked.count; i++)
        if (neo__state_bus.tracked.items[i].memory == memory)
            return &neo__state_bus.tracked.items[i];
    return NULL;
}

static bool require_variable(const char *caller, const void *memory, size_t size) {
    return neo__state_join(caller) && neo__require_unlocked(caller) && neo__require_pointer(caller, memory, "memory") &&
           ((size > 0 && size <= INT32_MAX) ||
            neo__fail(caller, NEO_ERROR_ARGUMENT, "the size is %zu; it must be from 1 byte to 2 GiB", size));
}

/* Memory that is in the simulation heap is in snapshots already, and may be freed without being untracked. */
static bool require_outside_heap(const char *caller, const void *memory) {
    for (void *block = neo__heap_next_block(NEO__SIM, NULL); block; block = neo__heap_next_block(NEO__SIM, block))
        if (holds(block, neo__block_size(block), memory))
            return neo__fail(caller, NEO_ERROR_ARGUMENT,
                             "the memory is in a component or is from neo_state_alloc, so snapshots have it already");
    return true;
}

static neo__tracked *track(const char *caller, void *memory, size_t size) {
    neo__tracked *variable = tracked_at(memory);
    if (!variable) {
        if (!require_outside_heap(caller, memory) ||
            !(NEO__RESERVE_MORE(neo__state_bus.tracked, 1) || neo__fail_memory(caller)))
            return NULL;
        variable = &neo__state_bus.tracked.items[neo__state_bus.tracked.count++];
        *variable = (neo__tracked){.memory = memory, .number = NEO__FIRST_TRACKED + neo__state_bus.variables_tracked++};
    }
    neo__status.has_left_marks |= variable->size != size;
    /* A struct and its first member have one address, and the struct's fields must stay inside it. */
    variable->size = variable->name && size < variable->size ? variable->size : size;
    return variable;
}

bool neo_state_track(void *memory, size_t size) {
    return require_variable(__func__, memory, size) && track(__func__, memory, size);
}

static void forget_description(neo__tracked *variable) {
    neo__name_release(variable->name);
    neo__free(variable->fields);
}

static bool require_free_name(const char *caller, const char *name, const void *memory) {
    if (!neo__require_name(caller, name, "the name"))
        return false;
    if (name[strspn(name, NEO__IDENTIFIER_CHARACTERS)])
        return neo__fail(caller, NEO_ERROR_ARGUMENT, "the name \"%s\" may have only letters, digits and underscores",
                         name);
    const neo__tracked *holder = neo__find_described(name, strlen(name));
    return !holder || holder->memory == memory ||
           neo__fail(caller, NEO_ERROR_EXISTS, "another variable is described as \"%s\"", name);
}

bool neo_state_describe(const char *name, void *memory, size_t size, const neo_field *fields) {
    if (!require_variable(__func__, memory, size) || !require_free_name(__func__, name, memory) ||
        !neo__require_pointer(__func__, fields, "fields") || !neo__require_fields(__func__, name, fields, 0, size))
        return false;
    size_t table_size = sizeof *fields;
    for (const neo_field *field = fields; field->name; field++)
        table_size += sizeof *field;
    neo__tracked described = {.name = neo__name_intern(NEO__ASSET, name), .fields = neo__alloc(NEO__ASSET, table_size)};
    neo__tracked *variable =
        (described.name && described.fields) || neo__fail_memory(__func__) ? track(__func__, memory, size) : NULL;
    forget_description(variable ? variable : &described);
    if (!variable)
        return false;
    variable->name = described.name;
    variable->fields = memcpy(described.fields, fields, table_size);
    return true;
}

bool neo_state_untrack(void *memory) {
    if (!neo__require_game(__func__) || !neo__require_unlocked(__func__))
        return false;
    neo__tracked *variable = tracked_at(memory);
    if (!variable)
        return neo__fail(__func__, NEO_ERROR_NOT_FOUND, "no tracked variable starts at that address");
    neo__status.has_left_marks = true;
    forget_description(variable);
    NEO__REMOVE_AT(neo__state_bus.tracked, (uint32_t)(variable - neo__state_bus.tracked.items));
    return true;
}

void neo__tracked_shutdown(void) {
    for (uint32_t i = 0; i < neo__state_bus.tracked.count; i++)
        forget_description(&neo__state_bus.tracked.items[i]);
    NEO__ARRAY_FREE(neo__state_bus.tracked);
}

static void *resize(const char *caller, void *block, size_t size) {
    if (!neo__state_join(caller) || !neo__require_unlocked(caller))
        return NULL;
    size_t old_size = block ? neo__block_size(block) : 0;
    char *resized = neo__resize(NEO__SIM, block, size);
    if (!resized) {
        neo__fail_memory(caller);
        return NULL;
    }
    neo__block_set_unowned(resized);
    if (size > old_size)
        memset(resized + old_size, 0, size - old_size);
    return resized;
}

void *neo_state_alloc(size_t size) { return resize(__func__, NULL, size); }

void *neo_state_resize(void *block, size_t size) { return resize(__func__, block, size); }

void neo_state_free(void *block) {
    if (block && neo__require_game(__func__) && neo__require_unlocked(__func__))
        neo__free(block);
}
