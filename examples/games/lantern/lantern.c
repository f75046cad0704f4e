#include "lantern.h"

#include "bag.h"
#include "controls.h"
#include "cutscenes.h"
#include "enemy.h"
#include "flow.h"
#include "hero.h"
#include "hud.h"
#include "looks.h"
#include "menus.h"
#include "moth.h"
#include "options.h"
#include "orb.h"
#include "props.h"
#include "puzzles.h"
#include "quest.h"
#include "rewind.h"
#include "room.h"
#include "sounds.h"
#include "talk.h"
#include "usable.h"

static void load(void *user) {
    /* Each of these describes its variables, registers what a save must name, and sets the prefabs of its entities. */
    quest_register();
    looks_register();
    sounds_register();
    flow_register();
    room_register();
    hero_register();
    enemy_register();
    orb_register();
    moth_register();
    props_register();
    puzzles_register();
    clockwork_register();
    usable_register();
    cutscenes_register();
    talk_register();
    hud_register();

    controls_create();
    options_apply();
    menus_set_theme();
    rewind_create();
    neo_world_create("level", flow_build_level, NULL);
    neo_world_create("pause", menus_build_pause, NULL);
    neo_world_create("options", options_build, NULL);
    neo_world_create("bag", bag_build, NULL);
    neo_world_create("ending", menus_build_ending, NULL);
    neo_world_load(neo_world_create("title", menus_build_title, NULL));
}

neo_game_desc lantern_desc(void) {
    return (neo_game_desc){
        .title = "Lantern",
        .width = SCREEN_WIDTH,
        .height = SCREEN_HEIGHT,
        .window_width = 3 * SCREEN_WIDTH,
        .window_height = 3 * SCREEN_HEIGHT,
        .scale_mode = NEO_SCALE_FIT,
        .pixel_art = true,
        .interpolate = true,
        .clear_color = COLOR_INK,
        .on_load = load,
        .on_update = flow_update,
        .on_draw_ui = rewind_draw,
    };
}
