/* Drawing any convex quad or triangle, a scanline at a time. Texel coordinates and a triangle's colours are planes over
 * the target. This is the general path, so it also has mipmaps and the dissolve. */
#include "gfx/software/software.h"

#include <string.h>

/* A value that changes linearly over the target. */
typedef struct plane {
    double start; /* at the centre of pixel (0, 0) */
    double across, down;
} plane;

static double value_at(const plane *of, int x, int y) { return of->start + of->across * x + of->down * y; }

/* Returns the plane through three values at three points. It is flat if they are in a line. */
static plane plane_through(neo_vec2 a, neo_vec2 b, neo_vec2 c, double at_a, double at_b, double at_c) {
    const double bx = (double)b.x - (double)a.x;
    const double by = (double)b.y - (double)a.y;
    const double cx = (double)c.x - (double)a.x;
    const double cy = (double)c.y - (double)a.y;
    const double area = bx * cy - by * cx;
    const double inverse = area != 0 ? 1 / area : 0;
    plane result = {0, ((at_b - at_a) * cy - (at_c - at_a) * by) * inverse,
                    ((at_c - at_a) * bx - (at_b - at_a) * cx) * inverse};
    result.start = at_a + result.across * (0.5 - (double)a.x) + result.down * (0.5 - (double)a.y);
    return result;
}

/* ---- Sampling ---- */

/* One mipmap level of a frame. Its planes give the coordinates that the kernels take, in texels. */
typedef struct level {
    neo__frame_texels frame;
    plane x, y;
    neo__walk across, down; /* but for their starts */
} level;

static int32_t fixed_point(double texel, int size, bool repeats) {
    const double most = 32000;
    if (repeats)
        return neo__wrapped(texel, size);
    texel = texel > -most ? texel : -most;
    return (int32_t)((texel < most ? texel : most) * 65536);
}

static double steepness_of(const plane *of) { return fabs(of->across) + fabs(of->down); }

static plane plane_in_level(const plane *texels, double shrink, int first, bool smooth) {
    bool is_upright = texels->across == 0 || texels->down == 0;
    double bias = is_upright || smooth ? neo__texel_bias(steepness_of(texels), smooth) : 0;
    return (plane){texels->start * shrink - first + bias, texels->across * shrink, texels->down * shrink};
}

/* Returns how much smaller than its image a level is. A page of the atlas is larger, and counts as 1. */
static double shrink_of(int level_size, int image_size) {
    return level_size < image_size ? (double)level_size / image_size : 1;
}

/* Describes a level. `x` and `y` give texel coordinates in the full image. */
static level level_of(neo__bitmap *bitmap, const neo__instance *instance, const plane *x, const plane *y, bool smooth) {
    level result;
    neo__frame_in(bitmap, instance, &result.frame);
    const neo__frame_texels *frame = &result.frame;
    const neo__image_place *image = &instance->image;
    result.frame.texels.smooth = smooth;
    result.x = plane_in_level(x, shrink_of(bitmap->size.width, image->width), frame->x, smooth);
    result.y = plane_in_level(y, shrink_of(bitmap->size.height, image->height), frame->y, smooth);
    result.across =
        (neo__walk){0, fixed_point(result.x.across, frame->width, frame->repeats_x), frame->width, frame->repeats_x};
    result.down =
        (neo__walk){0, fixed_point(result.y.across, frame->height, frame->repeats_y), frame->height, frame->repeats_y};
    return result;
}

static void sample_level(uint32_t *out, level *from, int x, int y, int count) {
    from->across.start = fixed_point(value_at(&from->x, x, y), from->across.size, from->across.repeats);
    from->down.start = fixed_point(value_at(&from->y, x, y), from->down.size, from->down.repeats);
    neo__software.kernels->sample(out, &from->frame.texels, &from->across, &from->down, count);
}

/* All that is needed to colour a primitive's pixels. */
typedef struct shader {
    const neo__primitive *primitive;
    plane x, y; /* texel coordinates in the image */
    bool is_textured, has_colors;
    level levels[2];
    uint32_t second_weight; /* in 65,536ths; with 0 there is no second level */
    plane colors[4];        /* a triangle's premultiplied tint, from the lowest byte of a pixel up */
    const neo__dissolve *dissolve;
    int piece; /* the longest span that is sampled at once */
} shader;

