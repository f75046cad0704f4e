/* What the render bus must know of each built-in component, besides sprites, which it handles by name. */
#ifndef NEO_CONTENT_BUILTINS_H
#define NEO_CONTENT_BUILTINS_H

#include <neo/component.h>

typedef struct neo__builtin {
    const neo_component_type *type;
    /* Turns a byte-for-byte copy into a component that owns its memory; false if there is none. */
    bool (*acquire)(neo_component *component);
    void (*release)(neo_component *component);
    /* Optional, and then these are the offsets of its depth and layer fields. */
    void (*draw)(neo_component *component);
    size_t depth, layer;
} neo__builtin;

/* NULL for any other type. */
const neo__builtin *neo__builtin_for(const neo_component_type *type);

/* For anything in the draw order but a sprite. */
float neo__depth_of(const neo_component *component);
uint32_t neo__layer_of(const neo_component *component);

#endif
