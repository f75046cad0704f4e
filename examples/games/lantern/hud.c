#include "hud.h"

#include "controls.h"
#include "items.h"
#include "looks.h"
#include "minimap.h"
#include "moth.h"
#include "quest.h"
#include "rewind.h"
#include "room.h"

#include <stdio.h>
#include <string.h>

static struct {
    neo_ui canvas, news, on_screen;
    float news_left;
} hud;

void hud_register(void) {
    memset(&hud, 0, sizeof hud);
    neo_state_track(&hud, sizeof hud);
}

static void draw_bar(neo_rect bar, float share, neo_color color) {
    neo_draw_rect(neo_rect_grow(bar, 1), COLOR_INK);
    neo_draw_rect(bar, COLOR_PLUM);
    bar.w *= share;
    neo_draw_rect(bar, color);
}

static void draw(neo_ui element, neo_rect bounds, void *user) {
    static const char *const hearts[] = {"life_none", "life_half", "life_full"};
    for (int i = 0; i < quest.most_health / 2 && i < 10; i++)
        looks_draw("items.aseprite", hearts[(int)neo_clamp((float)(quest.health - 2 * i), 0, 2)],
                   neo_v2(10 + 10 * (float)i, 10));
    neo_vec2 place = neo_v2(11, 24);
    for (int slot = FIRST_BAG_SLOT; slot < SLOTS; slot++) {
        if (quest.slots[slot] == POTION || quest.slots[slot] == KEY) {
            looks_draw("items.aseprite", items_describe(quest.slots[slot])->id, place);
            place.x += 13;
        }
    }
    if (quest.has_hourglass) {
        looks_draw("items.aseprite", "hourglass", neo_v2(72, 10));
        draw_bar(neo_rect_make(81, 8, 36, 3), rewind_sand(), COLOR_MINT);
    }
    if (moth_health() > 0) {
        neo_draw_text(neo_v2(SCREEN_WIDTH / 2.0f, SCREEN_HEIGHT - 11), COLOR_CREAM,
                      &(neo_draw_text_desc){neo_font_builtin(1), neo_v2(0.5f, 1), .outline_color = COLOR_INK},
                      neo_tr("The Gloam Moth"));
        draw_bar(neo_rect_make(SCREEN_WIDTH / 2.0f - 60, SCREEN_HEIGHT - 9, 120, 4), moth_health(), COLOR_ROSE);
    }
}

static void update(neo_ui element, float dt, void *user) {
    hud.news_left = neo_max(0, hud.news_left - dt);
    neo_ui_style_of(hud.news)->visible = hud.news_left > 0;
}

void hud_add(neo_world level) {
    hud.canvas = neo_ui_canvas_create(&(neo_ui_canvas_desc){.owner = level});
    neo_ui_custom_add(hud.canvas, &(neo_ui_custom_desc){.on_update = update, .on_draw = draw});
    minimap_add(hud.canvas);
    hud.news = neo_ui_label_add(hud.canvas, "");
    hud.news_left = 0;
    neo_ui_place(hud.news, neo_v2(0.5f, 1), neo_v2(0, -28));
    neo_ui_style *style = neo_ui_style_of(hud.news);
    style->markup = style->ignore_mouse = true;
    style->visible = false;
    style->background = neo_color_fade(COLOR_INK, 0.75f);
    style->padding = neo_insets_make(6, 2);
    hud.on_screen = controls_add_on_screen(hud.canvas);
}

void hud_refresh_controls(void) {
    if (!neo_ui_is_alive(hud.canvas))
        return;
    neo_ui_destroy(hud.on_screen);
    hud.on_screen = controls_add_on_screen(hud.canvas);
}

void hud_tell(const char *text) {
    neo_ui_set_text(hud.news, text);
    hud.news_left = 2.5f;
}

void hud_prompt(const char *text, const char *action) {
    char markup[256];
    snprintf(markup, sizeof markup, "%s %s", controls_prompt(action).markup, text);
    neo_ui_set_text(hud.news, markup);
    hud.news_left = 5;
}
