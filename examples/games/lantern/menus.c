#include "menus.h"

#include "flow.h"
#include "hud.h"
#include "looks.h"
#include "quest.h"
#include "room.h"

void menus_set_theme(void) {
    neo_ui_theme theme = neo_ui_current_theme();
    theme.font = neo_font_builtin(1);
    theme.text = COLOR_CREAM;
    theme.panel = neo_rgb(28, 20, 48);
    theme.border = neo_rgb(112, 84, 136);
    theme.control = COLOR_PLUM;
    theme.hover = neo_color_lerp(COLOR_PLUM, COLOR_CREAM, 0.15f);
    theme.pressed = COLOR_ROSE;
    theme.well = COLOR_INK;
    theme.accent = COLOR_GOLD;
    neo_ui_set_theme(&theme);
    neo_markup_set_color("rose", COLOR_ROSE);
}

static neo_ui add_menu(neo_ui canvas) {
    neo_ui menu = neo_ui_menu_add(canvas);
    neo_ui_style *style = neo_ui_style_of(menu);
    style->gap = 3;
    style->padding = neo_insets_make(7, 6);
    style->content_size.x = 110;
    return menu;
}

neo_ui menus_add_dialog(neo_world world, const char *heading, neo_ui_callback *on_back) {
    neo_ui canvas = neo_ui_canvas_create(&(neo_ui_canvas_desc){.owner = world, .order = 2});
    neo_ui_style_of(canvas)->background = neo_color_fade(COLOR_INK, 0.55f); /* which also keeps clicks from below */
    neo_ui menu = add_menu(canvas);
    neo_ui_set_on_back(menu, on_back, NULL);
    neo_ui_style *label = neo_ui_style_of(neo_ui_label_add(menu, heading));
    label->color = COLOR_GOLD;
    label->text_align = NEO_ALIGN_CENTER;
    return menu;
}

neo_ui menus_add_button(neo_ui parent, const char *caption, neo_ui_callback *on_click) {
    neo_ui button = neo_ui_button_add(parent, neo_tr(caption), on_click, NULL);
    neo_ui_set_name(button, caption);
    return button;
}

static void open_options(neo_ui button, void *user) { flow_open("options"); }

/* ---- The title ---- */

void menus_build_title(neo_world world, void *user) {
    quest_restart();
    neo_camera *camera = room_build(world);
    camera->ambient = neo_rgb(72, 68, 124);
    neo_follow *follow = NEO_GET(camera->base.object, neo_follow);
    follow->target = neo_world_find_object(world, "Beacon");
    follow->offset = neo_v2(-92, 24);

    neo_ui canvas = neo_ui_canvas_create(&(neo_ui_canvas_desc){.owner = world});
    neo_ui_place(neo_ui_image_add(canvas, neo_sheet_texture(neo_sheet_load("title.aseprite"))), neo_v2(0, 0),
                 neo_v2(22, 52));
    neo_ui menu = add_menu(canvas);
    neo_ui_place(menu, neo_v2(0, 0), neo_v2(42, 104));
    bool is_damaged = false;
    if (flow_has_saved_game(&is_damaged))
        menus_add_button(menu, "Continue", flow_load_game);
    menus_add_button(menu, "New game", flow_new_game);
    menus_add_button(menu, "Options", open_options);
    if (is_damaged)
        neo_ui_style_of(neo_ui_label_add(menu, neo_tr("Your latest save is damaged.")))->color = COLOR_ROSE;
}

/* ---- The pause menu ---- */

static void save(neo_ui button, void *user) {
    hud_tell(flow_save_game() ? neo_tr("Saved.") : neo_tr("The game could not be saved."));
    flow_close(button, NULL);
}

static void answer_leaving(neo_ui modal, int choice, void *user) {
    if (choice == 0 && !flow_save_game()) {
        hud_tell(neo_tr("The game could not be saved."));
        flow_close(modal, NULL);
    } else if (choice == 0 || choice == 1) {
        flow_quit_to_title(modal, NULL);
    }
}

static void ask_to_leave(neo_ui button, void *user) {
    neo_ui_modal_add(button, &(neo_ui_modal_desc){neo_tr("Save before you go?"),
                                                  {neo_tr("Save"), neo_tr("Don't save"), neo_tr("Back")},
                                                  .on_choice = answer_leaving});
}

void menus_build_pause(neo_world world, void *user) {
    neo_ui menu = menus_add_dialog(world, neo_tr("Paused"), flow_close);
    menus_add_button(menu, "Resume", flow_close);
    menus_add_button(menu, "Save", save);
    neo_ui_style_of(menus_add_button(menu, "Load", flow_load_game))->enabled = flow_has_saved_game(NULL);
    menus_add_button(menu, "Options", open_options);
    menus_add_button(menu, "Quit to title", ask_to_leave);
}

/* ---- The ending ---- */

static neo_ui add_line(neo_ui menu) {
    neo_ui label = neo_ui_label_add(menu, "");
    neo_ui_style_of(label)->text_align = NEO_ALIGN_CENTER;
    return label;
}

void menus_build_ending(neo_world world, void *user) {
    neo_ui menu = menus_add_dialog(world, neo_tr("And morning found the valley."), flow_close);
    neo_ui_style_of(neo_ui_parent(menu))->background = neo_color_fade(COLOR_GOLD, 0.08f);
    neo_ui_place(menu, neo_v2(0.5f, 1), neo_v2(0, -6));
    int seconds = timeless.ticks_played / 60;
    int rewound = timeless.ticks_rewound / 30;
    neo_ui_set_textf(add_line(menu), neo_tr("The night took %d:%02d."), seconds / 60, seconds % 60);
    neo_ui_set_textf(add_line(menu),
                     neo_tr_plural(NULL, "You took back %d second of it.", "You took back %d seconds of it.", rewound),
                     rewound);
    neo_ui_set_text(add_line(menu), quest.cat == CAT_LOST ? neo_tr("Pip is still looking for Soot.")
                                                          : neo_tr("Soot slept through the dawn."));
    neo_ui row = neo_ui_flex_add(menu, NEO_UI_ROW, 4);
    neo_ui_style_of(menus_add_button(row, "Stay a while", flow_close))->width_mode = NEO_UI_FILL;
    neo_ui_style_of(menus_add_button(row, "The end", ask_to_leave))->width_mode = NEO_UI_FILL;
    neo_ui_style_of(row)->content_size.x = 200;
}
