#include "flow.h"

#include "layouts.h"
#include "progress.h"

/* A mouse that strays out of the window would drop the paddle, and its next click would take the focus away. */
static void confine_cursor(bool playing) { neo_window_set_cursor(playing ? NEO_CURSOR_CONFINED : NEO_CURSOR_VISIBLE); }

/* A world may be unloaded even from one of its own callbacks, as all of these are. */
static void show_only(const char *name) {
    static const char *const worlds[] = {"title", "level", "hud", "pause", "results"};
    for (size_t i = 0; i < sizeof worlds / sizeof *worlds; i++)
        neo_world_unload(neo_world_find(worlds[i]));
    neo_world_load(neo_world_find(name));
    confine_cursor(neo_world_is_loaded(neo_world_find("level")));
}

void flow_start_game(void) {
    progress_restart();
    show_only("level");
    neo_world_load(neo_world_find("hud"));
}

void flow_next_level(void) {
    if (progress.level == LEVEL_COUNT - 1) {
        flow_show_results();
        return;
    }
    progress.level++;
    /* Changing a world for itself builds it afresh, while the HUD carries on. */
    neo_world level = neo_world_find("level");
    neo_world_change(level, level);
}

void flow_show_results(void) { show_only("results"); }

void flow_show_title(void) { show_only("title"); }

void flow_toggle_pause(void) {
    neo_world level = neo_world_find("level");
    neo_world_set_paused(level, !neo_world_is_paused(level));
    confine_cursor(!neo_world_is_paused(level));
    if (neo_world_is_paused(level))
        neo_world_load(neo_world_find("pause"));
    else
        neo_world_unload(neo_world_find("pause"));
}
