/* Drawing the UI. Elements are drawn in tree order, and culled against their clip rectangles. Each is drawn through a
 * view made from its placement, so the ordinary drawing calls work in its canvas's units, for a custom element too. */
#include "ui/widgets/widgets.h"

#include "base/base.h"
#include "platform/window.h"
#include "render/draw/draw.h"
#include "render/masks.h"
#include "ui/input/ui_input.h"
#include "ui/layout/layout.h"
#include "ui/ui_bus.h"

#include <neo/draw.h>

static bool is_usable(const neo__ui_element *element) { return neo__ui_node_of(element)->is_usable; }
static bool is_focused(const neo__ui_element *element) { return neo_ui_equals(element->handle, neo__ui.focused); }
static bool is_hovered(const neo__ui_element *element) {
    return is_usable(element) && (neo_ui_equals(element->handle, neo__ui.hovered) || neo__ui_finger_on(element));
}
static bool is_held(const neo__ui_element *element) {
    if (element->kind == NEO__UI_SCROLL || element->kind == NEO__UI_TOUCH_STICK)
        return false;
    return is_hovered(element) && (neo_ui_equals(element->handle, neo__ui.pressed) || neo__ui_finger_on(element));
}

/* Returns an element's own colour, or `usual` if it has none, dimmed if it is disabled. */
static neo_color foreground_of(const neo__ui_element *element, neo_color usual) {
    neo_color color = neo_color_equals(element->style.color, NEO_TRANSPARENT) ? usual : element->style.color;
    return is_usable(element) ? color : neo_color_fade(color, 0.4f);
}

static neo_color border_color_of(const neo__ui_element *element) {
    return is_focused(element) ? neo__ui.theme.accent
                               : neo_color_fade(neo__ui.theme.border, is_usable(element) ? 1 : 0.4f);
}

/* Rounds a thickness to whole real pixels, so that at a fractional scale no side of a border is thicker, or missing. */
static float whole_pixels(float thickness) {
    return neo_max(roundf(thickness * neo__render.view.scale), 1) / neo__render.view.scale;
}

/* Draws a border with its corners left out, so that it looks rounded. */
static void draw_border(neo_rect rect, float unit, neo_color color) {
    unit = whole_pixels(unit);
    neo_draw_rect(neo_rect_make(rect.x + unit, rect.y, rect.w - 2 * unit, unit), color);
    neo_draw_rect(neo_rect_make(rect.x + unit, rect.y + rect.h - unit, rect.w - 2 * unit, unit), color);
    neo_draw_rect(neo_rect_make(rect.x, rect.y + unit, unit, rect.h - 2 * unit), color);
    neo_draw_rect(neo_rect_make(rect.x + rect.w - unit, rect.y + unit, unit, rect.h - 2 * unit), color);
}

static void draw_box(neo_rect rect, float unit, neo_color fill, neo_color edge) {
    neo_draw_rect(neo_rect_grow(rect, -whole_pixels(unit)), fill);
    draw_border(rect, unit, edge);
}

/* Works out the four edges of a nine-slice along one axis. Borders that do not fit shrink in proportion. */
static void nine_slice_edges(float start, float length, float before, float after, float *edges) {
    float squeeze = before + after > length ? length / (before + after) : 1;
    edges[0] = start;
    edges[1] = start + before * squeeze;
    edges[2] = start + length - after * squeeze;
    edges[3] = start + length;
}