/* Picks the two mipmap levels around the number of texels to a pixel. */
static void choose_levels(shader *out) {
    const neo__instance *instance = out->primitive->instance;
    neo__bitmap *bitmap = neo__bitmap_of(out->primitive->command, instance);
    double texels = 0;
    if (instance->image.flags & NEO__MIPMAP)
        texels = sqrt(fmax(out->x.across * out->x.across + out->y.across * out->y.across,
                           out->x.down * out->x.down + out->y.down * out->y.down));
    const bool is_shrunk = texels > 1.001;
    neo__bitmap *half = is_shrunk ? neo__bitmap_half(bitmap) : NULL;
    for (; half && texels >= 2; half = neo__bitmap_half(bitmap)) {
        bitmap = half;
        texels /= 2;
    }
    out->levels[0] = level_of(bitmap, instance, &out->x, &out->y, is_shrunk || instance->image.flags & NEO__SMOOTH);
    /* The parabola is within 0.01 of log2 from 1 to 2, and the same on every machine. */
    out->second_weight = half ? (uint32_t)((texels - 1) * (1.6867 - 0.3433 * texels) * 65000) : 0;
    if (out->second_weight)
        out->levels[1] = level_of(half, instance, &out->x, &out->y, true);
}

static void set_up_colors(shader *out, const neo__instance *vertices) {
    const neo_vec2 *corners = out->primitive->corners;
    uint32_t colors[3];
    for (int i = 0; i < 3; i++)
        colors[i] = neo__pixel_of(neo__premultiplied(vertices[i].color));
    out->has_colors = colors[0] != colors[1] || colors[0] != colors[2];
    for (int i = 0; i < 4 && out->has_colors; i++)
        out->colors[i] = plane_through(corners[0], corners[1], corners[2], colors[0] >> 8 * i & 0xFF,
                                       colors[1] >> 8 * i & 0xFF, colors[2] >> 8 * i & 0xFF);
}

static void set_up(shader *out, const neo__primitive *primitive) {
    const neo__instance *instance = primitive->instance;
    const neo__shading *shading = primitive->command->key.shading;
    const neo_vec2 *corners = primitive->corners;
    neo_vec2 uv[3] = {{0, 0}, {1, 0}, {1, 1}};
    out->primitive = primitive;
    out->is_textured = !(instance->image.flags & NEO__SOLID);
    out->has_colors = false;
    out->piece = NEO__PIECE;
    out->dissolve = shading && shading->dissolve.grain > 0 && instance->value > 0 ? &shading->dissolve : NULL;
    if (primitive->kind == NEO__PRIMITIVE_TRIANGLE) {
        for (int i = 0; i < 3; i++)
            uv[i] = neo_v2(instance[i].edges.right, instance[i].edges.bottom);
        set_up_colors(out, instance);
    }
    if (!out->is_textured && !out->dissolve)
        return;
    double x[3];
    double y[3];
    for (int i = 0; i < 3; i++) {
        x[i] = (double)instance->source.x + (double)instance->source.w * (double)uv[i].x;
        y[i] = (double)instance->source.y + (double)instance->source.h * (double)uv[i].y;
    }
    out->x = plane_through(corners[0], corners[1], corners[2], x[0], x[1], x[2]);
    out->y = plane_through(corners[0], corners[1], corners[2], y[0], y[1], y[2]);
    if (out->is_textured)
        choose_levels(out);
    /* Steps are in 65,536ths of a texel, so under a great magnification an edge between texels would soon drift. */
    const double least =
        8192 * (steepness_of(&out->x) < steepness_of(&out->y) ? steepness_of(&out->x) : steepness_of(&out->y));
    if (!(instance->image.flags & NEO__SMOOTH) && least > 0 && least < NEO__PIECE)
        out->piece = (int)least + 1;
}

/* ---- The dissolve, which is the twin of the shader in render/materials/builtins.c ---- */

/* The offset is one that spreads the first cells evenly over the range, since a small sprite has no others. */
static uint32_t hash_cell(uint32_t x, uint32_t y) {
    uint32_t hash = x * 0x9E3779B1U + y * 0x85EBCA77U + 0x6B82ED5CU;
    hash = (hash ^ hash >> 15) * 0x2C1B3C6DU;
    return ((hash ^ hash >> 12) * 0x297A2D39U) >> 24;
}

