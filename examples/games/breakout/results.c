/* The last screen, for a game that was lost and for one that was won. */
#include "debris.h"
#include "flow.h"
#include "label.h"
#include "menu.h"
#include "progress.h"
#include "scenery.h"
#include "screens.h"
#include "theme.h"

static void set_off_firework(neo_timer timer, neo_object owner, void *user) {
    /* One statement each: C leaves the order of a call's arguments open, and compilers differ. */
    float x = neo_random_float(NULL, 20, SCREEN_WIDTH - 20);
    float y = neo_random_float(NULL, 20, 130);
    neo_color color = neo_color_from_hsv(neo_random_float(NULL, 0, NEO_TAU), 0.55f, 1);
    debris_burst(neo_object_world(owner), neo_v2(x, y), color, 40);
}

static void add_heading(neo_world world, const char *heading, neo_color color) {
    label_add(world, heading, (label_desc){"shadow", {CENTER_X, 51}, COLOR_INK, 3});
    label_add(world, heading, (label_desc){"heading", {CENTER_X, 48}, color, 3});
}

static void add_score(neo_world world) {
    neo_text *score = label_add(world, "", (label_desc){"score", {CENTER_X, 86}, COLOR_CREAM, 2});
    neo_text_setf(score, "%d points", progress.score);
    neo_text *best = label_add(world, "A new best!", (label_desc){"best", {CENTER_X, 106}, COLOR_GOLD, 1});
    if (progress.score <= progress.best_score)
        neo_text_setf(best, "Best score: %d", progress.best_score);
}

void results_build(neo_world world, void *user) {
    static menu_item items[] = {{"PLAY AGAIN", flow_start_game}, {"TITLE SCREEN", flow_show_title}, {0}};
    scenery_add_sky(world, progress.level);
    if (progress.lives > 0) {
        add_heading(world, "YOU WIN!", COLOR_GOLD);
        neo_timer_every(neo_object_create(world, "fireworks", neo_v2(0, 0)), 0.3, set_off_firework, NULL);
    } else {
        add_heading(world, "GAME OVER", COLOR_ROSE);
    }
    add_score(world);
    menu_add(world, items);
}
