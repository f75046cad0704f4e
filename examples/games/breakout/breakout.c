#include "breakout.h"

#include "controls.h"
#include "menu.h"
#include "progress.h"
#include "screens.h"
#include "theme.h"

static void load(void *user) {
    controls_create();
    menu_set_theme();
    progress = (game_progress){0};
    neo_state_describe("progress", &progress, sizeof progress,
                       NEO_FIELDS(game_progress, level, score, lives, best_score));
    neo_world_create("level", level_build, NULL);
    neo_world_create("hud", hud_build, NULL);
    neo_world_create("pause", pause_build, NULL);
    neo_world_create("results", results_build, NULL);
    neo_world_load(neo_world_create("title", title_build, NULL));
}

neo_game_desc breakout_desc(void) {
    return (neo_game_desc){
        .title = "Breakout",
        .width = SCREEN_WIDTH,
        .height = SCREEN_HEIGHT,
        .window_width = 3 * SCREEN_WIDTH,
        .window_height = 3 * SCREEN_HEIGHT,
        .scale_mode = NEO_SCALE_INTEGER,
        .pixel_art = true,
        .interpolate = true,
        .clear_color = COLOR_INK,
        .on_load = load,
    };
}
