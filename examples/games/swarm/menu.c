#include "menu.h"

#include "sounds.h"
#include "theme.h"

void menu_set_theme(void) {
    neo_ui_set_theme(&(neo_ui_theme){.font = neo_font_builtin(1),
                                     .text = COLOR_CREAM,
                                     .dim_text = COLOR_MIST,
                                     .panel = neo_color_from_hex(0x171433),
                                     .control = neo_color_from_hex(0x29244f),
                                     .hover = neo_color_from_hex(0x43397a),
                                     .pressed = neo_color_from_hex(0x201c40),
                                     .well = COLOR_INK,
                                     .border = neo_color_from_hex(0x555a82),
                                     .accent = COLOR_GOLD});
}

neo_ui menu_add_text(neo_ui parent, const char *text, int scale, neo_color color) {
    neo_ui label = neo_ui_label_add(parent, text);
    neo_ui_style *style = neo_ui_style_of(label);
    style->font = neo_font_builtin(scale);
    style->color = color;
    style->outline_color = COLOR_INK;
    style->text_align = NEO_ALIGN_CENTER;
    return label;
}

neo_ui menu_open(neo_world world, const char *heading, neo_color color) {
    neo_ui canvas = neo_ui_canvas_create(&(neo_ui_canvas_desc){.owner = world});
    neo_ui_style_of(canvas)->background = neo_color_fade(COLOR_INK, 0.55f);
    neo_ui menu = neo_ui_menu_add(canvas);
    neo_ui_style_of(menu)->padding = neo_insets_make(16, 12);
    neo_ui_style_of(menu)->gap = 5;
    menu_add_text(menu, heading, 3, color);
    return menu;
}

static void choose(neo_ui button, void *item) {
    sounds_play(SOUND_SELECT);
    ((const menu_item *)item)->choose();
}

void menu_add_items(neo_ui menu, menu_item *items) {
    for (; items->text; items++)
        neo_ui_style_of(neo_ui_button_add(menu, items->text, choose, items))->size = neo_v2(110, 20);
}
