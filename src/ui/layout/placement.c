/* Placement, hit testing and the bounds queries. An element's placement is its transform to the screen: its canvas's
 * scale, then each ancestor's scrolling, rotation and scale, with the clip rectangle of its scroll views. A refresh
 * places every visible element. A query arranges and places only those on the path from the canvas to its element.
 *
 * Nothing is laid out inside on_log, which a layout's own warning may have called. */
#include "ui/layout/layout.h"

#include "assets/image/texture.h"
#include "base/math/aabb.h"
#include "platform/window.h"
#include "scene/hierarchy/pose.h"

static neo_vec2 to_screen(const neo__ui_placement *placement, neo_vec2 point) {
    return neo_vec2_add(placement->origin, neo__rotate(neo_vec2_scale(point, placement->scale), placement->rot));
}

neo_vec2 neo__ui_from_screen(const neo__ui_placement *placement, neo_vec2 screen) {
    neo_vec2 unrotated = neo__inv_rotate(neo_vec2_subtract(screen, placement->origin), placement->rot);
    return neo_v2(unrotated.x / placement->scale, unrotated.y / placement->scale);
}

neo_vec2 neo__ui_screen_to_layout(const neo__ui_element *element, neo_vec2 screen) {
    return neo__ui_from_screen(&neo__ui_node_of(element)->placement, screen);
}

neo__aabb neo__ui_screen_aabb(const neo__ui_element *element, neo_rect rect) {
    neo_vec2 corners[4];
    for (int i = 0; i < 4; i++)
        corners[i] = to_screen(&neo__ui_node_of(element)->placement,
                               neo_v2(rect.x + (i & 1 ? rect.w : 0), rect.y + (i & 2 ? rect.h : 0)));
    return neo__aabb_around(corners, 4);
}

neo__ui_placement neo__ui_placement_inside(const neo__ui_element *parent) {
    neo__ui_placement inside = neo__ui_node_of(parent)->placement;
    if (parent->kind != NEO__UI_SCROLL)
        return inside;
    float offset = -roundf(neo__ui_scroll_offset(parent)) * neo__ui_flow_sign(parent, neo__ui_main_axis(parent));
    inside.origin = to_screen(&inside, neo__ui_main_axis(parent) ? neo_v2(0, offset) : neo_v2(offset, 0));
    inside.clip = neo__aabb_intersection(inside.clip, neo__ui_screen_aabb(parent, neo__ui_outer_rect(parent)));
    return inside;
}

void neo__ui_place(neo__ui_element *element) {
    neo__ui_node *node = neo__ui_node_of(element);
    const neo_ui_style *style = &node->style;
    neo__ui_placement placement = neo__ui_placement_inside(element->parent);
    if (style->rotation != 0 || style->scale != 1) {
        neo_vec2 pivot = neo_v2(
            node->start[0] + node->length[0] * (neo__ui_is_mirrored(element) ? 1 - style->pivot.x : style->pivot.x),
            node->start[1] + node->length[1] * style->pivot.y);
        placement.origin = to_screen(&placement, pivot);
        placement.rot = neo__rotate(placement.rot, neo__rot_of(style->rotation));
        placement.scale *= neo_max(style->scale, 0);
        placement.origin = to_screen(&placement, neo_vec2_negate(pivot));
    }
    node->placement = placement;
    node->is_usable = neo__ui_node_of(element->parent)->is_usable && style->enabled;
}

/* Returns the weighted geometric mean of two scales: x to the power of 1 - match, times y to the power of match. The
 * power is taken by square roots, which unlike pow are the same in every C library. */
static float matched_scale(neo_vec2 scales, float match) {
    double scale = (double)(match == 1 ? scales.y : scales.x);
    double root = (double)scales.y / (double)scales.x;
    for (int bit = 0; bit < 24 && match > 0 && match < 1; bit++) {
        root = sqrt(root);
        match *= 2;
        scale *= match >= 1 ? root : 1;
        match -= floorf(match);
    }
    return (float)scale;
}

/* Returns a canvas's scale: the screen pixels to each of its units. */
static float scale_of(const neo_ui_canvas_desc *settings) {
    float scale =
        settings->scaling == NEO_UI_CONSTANT_SIZE
            ? settings->scale
            : matched_scale(neo_vec2_divide(neo__platform.viewport.screen_size, settings->reference), settings->match);
    return settings->pixel_perfect ? neo_max(floorf(scale + 1e-4f), 1) : scale;
}

/* Measures what has changed on a visible canvas, and places the canvas itself. */
static void prepare_canvas(neo__ui_element *canvas) {
    neo_vec2 screen = neo__platform.viewport.screen_size;
    float scale = scale_of(&canvas->settings);
    neo__ui_measure(canvas, neo_v2(screen.x / scale, screen.y / scale));
    neo__ui_node *node = neo__ui_node_of(canvas);
    if (node->placement.clip.right != screen.x || node->placement.clip.bottom != screen.y)
        node->is_placed = false;
    node->placement = (neo__ui_placement){.rot = {1, 0}, .scale = scale, .clip = {0, 0, screen.x, screen.y}};
    node->is_usable = canvas->style.enabled;
}

static void refresh_canvas(neo__ui_element *canvas) {
    if (neo__status.logging || !canvas->style.visible)
        return;
    neo__ui_sync_canvas(canvas);
    prepare_canvas(canvas);
    neo__ui_arrange_canvas(canvas);
    NEO__UI_EACH_VISIBLE (element, canvas)
        neo__ui_place(element);
    neo__ui_node_of(canvas)->is_placed = true;
}

