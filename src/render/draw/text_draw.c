/* Drawing text, as one quad for each glyph. Glyphs are rasterised at the size that they reach the window in, and placed
 * on whole pixels, which keeps text sharp under any virtual resolution. Lines that are out of view are culled before
 * their glyphs are looked up. */
#include "assets/font/glyph_cache.h"
#include "base/text/utf8.h"
#include "render/draw/draw.h"
#include "render/fast_quad.h"

/* How one font's glyphs are rasterised and placed at the current scale. */
typedef struct glyph_style {
    const neo__font *font;
    int raster_size;
    float texel_size; /* in the text's own pixels */
    bool is_exact;    /* one texel to one output pixel */
    bool snaps;       /* glyphs are moved onto whole pixels */
} glyph_style;

static glyph_style style_for(const neo__font *font, const neo__pose *pose) {
    neo_vec2 scale = neo_vec2_scale(neo_vec2_abs(pose->scale), neo__render.view.scale);
    glyph_style style = {font, neo__raster_size(font, neo_max(scale.x, scale.y)), 0, false, false};
    style.is_exact =
        font->face && scale.x == scale.y && fabsf((float)font->size * scale.x - (float)style.raster_size) <= 0.5f;
    style.texel_size = style.is_exact ? 1 / scale.x : (float)font->size / (float)style.raster_size;
    style.snaps = style.is_exact || !font->face;
    return style;
}

/* Snaps a quad to whole pixels. It is moved as a whole first, so that it keeps its size. */
static void snap_keeping_size(neo__quad *quad) {
    neo_vec2 from = quad->corners[0];
    neo_vec2 shift = neo_v2(neo__snap(from.x) - from.x, neo__snap(from.y) - from.y);
    for (int i = 0; i < 4; i++)
        quad->corners[i] = neo_vec2_add(quad->corners[i], shift);
    neo__snap_quad(quad);
}

/* Draws a glyph by the general path. */
static NEO__NEVER_INLINE void draw_glyph(const neo__cached_region *cached, const glyph_style *style, neo_vec2 pen,
                                         const neo__pose *pose, neo_color color) {
    neo__aabb ink = cached->box;
    float unit = style->texel_size;
    neo__aabb local = {pen.x + ink.left * unit, pen.y + ink.top * unit, pen.x + ink.right * unit,
                       pen.y + ink.bottom * unit};
    neo__quad quad;
    if (!neo__project(pose, local, &quad))
        return;
    if (quad.is_aligned && style->snaps)
        snap_keeping_size(&quad);
    neo__aabb uv = neo__region_uv(&cached->region, (neo__aabb){0, 0, ink.right - ink.left, ink.bottom - ink.top});
    neo__batch_add(&cached->region, NEO_BLEND_ALPHA, quad.corners, uv, color);
}

/* Draws an unrotated glyph by the fast path. False, with nothing drawn, if it needs the general path. */
static NEO__ALWAYS_INLINE bool draw_glyph_fast(const neo__cached_region *cached, const glyph_style *style, neo_vec2 pen,
                                               const neo__pose *pose, const neo__axis_aligned_view *view,
                                               neo_color color) {
    neo__f4 ink = neo__f4_load(&cached->box);
    neo__f4 local =
        neo__f4_add(neo__f4_make(pen.x, pen.y, pen.x, pen.y), neo__f4_multiply(ink, neo__f4_all(style->texel_size)));
    neo__f4 part = neo__f4_subtract(ink, NEO__F4_PICK(ink, 0, 1, ink, 0, 1));
    neo__fast_quad quad = {.uv = neo__region_uv4(&cached->region, part),
                           .region = &cached->region,
                           .blend = NEO_BLEND_ALPHA,
                           .snaps = style->snaps,
                           .keeps_size = style->snaps};
    return neo__draw_fast_quad(view, &quad, neo__placed_edges(local, &pose->origin, &pose->scale), color);
}

static void draw_line(const neo__text_block *block, neo__text_line line, neo_vec2 start, const neo__pose *pose) {
    neo__pen pen = {.font = block->font};
    glyph_style style = {0};
    const neo__axis_aligned_view view = neo__axis_aligned_view_now();
    const bool is_axis_aligned = view.is_usable && pose->rot.y == 0;
    const char *end = block->hidden && block->hidden < line.end ? block->hidden : line.end;
    for (const char *at = line.start; at < end && *at;) {
        neo__pen_step(&pen, neo__utf8_next(&at));
        if (!pen.glyph.font)
            continue;
        if (pen.glyph.font != style.font)
            style = style_for(pen.glyph.font, pose);
        const neo__cached_region *cached = neo__glyph_region(pen.glyph, style.raster_size);
        neo_vec2 position = neo_v2(start.x + pen.x, start.y);
        if (cached && cached->region.texture &&
            !(is_axis_aligned && draw_glyph_fast(cached, &style, position, pose, &view, block->color)))
            draw_glyph(cached, &style, position, pose, block->color);
    }
}

