/* The bar above the field. Its world runs on while the level's is paused, so it also minds the pause button. */
#include "controls.h"
#include "flow.h"
#include "label.h"
#include "layouts.h"
#include "progress.h"
#include "scenery.h"
#include "screens.h"
#include "theme.h"

enum { BAR_MIDDLE = BAR_HEIGHT / 2, HEART_SPACING = 10 };

typedef struct {
    neo_component base;
    /* Pointers to components are safe to keep here, since all of these last as long as the world. */
    neo_text *score, *level;
    neo_sprite *hearts[MAX_LIVES];
} hud;

static void show_progress(neo_component *self) {
    hud *bar = (hud *)self;
    neo_text_setf(bar->score, "%06d", progress.score);
    neo_text_setf(bar->level, "%d/%d  %s", progress.level + 1, LEVEL_COUNT, layouts[progress.level].name);
    for (int i = 0; i < MAX_LIVES; i++)
        bar->hearts[i]->base.enabled = i < progress.lives;
}

/* Late, so that it shows what this tick's collisions scored. */
static void late_update(neo_component *self, float dt) { show_progress(self); }

static void update(neo_component *self, float dt) {
    if (neo_action_is_pressed(play_controls, "pause"))
        flow_toggle_pause();
}
NEO_DEFINE(hud, .on_update = update, .on_late_update = late_update);

static neo_sprite *add_heart(neo_world world, int index) {
    neo_vec2 position = {(float)(FIELD_RIGHT - 4 - index * HEART_SPACING), BAR_MIDDLE + 0.5f};
    neo_sprite *heart = scenery_add(world, "heart.png", position, DEPTH_PANEL);
    neo_object_set_screen_space(heart->base.object, true);
    return heart;
}

void hud_build(neo_world world, void *user) {
    scenery_add_panel(world, neo_rect_make(0, 0, SCREEN_WIDTH, BAR_HEIGHT), COLOR_INK);
    hud *bar = NEO_ADD(neo_object_create(world, "hud", neo_v2(0, 0)), hud);
    bar->score = label_add(world, "", (label_desc){"score", {FIELD_LEFT, BAR_MIDDLE}, COLOR_GOLD, 1});
    bar->score->anchor.x = 0;
    bar->level = label_add(world, "", (label_desc){"level", {CENTER_X, BAR_MIDDLE}, COLOR_MIST, 1});
    for (int i = 0; i < MAX_LIVES; i++)
        bar->hearts[i] = add_heart(world, i);
    show_progress(&bar->base);
    controls_add_on_screen(world);
}
