#include "ui/input/ui_input.h"

#include "base/base.h"

typedef struct queued_callback {
    neo_ui element;
    neo__ui_callback_kind kind;
} queued_callback;

static NEO__ARRAY(NEO__SIM, queued_callback) callbacks;

void neo__ui_queue_callback(const neo__ui_element *element, neo__ui_callback_kind kind) {
    queued_callback last = callbacks.count > 0 ? callbacks.items[callbacks.count - 1] : (queued_callback){0};
    if (last.kind == kind && neo_ui_equals(last.element, element->handle))
        return;
    if (!NEO__PUSH(callbacks, (queued_callback){element->handle, kind}))
        neo__warn("neo_game_tick", NEO_ERROR_MEMORY, "out of memory; a UI callback is skipped");
}

bool neo__ui_run_callbacks(void) {
    bool has_any = callbacks.count > 0;
    for (uint32_t i = 0; i < callbacks.count; i++) {
        queued_callback due = callbacks.items[i];
        const neo__ui_element *element = neo__ui_find_element(due.element);
        if (!element)
            continue;
        neo_ui_callback *callback = due.kind == NEO__UI_ACTIVATED ? element->on_activate : element->on_submit;
        if (due.kind == NEO__UI_UPDATED)
            element->on_update(due.element, (float)neo__base.time.step, element->user);
        else if (callback)
            callback(due.element, element->user);
    }
    callbacks.count = 0;
    return has_any;
}

void neo__callback_queue_shutdown(void) { NEO__ARRAY_FREE(callbacks); }
