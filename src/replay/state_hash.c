/* The state hash, by which a replay finds the first tick that diverges. It has to be the same on every platform and
 * compiler, and recordings store it, so none of this arithmetic may change within a version. */
#include "replay/recording.h"

#include "base/base.h"
#include "scene/scene.h"

#include <string.h>

static uint64_t mix(uint64_t hash, uint64_t value) {
    hash = (hash ^ value) * UINT64_C(0x9E3779B97F4A7C15);
    return hash ^ hash >> 29;
}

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
    uint64_t hash = mix(1, object->object_key >> NEO__OBJECT_KEY_INDEX_BITS);
    hash = mix(hash, neo__object_has(object, NEO__NODE_INACTIVE) + 2U * neo__object_has(object, NEO__NODE_HIDDEN) +
                         4U * neo__object_has(object, NEO__NODE_SCREEN_SPACE));
    for (size_t i = 0; i < NEO__COUNT_OF(numbers); i++)
        hash = mix(hash, bits_of(numbers[i]));
    return hash;
}

uint32_t neo__state_hash(void) {
    uint64_t sum = 0; /* a sum, so that the order in which objects are stored makes no difference */
    NEO__EACH_SLOT (index, neo__scene.objects) {
        sum += neo__is_dying(neo__object_at(index)) ? 0 : hash_of(neo__object_at(index));
    }
    return (uint32_t)(mix(mix(1, sum), neo__base.random.state) >> 32);
}
