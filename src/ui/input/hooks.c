/* Press, drag and drop. It watches the events on their way to the rest of the UI, and takes over a press once that
 * becomes a drag. One element is held at a time. */
#include "ui/input/ui_input.h"

#include "base/base.h"
#include "ui/layout/layout.h"
#include "ui/widgets/looks.h"
#include "ui/widgets/widgets.h"

/* In seconds, how long a finger rests before it drags along a scroll view. */
#define RESTING_TIME 0.33f
/* In lines a second, how fast a view scrolls while something is carried at its edge. */
#define EDGE_SPEED 12.0f

static bool is_draggable(const neo__ui_element *element) {
    return element->hooks && (element->hooks->kinds || element->hooks->on_drag);
}

static neo__ui_element *usable(neo_ui handle) {
    neo__ui_element *element = neo__ui_find_element(handle);
    return element && element->hooks && neo__ui_is_shown(element) && neo__ui_node_of(element)->is_usable ? element
                                                                                                         : NULL;
}

static neo_vec2 center_of(const neo__ui_element *element) {
    return neo_rect_center(neo__rect_of(neo__ui_screen_aabb(element, neo__ui_outer_rect(element))));
}

/* Returns the element that the dragged one would be dropped on, or NULL. */
static neo__ui_element *find_target(const neo__ui_element *dragged) {
    neo__ui_element *under = neo__ui.hold.by == NEO__UI_BY_KEYS
                                 ? neo__ui_focused()
                                 : neo__ui_topmost_at(neo__ui.hold.position, false, false);
    while (under && !(usable(under->handle) && under->hooks->accepts & dragged->hooks->kinds &&
                      !neo__ui_is_within(under, dragged)))
        under = neo__ui_is_modal(under) ? NULL : under->parent;
    return under;
}

static neo_ui_drag describe(const neo__ui_element *dragged) {
    return (neo_ui_drag){.source = dragged->handle,
                         .target = neo__ui_handle_of(find_target(dragged)),
                         .position = neo__ui.hold.position,
                         .is_over_world = neo__ui.hold.by != NEO__UI_BY_KEYS &&
                                          !neo__ui_topmost_at(neo__ui.hold.position, false, false)};
}

/* ---- Beginning and ending ---- */

static void end_press(void) {
    if (!neo_ui_is_null(neo__ui.hold.pressed))
        neo__ui_queue_hook(neo__ui.hold.pressed, NEO__UI_RELEASED, (neo_ui_drag){0});
    neo__ui.hold.pressed = NEO_NULL(neo_ui);
}

static void end_drag(bool is_cancelled) {
    const neo__ui_element *dragged = usable(neo__ui.hold.dragged);
    neo_ui_drag drag = dragged && !is_cancelled ? describe(dragged)
                                                : (neo_ui_drag){neo__ui.hold.dragged, .position = neo__ui.hold.position,
                                                                .is_cancelled = true};
    if (neo__ui.hold.is_dragging && !neo_ui_is_null(drag.target))
        neo__ui_queue_hook(drag.target, NEO__UI_DROPPED, drag);
    if (neo__ui.hold.is_dragging)
        neo__ui_queue_hook(drag.source, NEO__UI_DRAG_ENDED, drag);
    neo__ui.hold.dragged = neo__ui.hold.target = NEO_NULL(neo_ui);
    neo__ui.hold.is_dragging = false;
}

static void let_go(bool is_cancelled) {
    end_press();
    end_drag(is_cancelled);
}

static bool is_idle(void) { return neo_ui_is_null(neo__ui.hold.pressed) && !neo__ui.hold.is_dragging; }

/* Holds the nearest element with hooks, from one that was pressed upward. A button without any keeps the press to
 * itself. */
