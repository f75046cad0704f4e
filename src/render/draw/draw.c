/* Immediate drawing of text and textures, for draw hooks. It goes through the current view into the same batch as the
 * components' own drawing. */
#include "render/draw/draw.h"

#include "content/text/wording.h"
#include "render/extras.h"

#include <neo/draw.h>

static void draw_text(const char *caller, neo_vec2 position, neo_color color, const neo_draw_text_desc *desc,
                      const char *text) {
    neo_draw_text_desc style = desc ? *desc : (neo_draw_text_desc){0};
    neo__font *font =
        NEO__REQUIRE(neo__assets.fonts, caller, neo_font_is_null(style.font) ? neo_font_default() : style.font);
    if (!font)
        return;
    neo__text_block block = {.source = {font, text, style.wrap_width, style.markup, 0},
                             .color = color,
                             .anchor = style.anchor,
                             .align = style.align,
                             .revealed = -1,
                             .outline_color = style.outline_color};
    block.layout = neo__layout_of(&block.source);
    block.size = block.layout->size;
    neo__pose pose = neo__pose_at(position);
    neo__text_block_draw(&block, &pose);
}

void neo_draw_text(neo_vec2 position, neo_color color, const neo_draw_text_desc *desc, const char *utf8) {
    if (neo__require_drawing(__func__) && utf8)
        draw_text(__func__, position, color, desc, utf8);
}

void neo_draw_textf(neo_vec2 position, neo_color color, const neo_draw_text_desc *desc, const char *format, ...) {
    neo__wording wording;
    va_list arguments;
    va_start(arguments, format);
    if (neo__require_drawing(__func__) &&
        neo__word_format(__func__, &wording, desc && desc->markup, format, arguments)) {
        draw_text(__func__, position, color, desc, wording.string.text);
        neo__wording_free(&wording);
    }
    va_end(arguments);
}

neo_vec2 neo_draw_position_of(neo_object object) {
    neo__object *record = neo__require_object(__func__, object);
    if (!record || !neo__require_drawing(__func__))
        return neo_v2(0, 0);
    return neo__snapped(neo__drawn_pose_of(record).position);
}

void neo_draw_texture(neo_texture texture, neo_vec2 position, neo_color tint, const neo_draw_texture_desc *desc) {
    neo__texture *record = NEO__REQUIRE(neo__assets.textures, __func__, texture);
    if (!record || !neo__require_drawing(__func__))
        return;
    neo_draw_texture_desc style = desc ? *desc : (neo_draw_texture_desc){0};
    neo__pose pose = neo__pose_at(position);
    pose.rot = neo__rot_of(style.rotation);
    pose.rotation = style.rotation;
    neo__draw_quad(&(neo__draw_state){record, tint, style.filter, style.blend}, style.source, &pose,
                   neo__anchored_aabb(neo__frame_size(record, style.source, style.size), style.anchor, style.flip_x,
                                      style.flip_y));
}

void neo_draw_sprite_layer(const neo_sprite_draw_info *info, neo_texture texture, neo_color color, neo_vec2 offset) {
    neo__texture *record = NEO__REQUIRE(neo__assets.textures, __func__, texture);
    if (!record || !neo__require_drawing(__func__) || !neo__require_pointer(__func__, info, "info") ||
        !neo__require_component(__func__, info->sprite, NEO_TYPE(neo_sprite)))
        return;
    const neo_sprite *sprite = info->sprite;
    neo__texture *own = neo__find_texture(sprite->texture);
    neo_vec2 origin = neo_vec2_add(info->position, offset);
    neo__pose pose = {origin, origin, info->scale, neo__rot_of(info->rotation), info->rotation};
    bool smooth = neo__filter_flags(own ? own : record, sprite->filter) & NEO__SMOOTH;
    neo_filter filter = sprite->filter == NEO_FILTER_EXACT ? NEO_FILTER_EXACT
                        : smooth                           ? NEO_FILTER_LINEAR
                                                           : NEO_FILTER_NEAREST;
    /* What is drawn around a sprite bends and dissolves with it, unless the hook has a material of its own. */
    const neo__paint_state paint = neo__render.paint;
    const neo__material_hooks *materials = neo__render.extras.materials;
    const bool is_shaded = neo_material_is_null(paint.material) && materials && materials->shading_of(sprite->material);
    if (is_shaded)
        neo__render.paint = (neo__paint_state){sprite->material, sprite->material_value, paint.is_lit};
    /* A shader may shape the sprite by its colours, so its silhouette is taken from the result. */
    const bool is_traced = is_shaded && own && !materials->is_dissolve(sprite->material) &&
                           (neo_texture_equals(record->source, sprite->texture) || (record == own && own->is_white));
    const neo__draw_state draw_state = {is_traced ? own : record, color, filter, NEO_BLEND_ALPHA};
    const neo__aabb frame = neo__anchored_aabb(info->size, sprite->anchor, sprite->flip_x, sprite->flip_y);
    neo__quad quad;
    if (record->is_white ? neo__quad_for(&quad, &draw_state, (neo_rect){0}, &pose, neo__trimmed_aabb(sprite, frame))
                         : neo__sprite_quad_for(&quad, &draw_state, sprite, &pose, frame)) {
        quad.instance.image.flags |= is_traced ? NEO__SILHOUETTE : 0;
        neo__quad_push(&quad);
    }
    neo__render.paint = paint;
}
