#include "swarm.h"

#include "controls.h"
#include "flow.h"
#include "hud.h"
#include "menu.h"
#include "run.h"
#include "screens.h"
#include "sounds.h"
#include "theme.h"

static void load(void *user) {
    controls_create();
    menu_set_theme();
    sounds_start();
    run = (run_state){0};
    neo_state_describe("run", &run, sizeof run,
                       NEO_FIELDS(run_state, seconds, score, level, gems, health, enemies, ranks));
    hud_track();
    level_up_track();
    neo_world_create("title", title_build, NULL);
    neo_world_create("field", field_build, NULL);
    neo_world_create("pause", pause_build, NULL);
    neo_world_create("level up", level_up_build, NULL);
    neo_world_create("game over", game_over_build, NULL);
    flow_show_title();
}

/* Here and not in the field, which does not update while it is paused. */
static void update(float dt, void *user) {
    if (controls_wants_pause())
        flow_toggle_pause();
}

neo_game_desc swarm_desc(void) {
    return (neo_game_desc){
        .title = "Swarm",
        .width = SCREEN_WIDTH,
        .height = SCREEN_HEIGHT,
        .window_width = 2 * SCREEN_WIDTH,
        .window_height = 2 * SCREEN_HEIGHT,
        .scale_mode = NEO_SCALE_INTEGER,
        .pixel_art = true,
        .interpolate = true,
        .clear_color = COLOR_INK,
        .on_load = load,
        .on_update = update,
    };
}
