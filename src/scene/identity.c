/* An object's name, which others may share, and its id, which they may not. */
#include "scene/index.h"
#include "scene/lifetime.h"

#include <neo/object.h>

bool neo_object_set_name(neo_object object, const char *name) {
    neo__object *record = neo__require_changeable(__func__, object);
    neo__name *interned;
    if (!record || !neo__optional_name(__func__, name, &interned))
        return false;
    if (interned && interned != record->name &&
        !neo__index_add_name(neo__world_at(record->world), record, interned, NEO__KEY_NAME)) {
        neo__name_release(interned);
        return neo__fail_memory(__func__);
    }
    neo__name_release(record->name);
    record->name = interned;
    return true;
}

static const neo__object *holder_of(const char *id) {
    const neo__name *name = neo__name_find(id);
    return name ? neo__map_get(&neo__objects_by_id, name->id) : NULL;
}

bool neo_object_set_id(neo_object object, const char *id) {
    neo__object *record = neo__require_changeable(__func__, object);
    const neo__object *holder = holder_of(id);
    if (!record || holder == record)
        return record != NULL;
    if (holder)
        return neo__fail(__func__, NEO_ERROR_EXISTS, "the id \"%s\" belongs to the object \"%s\"", id,
                         neo__name_text(holder->name));
    neo__name *interned;
    if (!neo__optional_name(__func__, id, &interned))
        return false;
    if (interned && !neo__map_put(&neo__objects_by_id, interned->id, record)) {
        neo__name_release(interned);
        return neo__fail_memory(__func__);
    }
    if (record->id)
        neo__map_remove(&neo__objects_by_id, record->id->id);
    neo__name_release(record->id);
    record->id = interned;
    return true;
}

const char *neo_object_id(neo_object object) {
    const neo__object *record = neo__require_object(__func__, object);
    return neo__name_text(record ? record->id : NULL);
}

neo_object neo_object_find(const char *id) {
    const neo__object *holder = holder_of(id);
    return neo__object_handle(holder ? neo__object_index(holder) : 0);
}
