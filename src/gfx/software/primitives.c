/* Turning instances into primitives: the software twin of the vertex shader in gl/glsl.c. It projects and snaps the
 * corners, finds the pixels that they may cover, and picks the quickest way to draw them. */
#include "gfx/software/software.h"

#include "base/math/simd.h"

#include <string.h>

static neo_vec2 rotate(neo_vec2 v, neo_vec2 rot) {
    return neo_v2(v.x * rot.x - v.y * rot.y, v.x * rot.y + v.y * rot.x);
}

static neo_vec2 unrotate(neo_vec2 v, const neo__projection *view) {
    return view->rot.x == 1 && view->rot.y == 0 ? v : rotate(v, neo_v2(view->rot.x, -view->rot.y));
}

static bool is_along_axes(neo_vec2 rot) { return fabsf(rot.x) < NEO__NEARLY_ZERO || fabsf(rot.y) < NEO__NEARLY_ZERO; }

static NEO__ALWAYS_INLINE neo_vec2 rot_of(float angle) {
    if (angle == 0)
        return neo_v2(1, 0);
    neo_vec2 rot = neo_vec2_from_angle(angle);
    return is_along_axes(rot) ? neo_vec2_round(rot) : rot;
}

/* An unrotated corner goes through its place in the world, so that neighbours which share it agree to the bit. */
static NEO__ALWAYS_INLINE neo_vec2 project(const neo__projection *view, const neo__instance *instance, neo_vec2 rot,
                                           neo_vec2 local) {
    neo_vec2 from_focus = instance->angle == 0
                              ? neo_vec2_subtract(neo_vec2_add(instance->origin, local), view->focus)
                              : neo_vec2_add(neo_vec2_subtract(instance->origin, view->focus), rotate(local, rot));
    return neo_vec2_add(neo_vec2_scale(unrotate(from_focus, view), view->scale), view->center);
}

static neo_vec2 snap(neo_vec2 pixel) { return neo_v2(neo__snap(pixel.x), neo__snap(pixel.y)); }

/* Sets the pixels that a primitive may cover. False if there are none. */
static NEO__ALWAYS_INLINE bool cover(neo__primitive *primitive, neo__aabb box) {
    neo__pixel_rect scissor = primitive->command->pass.scissor;
    int left = neo__pixel_edge((double)box.left, scissor.x, scissor.x + scissor.w);
    int top = neo__pixel_edge((double)box.top, scissor.y, scissor.y + scissor.h);
    int right = neo__pixel_edge((double)box.right, scissor.x, scissor.x + scissor.w);
    int bottom = neo__pixel_edge((double)box.bottom, scissor.y, scissor.y + scissor.h);
    primitive->left = (int16_t)left;
    primitive->top = (int16_t)top;
    primitive->right = (int16_t)right;
    primitive->bottom = (int16_t)bottom;
    return left < right && top < bottom;
}

static bool is_whole(float value) { return fabsf(value) < 1e6f && (float)(int)value == value; }

/* Whether an upright quad from `first` to `last` has one texel exactly on each pixel. */
static bool is_texel_for_pixel(const neo__instance *instance, neo_vec2 first, neo_vec2 last) {
    const neo_rect *source = &instance->source;
    return last.x - first.x == source->w && last.y - first.y == source->h && is_whole(first.x) && is_whole(first.y) &&
           is_whole(source->x) && is_whole(source->y) && !(instance->image.flags & (NEO__REPEAT_X | NEO__REPEAT_Y));
}

/* Makes a primitive of a quad whose frame's x runs along the target's. */
static NEO__ALWAYS_INLINE bool set_upright(neo__primitive *out, neo_vec2 first, neo_vec2 last) {
    const neo__instance *instance = out->instance;
    if (!cover(out, neo__aabb_between(first, last)))
        return false;
    out->kind = NEO__PRIMITIVE_BLIT;
    if (instance->image.flags & NEO__SOLID) {
        out->blit.first = NULL;
        out->blit.pitch = 0;
    } else if (is_texel_for_pixel(instance, first, last)) {
        const neo__bitmap *bitmap = neo__bitmap_of(out->command, instance);
        out->blit.first =
            neo__bitmap_at(&bitmap->size, instance->image.x + (int)instance->source.x + out->left - (int)first.x,
                           instance->image.y + (int)instance->source.y + out->top - (int)first.y);
        out->blit.pitch = bitmap->pitch;
    } else {
        out->kind = NEO__PRIMITIVE_UPRIGHT;
        out->corners[0] = first;
        out->corners[2] = last;
    }
    return true;
}