void neo__ui_prepare_to_draw(neo__ui_element *canvas) {
    neo__ui_sync_watched(canvas);
    prepare_canvas(canvas);
    neo__ui_arrange_canvas(canvas);
}

void neo__ui_place_element(neo__ui_element *element) {
    neo__ui_element *canvas = element->canvas;
    if (neo__status.logging || !neo__ui_is_shown(element))
        return;
    for (neo__ui_element *below = element; below != canvas; below = below->parent) {
        neo__ui_sync_style(below);
        neo__ui_node_of(below->parent)->path_child = below;
    }
    neo__ui_sync_style(canvas);
    prepare_canvas(canvas);
    if (neo__ui_node_of(canvas)->is_placed)
        return;
    for (neo__ui_element *step = canvas; step != element;) {
        step = neo__ui_node_of(step)->path_child;
        if (neo__ui_node_of(canvas)->needs_arrange)
            neo__ui_arrange(step);
        neo__ui_place(step);
    }
}

void neo__ui_refresh_element(neo__ui_element *element) {
    if (neo__status.logging || !neo__ui_is_shown(element))
        return;
    if (neo__ui_node_of(element->canvas)->texture_revision != neo__assets.texture_revision)
        neo__ui_sync_canvas(element->canvas);
    neo__ui_sync_around(element);
    neo__ui_place_element(element);
}

void neo__ui_refresh(void) {
    for (neo__ui_element *canvas = neo__ui.root.first; canvas; canvas = canvas->next)
        refresh_canvas(canvas);
    neo__ui.needs_refresh = false;
    neo__ui_reset_query_budget();
}

void neo__ui_refresh_if_dirty(void) {
    if (neo__ui.needs_refresh)
        neo__ui_refresh();
}

static bool blocks_pointer(const neo__ui_element *element) {
    const neo_ui_style *style = &element->style;
    return !style->ignore_mouse &&
           (neo__ui_is_control(element) || neo__ui_is_touch_control(element) || element->kind == NEO__UI_MENU ||
            element->kind == NEO__UI_SCROLL || style->background.a > 0 || neo__find_texture(style->texture));
}

static bool aabb_contains(neo__aabb box, neo_vec2 point) {
    return point.x >= box.left && point.x <= box.right && point.y >= box.top && point.y <= box.bottom;
}

static bool is_at(const neo__ui_element *element, neo_vec2 screen) {
    const neo__ui_placement *placement = &neo__ui_node_of(element)->placement;
    return placement->scale > 0 && aabb_contains(placement->clip, screen) &&
           aabb_contains(neo__aabb_of(neo__ui_outer_rect(element)), neo__ui_screen_to_layout(element, screen));
}

/* A modal menu is everywhere. Over it, only other menus can be reached, and the canvases that shield those. */
neo__ui_element *neo__ui_topmost_at(neo_vec2 screen, bool is_finger, bool tooltips_count) {
    neo__ui_element *top = NULL;
    bool is_over_a_modal = false;
    NEO__UI_EACH_VISIBLE (element, &neo__ui.root) {
        while (element && (is_finger ? neo__ui_is_put_away(element) : neo__ui_is_touch_control(element)))
            element = neo__ui_next_visible_beyond(element);
        if (!element)
            break;
        bool counts = blocks_pointer(element) || (tooltips_count && neo__ui_caption_text(&element->tooltip)[0]);
        if (neo__ui_is_modal(element) ||
            (counts && is_at(element, screen) &&
             (!is_over_a_modal || element->kind == NEO__UI_CANVAS || neo__ui_enclosing(element, NEO__UI_MENU))))
            top = element;
        is_over_a_modal |= neo__ui_is_modal(element);
    }
    return top;
}

neo__ui_element *neo__ui_hit_test(neo_vec2 screen, bool is_finger) {
    neo__ui_element *top = neo__ui_topmost_at(screen, is_finger, false);
    for (neo__ui_element *control = top; control && !neo__ui_is_modal(control); control = control->parent)
        if ((neo__ui_is_control(control) || neo__ui_is_touch_control(control)) && !control->style.ignore_mouse)
            return control;
    return top;
}

static const neo__ui_element *require_placed(const char *caller, neo_ui handle) {
    neo__ui_element *element = neo__ui_require_element(caller, handle);
    if (element)
        neo__ui_refresh_element(element);
    return element;
}

neo_rect neo_ui_bounds(neo_ui element) {
    const neo__ui_element *record = require_placed(__func__, element);
    return record && neo__ui_is_shown(record) ? neo__ui_outer_rect(record) : (neo_rect){0};
}

neo_rect neo_ui_screen_bounds(neo_ui element) {
    const neo__ui_element *record = require_placed(__func__, element);
    return record && neo__ui_is_shown(record) ? neo__rect_of(neo__ui_screen_aabb(record, neo__ui_outer_rect(record)))
                                              : (neo_rect){0};
}

static float require_scale(const char *caller, neo_ui handle) {
    const neo__ui_element *element = neo__ui_require_element(caller, handle);
    return element ? scale_of(&element->canvas->settings) : 0;
}

float neo_ui_canvas_scale(neo_ui element) { return require_scale(__func__, element); }

neo_vec2 neo_ui_screen_to_canvas(neo_ui element, neo_vec2 screen) {
    float scale = require_scale(__func__, element);
    return scale > 0 ? neo_v2(screen.x / scale, screen.y / scale) : neo_v2(0, 0);
}

neo_vec2 neo_ui_canvas_to_screen(neo_ui element, neo_vec2 point) {
    float scale = require_scale(__func__, element);
    return scale > 0 ? neo_vec2_scale(point, scale) : neo_v2(0, 0);
}
