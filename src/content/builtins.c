#include "content/builtins.h"

#include "content/animator.h"
#include "content/emitter.h"
#include "content/text.h"
#include "content/tilemap.h"
#include "render/draw/tilemap_draw.h"
#include "scene/scene.h"

#define DRAWN(T) offsetof(T, depth), offsetof(T, layer)

static const neo__builtin builtins[] = {
    {NEO_TYPE(neo_text), neo__text_acquire, neo__text_release, neo__text_draw, DRAWN(neo_text)},
    {NEO_TYPE(neo_emitter), neo__emitter_acquire, neo__emitter_release, neo__emitter_draw, DRAWN(neo_emitter)},
    {NEO_TYPE(neo_tilemap), neo__tilemap_acquire, neo__tilemap_release, neo__tilemap_draw, DRAWN(neo_tilemap)},
    {NEO_TYPE(neo_animator), neo__animator_acquire, neo__animator_release, NULL, 0, 0},
};

const neo__builtin *neo__builtin_for(const neo_component_type *type) {
    for (size_t i = 0; i < NEO__COUNT_OF(builtins); i++)
        if (builtins[i].type == type)
            return &builtins[i];
    return NULL;
}

float neo__depth_of(const neo_component *component) {
    const neo__builtin *builtin = neo__builtin_for(component->type);
    return builtin ? *(const float *)((const char *)component + builtin->depth) : neo__record_of(component)->draw_depth;
}

uint32_t neo__layer_of(const neo_component *component) {
    const neo__builtin *builtin = neo__builtin_for(component->type);
    return builtin ? *(const uint32_t *)((const char *)component + builtin->layer)
                   : neo__record_of(component)->draw_layer;
}