/* Sets a primitive's four corners in general. `first` and `last` are the first and the third. */
static NEO__NEVER_INLINE bool set_quad(neo__primitive *out, neo_vec2 rot, neo_vec2 first, neo_vec2 last) {
    const neo__projection *view = &out->command->pass.projection;
    const neo__instance *instance = out->instance;
    const neo_vec2 slant = unrotate(rot, view);
    neo_vec2 second = fabsf(slant.y) < fabsf(slant.x) ? neo_v2(last.x, first.y) : neo_v2(first.x, last.y);
    neo_vec2 fourth = fabsf(slant.y) < fabsf(slant.x) ? neo_v2(first.x, last.y) : neo_v2(last.x, first.y);
    if (!is_along_axes(slant)) {
        second = project(view, instance, rot, neo_v2(instance->edges.right, instance->edges.top));
        fourth = project(view, instance, rot, neo_v2(instance->edges.left, instance->edges.bottom));
    }
    bool is_transposed = instance->image.flags & NEO__TRANSPOSE;
    out->kind = NEO__PRIMITIVE_QUAD;
    out->corners[0] = first;
    out->corners[1] = is_transposed ? fourth : second;
    out->corners[2] = last;
    out->corners[3] = is_transposed ? second : fourth;
    return cover(out, neo__aabb_around(out->corners, 4));
}

static NEO__NEVER_INLINE bool set_polygon(neo__primitive *out, neo_vec2 rot) {
    const neo__instance *instance = out->instance;
    const bool is_triangle = out->command->kind == NEO__DRAW_TRIANGLES;
    const int count = is_triangle ? 3 : 4;
    neo_vec2 local[4];
    memcpy(local, &instance->edges, sizeof instance->edges);
    memcpy(local + 2, &instance->source, sizeof instance->source);
    for (int i = 0; i < count; i++)
        out->corners[i] = project(&out->command->pass.projection, instance, rot,
                                  is_triangle ? neo_v2(instance[i].edges.left, instance[i].edges.top) : local[i]);
    out->kind = is_triangle ? NEO__PRIMITIVE_TRIANGLE : NEO__PRIMITIVE_QUAD;
    return cover(out, neo__aabb_around(out->corners, count));
}

static NEO__NEVER_INLINE bool set_primitive(const neo__command *command, const neo__instance *instance,
                                            neo__primitive *out) {
    const neo__projection *view = &command->pass.projection;
    const unsigned flags = instance->image.flags;
    const neo_vec2 rot = rot_of(instance->angle);
    if (command->kind == NEO__DRAW_TRIANGLES || flags & NEO__POLYGON)
        return set_polygon(out, rot);
    neo_vec2 first = project(view, instance, rot, neo_v2(instance->edges.left, instance->edges.top));
    neo_vec2 last = project(view, instance, rot, neo_v2(instance->edges.right, instance->edges.bottom));
    const neo_vec2 slant = unrotate(rot, view);
    if (flags & NEO__SNAP && is_along_axes(slant)) {
        last = snap(flags & NEO__KEEP_SIZE ? neo_vec2_add(last, neo_vec2_subtract(snap(first), first)) : last);
        first = snap(first);
    }
    bool needs_spans =
        flags & (NEO__TRANSPOSE | NEO__MIPMAP) || (command->key.shading && command->key.shading->dissolve.grain > 0);
    return fabsf(slant.y) < NEO__NEARLY_ZERO && !needs_spans ? set_upright(out, first, last)
                                                             : set_quad(out, rot, first, last);
}

