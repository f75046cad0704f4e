#include "platformer.h"

#include "controls.h"
#include "flow.h"
#include "menu.h"
#include "prefabs.h"
#include "rewind.h"
#include "screens.h"
#include "settings.h"
#include "sounds.h"
#include "theme.h"

/* An object of one of these classes, in any map, is handed to its function. */
static void set_prefabs(void) {
    neo_map_set_prefab("hero", hero_make, NULL);
    neo_map_set_prefab("beetle", beetle_make, NULL);
    neo_map_set_prefab("bat", bat_make, NULL);
    neo_map_set_prefab("coin", coin_make, NULL);
    neo_map_set_prefab("checkpoint", checkpoint_make, NULL);
    neo_map_set_prefab("door", door_make, NULL);
    neo_map_set_prefab("spring", spring_make, NULL);
    neo_map_set_prefab("lift", lift_make, NULL);
    neo_map_set_prefab("wall", wall_make, NULL);
    neo_map_set_prefab("mascot", mascot_make, NULL);
}

static void load(void *user) {
    controls_create();
    settings_apply();
    sounds_load();
    menu_set_theme();
    set_prefabs();
    rewind_create();
    neo_world_create("title", title_build, NULL);
    neo_world_create("level", level_build, NULL);
    neo_world_create("pause", pause_build, NULL);
    neo_world_create("options", options_build, NULL);
    neo_world_create("ending", ending_build, NULL);
    flow_show_title();
}

neo_game_desc platformer_desc(void) {
    return (neo_game_desc){
        .title = "Foxtrot",
        .width = SCREEN_WIDTH,
        .height = SCREEN_HEIGHT,
        .window_width = 3 * SCREEN_WIDTH,
        .window_height = 3 * SCREEN_HEIGHT,
        .scale_mode = NEO_SCALE_INTEGER,
        .pixel_art = true,
        .interpolate = true,
        .clear_color = COLOR_INK,
        .on_load = load,
        .on_update = flow_update,
        .on_draw_ui = rewind_draw,
    };
}
