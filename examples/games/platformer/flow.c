#include "flow.h"

#include "controls.h"
#include "progress.h"
#include "rewind.h"

static bool is_showing(const char *name) { return neo_world_is_loaded(neo_world_find(name)); }

/* A world may be unloaded even from one of its own callbacks, as most of these are. */
static void show_only(const char *name) {
    neo_world_unload_all();
    neo_history_set_paused(rewind_history, false);
    neo_world_load(neo_world_find(name));
}

void flow_show_title(void) { show_only("title"); }

static void start_over(neo_ui modal, int choice, void *user) {
    if (choice != 1)
        return;
    progress_restart();
    show_only("level");
}

void flow_new_game(void) {
    if (progress_can_continue())
        neo_ui_modal_add(
            neo_ui_focus(),
            &(neo_ui_modal_desc){"Your saved game will be lost.", {"Keep it", "Start over"}, .on_choice = start_over});
    else
        start_over(NEO_NULL(neo_ui), 1, NULL);
}

void flow_continue(void) { show_only("level"); }

void flow_finish_level(void) {
    progress_finish_level();
    neo_world_set_paused(neo_world_find("level"), true); /* for the tick in which the wipe takes its picture */
    /* Changing a world for itself builds it afresh. */
    neo_transition_start(neo_world_find("level"), neo_world_find(progress_level() < LEVEL_COUNT ? "level" : "ending"),
                         &(neo_transition_desc){.kind = NEO_TRANSITION_WIPE});
}

void flow_toggle_pause(void) {
    neo_history_set_paused(rewind_history, !is_showing("pause"));
    neo_world_set_paused(neo_world_find("level"), !is_showing("pause"));
    if (is_showing("pause"))
        neo_world_unload(neo_world_find("pause"));
    else
        neo_world_load(neo_world_find("pause"));
}

void flow_open_options(void) { neo_world_load(neo_world_find("options")); }

void flow_close_options(void) {
    rewind_forget(); /* or a rewind would take the options back too */
    neo_world_unload(neo_world_find("options"));
}

void flow_update(float dt, void *user) {
    if (is_showing("level") && !is_showing("options") && !neo_transition_is_running() &&
        neo_action_is_pressed(play_controls, "pause"))
        flow_toggle_pause();
    bool is_playing = is_showing("level") && !is_showing("pause");
    rewind_update(neo_world_find("level"), is_playing && neo_action_is_down(play_controls, "rewind"));
}
