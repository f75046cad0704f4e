/* Tooltips. One shows when its element has been pointed at for a while: by the mouse, by a finger that rests on it, or
 * by the focus if the keys were used last. It is no element, so it takes no input and moves nothing. */
#include "base/base.h"
#include "ui/input/ui_input.h"
#include "ui/layout/layout.h"
#include "ui/widgets/looks.h"
#include "ui/widgets/widgets.h"

#define DELAY 0.5f
enum { WIDEST = 160 }; /* as a multiple of neo__ui_unit_of */

static bool handle(const neo__tick_event *tick_event) {
    const neo__event *event = &tick_event->event;
    const bool is_mouse = event->code >= NEO_MOUSE_LEFT && !neo__is_pad_button(event->code);
    if (event->kind == NEO__EVENT_MOUSE_MOVED || event->kind == NEO__EVENT_FINGER || neo__ui_is_press(event))
        neo__ui.tooltip.is_by_keys = event->kind == NEO__EVENT_BUTTON && !is_mouse;
    neo__ui.tooltip.is_dismissed |= neo__ui_is_press(event) || event->kind == NEO__EVENT_WHEEL;
    return false;
}

static bool has_tooltip(const neo__ui_element *element) { return neo__ui_caption_text(&element->tooltip)[0] != '\0'; }

static neo__ui_element *pointed_at(void) {
    for (const neo__ui_finger *finger = neo__ui.fingers; finger < neo__ui.fingers + NEO_MAX_FINGERS; finger++)
        if (finger->role == NEO__FINGER_PRESSING)
            return neo__ui_topmost_at(finger->position, true, true);
    if (!neo__ui.tooltip.is_by_keys)
        return neo__ui.pointer.is_in_window && !neo__input.uses_touch
                   ? neo__ui_topmost_at(neo__ui.pointer.position, false, true)
                   : NULL;
    /* A slot has the focus, and the thing in it has the tooltip. */
    neo__ui_element *focused = neo__ui_focused();
    for (neo__ui_element *inner = focused; inner; inner = neo__ui_next_visible(inner, focused))
        if (has_tooltip(inner))
            return inner;
    return focused;
}

static void update(void) {
    neo__ui_element *element = neo__ui.hold.is_dragging ? NULL : pointed_at();
    while (element && !has_tooltip(element))
        element = neo__ui_is_modal(element) ? NULL : element->parent;
    if (!neo_ui_equals(neo__ui_handle_of(element), neo__ui.tooltip.element)) {
        neo__ui.tooltip.element = neo__ui_handle_of(element);
        neo__ui.tooltip.seconds = 0;
        neo__ui.tooltip.is_dismissed = false;
    }
    neo__ui.tooltip.seconds = element ? neo_min(neo__ui.tooltip.seconds + (float)neo__base.time.step, DELAY) : 0;
}

static neo__ui_element *tipped(void) {
    neo__ui_element *element = neo__ui_find_element(neo__ui.tooltip.element);
    return element && neo__ui_is_shown(element) && neo__ui.tooltip.seconds >= DELAY && !neo__ui.tooltip.is_dismissed &&
                   has_tooltip(element)
               ? element
               : NULL;
}

/* It goes under its element, or over it if there is no room or a finger would hide it, and stays on the screen. */
static void draw(void) {
    neo__ui_element *element = tipped();
    if (!element)
        return;
    neo__ui_place_element(element);
    const neo__ui_placement *whole = &neo__ui_node_of(element->canvas)->placement;
    if (!neo__ui_set_view(whole, whole->clip))
        return;
    const neo_rect screen = neo__ui_outer_rect(element->canvas);
    const neo__aabb seen = neo__ui_screen_aabb(element, neo__ui_outer_rect(element));
    const float unit = neo__ui_unit_of(element);
    const neo_vec2 padding = {4 * unit, 2 * unit};
    neo__text_source source =
        neo__ui_text_source(element, neo_max(neo_min(WIDEST * unit, screen.w - 2 * padding.x), 1));
    source.text = neo__ui_caption_text(&element->tooltip);
    source.wrap_width = ceilf(neo__layout_of(&source)->size.x) + 1.0f / 256;
    neo__text_block block = neo__ui_block_of(element, source, neo__ui.theme.text);
    block.color = neo__ui.theme.text;
    neo_rect box = {0, floorf(seen.bottom / whole->scale) + 2 * unit, floorf(source.wrap_width) + 2 * padding.x,
                    block.size.y + 2 * padding.y};
    const float above = floorf(seen.top / whole->scale) - 2 * unit - box.h;
    box.y = box.y + box.h > screen.h || (neo__input.uses_touch && above >= 0)
                ? neo_max(neo_min(above, screen.h - box.h), 0)
                : box.y;
    box.x = neo_max(neo_min(floorf(((seen.left + seen.right) / whole->scale - box.w) / 2), screen.w - box.w), 0);
    neo__ui_draw_box(box, unit, neo__ui.theme.well, neo__ui.theme.border);
    neo__ui_draw_block(&block, neo_vec2_add(neo_rect_min(box), padding));
}

bool neo_ui_set_tooltip(neo_ui element, const char *text) {
    static const neo__ui_feature feature = {handle, update, draw};
    neo__ui_element *record = neo__ui_require_element(__func__, element);
    neo__ui_caption caption;
    if (!record || !neo__require_unlocked(__func__) || !neo__ui_make_caption(__func__, text, &caption))
        return false;
    neo__name_release(record->tooltip.copy);
    record->tooltip = caption;
    neo__ui.features[NEO__UI_TOOLTIPS] = &feature;
    return true;
}

const char *neo_ui_shown_tooltip(void) {
    const neo__ui_element *element = neo__require_game(__func__) ? tipped() : NULL;
    return element ? neo__ui_caption_text(&element->tooltip) : "";
}
