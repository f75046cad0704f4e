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

static NEO__ALWAYS_INLINE glyph_style style_for(const neo__font *font, const neo__pose *pose) {
    const float across = fabsf(pose->scale.x) * neo__render.view.scale;
    const float down = fabsf(pose->scale.y) * neo__render.view.scale;
    const int raster_size = neo__raster_size(font, neo_max(across, down));
    if (!font->face)
        return (glyph_style){raster_size, (float)font->size, NEO__SNAP | NEO__KEEP_SIZE};
    if (across == down && fabsf((float)font->size * across - (float)raster_size) <= 0.5f)
        return (glyph_style){raster_size, 1 / across, NEO__SMOOTH | NEO__SNAP | NEO__KEEP_SIZE};
    return (glyph_style){raster_size, (float)font->size / (float)raster_size, NEO__SMOOTH};
}

/* What is the same for all of a text's glyphs. */
typedef struct text_pass {
    const neo__text_block *block;
    const neo__pose *pose;
    const neo__batch_key *key;
    neo__aabb seen;   /* in the text's own space */
    bool is_all_seen; /* so its glyphs need no culling */
    neo_color color;
    uint16_t flags;
    glyph_style style; /* of the text's own font */
} text_pass;

/* What is the same for the glyphs of one font on one line, in the form that instances take. */
typedef struct glyph_writer {
    neo__f4 place; /* an instance's origin, angle and value */
    neo__f4 scale, texel_size, line_start;
    neo_color color;
    uint16_t flags;
} glyph_writer;

static NEO__ALWAYS_INLINE glyph_writer writer_for(const text_pass *pass, const glyph_style *style, float left,
                                                  float baseline) {
    const neo__pose *pose = pass->pose;
    return (glyph_writer){neo__f4_make(pose->origin.x, pose->origin.y, neo__angle_of(pose), neo__render.paint.value),
                          neo__f4_twice(&pose->scale),
                          neo__f4_all(style->texel_size),
                          neo__f4_make(left, baseline, left, baseline),
                          pass->color,
                          pass->flags | style->flags};
}

/* Writes a glyph's instance if it has ink in view, and returns the place for the next. */
static NEO__ALWAYS_INLINE neo__instance *write_glyph(neo__instance *out, const glyph_writer *with,
                                                     const neo__aabb *seen, const neo__cached_region *cached,
                                                     float pen) {
    const neo__f4 ink = neo__f4_load(&cached->box);
    const neo__f4 local = neo__f4_add(neo__f4_add(with->line_start, neo__f4_make(pen, 0, pen, 0)),
                                      neo__f4_multiply(ink, with->texel_size));
    if (!neo__is_placed(&cached->region) ||
        (seen && !neo__extents_overlap(neo__extents_of(local), neo__cull_limits(*seen))))
        return out;
    neo__f4_store(&out->edges, neo__f4_multiply(local, with->scale));
    neo__f4_store(&out->source, neo__f4_subtract(ink, NEO__F4_PICK(ink, 0, 1, ink, 0, 1)));
    neo__f4_store(&out->origin, with->place);
    out->color = with->color;
    out->image = cached->region.place;
    out->image.flags = with->flags;
    return out + 1;
}

/* Draws characters for as long as the font's ASCII tables have all that they need. Returns the first that is left. */
static const char *draw_ascii(const text_pass *pass, neo__pen *pen, const char *at, const char *end, float left,
                              float baseline) {
    neo__quick_pen quick;
    if (!neo__has_ascii_glyphs(pen->font, pass->style.raster_size) || !neo__quick_pen_begin(pen, &quick))
        return at;
    const char *stop = end - at < NEO__GFX_RESERVE ? end : at + NEO__GFX_RESERVE;
    neo__gfx_batch(NEO__DRAW_QUADS, pass->key);
    neo__instance *out = neo__gfx_reserve((uint32_t)(stop - at));
    const neo__aabb *seen = pass->is_all_seen ? NULL : &pass->seen;
    const glyph_writer with = writer_for(pass, &pass->style, left, baseline);
    for (; at < stop && neo__is_printable((uint8_t)*at); at++) {
        neo__cached_region *cached = quick.tables->glyphs[(uint8_t)*at - NEO__FIRST_PRINTABLE];
        if (!cached || !neo__quick_pen_step(&quick, *at))
            break;
        cached->drawn_lately = true;
        out = write_glyph(out, &with, seen, cached, quick.x);
    }
    neo__gfx_commit(out);
    neo__quick_pen_end(&quick, pen);
    return at;
}

static NEO__NEVER_INLINE void draw_glyph(const text_pass *pass, const neo__pen *pen, float left, float baseline) {
    const glyph_style style = pen->glyph.font == pen->font ? pass->style : style_for(pen->glyph.font, pass->pose);
    const neo__cached_region *cached = neo__glyph_region(pen->glyph, style.raster_size);
    if (!cached)
        return;
    neo__batch_key key = *pass->key;
    key.texture = cached->region.texture;
    neo__gfx_batch(NEO__DRAW_QUADS, &key);
    const glyph_writer with = writer_for(pass, &style, left, baseline);
    neo__gfx_commit(write_glyph(neo__gfx_reserve(1), &with, &pass->seen, cached, pen->x));
}

