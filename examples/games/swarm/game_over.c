/* The end of a run, where its score is saved. */
#include "best.h"
#include "flow.h"
#include "menu.h"
#include "run.h"
#include "screens.h"
#include "sounds.h"
#include "theme.h"

static void go_back(neo_ui menu, void *user) { flow_show_title(); }

void game_over_build(neo_world world, void *user) {
    static menu_item items[] = {{"Try again", flow_start_run}, {"Title screen", flow_show_title}, {0}};
    neo_ui menu = menu_open(world, "Lights out", COLOR_ROSE);
    neo_ui_set_textf(menu_add_text(menu, "", 1, COLOR_MIST), "You lasted %d:%02d and reached level %d",
                     (int)run.seconds / 60, (int)run.seconds % 60, run.level);
    neo_ui_set_textf(menu_add_text(menu, "", 2, COLOR_GOLD), "Score %d", run.score);
    if (best_submit(run.score))
        menu_add_text(menu, "A new best!", 1, COLOR_CYAN);
    else
        neo_ui_set_textf(menu_add_text(menu, "", 1, COLOR_MIST), "Best %d", best_score());
    menu_add_items(menu, items);
    neo_ui_set_on_back(menu, go_back, NULL);
    sounds_play(SOUND_OVER);
}
