/* How each kind of element looks. */
#include "ui/widgets/looks.h"

#include "render/draw/draw.h"
#include "render/masks.h"
#include "ui/fields/field.h"
#include "ui/input/ui_input.h"
#include "ui/layout/layout.h"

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

neo_color neo__ui_foreground(const neo__ui_element *element, neo_color usual) {
    neo_color color = neo_color_equals(element->style.color, NEO_TRANSPARENT) ? usual : element->style.color;
    return is_usable(element) ? color : neo_color_fade(color, 0.4f);
}

static neo_color border_color_of(const neo__ui_element *element) {
    return is_focused(element) ? neo__ui.theme.accent
                               : neo_color_fade(neo__ui.theme.border, is_usable(element) ? 1 : 0.4f);
}

float neo__ui_whole_pixels(float thickness) {
    return neo_max(roundf(thickness * neo__render.view.scale), 1) / neo__render.view.scale;
}

void neo__ui_draw_border(neo_rect rect, float unit, neo_color color) {
    unit = neo__ui_whole_pixels(unit);
    neo_draw_rect(neo_rect_make(rect.x + unit, rect.y, rect.w - 2 * unit, unit), color);
    neo_draw_rect(neo_rect_make(rect.x + unit, rect.y + rect.h - unit, rect.w - 2 * unit, unit), color);
    neo_draw_rect(neo_rect_make(rect.x, rect.y + unit, unit, rect.h - 2 * unit), color);
    neo_draw_rect(neo_rect_make(rect.x + rect.w - unit, rect.y + unit, unit, rect.h - 2 * unit), color);
}