static void draw_texture(const neo__ui_element *element, neo__texture *texture) {
    const neo_ui_style *style = &neo__ui_node_of(element)->style;
    neo_rect source = neo__source_is_whole(style->source) ? neo__rect_of(texture->bounds) : style->source;
    neo_rect bounds = neo__ui_outer_rect(element);
    float edges[4][4];
    nine_slice_edges(source.x, source.w, style->slices.left, style->slices.right, edges[0]);
    nine_slice_edges(source.y, source.h, style->slices.top, style->slices.bottom, edges[1]);
    nine_slice_edges(bounds.x, bounds.w, style->slices.left, style->slices.right, edges[2]);
    nine_slice_edges(bounds.y, bounds.h, style->slices.top, style->slices.bottom, edges[3]);
    uint8_t shade = !is_usable(element) || is_held(element)              ? 128
                    : neo__ui_is_control(element) && is_hovered(element) ? 211
                                                                         : 255;
    neo__draw_state draw_state = {texture, neo_color_multiply(element->style.tint, neo_rgb(shade, shade, shade)),
                                  element->canvas->settings.pixel_perfect ? NEO_FILTER_NEAREST : NEO_FILTER_DEFAULT,
                                  NEO_BLEND_ALPHA};
    neo__pose pose = neo__pose_at(neo_v2(0, 0));
    for (int i = 0; i < 9; i++) {
        int x = i % 3;
        int y = i / 3;
        neo__aabb part = {edges[0][x], edges[1][y], edges[0][x + 1], edges[1][y + 1]};
        neo__aabb place = {edges[2][x], edges[3][y], edges[2][x + 1], edges[3][y + 1]};
        if (part.left < part.right && part.top < part.bottom && place.left < place.right && place.top < place.bottom)
            neo__draw_quad(&draw_state, neo__rect_of(part), &pose, place);
    }
}

static void draw_text(const neo__ui_element *element, neo_color usual) {
    neo_rect room = neo__ui_text_rect(element);
    neo_align align = neo__ui_node_of(element)->style.text_align;
    bool is_label = element->kind == NEO__UI_LABEL;
    neo_draw_text_desc desc = {.font = neo__ui_font_of(element)->handle,
                               .anchor = {align == NEO_ALIGN_CENTER ? 0.5f
                                          : align == NEO_ALIGN_END  ? 1.0f
                                                                    : 0.0f,
                                          is_label ? 0 : 0.5f},
                               .align = align,
                               .outline_color = element->style.outline_color,
                               .wrap_width = neo__ui_wrap_width(element)};
    neo_vec2 position = neo_v2(room.x + room.w * desc.anchor.x, room.y + room.h * desc.anchor.y);
    neo_draw_text(position, foreground_of(element, usual), &desc, neo__ui_text_of(element));
}

static void draw_checkbox(const neo__ui_element *checkbox, float unit) {
    static const char tick[][7] = {"     #", "    ##", "#  ## ", "####  ", " ##   "};
    const neo_ui_theme *theme = &neo__ui.theme;
    neo_rect box = neo__ui_checkbox_rect(checkbox);
    draw_box(box, unit, is_hovered(checkbox) ? theme->pressed : theme->well, border_color_of(checkbox));
    for (int row = 0; row < 5 && checkbox->value != 0; row++)
        for (int column = 0; column < 6; column++)
            if (tick[row][column] == '#')
                neo_draw_rect(
                    neo_rect_make(box.x + (float)(2 + column) * unit, box.y + (float)(2 + row) * unit, unit, 2 * unit),
                    foreground_of(checkbox, theme->accent));
    draw_text(checkbox, is_focused(checkbox) ? theme->accent : theme->text);
}

static void draw_bar(const neo__ui_element *element, neo_rect rect, float unit, float filled) {
    draw_box(rect, unit, neo__ui.theme.well, border_color_of(element));
    neo_rect inside = neo_rect_grow(rect, -whole_pixels(unit));
    inside.w *= filled;
    neo_draw_rect(inside, foreground_of(element, neo__ui.theme.accent));
}

static void draw_slider(const neo__ui_element *slider, float unit) {
    const neo_ui_theme *theme = &neo__ui.theme;
    neo_rect track = neo__ui_slider_track(slider);
    neo_vec2 middle = neo_rect_center(track);
    float fraction = (slider->value - slider->min) / (slider->max - slider->min);
    draw_bar(slider, neo_rect_from_center(middle, neo_v2(track.w + 2 * unit, 4 * unit)), unit, fraction);
    neo_rect knob =
        neo_rect_from_center(neo_v2(roundf(track.x + track.w * fraction), middle.y), neo_v2(6 * unit, 12 * unit));
    neo_color resting = is_usable(slider) ? theme->hover : theme->pressed;
    draw_box(knob, unit, is_focused(slider) || is_hovered(slider) ? theme->text : resting, border_color_of(slider));
}

