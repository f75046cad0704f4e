/* The hooks of the parts that neo__render_extras lists, through which alone the rest of the renderer calls them. */
#ifndef NEO_RENDER_EXTRAS_H
#define NEO_RENDER_EXTRAS_H

#include "render/render_bus.h"

#include <neo/sprite.h>

struct neo__quad;

typedef struct neo__material_hooks {
    /* Returns what a material does to pixels, ready for the draw list. NULL if that is nothing. */
    const neo__shading *(*shading_of)(neo_material material);
    bool (*is_palette_swap)(neo_material material);
    /* Returns a texture's copy under a palette swap. NULL after a warning. */
    const neo__atlas_region *(*recolor)(neo_material material, neo__texture *texture);
    bool (*is_dissolve)(neo_material material);
    /* Whether a trimmed sprite's frame can be made whole; and making a bound quad show that. False after a warning. */
    bool (*can_untrim)(const neo_sprite *sprite, const neo__texture *texture);
    bool (*untrim)(struct neo__quad *quad, const neo_sprite *sprite, neo__texture *texture);
    void (*forget_device)(void);
    void (*shutdown)(void);
} neo__material_hooks;

typedef struct neo__lighting_hooks {
    /* Adds the lights that the current view sees to the light map, which is the current pass's target. Returns the side
     * light for normal maps, lent from the pool, or NULL. */
    neo__gpu_texture *(*draw)(void);
    void (*shutdown)(void);
} neo__lighting_hooks;

typedef struct neo__transition_hooks {
    void (*tick)(void);
    void (*draw)(float alpha);
    void (*keep_picture)(neo__gpu_texture *screen);
} neo__transition_hooks;

/* The flash's type and component, which render/draw/render_features.c defines. */
typedef struct neo__flash {
    neo_component base;
    neo_color color;
    float seconds, left;
} neo__flash;

extern const neo_component_type neo__flash_type;

#endif
