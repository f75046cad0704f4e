#include "flow.h"
#include "menu.h"
#include "progress.h"
#include "scenery.h"
#include "screens.h"

#include <string.h>

/* A map can be read without being built. */
static int coins_in(neo_map map) {
    int count = 0;
    for (int i = 0; neo_map_is_loaded(map) && i < neo_map_describe(map)->object_count; i++)
        count += strcmp(neo_map_object_at(map, i)->class_name, "coin") == 0;
    return count;
}

void ending_build(neo_world world, void *user) {
    static menu_item items[] = {{"Title screen", flow_show_title}, {0}};
    int total = 0;
    for (int level = 0; level < LEVEL_COUNT; level++)
        total += coins_in(progress_map_of(level));
    scenery_build(world, neo_map_load("ending.tmx"));
    neo_ui menu = menu_add_dialog(world, "Home at last!");
    neo_ui_style_of(neo_ui_parent(menu))->background = NEO_TRANSPARENT; /* the sunset is the reward */
    neo_ui_place(menu, neo_v2(0.5f, 0), neo_v2(0, 8));
    neo_ui score = neo_ui_label_add(menu, "");
    neo_ui_set_textf(score, "%d of %d coins", progress_coins(), total);
    neo_ui_style_of(score)->text_align = NEO_ALIGN_CENTER;
    menu_add_items(menu, items);
}