/* An unrotated view, laid out to project a quad's four edges at once. */
typedef struct plain_view {
    neo__f4 focus, scale, center, low, high;
    bool is_usable;
} plain_view;

static neo__f4 rounded(neo__f4 values) {
    return neo__f4_subtract(neo__f4_add(values, neo__f4_all(NEO__ROUNDER)), neo__f4_all(NEO__ROUNDER));
}

/* Does what set_primitive does for the commonest quad: unrotated, snapped, and a texel to a pixel. False for any other,
 * and for one that covers no pixel. */
static NEO__ALWAYS_INLINE bool set_blit(const plain_view *view, const neo__command *command,
                                        const neo__instance *instance, neo__primitive *out) {
    if (instance->angle != 0 || (instance->image.flags & ~(unsigned)(NEO__SMOOTH | NEO__ADD)) != NEO__SNAP)
        return false;
    neo__f4 edges = neo__f4_add(neo__f4_twice(&instance->origin), neo__f4_load(&instance->edges));
    edges = neo__f4_add(neo__f4_multiply(neo__f4_subtract(edges, view->focus), view->scale), view->center);
    edges = rounded(neo__f4_subtract(edges, neo__f4_all(NEO__SNAP_BIAS)));
    const neo__f4 source = neo__f4_load(&instance->source);
    const neo__f4 corner = NEO__F4_PICK(edges, 0, 1, edges, 0, 1);
    const neo__f4 size = neo__f4_subtract(edges, corner);
    const neo__f4 covered = neo__f4_min(neo__f4_max(edges, view->low), view->high);
    if (neo__f4_equal(NEO__F4_PICK(rounded(source), 0, 1, size, 2, 3), source) != NEO__ALL_LANES ||
        (neo__f4_less(covered, neo__f4_swap_halves(covered)) & 3) != 3)
        return false;
    int32_t pixels[4];
    int32_t texels[4];
    neo__f4_truncate(pixels, covered);
    neo__f4_truncate(texels, neo__f4_add(source, neo__f4_subtract(covered, corner)));
    const neo__bitmap *bitmap = neo__bitmap_of(command, instance);
    out->left = (int16_t)pixels[0];
    out->top = (int16_t)pixels[1];
    out->right = (int16_t)pixels[2];
    out->bottom = (int16_t)pixels[3];
    out->kind = NEO__PRIMITIVE_BLIT;
    out->blit.first = neo__bitmap_at(&bitmap->size, instance->image.x + texels[0], instance->image.y + texels[1]);
    out->blit.pitch = bitmap->pitch;
    return true;
}

uint32_t neo__project_primitives(const neo__command *command, const neo__instance *instances, uint32_t count,
                                 neo__primitive *out) {
    const neo__projection *projection = &command->pass.projection;
    const neo__pixel_rect area = command->pass.scissor;
    const plain_view view = {neo__f4_twice(&projection->focus),
                             neo__f4_all(projection->scale),
                             neo__f4_twice(&projection->center),
                             neo__f4_twice(&(neo_vec2){(float)area.x, (float)area.y}),
                             neo__f4_twice(&(neo_vec2){(float)(area.x + area.w), (float)(area.y + area.h)}),
                             command->kind == NEO__DRAW_QUADS && !command->key.shading && projection->rot.x == 1 &&
                                 projection->rot.y == 0};
    const size_t stride = command->kind == NEO__DRAW_TRIANGLES ? 3 : 1;
    neo__primitive *next = out;
    for (const neo__instance *instance = instances; instance < instances + count * stride; instance += stride) {
        next->command = command;
        next->instance = instance;
        next->tint =
            neo__pixel_of(instance->color.a == UINT8_MAX ? instance->color : neo__premultiplied(instance->color)) &
            (instance->image.flags & NEO__ADD ? 0x00FFFFFF : UINT32_MAX);
        next += (view.is_usable && set_blit(&view, command, instance, next)) || set_primitive(command, instance, next);
    }
    return (uint32_t)(next - out);
}
