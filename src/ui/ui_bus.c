/* The UI's part in a tick. It refreshes the layout, then goes through the tick's input events in order and marks those
 * that it consumes, before the input bus shows the rest to the game. The queued callbacks run next. At the tick's end
 * it settles whatever the game has changed. */
#include "ui/ui_bus.h"

#include "input/input_bus.h"
#include "ui/element.h"
#include "ui/fields/field.h"
#include "ui/input/ui_input.h"
#include "ui/layout/layout.h"
#include "ui/widgets/widgets.h"

static bool start(const neo_game_desc *desc) {
    neo__ui.theme = (neo_ui_theme){.font = neo__builtin_font(desc->height < 300 ? 1 : 2),
                                   .text = neo_color_from_hex(0xf1f0fa),
                                   .dim_text = neo_color_from_hex(0x8b8fb5),
                                   .panel = neo_color_from_hex(0x20233d),
                                   .control = neo_color_from_hex(0x383e68),
                                   .hover = neo_color_from_hex(0x4b5389),
                                   .pressed = neo_color_from_hex(0x2b3052),
                                   .well = neo_color_from_hex(0x13152a),
                                   .border = neo_color_from_hex(0x596199),
                                   .accent = neo_color_from_hex(0xffc857)};
    return true;
}

static bool is_for_the_pointer(const neo__event *event) {
    bool is_mouse_button = event->code >= NEO_MOUSE_LEFT && !neo__is_pad_button(event->code);
    return event->kind == NEO__EVENT_MOUSE_MOVED || event->kind == NEO__EVENT_MOUSE_GONE ||
           event->kind == NEO__EVENT_WHEEL || event->kind == NEO__EVENT_FOCUS ||
           (event->kind == NEO__EVENT_BUTTON && is_mouse_button);
}

static bool handle(const neo__tick_event *tick_event) {
    for (int i = 0; i < NEO__UI_FEATURES; i++) {
        if (!neo__ui.features[i])
            continue;
        neo__ui_refresh_if_dirty();
        if (neo__ui.features[i]->handle(tick_event))
            return true;
    }
    if (neo__is_finger_event(&tick_event->event))
        return neo__ui_handle_finger(tick_event->event);
    return is_for_the_pointer(&tick_event->event) ? neo__ui_handle_pointer(&tick_event->event)
                                                  : neo__ui_handle_key(tick_event);
}

/* Handles the tick's input events, and queues the custom elements' updates. A finger may outlast the last canvas. */
static void take_input(void) {
    if (!neo__ui.root.first && !neo__input.uses_touch && neo__input.tick_events.count == 0)
        return;
    neo__ui_refresh();
    neo__ui_resolve_focus();
    neo__ui_pointer_begin_tick();
    for (uint32_t i = 0; i < neo__input.tick_events.count; i++)
        if (!neo__input.tick_events.items[i].is_taken && handle(&neo__input.tick_events.items[i]))
            neo__input.tick_events.items[i].is_taken = true;
    neo__ui_refresh_if_dirty();
    neo__ui_resolve_focus();
    neo__ui_fingers_end_input();
    neo__ui_repeat_pad();
    neo__ui_update_hover();
    for (int i = 0; i < NEO__UI_FEATURES; i++)
        if (neo__ui.features[i] && neo__ui.features[i]->update)
            neo__ui.features[i]->update();
    NEO__UI_EACH_VISIBLE (element, &neo__ui.root) {
        /* The content may have shrunk since the offset was set. */
        if (element->kind == NEO__UI_SCROLL)
            element->value = neo__ui_scroll_offset(element);
        if (element->velocity != 0)
            neo__ui_fling(element);
        if (element->on_update && neo__ui_node_of(element)->is_usable)
            neo__ui_queue_callback(element, NEO__UI_UPDATED);
    }
}

void neo__ui_settle(void) {
    if (neo__ui.needs_refresh) {
        neo__ui_refresh();
        neo__ui_resolve_focus();
    }
    neo__input_set_ui_typing(neo__ui_edited_field() != NULL);
}

static void run_callbacks(void) {
    bool was_used = neo__ui_run_callbacks();
    if (neo__ui.fields)
        neo__ui.fields->update();
    neo__ui.needs_refresh |= was_used; /* a callback may have written a style through a kept address */
    neo__ui_settle();
}

static void destroy_canvases_of(neo_world world) {
    for (neo__ui_element *canvas = neo__ui.root.first, *next; canvas; canvas = next) {
        next = canvas->next;
        if (neo_world_equals(canvas->settings.owner, world))
            neo__ui_element_destroy(canvas);
    }
}

static void validate(void) {
    if (!NEO__HAS_ASSERTIONS)
        return;
    NEO__ASSERT(neo__ui.callbacks.count == 0);
    neo__ui_validate_tree();
    neo__ui_validate_names();
    neo__ui_validate_sums();
    neo__ui_validate_watch_lists();
}

static void shut_down(void) {
    while (neo__ui.root.first)
        neo__ui_element_destroy(neo__ui.root.first);
    neo__table_clear(&neo__ui.elements);
    neo__hashmap_clear(&neo__ui.first_by_name, NULL);
    NEO__ARRAY_FREE(neo__ui.nodes);
    NEO__ARRAY_FREE(neo__ui.callbacks);
    neo__ui = (neo__ui_state){.elements = neo__ui.elements};
}

/* `nodes` never shrinks, so it has room for the elements of any snapshot. */
static void drop_layout(void) {
    NEO__EACH_SLOT (index, neo__ui.elements) {
        neo__ui.nodes.items[index] = (neo__ui_node){0};
    }
    neo__ui_invalidate_all();
    neo__ui.has_unwatched_styles = true;
    neo__ui_forget_name_searches();
    neo__ui_reset_query_budget();
}

const neo__bus neo__ui_bus = {.name = "ui",
                              .state = &neo__ui,
                              .sim_size = offsetof(neo__ui_state, nodes),
                              .start = start,
                              .shutdown = shut_down,
                              .restored = drop_layout,
                              .phases = {[NEO__PHASE_CLAIM_INPUT] = take_input,
                                         [NEO__PHASE_PUBLISH_INPUT] = run_callbacks,
                                         [NEO__PHASE_END] = neo__ui_settle,
                                         [NEO__PHASE_SET_UP_NEW] = neo__ui_settle},
                              .validate = NEO__HAS_ASSERTIONS ? validate : NULL,
                              .world_unloaded = destroy_canvases_of,
                              .language_changed = neo__ui_reword,
                              .tweenable = &neo__ui.elements};
