#include "menu.h"

#include "theme.h"

enum { BUTTON_WIDTH = 88, BUTTON_HEIGHT = 15 };

void menu_set_theme(void) {
    neo_ui_theme theme = neo_ui_current_theme();
    theme.text = COLOR_CREAM;
    theme.panel = theme.border = COLOR_INK;
    theme.control = COLOR_PLUM;
    theme.hover = neo_color_lerp(COLOR_PLUM, COLOR_CREAM, 0.15f);
    theme.pressed = COLOR_FUR;
    theme.well = neo_color_lerp(COLOR_INK, COLOR_PLUM, 0.6f);
    theme.accent = COLOR_GOLD;
    neo_ui_set_theme(&theme);
}

neo_ui menu_add_dialog(neo_world world, const char *heading) {
    neo_ui canvas = neo_ui_canvas_create(&(neo_ui_canvas_desc){.owner = world});
    neo_ui_style_of(canvas)->background = neo_color_fade(COLOR_INK, 0.55f); /* which also keeps clicks from below */
    neo_ui menu = neo_ui_menu_add(canvas);
    neo_ui_style *label = neo_ui_style_of(neo_ui_label_add(menu, heading));
    label->font = neo_font_builtin(2);
    label->color = COLOR_GOLD;
    label->text_align = NEO_ALIGN_CENTER;
    return menu;
}

static void choose(neo_ui button, void *item) { ((const menu_item *)item)->choose(); }

void menu_add_items(neo_ui menu, menu_item *items) {
    neo_ui_style_of(menu)->gap = 3;
    neo_ui_style_of(menu)->padding = neo_insets_make(5, 5);
    for (menu_item *item = items; item->caption; item++)
        neo_ui_style_of(neo_ui_button_add(menu, item->caption, choose, item))->size =
            neo_v2(BUTTON_WIDTH, BUTTON_HEIGHT);
}

void menu_set_back(neo_ui menu, menu_item *item) { neo_ui_set_on_back(menu, choose, item); }

neo_ui menu_add_plate(neo_ui canvas, neo_vec2 anchor, neo_vec2 position) {
    neo_ui row = neo_ui_flex_add(canvas, NEO_UI_ROW, 3);
    neo_ui_place(row, anchor, position);
    neo_ui_style *style = neo_ui_style_of(row);
    style->background = neo_color_fade(COLOR_INK, 0.7f);
    style->padding = neo_insets_make(4, 1);
    style->align = NEO_UI_CENTER;
    return row;
}