static void begin_press(neo__ui_element *element, int by, neo_vec2 position) {
    while (element && !element->hooks)
        element = neo__ui_is_clickable(element) || neo__ui_is_touch_control(element) ? NULL : element->parent;
    if (!element || !usable(element->handle))
        return;
    bool is_inside = by == NEO__UI_BY_KEYS || !neo__ui_is_modal(element) ||
                     neo_rect_contains(neo__ui_outer_rect(element), neo__ui_screen_to_layout(element, position));
    if (!is_inside)
        return;
    neo__ui.hold = (neo__ui_hold){.pressed = element->handle,
                                  .dragged = is_draggable(element) ? element->handle : NEO_NULL(neo_ui),
                                  .by = by,
                                  .start = position,
                                  .position = position};
    neo__ui_queue_hook(element->handle, NEO__UI_PRESSED, (neo_ui_drag){0});
}

/* The rest of the UI forgets the press, so that it neither clicks nor scrolls. */
static void begin_drag(const neo__ui_element *dragged) {
    neo__ui.hold.is_dragging = true;
    if (neo__ui.hold.by == NEO__UI_BY_MOUSE)
        neo__ui.pressed = NEO_NULL(neo_ui);
    else if (neo__ui.hold.by >= 0)
        neo__ui.fingers[neo__ui.hold.by] = (neo__ui_finger){.role = NEO__FINGER_IDLE};
    neo__ui_queue_hook(dragged->handle, NEO__UI_DRAG_STARTED, describe(dragged));
}

static void move_to(const neo__ui_element *dragged, neo_vec2 position) {
    const neo_vec2 move = neo_vec2_subtract(position, neo__ui.hold.position);
    if (move.x == 0 && move.y == 0)
        return;
    neo__ui.hold.position = position;
    neo_ui_drag drag = describe(dragged);
    drag.move = neo_vec2_scale(move, 1 / neo__ui_node_of(dragged->canvas)->placement.scale);
    neo__ui_queue_hook(dragged->handle, NEO__UI_DRAGGED, drag);
}

/* ---- The mouse and fingers ---- */

static void follow(neo_vec2 position) {
    neo__ui_element *dragged = usable(neo__ui.hold.dragged);
    const neo_vec2 gone = neo_vec2_subtract(position, neo__ui.hold.start);
    const bool is_finger = neo__ui.hold.by >= 0;
    if (!neo__ui.hold.is_dragging && neo_vec2_length(gone) <= neo__ui_slop() / (is_finger ? 1.0f : 2.0f))
        return;
    if (!neo__ui.hold.is_dragging && is_finger) {
        neo__ui_element *pressed = neo__ui_find_element(neo__ui.hold.pressed);
        if (neo__ui_scroll_around(pressed, fabsf(gone.y) > fabsf(gone.x)) &&
            !(dragged && neo__ui.hold.seconds >= RESTING_TIME)) {
            let_go(true);
            return;
        }
    }
    if (dragged && !neo__ui.hold.is_dragging)
        begin_drag(dragged);
    if (dragged)
        move_to(dragged, position);
}

static void watch_mouse(const neo__event *event) {
    if (neo__ui_is_press(event) && is_idle() && neo__ui.pointer.is_in_window)
        begin_press(neo__ui_hit_test(neo__ui.pointer.position, false), NEO__UI_BY_MOUSE, neo__ui.pointer.position);
    else if (neo__ui_is_press(event) && neo__ui.hold.by == NEO__UI_BY_KEYS)
        let_go(true);
    else if (neo__ui.hold.by == NEO__UI_BY_MOUSE && event->kind == NEO__EVENT_MOUSE_MOVED && !is_idle())
        follow(event->position);
    else if (neo__ui.hold.by == NEO__UI_BY_MOUSE && event->kind == NEO__EVENT_BUTTON && !event->down)
        let_go(false);
}

static void watch_finger(const neo__event *event) {
    if (event->kind == NEO__EVENT_FINGER && event->down && is_idle())
        begin_press(neo__ui_hit_test(event->position, true), event->code, event->position);
    else if (neo__ui.hold.by == event->code && event->kind == NEO__EVENT_FINGER && !is_idle())
        follow(event->position);
    else if (neo__ui.hold.by == event->code)
        let_go(event->kind == NEO__EVENT_FINGER_CANCELLED);
}

/* ---- Keys and gamepads ---- */

static bool picks_up(int key) { return key == NEO_KEY_SPACE || key == NEO_PAD_WEST; }

