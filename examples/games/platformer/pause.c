/* The pause screen, which lies over the paused level. */
#include "flow.h"
#include "menu.h"
#include "screens.h"

void pause_build(neo_world world, void *user) {
    static menu_item items[] = {
        {"Resume", flow_toggle_pause}, {"Options", flow_open_options}, {"Title screen", flow_show_title}, {0}};
    neo_ui menu = menu_add_dialog(world, "Paused");
    menu_add_items(menu, items);
    menu_set_back(menu, &items[0]);
}