static void draw_keyboard_icon(const neo__ui_element *field, float unit) {
    neo_rect icon =
        neo_rect_from_center(neo_rect_center(neo__ui_keyboard_icon_rect(field)), neo_v2(11 * unit, 8 * unit));
    neo_color color = is_hovered(field) ? neo__ui.theme.text : neo__ui.theme.dim_text;
    draw_border(icon, unit, color);
    for (int i = 1; i <= 4; i++)
        neo_draw_rect(
            neo_rect_make(icon.x + (float)(2 * i) * unit, icon.y + 2 * unit, whole_pixels(unit), whole_pixels(unit)),
            color);
    neo_draw_rect(neo_rect_make(icon.x + 3 * unit, icon.y + 5 * unit, 5 * unit, whole_pixels(unit)), color);
}

static void draw_field_text(const neo__ui_element *field) {
    const neo_ui_theme *theme = &neo__ui.theme;
    neo__font *font = neo__ui_font_of(field);
    neo_rect room = neo__ui_text_rect(field);
    neo_vec2 start = neo_v2(room.x - neo__ui_field_scroll(field), room.y + floorf((room.h - font->line_height) / 2));
    bool is_empty = field->text.count == 0;
    neo_draw_text(start, is_empty ? theme->dim_text : foreground_of(field, theme->text),
                  &(neo_draw_text_desc){.font = font->handle},
                  is_empty ? neo__name_text(field->placeholder) : neo__ui_text_of(field));
    if (is_focused(field) && fmod((double)neo__base.time.ticks * neo__base.time.step, 1) < 0.6)
        neo_draw_rect(neo_rect_make(start.x + neo__ui_field_advance(field, field->cursor), start.y,
                                    whole_pixels(neo__ui_unit_of(field)), font->line_height),
                      theme->accent);
}

static void draw_scroll_bar(const neo__ui_element *scroll, float unit) {
    const neo_ui_theme *theme = &neo__ui.theme;
    bool is_in_use = is_focused(scroll) || neo_ui_equals(scroll->handle, neo__ui.pressed) || neo__ui_finger_on(scroll);
    neo_color thumb = is_in_use ? theme->accent : theme->border;
    if (neo__ui_node_of(scroll)->overflow <= 0)
        return;
    draw_box(neo__ui_scroll_track(scroll), unit, theme->well, theme->well);
    draw_box(neo__ui_scroll_thumb(scroll), unit, thumb, thumb);
}

/* An on-screen control is translucent, since it lies over the game. */
static void draw_touch_control(const neo__ui_element *control, float unit) {
    const neo__ui_finger *finger = neo__ui_finger_on(control);
    neo_vec2 center = neo_rect_center(neo__ui_outer_rect(control));
    float radius = neo__ui_touch_radius(control);
    neo_color ink = foreground_of(control, neo__ui.theme.text);
    neo_color fill =
        control->style.background.a > 0 ? control->style.background : neo_color_fade(neo__ui.theme.panel, 0.4f);
    if (!neo__find_texture(control->style.texture)) {
        neo_draw_circle(center, radius, fill);
        neo_draw_circle_outline(center, radius, unit, neo_color_fade(ink, finger ? 0.9f : 0.55f));
        if (is_held(control))
            neo_draw_circle(center, radius, neo_color_fade(ink, 0.35f));
    }
    if (control->kind == NEO__UI_TOUCH_BUTTON) {
        draw_text(control, neo__ui.theme.text);
        return;
    }
    neo_vec2 offset = finger ? neo_vec2_scale(finger->deflection, neo__ui_stick_travel(control)) : neo_v2(0, 0);
    neo_draw_circle(neo_vec2_add(center, offset), radius - neo__ui_stick_travel(control),
                    neo_color_fade(ink, finger ? 0.8f : 0.45f));
}

static void draw_background(const neo__ui_element *element, float unit) {
    const neo_ui_theme *theme = &neo__ui.theme;
    neo_rect bounds = neo__ui_outer_rect(element);
    neo__texture *texture = neo__find_texture(element->style.texture);
    bool is_button = element->kind == NEO__UI_BUTTON;
    bool has_box = !texture && (is_button || element->kind == NEO__UI_MENU || element->kind == NEO__UI_FIELD);
    neo_color fill = is_button ? theme->control : element->kind == NEO__UI_MENU ? theme->panel : theme->well;
    if (element->style.background.a > 0)
        fill = element->style.background;
    if (is_button && (is_hovered(element) || is_focused(element)))
        fill = neo_color_lerp(fill, is_held(element) ? theme->pressed : theme->hover,
                              element->style.background.a > 0 ? 0.4f : 1);
    if (has_box)
        draw_box(bounds, unit, fill, border_color_of(element));
    else if (element->style.background.a > 0 && !neo__ui_is_touch_control(element))
        neo_draw_rect(bounds, fill);
    if (texture)
        draw_texture(element, texture);
    if (texture && is_focused(element))
        draw_border(bounds, unit, theme->accent);
}

