#include "ui/callback_queue.h"

#include "base/base.h"

typedef struct notice {
    neo_ui element;
    neo__callback_kind kind;
} notice;

static NEO__ARRAY(NEO__SIM, notice) notices;

void neo__queue_callback(const neo__element *element, neo__callback_kind kind) {
    notice last = notices.count > 0 ? notices.items[notices.count - 1] : (notice){0};
    if (last.kind == kind && neo_ui_equals(last.element, element->handle))
        return;
    if (!NEO__PUSH(notices, (notice){element->handle, kind}))
        neo__warn("neo_game_tick", NEO_ERROR_MEMORY, "out of memory; a UI callback is skipped");
}

bool neo__run_queued_callbacks(void) {
    bool has_any = notices.count > 0;
    for (uint32_t i = 0; i < notices.count; i++) {
        notice due = notices.items[i];
        const neo__element *element = neo__find_element(due.element);
        if (!element)
            continue;
        neo_ui_callback *callback = due.kind == NEO__USED ? element->on_use : element->on_submit;
        if (due.kind == NEO__UPDATED)
            element->on_update(due.element, (float)neo__base.time.step, element->user);
        else if (callback)
            callback(due.element, element->user);
    }
    notices.count = 0;
    return has_any;
}

void neo__callback_queue_shutdown(void) { NEO__ARRAY_FREE(notices); }
