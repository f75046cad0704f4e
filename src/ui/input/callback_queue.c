/* The queue of deferred callbacks. It holds handles, so a callback may destroy elements whose own are still queued. */
#include "ui/input/ui_input.h"

#include "base/base.h"

void neo__ui_queue_callback(const neo__ui_element *element, neo__ui_callback_kind kind) {
    neo__ui_queued_callback last = neo__ui.callbacks.count > 0 ? neo__ui.callbacks.items[neo__ui.callbacks.count - 1]
                                                               : (neo__ui_queued_callback){0};
    if (last.kind == kind && neo_ui_equals(last.element, element->handle))
        return;
    if (!NEO__PUSH(neo__ui.callbacks, (neo__ui_queued_callback){element->handle, kind}))
        neo__warn("neo_game_tick", NEO_ERROR_MEMORY, "out of memory; a UI callback is skipped");
}

bool neo__ui_run_callbacks(void) {
    bool has_any = neo__ui.callbacks.count > 0;
    for (uint32_t i = 0; i < neo__ui.callbacks.count; i++) {
        neo__ui_queued_callback due = neo__ui.callbacks.items[i];
        const neo__ui_element *element = neo__ui_find_element(due.element);
        if (!element)
            continue;
        neo_ui_callback *callback = due.kind == NEO__UI_ACTIVATED ? element->on_activate : element->on_submit;
        if (due.kind == NEO__UI_UPDATED)
            element->on_update(due.element, (float)neo__base.time.step, element->user);
        else if (callback)
            callback(due.element, element->user);
    }
    neo__ui.callbacks.count = 0;
    return has_any;
}
