/* Asks before a new game takes the place of a saved one. */
#include "flow.h"
#include "menu.h"
#include "screens.h"

static void keep(void) { neo_world_unload(neo_world_find("restart")); }

void restart_build(neo_world world, void *user) {
    static menu_item items[] = {{"Keep it", keep}, {"Start over", flow_start_over}, {0}};
    neo_ui menu = menu_add_dialog(world, "New game?");
    neo_ui_style_of(menu)->position.y = 10; /* so that it covers the title's menu */
    neo_ui_label_add(menu, "Your saved game will be lost.");
    menu_add_items(menu, items);
    menu_set_back(menu, &items[0]);
}
