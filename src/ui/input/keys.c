/* Keyboard and gamepad input. A gamepad's buttons are mapped to the keys that they stand for. A key then edits the
 * focused field, steps a slider, scrolls, navigates, activates a control, or goes back from a menu. */
#include "ui/input/ui_input.h"

#include "base/base.h"
#include "input/input_bus.h"
#include "ui/fields/field.h"
#include "ui/layout/layout.h"
#include "ui/widgets/widgets.h"

/* A gamepad's auto-repeat, in seconds. */
#define REPEAT_DELAY 0.4
#define REPEAT_PERIOD 0.08

int neo__ui_key_for(int button) {
    switch (button) {
    case NEO_PAD_LEFT:
    case NEO_PAD_LEFT_STICK_LEFT: return NEO_KEY_LEFT;
    case NEO_PAD_RIGHT:
    case NEO_PAD_LEFT_STICK_RIGHT: return NEO_KEY_RIGHT;
    case NEO_PAD_UP:
    case NEO_PAD_LEFT_STICK_UP: return NEO_KEY_UP;
    case NEO_PAD_DOWN:
    case NEO_PAD_LEFT_STICK_DOWN: return NEO_KEY_DOWN;
    case NEO_PAD_SOUTH:
    case NEO_KEY_KEYPAD_ENTER: return NEO_KEY_ENTER;
    case NEO_PAD_EAST: return NEO_KEY_ESCAPE;
    default: return button;
    }
}

/* Returns a slider's value one step up or down. Steps count from the minimum, so rounding errors do not build up. */
static float value_after_step(const neo__ui_element *slider, float sign) {
    const float near = 0.01f; /* the fraction of a step within which a value counts as on it */
    float step = slider->step > 0 ? slider->step : (slider->max - slider->min) / 20;
    float mark = sign * (floorf(sign * (slider->value - slider->min) / step + near) + 1);
    return (mark + near) * step >= slider->max - slider->min ? slider->max : slider->min + mark * step;
}

static void press_arrow(neo__ui_element *focused, int key) {
    int axis = key == NEO_KEY_UP || key == NEO_KEY_DOWN;
    float sign = key == NEO_KEY_RIGHT || key == NEO_KEY_DOWN ? 1 : -1;
    float onward = sign * neo__ui_flow_sign(focused, axis);
    if (focused->kind == NEO__UI_SLIDER && axis == 0) {
        if (neo__ui_store_value(focused, value_after_step(focused, onward)))
            neo__ui_queue_callback(focused, NEO__UI_ACTIVATED);
        return;
    }
    bool scrolls =
        focused->kind == NEO__UI_SCROLL && axis == neo__ui_main_axis(focused) &&
        neo__ui_store_value(focused, neo__ui_scroll_offset(focused) + onward * neo__ui_font_of(focused)->line_height);
    if (!scrolls)
        neo__ui_navigate(axis, sign);
}

static void confirm(neo__ui_element *focused, int button) {
    if (focused->kind != NEO__UI_FIELD)
        neo__ui_activate(focused);
    else if (neo__is_pad_button(button))
        neo__ui.fields->open_keyboard(focused);
    else
        neo__ui_queue_callback(focused, NEO__UI_SUBMITTED);
}

/* Queues the on_back of the nearest menu around the focus that has one. False if none has. */
static bool go_back(neo__ui_element *focused) {
    neo__ui_element *menu = neo__ui_enclosing(focused, NEO__UI_MENU);
    while (menu && !menu->on_activate)
        menu = neo__ui_enclosing(menu->parent, NEO__UI_MENU);
    if (menu)
        neo__ui_queue_callback(menu, NEO__UI_ACTIVATED);
    return menu != NULL;
}

/* Returns whether a key was held when an event happened. The input bus has the state at the tick's end, so the key's
 * next event, if any, tells what it was before. */
static bool was_held(int key, const neo__tick_event *when) {
    for (; when < neo__input.tick_events.items + neo__input.tick_events.count; when++)
        if (when->event.kind == NEO__EVENT_BUTTON && when->event.code == key)
            return !when->event.down;
    return neo__input.buttons[key].held;
}

bool neo__ui_was_held(int left_key, const neo__tick_event *when) {
    return was_held(left_key, when) || was_held(left_key + NEO_KEY_RIGHT_SHIFT - NEO_KEY_LEFT_SHIFT, when);
}

/* Handles a key or button press. Returns true if the UI consumes it. */
static bool press(neo__ui_element *focused, const neo__tick_event *tick_event, bool is_repeat) {
    int button = tick_event->event.code;
    int key = neo__ui_key_for(button);
    neo__ui_element *field = neo__ui_edited_field();
    if (field && neo__ui.fields->press_key(field, tick_event))
        return true;
    if (neo__ui_is_arrow(key))
        press_arrow(focused, key);
    else if (key == NEO_KEY_TAB)
        neo__ui_navigate_tab(neo__ui_was_held(NEO_KEY_LEFT_SHIFT, tick_event));
    else if ((key == NEO_KEY_ENTER || key == NEO_KEY_SPACE) && !is_repeat)
        confirm(focused, button);
    else if ((key == NEO_KEY_ESCAPE || key == NEO_PAD_START) && neo__ui_keyboard_is_open())
        neo__ui.fields->close_keyboard();
    else
        return key == NEO_KEY_ESCAPE && !is_repeat && go_back(focused);
    return true;
}

bool neo__ui_handle_key(const neo__tick_event *tick_event) {
    const neo__event *event = &tick_event->event;
    neo__ui_refresh_if_dirty();
    neo__ui_resolve_focus();
    neo__ui_element *focused = neo__ui_focused();
    if (neo__is_typing_event(event) && neo__ui_edited_field()) {
        neo__ui.fields->take_typing(neo__ui_edited_field(), tick_event);
        return true;
    }
    /* A key that the game was holding before the UI took the focus stays the game's, with its repeats. */
    bool is_repeat = event->kind == NEO__EVENT_REPEAT && !neo__input.buttons[event->code].down;
    if (!focused || !(is_repeat || (event->kind == NEO__EVENT_BUTTON && event->down)))
        return false;
    if (neo__is_pad_button(event->code) && neo__ui_is_arrow(neo__ui_key_for(event->code))) {
        neo__ui.pad_repeat.player = event->player;
        neo__ui.pad_repeat.button = event->code;
        neo__ui.pad_repeat.wait = REPEAT_DELAY;
    }
    return press(focused, tick_event, is_repeat);
}

void neo__ui_repeat_pad(void) {
    const neo__button_state *state = neo__button_state_of(neo__ui.pad_repeat.player, neo__ui.pad_repeat.button);
    if (!neo__ui_focused() || !state->held || state->down || neo_input_is_capturing()) {
        neo__ui.pad_repeat.button = NEO_BUTTON_NONE;
        return;
    }
    if (neo__ui.pad_repeat.wait <= NEO__DUE_WITHIN) {
        neo__ui.pad_repeat.wait = REPEAT_PERIOD;
        press_arrow(neo__ui_focused(), neo__ui_key_for(neo__ui.pad_repeat.button));
    }
    neo__ui.pad_repeat.wait -= neo__base.time.step;
}
