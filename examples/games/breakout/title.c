/* The title screen. */
#include "flow.h"
#include "label.h"
#include "menu.h"
#include "progress.h"
#include "scenery.h"
#include "screens.h"
#include "theme.h"

typedef struct {
    neo_component base;
    float rest_y, age;
} bobber;

static void bob(neo_component *self, float dt) {
    bobber *bobbing = (bobber *)self;
    bobbing->age += dt;
    self->transform->position.y = bobbing->rest_y + 3 * neo_sin(2 * bobbing->age);
}
NEO_DEFINE(bobber, .on_update = bob);

typedef struct {
    neo_component base;
} help;

static void explain(neo_component *self, float dt) {
    neo_text_set(NEO_GET(self->object, neo_text), neo_input_uses_touch()
                                                      ? "Drag anywhere to move"
                                                      : "Move: ← →, mouse, stick   Pause: Esc, right click, Start");
}
NEO_DEFINE(help, .on_update = explain);

static void add_subtitle(neo_world world) {
    neo_text *subtitle = label_add(world, "Five walls between you and the morning",
                                   (label_desc){"subtitle", {CENTER_X, 100}, COLOR_CREAM, 1});
    if (progress_best_score() > 0)
        neo_text_setf(subtitle, "Best score: %d", progress_best_score());
}

void title_build(neo_world world, void *user) {
    static menu_item items[] = {{"PLAY", flow_start_game}, {"QUIT", neo_game_quit}, {0}};
    neo_vec2 logo_position = {CENTER_X, 60};
    scenery_add_sky(world, 0);
    neo_sprite *logo = scenery_add(world, "logo.png", logo_position, DEPTH_FRAME);
    NEO_ADD(logo->base.object, bobber, .rest_y = logo_position.y);
    add_subtitle(world);
    menu_add(world, items);
    NEO_ADD(label_add(world, "", (label_desc){"help", {CENTER_X, 232}, COLOR_MIST, 1})->base.object, help);
}
