#include "flow.h"
#include "menu.h"
#include "progress.h"
#include "scenery.h"
#include "screens.h"

static void explain(neo_ui hook, float dt, void *user) {
    neo_ui_set_text(neo_ui_parent(hook), neo_input_uses_touch()
                                             ? "Push the stick up to go through a door"
                                             : "← → run   Space jump   ↑ door   R rewind   Esc pause");
}

void title_build(neo_world world, void *user) {
    static menu_item items[] = {{"Continue", flow_continue},
                                {"New game", flow_new_game},
                                {"Options", flow_open_options},
                                {"Quit", neo_game_quit},
                                {0}};
    scenery_build(world, neo_map_load("title.tmx"));
    neo_ui canvas = neo_ui_canvas_create(&(neo_ui_canvas_desc){.owner = world});
    neo_ui_place(neo_ui_image_add(canvas, neo_texture_load("logo.png")), neo_v2(0.5f, 0), neo_v2(0, 14));
    neo_ui menu = neo_ui_menu_add(canvas);
    neo_ui_style_of(menu)->position.y = 10;
    menu_add_items(menu, progress_can_continue() ? items : items + 1);
    neo_ui help = neo_ui_label_add(menu_add_plate(canvas, neo_v2(0.5f, 1), neo_v2(0, -4)), "");
    explain(neo_ui_custom_add(help, &(neo_ui_custom_desc){.on_update = explain}), 0, NULL);
}
