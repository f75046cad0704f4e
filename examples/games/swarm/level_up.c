/* The choice of an upgrade. It has no way back, since there is nothing to lose by choosing. */
#include "flow.h"
#include "menu.h"
#include "run.h"
#include "screens.h"
#include "sounds.h"
#include "theme.h"
#include "wisp.h"

enum { ICON = 12, CARD_WIDTH = 108, CARD_HEIGHT = 124 };

static const upgrade_info *offers[UPGRADE_CHOICES];

static void choose(neo_ui card, void *offer) {
    upgrades_take((*(const upgrade_info **)offer)->id);
    wisps_top_up(neo_world_find_object(neo_world_find("field"), "hero"));
    sounds_play(SOUND_SELECT);
    flow_resume();
}

static void add_icon(neo_ui card, upgrade id) {
    neo_ui_style *icon = neo_ui_style_of(neo_ui_image_add(card, neo_texture_load("icons.png")));
    icon->source = neo_rect_make((float)id * ICON, 0, ICON, ICON);
    icon->size = neo_v2(3 * ICON, 3 * ICON);
    icon->ignore_mouse = true; /* so that a click on it reaches the card */
}

/* A button can hold other elements, like any panel. */
static void add_card(neo_ui row, const upgrade_info **offer) {
    const upgrade_info *info = *offer;
    neo_ui card = neo_ui_button_add(row, "", choose, offer);
    neo_ui_style *style = neo_ui_style_of(card);
    style->size = neo_v2(CARD_WIDTH, CARD_HEIGHT);
    style->direction = NEO_UI_COLUMN;
    style->align = NEO_UI_CENTER;
    style->padding = neo_insets_make(6, 10);
    style->gap = 4;
    add_icon(card, info->id);
    menu_add_text(card, info->name, 1, COLOR_GOLD);
    neo_ui_style *effect = neo_ui_style_of(menu_add_text(card, info->effect, 1, COLOR_CREAM));
    effect->wrap = true;
    effect->width_mode = effect->height_mode = NEO_UI_FILL;
    neo_ui_set_textf(menu_add_text(card, "", 1, COLOR_MIST), "Rank %d", run.ranks[info->id] + 1);
}

void level_up_track(void) { neo_state_track(offers, sizeof offers); }

void level_up_build(neo_world world, void *user) {
    neo_ui row = neo_ui_flex_add(menu_open(world, "Level up!", COLOR_CYAN), NEO_UI_ROW, 8);
    neo_ui_style_of(row)->justify = NEO_UI_CENTER;
    int count = upgrades_offer(offers);
    for (int i = 0; i < count; i++)
        add_card(row, &offers[i]);
    sounds_play(SOUND_LEVEL);
}