/* Returns the focused element if it can be dragged, or else the first in it that can, or NULL. */
static neo__ui_element *draggable_in(neo__ui_element *focused) {
    neo__ui_element *element = focused;
    while (element && !(is_draggable(element) && usable(element->handle)))
        element = neo__ui_next_visible(element, focused);
    return element;
}

static bool press_on_focus(const neo__event *event, int key) {
    neo__ui_element *focused = neo__ui_focused();
    if (!focused || focused->editor || !(key == NEO_KEY_ENTER || picks_up(key)))
        return false;
    const neo__ui_element *dragged = picks_up(key) || !focused->on_activate ? draggable_in(focused) : NULL;
    if (focused->hooks && key != NEO_PAD_WEST)
        begin_press(focused, NEO__UI_BY_KEYS, center_of(focused));
    neo__ui.hold = (neo__ui_hold){.pressed = neo__ui.hold.pressed,
                                  .dragged = neo__ui_handle_of(dragged),
                                  .by = NEO__UI_BY_KEYS,
                                  .player = event->player,
                                  .button = event->code};
    if (!dragged)
        return false;
    neo__ui.hold.start = center_of(dragged);
    neo__ui.hold.position = neo__ui.hold.start;
    begin_drag(dragged);
    return true;
}

/* What is carried goes with the focus. Anything else is moved by a line for each press of an arrow. */
static bool press_while_dragging(const neo__ui_element *dragged, const neo__event *event, int key) {
    const bool is_by_keys = neo__ui.hold.by == NEO__UI_BY_KEYS;
    if (is_by_keys && neo__ui_is_arrow(key) && !dragged->hooks->kinds) {
        const float step = neo__ui_font_of(dragged)->line_height * neo__ui_node_of(dragged->canvas)->placement.scale;
        const neo_vec2 way = {(float)((key == NEO_KEY_RIGHT) - (key == NEO_KEY_LEFT)),
                              (float)((key == NEO_KEY_DOWN) - (key == NEO_KEY_UP))};
        move_to(dragged, neo_vec2_add(neo__ui.hold.position, neo_vec2_scale(way, step)));
        return true;
    }
    if (key != NEO_KEY_ESCAPE && !(is_by_keys && (key == NEO_KEY_ENTER || picks_up(key))))
        return false;
    if (event->kind != NEO__EVENT_REPEAT)
        let_go(key == NEO_KEY_ESCAPE);
    return true;
}

static bool watch_keys(const neo__event *event) {
    const int key = neo__ui_key_for(event->code);
    const neo__ui_element *dragged = neo__ui.hold.is_dragging ? usable(neo__ui.hold.dragged) : NULL;
    if (event->kind == NEO__EVENT_BUTTON && !event->down) {
        if (neo__ui.hold.by == NEO__UI_BY_KEYS && neo__ui.hold.button == event->code &&
            neo__ui.hold.player == event->player)
            end_press();
        return false;
    }
    if (dragged)
        return press_while_dragging(dragged, event, key);
    neo__ui_resolve_focus();
    return neo__ui_is_press(event) && is_idle() && press_on_focus(event, key);
}

/* ---- The feature ---- */

static bool handle(const neo__tick_event *tick_event) {
    const neo__event *event = &tick_event->event;
    if (event->kind == NEO__EVENT_FOCUS && !event->down)
        let_go(true);
    else if (neo__is_finger_event(event))
        watch_finger(event);
    else if (event->kind == NEO__EVENT_MOUSE_MOVED ||
             (event->kind == NEO__EVENT_BUTTON && event->code == NEO_MOUSE_LEFT))
        watch_mouse(event);
    else if (event->kind == NEO__EVENT_BUTTON || event->kind == NEO__EVENT_REPEAT)
        return watch_keys(event);
    return false;
}

