/* Drawing text, as one quad for each glyph. Glyphs are rasterised at the size that they reach the window in, and placed
 * on whole pixels, which keeps text sharp under any virtual resolution. Lines that are out of view are culled before
 * their glyphs are looked up. */
#include "assets/font/glyph_cache.h"
#include "base/text/utf8.h"
#include "render/draw/draw.h"

/* How one font's glyphs are rasterised and placed at the current scale. */
typedef struct glyph_style {
    int raster_size;
    float texel_size; /* in the text's own pixels */
    uint16_t flags;
} glyph_style;

static glyph_style style_for(const neo__font *font, const neo__pose *pose) {
    neo_vec2 scale = neo_vec2_scale(neo_vec2_abs(pose->scale), neo__render.view.scale);
    glyph_style style = {neo__raster_size(font, neo_max(scale.x, scale.y)), 0, 0};
    bool is_texel_for_pixel =
        font->face && scale.x == scale.y && fabsf((float)font->size * scale.x - (float)style.raster_size) <= 0.5f;
    style.texel_size = is_texel_for_pixel ? 1 / scale.x : (float)font->size / (float)style.raster_size;
    style.flags = (font->face ? NEO__SMOOTH : 0) | (is_texel_for_pixel || !font->face ? NEO__SNAP | NEO__KEEP_SIZE : 0);
    return style;
}

/* What is the same for all of a text's glyphs. */
typedef struct text_pass {
    const neo__text_block *block;
    const neo__pose *pose;
    neo__batch_key key;
    neo__f4 place; /* an instance's origin, angle and value */
    neo__f4 scale;
    neo__cull_bounds bounds; /* in the text's own space */
    neo_color color;
    uint16_t flags;
    glyph_style style; /* of the text's own font */
} text_pass;

/* Writes a glyph's instance, and returns whether it has ink in view. `pen` is x, y, x, y. */
static NEO__ALWAYS_INLINE bool write_glyph(neo__instance *restrict out, const text_pass *restrict pass,
                                           const glyph_style *restrict style, const neo__cached_region *cached,
                                           neo__f4 pen) {
    const neo__f4 ink = neo__f4_load(&cached->box);
    const neo__f4 local = neo__f4_add(pen, neo__f4_multiply(ink, neo__f4_all(style->texel_size)));
    neo__f4_store(&out->edges, neo__f4_multiply(local, pass->scale));
    neo__f4_store(&out->source, neo__f4_subtract(ink, NEO__F4_PICK(ink, 0, 1, ink, 0, 1)));
    neo__f4_store(&out->origin, pass->place);
    out->color = pass->color;
    out->image = cached->region.place;
    out->image.flags = pass->flags | style->flags;
    return neo__edges_overlap(&pass->bounds, local) & neo__is_placed(&cached->region);
}

/* Draws characters for as long as the font's ASCII tables have all that they need. Returns the first that is left. */
static const char *draw_ascii(const text_pass *pass, neo__pen *pen, const char *at, const char *end, neo_vec2 start) {
    neo__quick_pen quick;
    if (!neo__has_ascii_glyphs(pen->font, pass->style.raster_size) || !neo__quick_pen_begin(pen, &quick))
        return at;
    const neo__f4 line_start = neo__f4_make(start.x, start.y, start.x, start.y);
    const char *stop = end - at < NEO__GFX_RESERVE ? end : at + NEO__GFX_RESERVE;
    neo__gfx_batch(NEO__DRAW_QUADS, &pass->key);
    neo__instance *out = neo__gfx_reserve((uint32_t)(stop - at));
    for (; at < stop && neo__is_printable((uint8_t)*at); at++) {
        neo__cached_region *cached = quick.tables->glyphs[*at - NEO__FIRST_PRINTABLE];
        if (!cached || !neo__quick_pen_step(&quick, *at))
            break;
        cached->drawn_lately = true;
        out +=
            write_glyph(out, pass, &pass->style, cached, neo__f4_add(line_start, neo__f4_make(quick.x, 0, quick.x, 0)));
    }
    neo__gfx_commit(out);
    neo__quick_pen_end(&quick, pen);
    return at;
}

