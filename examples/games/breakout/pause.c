/* The pause screen, which lies over the paused level. */
#include "flow.h"
#include "label.h"
#include "menu.h"
#include "scenery.h"
#include "screens.h"
#include "theme.h"

void pause_build(neo_world world, void *user) {
    static menu_item items[] = {
        {"RESUME", flow_toggle_pause}, {"START OVER", flow_start_game}, {"TITLE SCREEN", flow_show_title}, {0}};
    neo_rect below_bar = neo_rect_make(0, BAR_HEIGHT, SCREEN_WIDTH, SCREEN_HEIGHT - BAR_HEIGHT);
    scenery_add_panel(world, below_bar, neo_color_fade(COLOR_INK, 0.75f));
    label_add(world, "PAUSED", (label_desc){"heading", {CENTER_X, 90}, COLOR_CREAM, 3});
    menu_add(world, items);
}
