#include "menu.h"

#include "theme.h"

enum { MENU_TOP = 116, MENU_PADDING = 4, BUTTON_WIDTH = 96, BUTTON_HEIGHT = 16, BUTTON_GAP = 4 };

void menu_set_theme(void) {
    neo_ui_theme theme = neo_ui_current_theme();
    theme.text = COLOR_CREAM;
    theme.panel = theme.border = COLOR_INK;
    theme.control = COLOR_SLATE;
    theme.hover = neo_color_lerp(COLOR_SLATE, COLOR_MIST, 0.25f);
    theme.pressed = COLOR_ROSE;
    theme.accent = COLOR_GOLD;
    neo_ui_set_theme(&theme);
}

static void choose(neo_ui button, void *item) { ((const menu_item *)item)->choose(); }

void menu_add(neo_world world, menu_item *items) {
    neo_ui menu = neo_ui_menu_add(neo_ui_canvas_create(&(neo_ui_canvas_desc){.owner = world}));
    neo_ui_place(menu, neo_v2(0.5f, 0), neo_v2(0, MENU_TOP));
    neo_ui_style_of(menu)->padding = neo_insets_make(MENU_PADDING, MENU_PADDING);
    neo_ui_style_of(menu)->gap = BUTTON_GAP;
    for (menu_item *item = items; item->caption; item++)
        neo_ui_style_of(neo_ui_button_add(menu, item->caption, choose, item))->size =
            neo_v2(BUTTON_WIDTH, BUTTON_HEIGHT);
}
