/* The pause menu. */
#include "flow.h"
#include "menu.h"
#include "screens.h"
#include "theme.h"

static void go_back(neo_ui menu, void *user) { flow_resume(); }

/* By way of the game over screen, so that the score still counts. */
static void give_up(void) {
    flow_resume();
    flow_interrupt("game over");
}

void pause_build(neo_world world, void *user) {
    static menu_item items[] = {{"Resume", flow_resume}, {"Give up", give_up}, {0}};
    neo_ui menu = menu_open(world, "Paused", COLOR_CREAM);
    menu_add_items(menu, items);
    neo_ui_set_on_back(menu, go_back, NULL);
}
