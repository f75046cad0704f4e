#include "scene/tags.h"

#include "scene/index.h"

#include <neo/object.h>

static size_t tags_size(uint32_t capacity) { return sizeof(neo__tags) + capacity * sizeof(neo__name *); }

static bool make_room(neo__object *object) {
    neo__tags *old = object->tags;
    if (old && old->count < old->capacity)
        return true;
    uint32_t capacity = old ? old->capacity * 2 : 2;
    neo__tags *tags = neo__alloc_zeroed(tags_size(capacity));
    if (!tags)
        return false;
    if (old) {
        memcpy(tags, old, tags_size(old->capacity));
        neo__free(old, tags_size(old->capacity));
    }
    tags->capacity = capacity;
    object->tags = tags;
    return true;
}

bool neo__tag_add(neo__object *object, neo__name *tag) {
    if (!make_room(object) || !neo__index_add_name(neo__world_at(object->world), object, tag, NEO__KEY_TAG))
        return false;
    object->tags->names[object->tags->count++] = neo__name_retain(tag);
    return true;
}

static neo__name **find_tag(const neo__object *object, const char *tag) {
    for (uint32_t i = 0; tag && object->tags && i < object->tags->count; i++)
        if (strcmp(object->tags->names[i]->text, tag) == 0)
            return &object->tags->names[i];
    return NULL;
}

bool neo_object_add_tag(neo_object object, const char *tag) {
    neo__object *record = neo__require_changeable(__func__, object);
    if (!record || !neo__require_name(__func__, tag, "the tag"))
        return false;
    if (find_tag(record, tag))
        return true;
    neo__name *name = neo__name_intern(tag);
    bool added = name && neo__tag_add(record, name);
    neo__name_release(name);
    return added || neo__fail_memory(__func__);
}

bool neo_object_remove_tag(neo_object object, const char *tag) {
    neo__object *record = neo__require_object(__func__, object);
    neo__name **found = record && neo__require_unlocked(__func__) ? find_tag(record, tag) : NULL;
    if (!found)
        return false;
    neo__name_release(*found);
    *found = record->tags->names[--record->tags->count];
    return true;
}

bool neo_object_has_tag(neo_object object, const char *tag) {
    const neo__object *record = NEO__FIND(neo__scene.objects, object);
    return record && find_tag(record, tag);
}