static void scroll_at_edge(void) {
    neo__ui_element *scroll = neo__ui_scroll_around(neo__ui_topmost_at(neo__ui.hold.position, false, false), -1);
    if (!scroll)
        return;
    const int axis = neo__ui_main_axis(scroll);
    const neo_vec2 point = neo__ui_screen_to_layout(scroll, neo__ui.hold.position);
    const float along = neo__ui_distance_into(scroll, neo_rect_make(point.x, point.y, 0, 0), axis);
    const float line = neo__ui_font_of(scroll)->line_height;
    const int way = (along > neo__ui_node_of(scroll)->length[axis] - line / 2) - (along < line / 2);
    if (way != 0)
        neo__ui_store_value(scroll, neo__ui_scroll_offset(scroll) +
                                        (float)way * EDGE_SPEED * line * (float)neo__base.time.step);
}

static void update(void) {
    const neo__ui_element *dragged = usable(neo__ui.hold.dragged);
    neo__ui.hold.seconds += is_idle() ? 0 : (float)neo__base.time.step;
    if (!usable(neo__ui.hold.pressed))
        end_press();
    if (!dragged || (neo__ui.hold.by == NEO__UI_BY_KEYS && !neo__ui_focused()))
        end_drag(true);
    if (!dragged || !neo__ui.hold.is_dragging || !dragged->hooks->kinds)
        return;
    if (neo__ui.hold.by == NEO__UI_BY_KEYS)
        move_to(dragged, center_of(neo__ui_focused()));
    else
        scroll_at_edge();
    neo__ui.hold.target = neo__ui_handle_of(find_target(dragged));
}

static bool begin_drawing_on(neo__ui_element *element) {
    neo__ui_place_element(element);
    return neo__ui_set_view(&neo__ui_node_of(element)->placement, neo__ui_node_of(element)->placement.clip);
}

/* Outlines the target, shades the place that is left, and draws the carried copy over everything. By keys that is held
 * a little aside, to show what is under it. */
static void draw(void) {
    neo__ui_element *dragged = neo__ui.hold.is_dragging ? usable(neo__ui.hold.dragged) : NULL;
    neo__ui_element *target = usable(neo__ui.hold.target);
    if (!dragged || !dragged->hooks->kinds)
        return;
    if (target && begin_drawing_on(target))
        neo__ui_draw_border(neo__ui_outer_rect(target), neo__ui_unit_of(target), neo__ui.theme.accent);
    if (begin_drawing_on(dragged))
        neo_draw_rect(neo__ui_outer_rect(dragged), neo_color_fade(neo__ui.theme.well, 0.7f));
    const float lift = neo__ui.hold.by == NEO__UI_BY_KEYS
                           ? 4 * neo__ui_unit_of(dragged) * neo__ui_node_of(dragged)->placement.scale
                           : 0;
    const neo_vec2 offset =
        neo_vec2_subtract(neo_vec2_add(neo__ui.hold.position, neo_v2(lift, -lift)), center_of(dragged));
    for (neo__ui_element *each = dragged; each; each = neo__ui_next_visible(each, dragged)) {
        neo__ui_place(each);
        neo__ui_placement moved = neo__ui_node_of(each)->placement;
        moved.origin = neo_vec2_add(moved.origin, offset);
        moved.clip = neo__ui_node_of(each->canvas)->placement.clip;
        neo__ui_draw_element(each, &moved);
    }
}

bool neo_ui_set_hooks(neo_ui element, const neo_ui_hooks *hooks) {
    static const neo__ui_feature feature = {handle, update, draw};
    neo__ui_element *record = neo__ui_require_element(__func__, element);
    if (!record || !neo__require_unlocked(__func__))
        return false;
    if (neo__ui_is_touch_control(record))
        return neo__fail(__func__, NEO_ERROR_ARGUMENT, "an on-screen control cannot have hooks");
    neo_ui_hooks *copy = hooks ? neo__alloc(NEO__SIM, sizeof *copy) : NULL;
    if (hooks && !copy)
        return neo__fail_memory(__func__);
    if (hooks)
        *copy = *hooks;
    neo__free(record->hooks);
    record->hooks = copy;
    neo__ui.features[NEO__UI_HOOKS] = &feature;
    neo__ui_invalidate(record);
    return true;
}

neo_ui neo_ui_dragged(void) {
    return neo__ui_handle_of(
        neo__require_game(__func__) && neo__ui.hold.is_dragging ? neo__ui_find_element(neo__ui.hold.dragged) : NULL);
}
