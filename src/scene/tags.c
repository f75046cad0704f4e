#include "scene/tags.h"

#include "scene/index.h"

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