static void draw_element(const neo__ui_element *element) {
    float unit = neo__ui_unit_of(element);
    draw_background(element, unit);
    switch (element->kind) {
    case NEO__UI_LABEL:
    case NEO__UI_BUTTON: draw_text(element, neo__ui.theme.text); break;
    case NEO__UI_CHECKBOX: draw_checkbox(element, unit); break;
    case NEO__UI_PROGRESS: draw_bar(element, neo__ui_inner_rect(element), unit, element->value); break;
    case NEO__UI_SLIDER: draw_slider(element, unit); break;
    case NEO__UI_FIELD: draw_keyboard_icon(element, unit); break;
    case NEO__UI_SCROLL: draw_scroll_bar(element, unit); break;
    case NEO__UI_TOUCH_STICK:
    case NEO__UI_TOUCH_BUTTON: draw_touch_control(element, unit); break;
    default: break;
    }
    if (element->on_draw) {
        neo__hook_scope scope = neo__hook_enter();
        element->on_draw(element->handle, neo__ui_outer_rect(element), element->user);
        neo__hook_leave(scope);
    }
}

/* ---- Views, culling and the draw pass ---- */

static int pixel_at(float screen, int most) {
    return (int)neo_clamp(neo__snap(screen * neo__platform.viewport.scale), 0, (float)most);
}

/* Sets the view and the scissor for a placement. False if nothing would show. Only a change of either ends the batch.
 */
static bool set_view(const neo__ui_placement *placement, neo__aabb clip) {
    neo__view view = neo__screen_view();
    if (!(placement->scale > 0) || !neo__aabb_is_finite(clip))
        return false;
    int left = pixel_at(clip.left, view.area.w);
    int top = pixel_at(clip.top, view.area.h);
    view.area = (neo__pixel_rect){view.area.x + left, view.area.y + top, pixel_at(clip.right, view.area.w) - left,
                                  pixel_at(clip.bottom, view.area.h) - top};
    if (view.area.w <= 0 || view.area.h <= 0)
        return false;
    view.size = neo_v2((float)view.area.w, (float)view.area.h);
    view.center = neo_vec2_subtract(neo_vec2_scale(placement->origin, view.scale), neo_v2((float)left, (float)top));
    view.rot = neo_v2(placement->rot.x, -placement->rot.y);
    view.scale *= placement->scale;
    neo__view_begin(&view);
    return true;
}

/* Returns whether an element lies wholly outside its clip rectangle. The margin is for lines, which are a real pixel
 * thick however small the scale. A custom element may draw anywhere, so it is never culled. */
static bool is_culled(neo__ui_element *element) {
    if (element->on_draw)
        return false;
    neo__aabb bounds = neo__ui_screen_aabb(element, neo__ui_paint_bounds(element));
    neo__aabb clip = neo__ui_node_of(element)->placement.clip;
    float margin = 4 / neo__platform.viewport.scale;
    return bounds.top > clip.bottom + margin || bounds.bottom < clip.top - margin ||
           bounds.left > clip.right + margin || bounds.right < clip.left - margin;
}

void neo__ui_draw(void) {
    if (!neo__ui.root.first)
        return;
    neo__ui_refresh();
    NEO__UI_EACH_VISIBLE (element, &neo__ui.root) {
        while (element && neo__ui_is_put_away(element))
            element = neo__ui_next_visible_beyond(element);
        if (!element)
            break;
        if (is_culled(element))
            continue;
        const neo__ui_placement *placement = &neo__ui_node_of(element)->placement;
        if (set_view(placement, placement->clip))
            draw_element(element);
        if (element->kind == NEO__UI_FIELD &&
            set_view(placement,
                     neo__aabb_intersection(placement->clip, neo__ui_screen_aabb(element, neo__ui_text_rect(element)))))
            draw_field_text(element);
    }
    neo__view screen = neo__screen_view();
    neo__view_begin(&screen);
}
