/* The queue of deferred callbacks. It holds handles, so a callback may destroy elements whose own are still queued. */
#include "ui/input/ui_input.h"

#include "render/render_bus.h"

#include "base/base.h"

void neo__ui_queue_hook(neo_ui element, neo__ui_callback_kind kind, neo_ui_drag drag) {
    if (!NEO__PUSH(neo__ui.callbacks, (neo__ui_queued_callback){element, kind, drag}))
        neo__warn("neo_game_tick", NEO_ERROR_MEMORY, "out of memory; a UI callback is skipped");
}

void neo__ui_queue_callback(const neo__ui_element *element, neo__ui_callback_kind kind) {
    const uint32_t count = neo__ui.callbacks.count;
    if (count == 0 || neo__ui.callbacks.items[count - 1].kind != kind ||
        !neo_ui_equals(neo__ui.callbacks.items[count - 1].element, element->handle))
        neo__ui_queue_hook(element->handle, kind, (neo_ui_drag){0});
}

static void run_hook(const neo__ui_queued_callback *due, neo_ui_hooks hooks) {
    neo_ui_callback *const of_press[] = {hooks.on_press, hooks.on_release};
    neo_ui_drag_callback *const of_drag[] = {hooks.on_drag_start, hooks.on_drag, hooks.on_drop, hooks.on_drag_end};
    if (due->kind < NEO__UI_DRAG_STARTED && of_press[due->kind - NEO__UI_PRESSED])
        of_press[due->kind - NEO__UI_PRESSED](due->element, hooks.user);
    else if (due->kind >= NEO__UI_DRAG_STARTED && of_drag[due->kind - NEO__UI_DRAG_STARTED] &&
             neo_ui_is_alive(due->drag.source))
        of_drag[due->kind - NEO__UI_DRAG_STARTED](&due->drag, hooks.user);
}

static void run(const neo__ui_queued_callback *due, const neo__ui_element *element) {
    if (due->kind == NEO__UI_ACTIVATED && element->on_activate)
        element->on_activate(due->element, element->user);
    else if (due->kind == NEO__UI_SUBMITTED && element->on_submit)
        element->on_submit(due->element, element->user);
    else if (due->kind == NEO__UI_UPDATED)
        element->on_update(due->element, (float)neo__base.time.step, element->user);
    else if (due->kind == NEO__UI_CHOSE && element->on_choice)
        element->on_choice(due->element, (int)element->value, element->user);
    else if (due->kind >= NEO__UI_PRESSED && element->hooks)
        run_hook(due, *element->hooks);
}

/* Returns whether an element belongs to a world that a transition is about to leave. Its menu has had its answer. */
static bool is_leaving(const neo__ui_element *element) {
    const neo__world_transition *transition = &neo__render.transition;
    if ((transition->step != NEO__TRANSITION_COVERING && transition->step != NEO__TRANSITION_CAPTURING) ||
        neo_world_is_null(transition->from))
        return false;
    while (element->parent != &neo__ui.root)
        element = element->parent;
    return neo_world_equals(element->settings.owner, transition->from);
}

bool neo__ui_run_callbacks(void) {
    bool has_any = neo__ui.callbacks.count > 0;
    for (uint32_t i = 0; i < neo__ui.callbacks.count; i++) {
        const neo__ui_queued_callback due = neo__ui.callbacks.items[i];
        const neo__ui_element *element = neo__ui_find_element(due.element);
        if (element && (due.kind == NEO__UI_UPDATED || !is_leaving(element)))
            run(&due, element);
    }
    neo__ui.callbacks.count = 0;
    return has_any;
}