static void draw_glyph(const text_pass *pass, const neo__pen *pen, neo_vec2 start) {
    const glyph_style style = pen->glyph.font == pen->font ? pass->style : style_for(pen->glyph.font, pass->pose);
    const neo__cached_region *cached = neo__glyph_region(pen->glyph, style.raster_size);
    if (!cached)
        return;
    neo__batch_key key = pass->key;
    key.texture = cached->region.texture;
    neo__gfx_batch(NEO__DRAW_QUADS, &key);
    neo__instance *out = neo__gfx_reserve(1);
    neo__gfx_commit(out + write_glyph(out, pass, &style, cached,
                                      neo__f4_make(start.x + pen->x, start.y, start.x + pen->x, start.y)));
}

static void draw_line(const text_pass *pass, neo__text_line line, neo_vec2 start) {
    const neo__text_block *block = pass->block;
    neo__pen pen = {.font = block->font};
    const char *end = block->hidden && block->hidden < line.end ? block->hidden : line.end;
    for (const char *at = line.start; at < end && *at;) {
        if (neo__is_printable((uint8_t)*at))
            at = draw_ascii(pass, &pen, at, end, start);
        if (at >= end || !*at)
            return;
        neo__pen_step(&pen, neo__utf8_next(&at));
        if (pen.glyph.font)
            draw_glyph(pass, &pen, start);
    }
}

/* Whether text in a local AABB may be in view. Glyphs can reach outside it, so there is a margin of a line all
 * round. */
static bool may_be_in_view(const neo__text_block *block, neo__aabb box, const neo__pose *pose) {
    float margin = block->font->line_height;
    return neo__is_in_view(pose,
                           (neo__aabb){box.left - margin, box.top - margin, box.right + margin, box.bottom + margin});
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

static void draw_lines(const text_pass *pass, neo__aabb box) {
    const neo__text_block *block = pass->block;
    const neo__pose *pose = pass->pose;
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
            draw_line(pass, line, neo_v2(left, top + block->font->ascent));
        else if (!is_band_in_view(block, box, top, box.bottom, pose))
            return;
        top += line_height;
        at = line.next;
    }
}

/* Draws a text's outline, as eight offset copies. */
static void draw_outline(text_pass *pass, neo__aabb box) {
    static const neo_vec2 directions[] = {{-1, -1}, {0, -1}, {1, -1}, {-1, 0}, {1, 0}, {-1, 1}, {0, 1}, {1, 1}};
    float thickness = neo_max(roundf(pass->block->font->line_height / 12), 1);
    /* The opacity is squared, because the copies pile up and would otherwise leave a blot where fading text was. */
    float opacity = (float)pass->block->color.a / 255;
    pass->color = neo_color_fade(pass->block->outline_color, opacity * opacity);
    for (size_t i = 0; i < NEO__COUNT_OF(directions); i++) {
        neo_vec2 by = neo_vec2_scale(directions[i], thickness);
        draw_lines(pass, (neo__aabb){box.left + by.x, box.top + by.y, box.right + by.x, box.bottom + by.y});
    }
}

void neo__text_block_draw(const neo__text_block *block, const neo__pose *pose) {
    neo__aabb box = neo__text_block_aabb(block);
    if (!may_be_in_view(block, box, pose) || pose->scale.x == 0 || pose->scale.y == 0)
        return;
    neo__image_place image = {0};
    text_pass pass;
    pass.block = block;
    pass.pose = pose;
    pass.key = neo__batch_key_for(NEO_BLEND_ALPHA, &image);
    pass.flags = image.flags;
    pass.place = neo__f4_make(pose->origin.x, pose->origin.y, neo__angle_of(pose), neo__render.paint.value);
    pass.scale = neo__f4_twice(&pose->scale);
    pass.bounds = neo__cull_bounds_of(neo__visible_from(pose));
    pass.style = style_for(block->font, pose);
    if (block->outline_color.a > 0)
        draw_outline(&pass, box);
    pass.color = block->color;
    draw_lines(&pass, box);
}

void neo__text_draw(neo_component *component) {
    neo__text_block block;
    neo__pose pose = neo__drawn_pose(component);
    neo__render.paint.value = ((neo_text *)component)->material_value;
    if (neo__text_block_of((neo_text *)component, &block))
        neo__text_block_draw(&block, &pose);
}
