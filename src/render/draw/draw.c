/* Immediate drawing of text and textures. */
#include "render/draw/draw.h"

#include "base/text/format.h"
#include "render/quad.h"

#include <neo/draw.h>

static void draw_text(const char *caller, neo_vec2 position, neo_color color, const neo_draw_text_desc *desc,
                      const char *text) {
    neo_draw_text_desc style = desc ? *desc : (neo_draw_text_desc){0};
    neo__font *font =
        NEO__REQUIRE(neo__assets.fonts, caller, neo_font_is_null(style.font) ? neo_font_default() : style.font);
    if (!font)
        return;
    neo__text_block lettering = {.font = font,
                                 .text = text,
                                 .color = color,
                                 .anchor = style.anchor,
                                 .align = style.align,
                                 .outline_color = style.outline_color,
                                 .wrap_width = style.wrap_width,
                                 .size = neo__measure_text(font, text, style.wrap_width)};
    neo__pose pose = neo__pose_at(position);
    neo__text_block_draw(&lettering, &pose);
}

void neo_draw_text(neo_vec2 position, neo_color color, const neo_draw_text_desc *desc, const char *utf8) {
    if (neo__require_drawing(__func__) && utf8)
        draw_text(__func__, position, color, desc, utf8);
}

void neo_draw_textf(neo_vec2 position, neo_color color, const neo_draw_text_desc *desc, const char *format, ...) {
    neo__formatted formatted;
    va_list arguments;
    va_start(arguments, format);
    if (neo__require_drawing(__func__) && neo__format(__func__, &formatted, format, arguments)) {
        draw_text(__func__, position, color, desc, formatted.text);
        neo__formatted_free(&formatted);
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
    neo__draw_state draw_state = neo__draw_state_for(record, tint, style.filter, style.blend);
    neo__draw_quad(
        &draw_state, style.source, &pose,
        neo__anchored_box(neo__frame_size(record, style.source, style.size), style.anchor, style.flip_x, style.flip_y));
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
    neo__draw_state draw_state = neo__draw_state_for(own ? own : record, color, sprite->filter, NEO_BLEND_ALPHA);
    draw_state.texture = record;
    neo__draw_quad(
        &draw_state, record->is_white ? (neo_rect){0} : sprite->source, &pose,
        neo__filled_part(sprite, neo__anchored_box(info->size, sprite->anchor, sprite->flip_x, sprite->flip_y)));
}

/* Immediate drawing of plain shapes. No two pieces of one shape overlap, so a translucent one is even. */

enum { FEWEST_SEGMENTS = 12, MOST_SEGMENTS = 512 };
/* How far a corner of an outline may reach, in half thicknesses. */
#define MITRE_LIMIT 4.0f

static void fill_box(neo__aabb box, neo_color color) {
    neo__pose pose = neo__pose_at(neo_v2(0, 0));
    neo__quad quad;
    if (box.left >= box.right || box.top >= box.bottom || !neo__project(&pose, box, &quad))
        return;
    if (quad.is_aligned)
        neo__snap_quad(&quad);
    neo__batch_add_solid(NEO_BLEND_ALPHA, quad.corners, color);
}

static void fill_quad(neo_vec2 a, neo_vec2 b, neo_vec2 c, neo_vec2 d, neo_color color) {
    neo_vec2 corners[] = {a, b, c, d};
    for (int i = 0; i < 4; i++)
        corners[i] = neo__view_point(&neo__render.view, corners[i]);
    if (neo__corners_in_view(corners, 4))
        neo__batch_add_solid(NEO_BLEND_ALPHA, corners, color);
}

/* Never thinner than a real pixel, or it would come and go as the camera moves. */
static float visible_thickness(float thickness) { return neo_max(1 / neo__render.view.scale, thickness); }

void neo_draw_rect(neo_rect rect, neo_color color) {
    if (neo__require_drawing(__func__))
        fill_box(neo__aabb_of(rect), color);
}

void neo_draw_rect_outline(neo_rect rect, float thickness, neo_color color) {
    if (!neo__require_drawing(__func__) || rect.w <= 0 || rect.h <= 0)
        return;
    neo__aabb outer = neo__aabb_of(rect);
    neo__aabb inner = neo__aabb_of(neo_rect_grow(rect, -visible_thickness(thickness)));
    fill_box((neo__aabb){outer.left, outer.top, outer.right, inner.top}, color);
    fill_box((neo__aabb){outer.left, inner.bottom, outer.right, outer.bottom}, color);
    fill_box((neo__aabb){outer.left, inner.top, inner.left, inner.bottom}, color);
    fill_box((neo__aabb){inner.right, inner.top, outer.right, inner.bottom}, color);
}

static neo_vec2 normal_of(neo_vec2 from, neo_vec2 to) { return neo_vec2_perpendicular(neo_vec2_direction(from, to)); }

void neo_draw_line(neo_vec2 from, neo_vec2 to, float thickness, neo_color color) {
    if (!neo__require_drawing(__func__) || neo_vec2_equals(from, to))
        return;
    neo_vec2 side = neo_vec2_scale(normal_of(from, to), visible_thickness(thickness) / 2);
    if (from.x == to.x || from.y == to.y)
        fill_box(neo__aabb_between(neo_vec2_subtract(from, side), neo_vec2_add(to, side)), color);
    else
        fill_quad(neo_vec2_add(from, side), neo_vec2_add(to, side), neo_vec2_subtract(to, side),
                  neo_vec2_subtract(from, side), color);
}

/* Enough for the edge to be within a fifth of a pixel. An even number, so that a disc is whole quads. */
static int segments_for(float radius) {
    return 4 * (int)(neo_clamp(5 * sqrtf(radius * neo__render.view.scale), FEWEST_SEGMENTS, MOST_SEGMENTS) / 4 + 0.99f);
}

static bool circle_in_view(neo_vec2 center, float radius) {
    neo__pose pose = neo__pose_at(center);
    neo__quad quad;
    return !(radius <= 0) && neo__project(&pose, (neo__aabb){-radius, -radius, radius, radius}, &quad);
}

static neo_vec2 on_circle(neo_vec2 center, neo_vec2 way, float radius) {
    return neo_vec2_add(center, neo_vec2_scale(way, radius));
}

static neo_vec2 spoke(int number, int segments) {
    return neo_vec2_from_angle((float)(number % segments) * NEO_TAU / (float)segments);
}

void neo_draw_circle(neo_vec2 center, float radius, neo_color color) {
    if (!neo__require_drawing(__func__) || !circle_in_view(center, radius))
        return;
    int segments = segments_for(radius);
    neo_vec2 start = on_circle(center, spoke(0, segments), radius);
    for (int i = 0; i < segments; i += 2) {
        neo_vec2 end = on_circle(center, spoke(i + 2, segments), radius);
        fill_quad(center, start, on_circle(center, spoke(i + 1, segments), radius), end, color);
        start = end;
    }
}

void neo_draw_circle_outline(neo_vec2 center, float radius, float thickness, neo_color color) {
    if (!neo__require_drawing(__func__) || !circle_in_view(center, radius))
        return;
    int segments = segments_for(radius);
    float inner = neo_max(radius - visible_thickness(thickness), 0);
    neo_vec2 from = spoke(0, segments);
    for (int i = 1; i <= segments; i++) {
        neo_vec2 to = spoke(i, segments);
        fill_quad(on_circle(center, from, inner), on_circle(center, from, radius), on_circle(center, to, radius),
                  on_circle(center, to, inner), color);
        from = to;
    }
}

static bool require_polygon(const char *caller, const neo_vec2 *points, int count) {
    return neo__require_drawing(caller) && neo__require_pointer(caller, points, "points") &&
           (count >= 3 || neo__warn(caller, NEO_ERROR_ARGUMENT, "a polygon needs 3 points, not %d", count));
}

void neo_draw_polygon(const neo_vec2 *points, int count, neo_color color) {
    if (!require_polygon(__func__, points, count))
        return;
    for (int i = 1; i + 1 < count; i += 2)
        fill_quad(points[0], points[i], points[i + 1], points[i + 2 < count ? i + 2 : i + 1], color);
}

/* The nearest point that differs from the corner, going round by `stride`. */
static neo_vec2 neighbour_of(const neo_vec2 *points, int count, int corner, int stride) {
    int at = corner;
    do
        at = (at + stride + count) % count;
    while (at != corner && neo_vec2_equals(points[at], points[corner]));
    return points[at];
}

/* From a corner to where the two edges of the outline meet on one side of it. */
static neo_vec2 mitre_at(const neo_vec2 *points, int count, int corner, float half_thickness) {
    neo_vec2 before = normal_of(neighbour_of(points, count, corner, -1), points[corner]);
    neo_vec2 after = normal_of(points[corner], neighbour_of(points, count, corner, 1));
    neo_vec2 way = neo_vec2_normalize(neo_vec2_add(before, after));
    float slant = neo_max(neo_max(neo_vec2_dot(way, before), neo_vec2_dot(way, after)), 1 / MITRE_LIMIT);
    return neo_vec2_scale(way, half_thickness / slant);
}

void neo_draw_polygon_outline(const neo_vec2 *points, int count, float thickness, neo_color color) {
    if (!require_polygon(__func__, points, count))
        return;
    float half = visible_thickness(thickness) / 2;
    neo_vec2 start = mitre_at(points, count, 0, half);
    for (int i = 0; i < count; i++) {
        int next = (i + 1) % count;
        neo_vec2 end = mitre_at(points, count, next, half);
        fill_quad(neo_vec2_add(points[i], start), neo_vec2_add(points[next], end), neo_vec2_subtract(points[next], end),
                  neo_vec2_subtract(points[i], start), color);
        start = end;
    }
}