/* Returns value noise, from 0 to 255, at a texel. */
static int noise_at(uint32_t x, uint32_t y, uint32_t grain) {
    uint32_t column = x / grain;
    uint32_t row = y / grain;
    x %= grain;
    y %= grain;
    uint32_t upper = hash_cell(column, row) * (grain - x) + hash_cell(column + 1, row) * x;
    uint32_t lower = hash_cell(column, row + 1) * (grain - x) + hash_cell(column + 1, row + 1) * x;
    return (int)((upper * (grain - y) + lower * y) / (grain * grain));
}

static uint32_t whole_texels(double texel) { return (uint32_t)fmin(fmax(texel + NEO__TEXEL_BIAS, 0), 1e9); }

static void dissolve_span(const shader *with, uint32_t *pixels, int x, int y, int count) {
    const neo__instance *instance = with->primitive->instance;
    const neo__dissolve *dissolve = with->dissolve;
    const int reach = (int)(neo_min(instance->value, 1) * (float)(256 + dissolve->edge_width));
    for (int i = 0; i < count; i++) {
        int noise = noise_at(whole_texels(value_at(&with->x, x + i, y) - (double)instance->source.x),
                             whole_texels(value_at(&with->y, x + i, y) - (double)instance->source.y),
                             (uint32_t)dissolve->grain);
        neo_color edge = dissolve->edge_color;
        edge.a = (uint8_t)((edge.a * (pixels[i] >> 24) + 127) / 255);
        if (noise < reach)
            pixels[i] = noise >= reach - dissolve->edge_width ? neo__pixel_of(neo__premultiplied(edge)) : 0;
    }
}

/* ---- Spans ---- */

/* Writes the tint of each pixel of a span. */
static void tint_span(const shader *with, uint32_t *out, int x, int y, int count) {
    if (!with->has_colors) {
        for (int i = 0; i < count; i++)
            out[i] = neo__pixel_of(neo__premultiplied(with->primitive->instance->color));
        return;
    }
    memset(out, 0, (size_t)count * sizeof *out);
    for (int channel = 0; channel < 4; channel++) {
        const plane *of = &with->colors[channel];
        int32_t value = (int32_t)(fmin(fmax(value_at(of, x, y), 0), 255) * 65536) + 32768;
        int32_t last = (int32_t)(fmin(fmax(value_at(of, x + count - 1, y), 0), 255) * 65536) + 32768;
        int32_t step = count > 1 ? (last - value) / (count - 1) : 0;
        for (int i = 0; i < count; i++, value += step)
            out[i] |= (uint32_t)value >> 16 << 8 * channel;
    }
}

static NEO__ALWAYS_INLINE void draw_span(shader *with, int x, int y, int count) {
    uint32_t texels[NEO__PIECE_BUFFER];
    uint32_t other[NEO__PIECE_BUFFER];
    neo__blit blit = {.width = count, .height = 1, .tint = with->primitive->tint};
    if (with->is_textured) {
        sample_level(texels, &with->levels[0], x, y, count);
        blit.from = texels;
    }
    if (with->is_textured && with->second_weight) {
        sample_level(other, &with->levels[1], x, y, count);
        neo__software.kernels->mix(texels, texels, other, with->second_weight, count);
    }
    if (with->has_colors || with->dissolve) {
        tint_span(with, other, x, y, count);
        if (with->is_textured)
            neo__software.kernels->modulate(other, texels, other, count, false);
        if (with->dissolve)
            dissolve_span(with, other, x, y, count);
        blit.from = other;
        blit.tint = with->primitive->instance->image.flags & NEO__ADD ? 0x00FFFFFF : NEO__NO_TINT;
    }
    neo__paint(with->primitive, x, y, &blit);
}

/* Widens each row from `top` up to `bottom` to reach an edge, which runs down from `a` to `b`. */
static NEO__ALWAYS_INLINE void scan_edge(neo_vec2 a, neo_vec2 b, int top, int bottom, int *lefts, int *rights) {
    const int first = neo__pixel_edge((double)a.y, top, bottom);
    const int end = neo__pixel_edge((double)b.y, top, bottom);
    if (first >= end)
        return;
    const double slope = ((double)b.x - (double)a.x) / ((double)b.y - (double)a.y);
    const double start = (double)a.x + (first + 0.5 - (double)a.y) * slope;
    /* An edge is stepped along in fixed point, unless it is too far off or too flat for that. */
    const bool is_near = fabs(start) < 1e6 && fabs(slope) < 1e6;
    const int64_t step = neo__fixed_32(slope);
    int64_t at = neo__fixed_32(start - 0.5) + UINT32_MAX;
    for (int row = first - top; row < end - top; row++, at += step) {
        const int x = is_near ? (int)((at > 0 ? at : 0) >> 32)
                              : neo__pixel_edge(start + (row - (first - top)) * slope, 0, INT16_MAX);
        lefts[row] = x < lefts[row] ? x : lefts[row];
        rights[row] = x > rights[row] ? x : rights[row];
    }
}

