/* Drawing a text's layout, as one quad for each glyph or shaped word. Glyphs are rasterised at the size that they reach
 * the window in, and placed on whole pixels, which keeps text sharp under any virtual resolution. Lines that are out of
 * view are culled before their glyphs are looked up. */
#include "assets/font/glyph_cache.h"
#include "base/base.h"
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
    const float texel_size = (float)font->size / (float)raster_size;
    if (font->face->bitmap_size && font->size % raster_size == 0)
        return (glyph_style){raster_size, texel_size, NEO__SNAP | NEO__KEEP_SIZE};
    if (across == down && fabsf((float)font->size * across - (float)raster_size) <= 0.5f)
        return (glyph_style){raster_size, 1 / across, NEO__SMOOTH | NEO__SNAP | NEO__KEEP_SIZE};
    return (glyph_style){raster_size, texel_size, NEO__SMOOTH};
}

/* What is the same for all of a text's glyphs. */
typedef struct text_pass {
    const neo__text_block *block;
    const neo__layout *layout;
    const neo__pose *pose;
    const neo__batch_key *key;
    neo__aabb seen;   /* in the text's own space */
    bool is_all_seen; /* so its glyphs need no culling */
    bool is_outline;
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

static NEO__ALWAYS_INLINE glyph_writer writer_for(const text_pass *pass, const glyph_style *style, neo_vec2 start,
                                                  neo_color color) {
    const neo__pose *pose = pass->pose;
    return (glyph_writer){neo__f4_make(pose->origin.x, pose->origin.y, neo__angle_of(pose), neo__render.paint.value),
                          neo__f4_twice(&pose->scale),
                          neo__f4_all(style->texel_size),
                          neo__f4_make(start.x, start.y, start.x, start.y),
                          color,
                          pass->flags | style->flags};
}

/* Writes the instance for a part of a glyph's ink, if that is in view, and returns the place for the next. */
static NEO__ALWAYS_INLINE neo__instance *write_glyph(neo__instance *out, const glyph_writer *with,
                                                     const neo__aabb *seen, const neo__cached_region *cached,
                                                     const neo__aabb *part, float pen) {
    const neo__f4 whole = neo__f4_load(&cached->box);
    const neo__f4 ink = neo__f4_load(part);
    const neo__f4 local = neo__f4_add(neo__f4_add(with->line_start, neo__f4_make(pen, 0, pen, 0)),
                                      neo__f4_multiply(ink, with->texel_size));
    if (!neo__is_placed(&cached->region) ||
        (seen && !neo__extents_overlap(neo__extents_of(local), neo__cull_limits(*seen))))
        return out;
    neo__f4_store(&out->edges, neo__f4_multiply(local, with->scale));
    neo__f4_store(&out->source, neo__f4_subtract(ink, NEO__F4_PICK(whole, 0, 1, ink, 0, 1)));
    neo__f4_store(&out->origin, with->place);
    out->color = with->color;
    out->image = cached->region.place;
    out->image.flags = with->flags;
    return out + 1;
}

/* Draws the cells of an ASCII layout for as long as the font's tables have their glyphs. Returns the first that is
 * left. */
static const neo__text_cell *draw_ascii(const text_pass *pass, const neo__text_cell *cell, const neo__text_cell *end,
                                        neo_vec2 start) {
    if (!neo__has_ascii_glyphs(pass->layout->font, pass->style.raster_size))
        return cell;
    neo__cached_region *const *glyphs = pass->layout->font->ascii->glyphs;
    const neo__text_cell *stop = end - cell < NEO__GFX_RESERVE ? end : cell + NEO__GFX_RESERVE;
    neo__gfx_batch(NEO__DRAW_QUADS, pass->key);
    neo__instance *out = neo__gfx_reserve((uint32_t)(stop - cell));
    const neo__aabb *seen = pass->is_all_seen ? NULL : &pass->seen;
    const glyph_writer with = writer_for(pass, &pass->style, start, pass->color);
    for (; cell < stop && cell->kind == NEO__CELL_GLYPH; cell++) {
        neo__cached_region *cached = glyphs[cell->character - NEO__FIRST_PRINTABLE];
        if (!cached)
            break;
        cached->drawn_lately = true;
        out = write_glyph(out, &with, seen, cached, &cached->box, cell->x);
    }
    neo__gfx_commit(out);
    return cell;
}

/* Draws a glyph's or a word's image from a pen, but only between two distances from that. */
static void draw_region(const text_pass *pass, const neo__cached_region *cached, const glyph_style *style, neo_vec2 pen,
                        neo_color color, float from, float to) {
    if (!cached || (cached->is_color && pass->is_outline))
        return;
    neo__aabb part = cached->box;
    part.left = neo_max(part.left, roundf(from / style->texel_size));
    part.right = neo_min(part.right, roundf(to / style->texel_size));
    if (!(part.left < part.right))
        return;
    neo__batch_key key = *pass->key;
    key.texture = cached->region.texture;
    neo__gfx_batch(NEO__DRAW_QUADS, &key);
    const glyph_writer with = writer_for(pass, style, pen, cached->is_color ? neo_rgba(255, 255, 255, color.a) : color);
    neo__gfx_commit(write_glyph(neo__gfx_reserve(1), &with, &pass->seen, cached, &part, 0));
}

static void draw_glyph(const text_pass *pass, neo__font *font, uint32_t character, neo_vec2 pen, neo_color color) {
    const glyph_style style = font == pass->layout->font ? pass->style : style_for(font, pass->pose);
    draw_region(pass, neo__glyph_region(font, character, style.raster_size), &style, pen, color, -INFINITY, INFINITY);
}

/* Draws a word's slices up to `last` as one quad. Those at the word's ends take any ink that reaches beyond it. */
static void draw_slices(const text_pass *pass, const neo__text_cell *cell, const neo__text_cell *last, neo_vec2 pen,
                        neo_color color) {
    const neo__text_run *run = &pass->layout->runs.items[cell->run];
    const glyph_style style = style_for(run->font, pass->pose);
    float from = neo_min(cell->offset, last->offset);
    float to = neo_max(cell->offset + cell->advance, last->offset + last->advance);
    draw_region(pass, neo__word_region(run->font, &run->word, style.raster_size), &style,
                neo_v2(pen.x - cell->offset, pen.y), color, from > 0 ? from : -INFINITY,
                to < run->width ? to : INFINITY);
}

/* ---- Markup ---- */

static void draw_box(const text_pass *pass, neo_texture texture, neo_rect source, neo_rect box, neo_color color) {
    neo__draw_state state = {neo__find_texture(texture), color, NEO_FILTER_DEFAULT, NEO_BLEND_ALPHA};
    if (state.texture)
        neo__draw_quad(&state, source, pass->pose, neo__aabb_of(box));
}

static void fill(const text_pass *pass, float x, float y, float width, float height, neo_color color) {
    draw_box(pass, neo__assets.white, neo_rect_make(0, 0, 1, 1), neo_rect_make(x, y, width, height), color);
}

/* A gamepad's face button is shown by its place among the four, since its letter differs from pad to pad. Any other is
 * a key cap with its label. */
static void draw_button(const text_pass *pass, const neo__text_style *style, neo_rect box, neo_color color) {
    const float unit = neo_max(roundf(box.h / 12), 1);
    if (neo__is_face_button(style->button)) {
        static const neo_vec2 places[] = {{1, 2}, {2, 1}, {0, 1}, {1, 0}}; /* south, east, west and north */
        const float side = floorf((box.h - 2 * unit) / 3);
        for (int i = 0; i < 4; i++)
            fill(pass, box.x + unit + places[i].x * side, box.y + 2 * unit + places[i].y * side, side, side,
                 (int)style->button == NEO_PAD_SOUTH + i ? color : neo_color_fade(color, 0.3f));
        return;
    }
    const neo_color edge = neo_color_fade(color, 0.55f);
    fill(pass, box.x + unit, box.y + unit, box.w - 3 * unit, unit, edge);
    fill(pass, box.x + unit, box.y + box.h - unit, box.w - 3 * unit, unit, edge);
    fill(pass, box.x, box.y + 2 * unit, unit, box.h - 3 * unit, edge);
    fill(pass, box.x + box.w - 2 * unit, box.y + 2 * unit, unit, box.h - 3 * unit, edge);
    neo_vec2 pen = {box.x + floorf((box.w - neo__label_width(style)) / 2), box.y + style->font->ascent};
    for (const char *at = neo_button_label(style->button); *at; at++) {
        draw_glyph(pass, style->font, (uint8_t)*at, pen, color);
        pen.x += neo_max(neo__glyph_advance(style->font, (uint8_t)*at), 0);
    }
}

static void draw_icon(const text_pass *pass, const neo__text_style *style, neo_vec2 pen, neo_color color) {
    const neo_vec2 size = neo__icon_size(style);
    const neo_rect box = {pen.x, pen.y - style->font->ascent - ceilf((size.y - style->font->line_height) / 2), size.x,
                          size.y};
    if (style->button)
        draw_button(pass, style, box, color);
    else if (!pass->is_outline)
        draw_box(pass, style->image, style->source, box, neo_rgba(255, 255, 255, color.a));
}

/* Returns how far a cell has waved or shaken, in whole pixels. It goes by the ticks, so a replay looks the same. */
static neo_vec2 motion_of(const neo__text_style *style, uint32_t index) {
    const double seconds = (double)neo__base.time.ticks * neo__base.time.step;
    const float unit = neo_max(roundf(style->font->line_height / 16), 1);
    const uint32_t noise = neo__hash_spread(neo__hash_mix(index + 1, (uint64_t)(seconds * 20)));
    neo_vec2 moved = {0, style->waves ? roundf(2 * unit * (float)sin(7 * seconds - 0.6 * index)) : 0};
    return style->shakes ? neo_v2(unit * ((float)(noise % 3) - 1), moved.y + unit * ((float)(noise / 3 % 3) - 1))
                         : moved;
}

/* Draws a cell, with the slices after it that go with it, and returns the next. */
static NEO__NEVER_INLINE const neo__text_cell *draw_cell(const text_pass *pass, const neo__text_cell *cell,
                                                         const neo__text_cell *end, neo_vec2 start) {
    const neo__layout *layout = pass->layout;
    const neo__text_style *style =
        layout->is_ascii ? &(neo__text_style){.font = layout->font} : &layout->styles.items[cell->style];
    neo__font *font = layout->is_ascii ? layout->font : layout->runs.items[cell->run].font;
    const neo_color color =
        style->has_color && !pass->is_outline ? neo_color_fade(style->color, (float)pass->color.a / 255) : pass->color;
    neo_vec2 pen = {start.x + cell->x, start.y};
    if (style->waves || style->shakes)
        pen = neo_vec2_add(pen, motion_of(style, cell->index));
    const neo__text_cell *last = cell;
    while (cell->kind == NEO__CELL_SLICE && last + 1 < end && last[1].run == cell->run && last[1].style == cell->style)
        last++;
    if (cell->kind == NEO__CELL_SLICE)
        draw_slices(pass, cell, last, pen, color);
    else if (cell->kind == NEO__CELL_ICON)
        draw_icon(pass, style, pen, color);
    else if (cell->kind != NEO__CELL_BLANK)
        draw_glyph(pass, font, cell->kind == NEO__CELL_GLYPH ? cell->character : NEO__REPLACEMENT_CHARACTER, pen,
                   color);
    return last + 1;
}

/* ---- Lines ---- */

static void draw_line(const text_pass *pass, const neo__text_line *line, neo_vec2 start) {
    const neo__text_cell *cell = pass->layout->cells.items + line->first;
    const neo__text_cell *end = pass->layout->cells.items + line->end;
    while (pass->block->revealed >= 0 && end > cell && end[-1].index >= (uint32_t)pass->block->revealed)
        end--;
    while (cell < end) {
        cell = pass->layout->is_ascii ? draw_ascii(pass, cell, end, start) : cell;
        cell = cell < end ? draw_cell(pass, cell, end, start) : cell;
    }
}

/* Returns a local AABB with a margin all round, since glyphs can reach outside their line. */
static NEO__ALWAYS_INLINE neo__aabb with_margin(neo__aabb box, float margin) {
    return (neo__aabb){box.left - margin, box.top - margin, box.right + margin, box.bottom + margin};
}

/* Returns the first line that ends below a height. */
static uint32_t first_line_below(const neo__layout *layout, float y) {
    uint32_t low = 0;
    for (uint32_t high = layout->lines.count; low < high;) {
        uint32_t middle = low + (high - low) / 2;
        if (layout->lines.items[middle].top + 2 * layout->lines.items[middle].height < y)
            low = middle + 1;
        else
            high = middle;
    }
    return low;
}

static void draw_lines(const text_pass *pass, const neo__aabb *box) {
    const neo__layout *layout = pass->layout;
    const uint32_t first_seen = pass->is_all_seen ? 0 : first_line_below(layout, pass->seen.top - box->top);
    for (uint32_t i = first_seen > pass->block->first_line ? first_seen : pass->block->first_line;
         i < layout->lines.count; i++) {
        const neo__text_line *line = &layout->lines.items[i];
        const float top = box->top + line->top;
        const float left = box->left + (layout->lines.count == 1 && !(pass->block->source.wrap_width > 0)
                                            ? 0
                                            : neo__line_indent(line, box->right - box->left, pass->block->align,
                                                               pass->block->is_mirrored));
        if (top - line->height > pass->seen.bottom)
            return;
        if (pass->is_all_seen ||
            neo__aabbs_overlap(
                with_margin((neo__aabb){left, top, left + line->width, top + line->height}, line->height), pass->seen))
            draw_line(pass, line, neo_v2(left, top + line->ascent));
    }
}

/* Draws a text's outline, as eight offset copies. */
static void draw_outline(text_pass *pass, neo__aabb box) {
    static const neo_vec2 directions[] = {{-1, -1}, {0, -1}, {1, -1}, {-1, 0}, {1, 0}, {-1, 1}, {0, 1}, {1, 1}};
    float thickness = neo_max(roundf(pass->layout->font->line_height / 12), 1);
    /* The opacity is squared, because the copies pile up and would otherwise leave a blot where fading text was. */
    float opacity = (float)pass->block->color.a / 255;
    pass->color = neo_color_fade(pass->block->outline_color, opacity * opacity);
    pass->is_outline = true;
    for (size_t i = 0; i < NEO__COUNT_OF(directions); i++) {
        neo_vec2 by = neo_vec2_scale(directions[i], thickness);
        draw_lines(pass, &(neo__aabb){box.left + by.x, box.top + by.y, box.right + by.x, box.bottom + by.y});
    }
}

void neo__text_block_draw(const neo__text_block *block, const neo__pose *pose) {
    const neo__aabb box = neo__text_block_aabb(block);
    const neo__aabb reach = with_margin(box, block->source.font->line_height);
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
    pass.layout = block->layout ? block->layout : neo__layout_of(&block->source);
    pass.pose = pose;
    const neo__batch_key key = neo__batch_key_for(NEO_BLEND_ALPHA, &image);
    pass.key = &key;
    pass.flags = image.flags;
    pass.is_all_seen = box.left >= pass.seen.left && box.right <= pass.seen.right && box.top >= pass.seen.top &&
                       box.bottom <= pass.seen.bottom;
    pass.style = style_for(block->source.font, pose);
    if (block->outline_color.a > 0 && pass.layout->font)
        draw_outline(&pass, box);
    pass.color = block->color;
    pass.is_outline = false;
    draw_lines(&pass, &box);
    if (!pass.layout->is_ascii || !pass.layout->font)
        neo__layout_report("neo_game_draw", pass.layout);
}

void neo__text_draw(neo_component *component) {
    neo__text_block block;
    neo__pose pose = neo__drawn_pose(component);
    neo__render.paint.value = ((neo_text *)component)->material_value;
    if (neo__text_block_of((neo_text *)component, &block))
        neo__text_block_draw(&block, &pose);
}
