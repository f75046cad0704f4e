#include "hud.h"

#include "controls.h"
#include "menu.h"
#include "progress.h"
#include "theme.h"

typedef struct {
    neo_component base;
    neo_ui count;
} hud;

static void refresh(neo_component *self, float dt) { neo_ui_set_textf(((hud *)self)->count, "%d", progress_coins()); }
NEO_DEFINE(hud, .on_late_update = refresh);

static neo_ui add_counter(neo_ui canvas) {
    neo_ui row = menu_add_plate(canvas, neo_v2(0, 0), neo_v2(4, 4));
    neo_sheet props = neo_sheet_load("props.json");
    neo_rect frame = neo_animation_frame(neo_sheet_animation(props, "coin"), 0).source;
    neo_ui_style_of(neo_ui_image_add(row, neo_sheet_texture(props)))->source = neo_rect_grow(frame, -10);
    return neo_ui_label_add(row, "");
}

/* A style's fields stay in place, so they can be tweened. The tweens die with the owner, as the canvas does. */
static void add_entrance(neo_ui canvas, neo_object owner, const char *title) {
    neo_ui banner = neo_ui_label_add(canvas, title);
    neo_ui_place(banner, neo_v2(0.5f, 0), neo_v2(0, 20));
    neo_ui_style_of(banner)->font = neo_font_builtin(2);
    neo_ui_style_of(banner)->outline_color = COLOR_INK;
    neo_tween_float(&neo_ui_style_of(banner)->position.y, -32,
                    &(neo_tween_desc){.delay = 1.4, .seconds = 0.4, .ease = NEO_EASE_BACK_IN, .owner = owner});

    neo_ui_style *curtain = neo_ui_style_of(neo_ui_panel_add(canvas));
    curtain->width_mode = curtain->height_mode = NEO_UI_FILL;
    curtain->background = COLOR_INK;
    neo_tween_color(&curtain->background, neo_color_fade(COLOR_INK, 0),
                    &(neo_tween_desc){.seconds = 0.4, .owner = owner});
}

void hud_add(neo_world world, const char *title) {
    neo_ui canvas = neo_ui_canvas_create(&(neo_ui_canvas_desc){.owner = world});
    neo_object object = neo_object_create(world, "hud", neo_v2(0, 0));
    NEO_ADD(object, hud, .count = add_counter(canvas));
    add_entrance(canvas, object, title);
    controls_add_on_screen(canvas);
}
