/* The title screen, where real enemies press against the edge of the lantern's light. */
#include "best.h"
#include "cameras.h"
#include "controls.h"
#include "enemy.h"
#include "figure.h"
#include "flow.h"
#include "hero.h"
#include "menu.h"
#include "scenery.h"
#include "screens.h"
#include "theme.h"

enum { LIGHT_RADIUS = 165, ONLOOKERS = 500 };

static void add_backdrop(neo_world world) {
    scenery_add(world);
    neo_object witch = hero_create_figure(world);
    figure_add_footprint(witch, LIGHT_RADIUS, IS_HERO, IS_ENEMY);
    cameras_add_main(witch);
    for (int i = 0; i < ONLOOKERS; i++) {
        neo_vec2 way = neo_random_direction(NULL);
        neo_vec2 position = neo_vec2_scale(way, neo_random_float(NULL, LIGHT_RADIUS + 10, 400));
        enemy_create(witch, i % 25 ? (enemy_kind)(i % 3) : ENEMY_BRUTE, position, 1);
    }
}

static neo_ui centered(neo_ui element, float y) {
    neo_ui_place(element, neo_v2(0.5f, 0), neo_v2(0, y));
    return element;
}

static void explain(neo_ui hook, float dt, void *user) {
    if (neo_input_uses_touch())
        neo_ui_set_text(neo_ui_parent(hook), "Walk with the stick. The wand aims itself.");
    else
        neo_ui_set_textf(neo_ui_parent(hook), "Walk: WASD, arrows or stick\nPause: %s or %s",
                         controls_pause_label(NEO_DEVICE_KEYBOARD), controls_pause_label(NEO_DEVICE_PAD));
}

void title_build(neo_world world, void *user) {
    static menu_item items[] = {{"Play", flow_start_run}, {"Quit", neo_game_quit}, {0}};
    add_backdrop(world);
    neo_ui canvas = neo_ui_canvas_create(&(neo_ui_canvas_desc){.owner = world});
    centered(neo_ui_image_add(canvas, neo_texture_load("logo.png")), 72);
    centered(menu_add_text(canvas, "Keep the lantern lit", 1, COLOR_CREAM), 134);
    menu_add_items(centered(neo_ui_menu_add(canvas), 198), items);
    neo_ui_set_textf(centered(menu_add_text(canvas, "", 1, COLOR_GOLD), 262), "Best score %d", best_score());
    neo_ui help = centered(menu_add_text(canvas, "", 1, COLOR_MIST), 280);
    explain(neo_ui_custom_add(help, &(neo_ui_custom_desc){.on_update = explain}), 0, NULL);
}
