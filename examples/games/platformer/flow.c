#include "flow.h"

#include "controls.h"
#include "progress.h"
#include "rewind.h"

static bool is_showing(const char *name) { return neo_world_is_loaded(neo_world_find(name)); }

/* A world may be unloaded even from one of its own callbacks, as most of these are. */
static void show_only(const char *name) {
    neo_world_unload_all();
    neo_world_load(neo_world_find(name));
}

void flow_show_title(void) { show_only("title"); }

void flow_new_game(void) {
    if (progress_can_continue())
        neo_world_load(neo_world_find("restart"));
    else
        flow_start_over();
}

void flow_start_over(void) {
    progress_restart();
    show_only("level");
}

void flow_continue(void) { show_only("level"); }

void flow_finish_level(void) {
    progress_finish_level();
    /* Changing a world for itself builds it afresh, once the tick is over. */
    neo_world_change(neo_world_find("level"), neo_world_find(progress_level() < LEVEL_COUNT ? "level" : "ending"));
}

void flow_toggle_pause(void) {
    rewind_forget();
    neo_world_set_paused(neo_world_find("level"), !is_showing("pause"));
    if (is_showing("pause"))
        neo_world_unload(neo_world_find("pause"));
    else
        neo_world_load(neo_world_find("pause"));
}

void flow_open_options(void) { neo_world_load(neo_world_find("options")); }

void flow_close_options(void) { neo_world_unload(neo_world_find("options")); }

void flow_update(float dt, void *user) {
    if (is_showing("level") && !is_showing("options") && neo_action_is_pressed(play_controls, "pause"))
        flow_toggle_pause();
    bool is_playing = is_showing("level") && !is_showing("pause");
    rewind_update(neo_world_find("level"), is_playing && neo_action_is_down(play_controls, "rewind"));
}
