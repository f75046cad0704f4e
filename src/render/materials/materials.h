/* Shaders and materials: their records, and what this folder's files share. None of it is simulation state; components
 * name materials by handle. */
#ifndef NEO_RENDER_MATERIALS_MATERIALS_H
#define NEO_RENDER_MATERIALS_MATERIALS_H

#include "assets/asset_cache.h"
#include "render/extras.h"

#include <neo/material.h>

/* The built-in shaders that games do not see, after those of neo_builtin_shader. */
enum { NEO__SHADER_GAUSSIAN = NEO_SHADER_CRT + 1, NEO__SHADER_BRIGHT, NEO__SHADER_SIDE_LIGHT, NEO__BUILTIN_SHADERS };
enum { NEO__NOT_BUILTIN = -1, NEO__PALETTE_SWAP = -2 };

typedef struct neo__shader {
    neo__asset asset;
    char *source;
    neo__gpu_shader *compiled; /* NULL in software, and after a device reset until it is next used */
    bool is_broken;            /* it has failed to compile again */
} neo__shader;

/* A uniform's texture, by its index among the material's uniforms. */
typedef struct neo__uniform_texture {
    uint32_t uniform;
    neo_texture texture;
} neo__uniform_texture;

typedef struct neo__material {
    int builtin; /* a neo_builtin_shader, or one of the two numbers above */
    neo_shader shader;
    neo__shading shading;
    NEO__ARRAY(NEO__ASSET, neo__uniform) uniforms;
    NEO__ARRAY(NEO__ASSET, neo__uniform_texture) textures;
    /* A palette swap's pairs, sorted: the colour to find in the high half, and the one to put in the low. */
    NEO__ARRAY(NEO__ASSET, uint64_t) swaps;
} neo__material;

typedef struct neo__materials_state {
    neo__table shaders, materials;
    neo__gpu_shader *builtins[NEO__BUILTIN_SHADERS]; /* each compiled at its first use */
    bool has_said_no_shaders;
} neo__materials_state;

NEO__HIDDEN extern neo__materials_state neo__materials;

static inline neo__material *neo__find_material(neo_material material) {
    return NEO__FIND(neo__materials.materials, material);
}

/* material.c */
/* Makes the renderer call this folder, and free it at shutdown. */
void neo__materials_join(void);
/* Adds an empty material, and gives its handle. NULL after reporting that there is no memory. */
neo__material *neo__material_create(const char *caller, int builtin, neo_material *handle);
/* Returns a material's uniform, which is added if it has not been set. NULL without memory. */
neo__uniform *neo__material_uniform(neo__material *material, const char *name);
/* Brings what is worked out from a material's uniforms up to date. */
void neo__material_changed(neo__material *material);
/* Returns the first number of a uniform that has been set. */
float neo__material_float(const neo__material *material, const char *name);
/* Warns, once in a game, that the software renderer leaves a shader out. */
void neo__say_no_shaders(void);

/* shader.c */
/* Returns a shader ready for the draw list, or NULL if it is stale or broken. The back end must have shaders. */
neo__gpu_shader *neo__compiled_shader(neo_shader shader);
void neo__shaders_forget_device(void);
void neo__shaders_shutdown(void);

/* builtins.c */
const char *neo__builtin_source(int builtin);
/* Returns a built-in shader, likewise. NULL after a warning. */
neo__gpu_shader *neo__builtin_shader(int builtin);

/* palette_swap.c */
const neo__atlas_region *neo__recolor(neo_material material, neo__texture *texture);

/* untrimmed.c */
bool neo__can_untrim(const neo_sprite *sprite, const neo__texture *texture);
bool neo__untrim(struct neo__quad *quad, const neo_sprite *sprite, neo__texture *texture);

#endif
