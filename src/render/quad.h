/* Filling a placed quad with a part of a texture, with no bleeding from the texels around that part. */
#ifndef NEO_RENDER_QUAD_H
#define NEO_RENDER_QUAD_H

#include "assets/image/texture.h"
#include "render/batch.h"
#include "render/view.h"

#include <neo/sprite.h>

typedef struct neo__brush {
    neo__texture *texture;
    neo_color color;
    int variant;
    neo__blend blend;
    bool is_exact;
} neo__brush;

static inline neo__brush neo__brush_for(neo__texture *texture, neo_color color, neo_filter filter, neo_blend blend) {
    bool smooth = filter == NEO_FILTER_DEFAULT ? texture->smooth : filter == NEO_FILTER_LINEAR;
    neo__blend mode = blend == NEO_BLEND_ADD        ? NEO__BLEND_ADD
                      : blend == NEO_BLEND_MULTIPLY ? NEO__BLEND_MULTIPLY
                                                    : NEO__BLEND_ALPHA;
    return (neo__brush){texture, color,
                        (smooth ? NEO__SMOOTH : 0) | (mode == NEO__BLEND_MULTIPLY ? NEO__PREMULTIPLIED : 0), mode,
                        filter == NEO_FILTER_EXACT};
}

static inline neo__box neo__slot_texels(const neo__slot *slot, neo__box part) {
    return (neo__box){slot->origin.x + part.left * slot->texel.x, slot->origin.y + part.top * slot->texel.y,
                      slot->origin.x + part.right * slot->texel.x, slot->origin.y + part.bottom * slot->texel.y};
}

/* `part` is in texels, and lies within the texture. */
void neo__paint_part(const neo__brush *brush, neo__box part, neo__quad *quad);

static NEO__ALWAYS_INLINE void neo__paint_whole(const neo__brush *brush, neo__quad *quad) {
    const neo__slot *slot = &brush->texture->whole[brush->variant];
    if (!slot->span || brush->texture->is_white || brush->is_exact) {
        /* Copies, so that the usual path below can keep everything in registers. */
        neo__brush slow_brush = *brush;
        neo__quad slow_quad = *quad;
        neo__paint_part(&slow_brush, brush->texture->bounds, &slow_quad);
        return;
    }
    if (quad->is_aligned && !(brush->variant & NEO__SMOOTH))
        neo__snap_quad(quad);
    neo__batch_add(slot, brush->blend, quad->corners, neo__slot_texels(slot, brush->texture->bounds), brush->color);
}

static inline bool neo__source_is_whole(neo_rect source) {
    return source.w == 0 && source.h == 0 && source.x == 0 && source.y == 0;
}

void neo__paint_source(const neo__brush *brush, neo_rect source, const neo__pose *pose, neo__box local);

/* Draws a sprite's kind of source rectangle into a local box. What lies outside the texture is left empty. */
static NEO__ALWAYS_INLINE void neo__paint(const neo__brush *brush, neo_rect source, const neo__pose *pose,
                                          neo__box local) {
    neo__quad quad;
    if (!neo__source_is_whole(source)) {
        neo__brush slow_brush = *brush;
        neo__pose slow_pose = *pose;
        neo__paint_source(&slow_brush, source, &slow_pose, local);
    } else if (neo__project(pose, local, &quad)) {
        neo__paint_whole(brush, &quad);
    }
}

#endif