/* Whether text in a local AABB may be in view. Glyphs can reach outside it, so there is a margin of a line all
 * round. */
static bool may_be_in_view(const neo__text_block *block, neo__aabb box, const neo__pose *pose) {
    float margin = block->font->line_height;
    neo__quad quad;
    return neo__project(pose, (neo__aabb){box.left - margin, box.top - margin, box.right + margin, box.bottom + margin},
                        &quad);
}

/* Whether any line between two heights may be in view, however the lines are aligned. */
static bool is_band_in_view(const neo__text_block *block, neo__aabb box, float top, float bottom,
                            const neo__pose *pose) {
    float beyond = neo_max(block->size.x - (box.right - box.left), 0) + 1;
    return may_be_in_view(block, (neo__aabb){box.left - beyond, top, box.right + beyond, bottom}, pose);
}

/* Returns the first line of an unwrapped text that may be in view, and moves `top` down to it. Such a line's end can be
 * found with no measuring. */
static const char *skip_culled_lines(const neo__text_block *block, neo__aabb box, const neo__pose *pose, float *top) {
    const char *at = block->text;
    float line_height = block->font->line_height;
    for (const char *end = strchr(at, '\n'); end && !is_band_in_view(block, box, *top, *top + line_height, pose);
         end = strchr(at, '\n')) {
        at = end + 1;
        *top += line_height;
    }
    return at;
}

static void draw_lines(const neo__text_block *block, neo__aabb box, const neo__pose *pose) {
    float fraction = block->align == NEO_ALIGN_CENTER ? 0.5f : block->align == NEO_ALIGN_END ? 1.0f : 0.0f;
    float line_height = block->font->line_height;
    bool is_one_line = block->size.y == line_height && !(block->wrap_width > 0);
    float top = box.top;
    const char *at = is_one_line || block->wrap_width > 0 ? block->text : skip_culled_lines(block, box, pose, &top);
    while (at) {
        neo__text_line line = is_one_line ? (neo__text_line){at, at + strlen(at), NULL, block->size.x}
                                          : neo__next_line(block->font, at, block->wrap_width);
        /* The indent is a whole number, so that all lines of a pixel font sit on one grid. */
        float left = box.left + floorf((box.right - box.left - line.width) * fraction + 0.01f);
        if (is_one_line || may_be_in_view(block, (neo__aabb){left, top, left + line.width, top + line_height}, pose))
            draw_line(block, line, neo_v2(left, top + block->font->ascent), pose);
        else if (!is_band_in_view(block, box, top, box.bottom, pose))
            return;
        top += line_height;
        at = line.next;
    }
}

/* Draws a text's outline, as eight offset copies. */
static void draw_outline(neo__text_block copy, neo__aabb box, const neo__pose *pose) {
    static const neo_vec2 directions[] = {{-1, -1}, {0, -1}, {1, -1}, {-1, 0}, {1, 0}, {-1, 1}, {0, 1}, {1, 1}};
    float thickness = neo_max(roundf(copy.font->line_height / 12), 1);
    /* The opacity is squared, because the copies pile up and would otherwise leave a blot where fading text was. */
    float opacity = (float)copy.color.a / 255;
    copy.color = neo_color_fade(copy.outline_color, opacity * opacity);
    for (size_t i = 0; i < NEO__COUNT_OF(directions); i++) {
        neo_vec2 by = neo_vec2_scale(directions[i], thickness);
        draw_lines(&copy, (neo__aabb){box.left + by.x, box.top + by.y, box.right + by.x, box.bottom + by.y}, pose);
    }
}

void neo__text_block_draw(const neo__text_block *block, const neo__pose *pose) {
    neo__aabb box = neo__text_block_aabb(block);
    if (!may_be_in_view(block, box, pose))
        return;
    if (block->outline_color.a > 0)
        draw_outline(*block, box, pose);
    draw_lines(block, box, pose);
}

void neo__text_draw(neo_component *component) {
    neo__text_block block;
    neo__pose pose = neo__drawn_pose(component);
    if (neo__text_block_of((neo_text *)component, &block))
        neo__text_block_draw(&block, &pose);
}
