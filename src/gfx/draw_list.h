/* The draw list, which is all that the renderer tells a back end: commands in drawing order, and the instances that
 * they draw. Instances are in world coordinates. A back end projects them, snaps them to pixels and clamps their texels
 * to their frame, so that none of that costs a GPU's CPU anything. All texels and targets have premultiplied alpha. */
#ifndef NEO_GFX_DRAW_LIST_H
#define NEO_GFX_DRAW_LIST_H

#include "base/math/image_place.h"

#include <neo/color.h>

/* One quad, or one vertex of a triangle. It fills a cache line. */
typedef struct neo__instance {
    /* A quad's edges around its origin, before the rotation; reversed ones mirror it. For a vertex, its position and
     * then its UV in the frame. */
    neo__aabb edges;
    neo_rect source; /* the frame, in texels of the image; within the image on each axis that does not repeat */
    neo_vec2 origin;
    float angle;     /* at most NEO__LARGEST_ANGLE either way */
    float value;     /* for its material */
    neo_color color; /* the tint, with straight alpha */
    neo__image_place image;
} neo__instance;

/* Beyond this, a float is too coarse for a shader to take whole turns out of. */
#define NEO__LARGEST_ANGLE 4096.0f
/* The tolerance within which a rotation counts as quarter turns. Pi is not exact in a float, so a quarter turn leaves a
 * cosine about this far from 0. */
#define NEO__NEARLY_ZERO 2e-6f
/* What is added to an upright quad's texel coordinates before they are rounded down. At a scale such as 1.5, pixel
 * centres fall exactly between two texels, and rounding errors would otherwise choose. It is at most the second share
 * of a pixel. */
#define NEO__TEXEL_BIAS (1.0 / 512)
#define NEO__PIXEL_BIAS (1.0 / 64)

/* A texture outside the atlas, which can also be drawn into. A back end puts this first in a struct of its own. */
typedef struct neo__gpu_texture {
    int width, height;
    struct neo__gpu_texture *next_released; /* for the atlas */
} neo__gpu_texture;

typedef struct neo__gpu_shader neo__gpu_shader;

enum { NEO__LONGEST_UNIFORM_NAME = 63 };

/* The value of a shader's uniform. */
typedef struct neo__uniform {
    char name[NEO__LONGEST_UNIFORM_NAME + 1];
    float numbers[4];
    neo__gpu_texture *texture;
    unsigned sampling;      /* for a texture: NEO__SMOOTH, NEO__REPEAT_X and NEO__MIPMAP */
    const void *checked_as; /* for its material: the types that its declaration was found to be among */
} neo__uniform;

/* The settings of the dissolve, which both back ends have built in. */
typedef struct neo__dissolve {
    int grain;      /* the noise's cell, in texels; 0 for no dissolve */
    int edge_width; /* in steps of the noise, which runs from 0 to 255 */
    neo_color edge_color;
} neo__dissolve;

/* What a material does to pixels. Flush the list before changing or freeing one that it uses. */
typedef struct neo__shading {
    neo__gpu_shader *shader; /* NULL for none */
    const neo__uniform *uniforms;
    uint32_t uniform_count;
    neo__dissolve dissolve;
} neo__shading;

/* A blend function. An instance with NEO__ADD is added under NEO__BLEND_OVER, so it needs none of its own. */
typedef enum neo__blend {
    NEO__BLEND_OVER,
    /* Where the target is clear, it adds the black that would darken a grey as much, since one alpha can hold no more.
     */
    NEO__BLEND_MULTIPLY,
    NEO__BLEND_ERASE /* takes the source's alpha away from the target */
} neo__blend;

/* What the instances of one batch share. */
typedef struct neo__batch_key {
    neo__gpu_texture *texture;   /* NULL for the atlas */
    const neo__shading *shading; /* NULL for plain */
    neo__gpu_texture *normals;   /* a normal map of the image, or NULL */
    neo__blend blend;
    bool is_lit;      /* the pass's light map applies */
    bool has_mipmaps; /* instances may have NEO__MIPMAP */
} neo__batch_key;

/* A transform from the world to a target's pixels. */
typedef struct neo__projection {
    neo_vec2 focus;  /* the world point that lands on `center` */
    neo_vec2 center; /* in pixels of the target */
    neo_vec2 rot;    /* the cosine and sine of the camera's rotation */
    float scale;     /* pixels of the target for each of the world's */
} neo__projection;

/* Where commands draw. The three maps are optional, and cover the target pixel for pixel. */
typedef struct neo__pass {
    neo__gpu_texture *target; /* with NULL, commands are dropped */
    neo__gpu_texture *mask;   /* its alpha multiplies what is drawn */
    neo__gpu_texture *light;  /* its colour multiplies what is lit */
    /* For normal maps: the light that comes from the right, the left, below and above, in four quarters. */
    neo__gpu_texture *side_light;
    neo_color ambient;       /* the part of `light` that has no direction */
    neo__pixel_rect scissor; /* within the target */
    neo__projection projection;
} neo__pass;

typedef enum neo__command_kind { NEO__CLEAR, NEO__DRAW_QUADS, NEO__DRAW_TRIANGLES } neo__command_kind;

typedef struct neo__command {
    neo__command_kind kind;
    neo_color clear_color; /* premultiplied */
    neo__pass pass;
    neo__batch_key key;
    uint32_t first, count; /* of the list's instances, or of its borrowed ones */
    bool is_borrowed;
} neo__command;

typedef struct neo__draw_list {
    const neo__command *commands;
    const neo__instance *instances;
    const neo__instance *borrowed; /* a long run that the last command draws from where it lies, to spare a copy */
    uint32_t command_count, instance_count;
    float time; /* in seconds, for shaders */
} neo__draw_list;

static inline const neo__instance *neo__instances_of(const neo__draw_list *list, const neo__command *command) {
    return (command->is_borrowed ? list->borrowed : list->instances) + command->first;
}

static inline neo_color neo__premultiplied(neo_color color) {
    return (neo_color){(uint8_t)((color.r * color.a + 127) / 255), (uint8_t)((color.g * color.a + 127) / 255),
                       (uint8_t)((color.b * color.a + 127) / 255), color.a};
}

#endif