void neo__ui_draw_box(neo_rect rect, float unit, neo_color fill, neo_color edge) {
    neo_draw_rect(neo_rect_grow(rect, -neo__ui_whole_pixels(unit)), fill);
    neo__ui_draw_border(rect, unit, edge);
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

void neo__ui_draw_arrow(neo_vec2 center, float unit, neo_color color) {
    for (int row = 0; row < 3; row++)
        neo_draw_rect(neo_rect_make(floorf(center.x) - (float)(3 - row) * unit,
                                    floorf(center.y) + (float)(row - 1) * unit, (float)(6 - 2 * row) * unit, unit),
                      color);
}

neo__text_block neo__ui_block_of(const neo__ui_element *element, neo__text_source source, neo_color usual) {
    const neo__layout *layout = neo__layout_of(&source);
    return (neo__text_block){.source = source,
                             .layout = layout,
                             .size = layout->size,
                             .color = neo__ui_foreground(element, usual),
                             .is_mirrored = neo__ui_is_mirrored(element),
                             .revealed = -1,
                             .outline_color = element->style.outline_color};
}

void neo__ui_draw_block(const neo__text_block *block, neo_vec2 position) {
    const neo__pose pose = neo__pose_at(position);
    neo__text_block_draw(block, &pose);
}

static void draw_text(const neo__ui_element *element, neo_color usual) {
    neo_rect room = neo__ui_text_rect(element);
    neo__text_block block = neo__ui_block_of(element, neo__ui_text_source(element, neo__ui_wrap_width(element)), usual);
    if (block.layout->lines.count == 0 && block.layout->font)
        return;
    bool is_right_to_left = block.is_mirrored || (block.layout->font && block.layout->lines.items[0].is_right_to_left);
    block.align = neo__ui_node_of(element)->style.text_align;
    /* Wrapped lines find their own sides, in a box that is a little wider than the room. */
    block.anchor = neo_v2(neo__align_fraction(block.align, is_right_to_left && block.source.wrap_width == 0),
                          element->kind == NEO__UI_LABEL ? 0 : 0.5f);
    neo__ui_draw_block(&block, neo_v2(room.x + room.w * block.anchor.x, room.y + room.h * block.anchor.y));
}

static void draw_button(const neo__ui_element *button, float unit) {
    const neo_ui_theme *theme = &neo__ui.theme;
    const neo_rect box = neo__ui_outer_rect(button);
    bool is_tab = button->role == NEO__UI_AS_TAB;
    draw_text(button, is_tab && button->value == 0 ? theme->dim_text : theme->text);
    if (is_tab && button->value != 0)
        neo_draw_rect(neo_rect_make(box.x + unit, box.y + box.h - 2 * unit, box.w - 2 * unit, 2 * unit), theme->accent);
    if (button->role == NEO__UI_AS_DROPDOWN)
        neo__ui_draw_arrow(neo_rect_center(neo__ui_icon_rect(button)), unit, neo__ui_foreground(button, theme->text));
}

static void draw_checkbox(const neo__ui_element *checkbox, float unit) {
    static const char tick[][7] = {"     #", "    ##", "#  ## ", "####  ", " ##   "};
    const neo_ui_theme *theme = &neo__ui.theme;
    neo_rect box = neo__ui_checkbox_rect(checkbox);
    neo__ui_draw_box(box, unit, is_hovered(checkbox) ? theme->pressed : theme->well, border_color_of(checkbox));
    for (int row = 0; row < 5 && checkbox->value != 0; row++)
        for (int column = 0; column < 6; column++)
            if (tick[row][column] == '#')
                neo_draw_rect(
                    neo_rect_make(box.x + (float)(2 + column) * unit, box.y + (float)(2 + row) * unit, unit, 2 * unit),
                    neo__ui_foreground(checkbox, theme->accent));
    draw_text(checkbox, is_focused(checkbox) ? theme->accent : theme->text);
}

static void draw_bar(const neo__ui_element *element, neo_rect rect, float unit, float filled) {
    neo__ui_draw_box(rect, unit, neo__ui.theme.well, border_color_of(element));
    neo_rect inside = neo_rect_grow(rect, -neo__ui_whole_pixels(unit));
    inside.x += neo__ui_is_mirrored(element) ? inside.w * (1 - filled) : 0;
    inside.w *= filled;
    neo_draw_rect(inside, neo__ui_foreground(element, neo__ui.theme.accent));
}

static void draw_slider(const neo__ui_element *slider, float unit) {
    const neo_ui_theme *theme = &neo__ui.theme;
    neo_rect track = neo__ui_slider_track(slider);
    neo_vec2 middle = neo_rect_center(track);
    float fraction = (slider->value - slider->min) / (slider->max - slider->min);
    draw_bar(slider, neo_rect_from_center(middle, neo_v2(track.w + 2 * unit, 4 * unit)), unit, fraction);
    fraction = neo__ui_is_mirrored(slider) ? 1 - fraction : fraction;
    neo_rect knob =
        neo_rect_from_center(neo_v2(roundf(track.x + track.w * fraction), middle.y), neo_v2(6 * unit, 12 * unit));
    neo_color resting = is_usable(slider) ? theme->hover : theme->pressed;
    neo__ui_draw_box(knob, unit, is_focused(slider) || is_hovered(slider) ? theme->text : resting,
                     border_color_of(slider));
}

static void draw_keyboard_icon(const neo__ui_element *field, float unit) {
    neo_rect icon = neo_rect_from_center(neo_rect_center(neo__ui_icon_rect(field)), neo_v2(11 * unit, 8 * unit));
    neo_color color = is_hovered(field) ? neo__ui.theme.text : neo__ui.theme.dim_text;
    neo__ui_draw_border(icon, unit, color);
    for (int i = 1; i <= 4; i++)
        neo_draw_rect(neo_rect_make(icon.x + (float)(2 * i) * unit, icon.y + 2 * unit, neo__ui_whole_pixels(unit),
                                    neo__ui_whole_pixels(unit)),
                      color);
    neo_draw_rect(neo_rect_make(icon.x + 3 * unit, icon.y + 5 * unit, 5 * unit, neo__ui_whole_pixels(unit)), color);
}

static void draw_scroll_bar(const neo__ui_element *scroll, float unit) {
    const neo_ui_theme *theme = &neo__ui.theme;
    bool is_in_use = is_focused(scroll) || neo_ui_equals(scroll->handle, neo__ui.pressed) || neo__ui_finger_on(scroll);
    neo_color thumb = is_in_use ? theme->accent : theme->border;
    if (neo__ui_node_of(scroll)->overflow <= 0)
        return;
    neo__ui_draw_box(neo__ui_scroll_track(scroll), unit, theme->well, theme->well);
    neo__ui_draw_box(neo__ui_scroll_thumb(scroll), unit, thumb, thumb);
}

/* An on-screen control is translucent, since it lies over the game. */
static void draw_touch_control(const neo__ui_element *control, float unit) {
    const neo__ui_finger *finger = neo__ui_finger_on(control);
    neo_vec2 center = neo_rect_center(neo__ui_outer_rect(control));
    float radius = neo__ui_touch_radius(control);
    neo_color ink = neo__ui_foreground(control, neo__ui.theme.text);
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
        neo__ui_draw_box(bounds, unit, fill, border_color_of(element));
    else if (element->style.background.a > 0 && !neo__ui_is_touch_control(element))
        neo_draw_rect(bounds, fill);
    if (texture)
        draw_texture(element, texture);
    if (is_focused(element) && (texture || (element->hooks && !has_box)))
        neo__ui_draw_border(bounds, unit, theme->accent);
}

void neo__ui_draw_element(const neo__ui_element *element, const neo__ui_placement *placement) {
    if (!neo__ui_set_view(placement, placement->clip))
        return;
    float unit = neo__ui_unit_of(element);
    draw_background(element, unit);
    switch (element->kind) {
    case NEO__UI_LABEL: draw_text(element, neo__ui.theme.text); break;
    case NEO__UI_BUTTON: draw_button(element, unit); break;
    case NEO__UI_CHECKBOX: draw_checkbox(element, unit); break;
    case NEO__UI_PROGRESS: draw_bar(element, neo__ui_inner_rect(element), unit, element->value); break;
    case NEO__UI_SLIDER: draw_slider(element, unit); break;
    case NEO__UI_FIELD:
        draw_keyboard_icon(element, unit);
        neo__ui.fields->draw(element, placement);
        break;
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
