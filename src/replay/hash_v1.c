/* Version 1 of the state hash, by which older recordings are still checked. It covers the random state, and each living
 * object's creation number, flags and transform. None of this arithmetic may change. */
#include "replay/recording.h"

#include "base/base.h"
#include "scene/scene.h"

#include <string.h>

/* Returns a float's bits, with one pattern for both zeros and one for every NaN. Compilers differ in the sign that they
 * give those. */
static uint32_t bits_of(float value) {
    uint32_t bits;
    value += 0.0f;
    memcpy(&bits, &value, sizeof bits);
    return isnan(value) ? UINT32_MAX : bits;
}

static uint64_t hash_of(const neo__object *object) {
    const neo_transform *local = &object->node->local;
    const float numbers[] = {local->position.x, local->position.y, local->scale.x, local->scale.y,
                             local->rotation,   local->pivot.x,    local->pivot.y};
    uint64_t hash = neo__hash_mix(1, object->object_key >> NEO__OBJECT_KEY_INDEX_BITS);
    hash = neo__hash_mix(hash, neo__object_has(object, NEO__NODE_INACTIVE) +
                                   2U * neo__object_has(object, NEO__NODE_HIDDEN) +
                                   4U * neo__object_has(object, NEO__NODE_SCREEN_SPACE));
    for (size_t i = 0; i < NEO__COUNT_OF(numbers); i++)
        hash = neo__hash_mix(hash, bits_of(numbers[i]));
    return hash;
}

uint32_t neo__state_hash_v1(void) {
    uint64_t sum = 0; /* a sum, so that the order in which objects are stored makes no difference */
    NEO__EACH_SLOT (index, neo__scene.objects) {
        sum += neo__is_dying(neo__object_at(index)) ? 0 : hash_of(neo__object_at(index));
    }
    return (uint32_t)(neo__hash_mix(neo__hash_mix(1, sum), neo__base.random.state) >> 32);
}
