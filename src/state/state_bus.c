/* The state bus's entry in the table of buses, and the queue of calls that wait for a tick's end. */
#include "state/state_bus.h"

#include "scene/object/lifetime.h"

neo__state_bus_state neo__state_bus;

/* What is asked for from a request's callback is done too, but another callback waits for the next tick, so that one
 * which asks for itself cannot hang this one. */
static void carry_out_requests(void) {
    uint32_t waiting = 0;
    for (uint32_t i = 0, due = neo__state_bus.requests.count; i < neo__state_bus.requests.count; i++) {
        const neo__request request = neo__state_bus.requests.items[i];
        if (i >= due && request.callback)
            neo__state_bus.requests.items[waiting++] = request;
        else
            request.carry_out(&request);
    }
    neo__state_bus.requests.count = waiting;
    neo__state_bus.requests_repeated = 0;
}

static void between_ticks(void) {
    carry_out_requests();
    if (neo__state_bus.record_histories)
        neo__state_bus.record_histories();
}

static void shut_down(void) {
    if (neo__state_bus.destroy_histories)
        neo__state_bus.destroy_histories();
    if (neo__state_bus.destroy_snapshots)
        neo__state_bus.destroy_snapshots();
    NEO__ARRAY_FREE(neo__state_bus.requests);
    neo__tracked_shutdown();
    neo__registered_shutdown();
    neo__heap_free_unowned(NEO__SIM);
    /* The tables keep their highest generations, so that this game's handles stay stale in the next. */
    neo__state_bus =
        (neo__state_bus_state){.snapshots = neo__state_bus.snapshots, .histories = neo__state_bus.histories};
}

bool neo__state_join(const char *caller) {
    static const neo__bus bus = {.name = "state",
                                 .state = &neo__state_bus,
                                 .shutdown = shut_down,
                                 .phases = {[NEO__PHASE_BETWEEN_TICKS] = between_ticks}};
    if (!neo__require_game(caller))
        return false;
    neo__bus_join(NEO__BUS_STATE, &bus);
    return true;
}

bool neo__require_between_ticks(const char *caller, const char *deferred) {
    return !neo__in_callback() ||
           neo__fail(caller, NEO_ERROR_STATE, "not allowed inside a callback; use %s there", deferred);
}

bool neo__defer(const char *caller, neo__request request) {
    if (!neo__require_unlocked(caller))
        return false;
    if (!neo__in_callback())
        request.carry_out(&request);
    return !neo__in_callback() || neo__status.is_muted || NEO__PUSH(neo__state_bus.requests, request) ||
           neo__fail_memory(caller);
}

static void call_back(const neo__request *request) {
    neo__scene_enter();
    request->callback(request->user);
    neo__scene_leave();
}

bool neo_state_after_tick(void (*callback)(void *user), void *user) {
    return neo__state_join(__func__) && (callback || neo__fail(__func__, NEO_ERROR_ARGUMENT, "the callback is NULL")) &&
           neo__defer(__func__, (neo__request){.carry_out = call_back, .callback = callback, .user = user});
}