/* Finds where each of those rows enters a primitive and leaves it. */
static void scan_edges(const neo__primitive *primitive, int top, int bottom, int *lefts, int *rights) {
    const int count = primitive->kind == NEO__PRIMITIVE_TRIANGLE ? 3 : 4;
    for (int row = 0; row < bottom - top; row++) {
        lefts[row] = primitive->right;
        rights[row] = primitive->left;
    }
    for (int i = 0; i < count; i++) {
        /* An edge is always followed from its upper end, so that two shapes agree on one that they share. */
        const int next = i + 1 < count ? i + 1 : 0;
        const bool is_downward = primitive->corners[i].y < primitive->corners[next].y;
        scan_edge(primitive->corners[is_downward ? i : next], primitive->corners[is_downward ? next : i], top, bottom,
                  lefts, rights);
    }
    for (int row = 0; row < bottom - top; row++) {
        lefts[row] = lefts[row] > primitive->left ? lefts[row] : primitive->left;
        rights[row] = rights[row] < primitive->right ? rights[row] : primitive->right;
    }
}

/* Whether a primitive needs nothing but sampling and blending, which one kernel then does for all of its rows. */
static bool is_simple(const shader *with) {
    const neo__primitive *primitive = with->primitive;
    return with->is_textured && !with->has_colors && !with->dissolve && !with->second_weight &&
           !with->levels[0].across.repeats && !with->levels[0].down.repeats && with->piece == NEO__PIECE &&
           steepness_of(&with->x) + steepness_of(&with->y) < 64 && primitive->command->key.blend == NEO__BLEND_OVER &&
           !neo__is_modulated(primitive->command);
}

static void draw_simple(const shader *with, int top, int bottom, const int *lefts, const int *rights) {
    const neo__primitive *primitive = with->primitive;
    const neo__bitmap *target = (const neo__bitmap *)primitive->command->pass.target;
    const level *from = &with->levels[0];
    const int64_t steps[] = {neo__fixed_32(from->x.across), neo__fixed_32(from->y.across), neo__fixed_32(from->x.down),
                             neo__fixed_32(from->y.down)};
    int64_t u = neo__fixed_32(value_at(&from->x, primitive->left, top));
    int64_t v = neo__fixed_32(value_at(&from->y, primitive->left, top));
    neo__scanline lines[NEO__TALLEST_BAND];
    for (int row = 0; row < bottom - top; row++, u += steps[2], v += steps[3]) {
        const int along = lefts[row] - primitive->left;
        lines[row] =
            (neo__scanline){lefts[row], rights[row] - lefts[row], (int32_t)((uint64_t)(u + along * steps[0]) >> 16),
                            (int32_t)((uint64_t)(v + along * steps[1]) >> 16)};
    }
    neo__software.kernels->scan(&(neo__scanlines){neo__bitmap_at(&target->size, 0, top), target->pitch, lines,
                                                  bottom - top, &from->frame.texels, from->across, from->down,
                                                  primitive->tint});
}

void neo__draw_polygon(const neo__primitive *primitive, int top, int bottom) {
    NEO__ASSERT(bottom - top <= NEO__TALLEST_BAND);
    int lefts[NEO__TALLEST_BAND];
    int rights[NEO__TALLEST_BAND];
    shader with;
    scan_edges(primitive, top, bottom, lefts, rights);
    set_up(&with, primitive);
    if (is_simple(&with) && (primitive->right - primitive->left <= NEO__PIECE || with.levels[0].frame.texels.smooth)) {
        draw_simple(&with, top, bottom, lefts, rights);
        return;
    }
    for (int row = 0; row < bottom - top; row++)
        for (int x = lefts[row]; x < rights[row]; x += with.piece)
            draw_span(&with, x, top + row, rights[row] - x < with.piece ? rights[row] - x : with.piece);
}