static void draw_line(const text_pass *pass, const char *at, const char *end, float left, float baseline) {
    const neo__text_block *block = pass->block;
    neo__pen pen = {.font = block->font};
    end = block->hidden && block->hidden < end ? block->hidden : end;
    while (at < end && *at) {
        if (neo__is_printable((uint8_t)*at))
            at = draw_ascii(pass, &pen, at, end, left, baseline);
        if (at >= end || !*at)
            return;
        const char *next = at;
        neo__pen_step(&pen, neo__utf8_next(&next));
        at = next;
        if (pen.glyph.font)
            draw_glyph(pass, &pen, left, baseline);
    }
}

/* Returns a local AABB with a margin of a line all round, since glyphs can reach outside their line. */
static NEO__ALWAYS_INLINE neo__aabb with_margin(const neo__text_block *block, neo__aabb box) {
    const float margin = block->font->line_height;
    return (neo__aabb){box.left - margin, box.top - margin, box.right + margin, box.bottom + margin};
}

/* Whether any line between two heights may be in view, however the lines are aligned. */
static bool is_band_in_view(const text_pass *pass, const neo__aabb *box, float top, float bottom) {
    float beyond = neo_max(pass->block->size.x - (box->right - box->left), 0) + 1;
    return neo__aabbs_overlap(
        with_margin(pass->block, (neo__aabb){box->left - beyond, top, box->right + beyond, bottom}), pass->seen);
}

/* Returns the first line of an unwrapped text that may be in view, and moves `top` down to it. Such a line's end can be
 * found with no measuring. */
static const char *skip_culled_lines(const text_pass *pass, const neo__aabb *box, float *top) {
    const char *at = pass->block->text;
    float line_height = pass->block->font->line_height;
    for (const char *end = strchr(at, '\n'); end && !is_band_in_view(pass, box, *top, *top + line_height);
         end = strchr(at, '\n')) {
        at = end + 1;
        *top += line_height;
    }
    return at;
}

static void draw_lines(const text_pass *pass, const neo__aabb *box) {
    const neo__text_block *block = pass->block;
    const float fraction = block->align == NEO_ALIGN_CENTER ? 0.5f : block->align == NEO_ALIGN_END ? 1.0f : 0.0f;
    const float line_height = block->font->line_height;
    float top = box->top;
    if (block->size.y == line_height && !(block->wrap_width > 0)) {
        draw_line(pass, block->text, block->text + strlen(block->text), box->left, top + block->font->ascent);
        return;
    }
    for (const char *at = block->wrap_width > 0 ? block->text : skip_culled_lines(pass, box, &top); at;) {
        const neo__text_line line = neo__next_line(block->font, at, block->wrap_width);
        /* The indent is a whole number, so that all lines of a pixel font sit on one grid. */
        const float left = box->left + floorf((box->right - box->left - line.width) * fraction + 0.01f);
        if (neo__aabbs_overlap(with_margin(block, (neo__aabb){left, top, left + line.width, top + line_height}),
                               pass->seen))
            draw_line(pass, line.start, line.end, left, top + block->font->ascent);
        else if (!is_band_in_view(pass, box, top, box->bottom))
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
        draw_lines(pass, &(neo__aabb){box.left + by.x, box.top + by.y, box.right + by.x, box.bottom + by.y});
    }
}

void neo__text_block_draw(const neo__text_block *block, const neo__pose *pose) {
    const neo__aabb box = neo__text_block_aabb(block);
    const neo__aabb reach = with_margin(block, box);
    if (!isfinite(pose->origin.x + pose->origin.y + pose->rotation + (box.left + box.right) * pose->scale.x +
                  (box.top + box.bottom) * pose->scale.y)) {
        neo__refuse_unbounded();
        return;
    }
    text_pass pass;
    pass.seen = neo__visible_from(pose);
    if (pose->scale.x == 0 || pose->scale.y == 0 || !neo__aabbs_overlap(reach, pass.seen))
        return;
    neo__image_place image = {0};
    pass.block = block;
    pass.pose = pose;
    const neo__batch_key key = neo__batch_key_for(NEO_BLEND_ALPHA, &image);
    pass.key = &key;
    pass.flags = image.flags;
    pass.is_all_seen = box.left >= pass.seen.left && box.right <= pass.seen.right && box.top >= pass.seen.top &&
                       box.bottom <= pass.seen.bottom;
    pass.style = style_for(block->font, pose);
    if (block->outline_color.a > 0)
        draw_outline(&pass, box);
    pass.color = block->color;
    draw_lines(&pass, &box);
}

void neo__text_draw(neo_component *component) {
    neo__text_block block;
    neo__pose pose = neo__drawn_pose(component);
    neo__render.paint.value = ((neo_text *)component)->material_value;
    if (neo__text_block_of((neo_text *)component, &block))
        neo__text_block_draw(&block, &pose);
}
