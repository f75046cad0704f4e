/* The names of component types and callbacks. An address means nothing to another build, so saved worlds hold these. */
#include "state/state_bus.h"

#include "scene/fields.h"

#include <string.h>

const neo__registered *neo__find_registered(const char *name, bool is_type) {
    const neo__name *interned = neo__name_find(NEO__ASSET, name);
    for (uint32_t i = 0; interned && i < neo__state_bus.registry.count; i++) {
        const neo__registered *entry = &neo__state_bus.registry.items[i];
        if (entry->name == interned && (entry->type != NULL) == is_type)
            return entry;
    }
    return NULL;
}

const char *neo__callback_name(neo_callback *callback) {
    for (uint32_t i = 0; i < neo__state_bus.registry.count; i++)
        if (neo__state_bus.registry.items[i].callback == callback)
            return neo__state_bus.registry.items[i].name->text;
    return NULL;
}

static bool add(const char *caller, const char *name, neo__registered entry) {
    const neo__registered *holder = neo__find_registered(name, entry.type != NULL);
    if (holder)
        return (holder->type == entry.type && holder->callback == entry.callback) ||
               neo__fail(caller, NEO_ERROR_EXISTS, "another %s is registered as \"%s\"",
                         entry.type ? "type" : "callback", name);
    entry.name = NEO__RESERVE_MORE(neo__state_bus.registry, 1) ? neo__name_intern(NEO__ASSET, name) : NULL;
    if (!entry.name)
        return neo__fail_memory(caller);
    neo__state_bus.registry.items[neo__state_bus.registry.count++] = entry;
    return true;
}

bool neo_component_register(const neo_component_type *type) {
    if (!neo__state_join(__func__) || !neo__require_valid_type(__func__, type) ||
        !neo__require_name(__func__, type->name, "the type's name") ||
        !add(__func__, type->name, (neo__registered){.type = type}))
        return false;
    if (type->size > sizeof(neo_component) && !type->fields && !type->defaults && !type->on_restore)
        neo__warn(
            __func__, NEO_ERROR_ARGUMENT,
            "the type \"%s\" has no `fields`, `defaults` or `on_restore`, so its members will be restored as zeros",
            type->name);
    return true;
}

bool neo_callback_register(const char *name, neo_callback *callback) {
    return neo__state_join(__func__) && neo__require_name(__func__, name, "the name") &&
           (callback || neo__fail(__func__, NEO_ERROR_ARGUMENT, "the callback \"%s\" is NULL", name)) &&
           add(__func__, name, (neo__registered){.callback = callback});
}

const char *neo__keep_text(const char *text) {
    neo__name *name = neo__name_intern(NEO__ASSET, text);
    bool was_kept = name && neo__hashmap_get(&neo__state_bus.kept_texts, name->id);
    bool is_kept = was_kept || (name && neo__hashmap_put(NEO__ASSET, &neo__state_bus.kept_texts, name->id, name));
    const char *kept = is_kept ? name->text : NULL;
    if (was_kept || !is_kept)
        neo__name_release(name);
    return kept;
}

static void release_text(void *name) { neo__name_release(name); }

void neo__registered_shutdown(void) {
    neo__hashmap_clear(&neo__state_bus.kept_texts, release_text);
    for (uint32_t i = 0; i < neo__state_bus.registry.count; i++)
        neo__name_release(neo__state_bus.registry.items[i].name);
    NEO__ARRAY_FREE(neo__state_bus.registry);
}
