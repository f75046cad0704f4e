#include "hud.h"

#include "cameras.h"
#include "controls.h"
#include "menu.h"
#include "run.h"
#include "theme.h"

static struct { neo_ui gems, health, level, clock, score, enemies; } hud;

/* The UI updates even while the field is paused, so the last bite and a new level show behind their menus. */
static void refresh(neo_ui frame, float dt, void *user) {
    neo_ui_set_value(hud.gems, (float)run.gems / (float)run_gems_needed());
    neo_ui_set_value(hud.health, (float)run.health / (float)run_full_health());
    neo_ui_set_textf(hud.level, "Level %d", run.level);
    neo_ui_set_textf(hud.clock, "%d:%02d", (int)run.seconds / 60, (int)run.seconds % 60);
    neo_ui_set_textf(hud.score, "%d", run.score);
    neo_ui_set_textf(hud.enemies, "%d enemies", run.enemies);
}

static void draw_map_frame(neo_ui frame, neo_rect bounds, void *user) {
    neo_draw_rect_outline(neo_rect_grow(cameras_minimap_area(), 2), 2, COLOR_INK);
    neo_draw_rect_outline(neo_rect_grow(cameras_minimap_area(), 1), 1, COLOR_MIST);
}

/* `side` is 0 for the left of the screen, and 1 for the right. */
static neo_ui hang(neo_ui element, float side, float x, float y) {
    neo_ui_place(element, neo_v2(side, 0), neo_v2(x, y));
    return element;
}

static neo_ui add_bar(neo_ui canvas, neo_vec2 size, neo_color color) {
    neo_ui bar = neo_ui_progress_add(canvas, 0);
    neo_ui_style_of(bar)->size = size;
    neo_ui_style_of(bar)->color = color;
    return bar;
}

void hud_track(void) { neo_state_track(&hud, sizeof hud); }

void hud_add(neo_world field) {
    neo_ui canvas = neo_ui_canvas_create(&(neo_ui_canvas_desc){.owner = field});
    hud.gems = hang(add_bar(canvas, neo_v2(SCREEN_WIDTH - 12, 7), COLOR_CYAN), 0, 6, 5);
    hud.health = hang(add_bar(canvas, neo_v2(100, 9), COLOR_ROSE), 0, 20, 18);
    hang(neo_ui_image_add(canvas, neo_texture_load("heart.png")), 0, 6, 18);
    hud.level = hang(menu_add_text(canvas, "", 1, COLOR_CYAN), 0, 126, 16);
    hud.score = hang(menu_add_text(canvas, "", 2, COLOR_GOLD), 0, 8, 29);
    hud.clock = hang(menu_add_text(canvas, "", 2, COLOR_CREAM), 0.5f, 0, 14);
    hud.enemies = hang(menu_add_text(canvas, "", 1, COLOR_CREAM), 1, -8, neo_rect_max(cameras_minimap_area()).y + 3);
    neo_ui frame = neo_ui_custom_add(canvas, &(neo_ui_custom_desc){.on_update = refresh, .on_draw = draw_map_frame});
    refresh(frame, 0, NULL);
    controls_add_on_screen(canvas);
}
