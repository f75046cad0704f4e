#include "flow.h"

#include <neo/neo.h>

static void set_playing(bool playing) {
    neo_world_set_paused(neo_world_find("field"), !playing);
    neo_window_set_cursor(playing ? NEO_CURSOR_HIDDEN : NEO_CURSOR_VISIBLE);
}

void flow_show_title(void) {
    neo_world_unload_all();
    neo_world_load(neo_world_find("title"));
}

void flow_start_run(void) {
    neo_world_unload_all();
    neo_world_load(neo_world_find("field"));
    set_playing(true);
}

void flow_interrupt(const char *screen) {
    set_playing(false);
    neo_world_load(neo_world_find(screen));
}

/* A world may be unloaded even from one of its own buttons, as these are. */
void flow_resume(void) {
    neo_world_unload(neo_world_find("pause"));
    neo_world_unload(neo_world_find("level up"));
    set_playing(true);
}

void flow_toggle_pause(void) {
    neo_world field = neo_world_find("field");
    if (neo_world_is_loaded(neo_world_find("pause")))
        flow_resume();
    else if (neo_world_is_loaded(field) && !neo_world_is_paused(field))
        flow_interrupt("pause");
}
