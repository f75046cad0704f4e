#include "flow.h"
#include "menu.h"
#include "progress.h"
#include "scenery.h"
#include "screens.h"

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
    neo_ui_label_add(menu_add_plate(canvas, neo_v2(0.5f, 1), neo_v2(0, -4)),
                     "← → run   Space jump   ↑ door   Esc pause");
}
