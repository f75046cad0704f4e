#include "options.h"

#include "controls.h"
#include "flow.h"
#include "hud.h"
#include "looks.h"
#include "menus.h"
#include "rewind.h"
#include "sounds.h"

#include <stdio.h>
#include <string.h>

typedef struct binding {
    const char *action, *caption;
    bool on_pad;
} binding;

/* The gamepad always walks by its stick and its d-pad. */
static binding bindings[] = {
    {"up", TRANSLATED("Up"), false},           {"down", TRANSLATED("Down"), false},
    {"left", TRANSLATED("Left"), false},       {"right", TRANSLATED("Right"), false},
    {"act", TRANSLATED("Swing, talk"), false}, {"act", NULL, true},
    {"drink", TRANSLATED("Drink"), false},     {"drink", NULL, true},
    {"rewind", TRANSLATED("Rewind"), false},   {"rewind", NULL, true},
    {"bag", TRANSLATED("Bag"), false},         {"bag", NULL, true},
};
enum { BINDINGS = sizeof bindings / sizeof *bindings };

/* The labels of the default buttons are translated too. They are listed here only for xgettext. */
const char *const options_button_labels[] = {TRANSLATED("Space"), TRANSLATED("South"), TRANSLATED("West"),
                                             TRANSLATED("East"), TRANSLATED("North")};

static bool is_spanish(void) { return strcmp(neo_language_code(), "es") == 0; }

static float saved_volume(neo_save save, const char *key, double fallback) {
    return neo_clamp((float)neo_save_float(save, key, fallback), 0, 1);
}

void options_apply(void) {
    neo_save save = neo_save_open("lantern", "options");
    neo_audio_set_volume(NEO_AUDIO_MUSIC, saved_volume(save, "music", 0.7));
    neo_audio_set_volume(NEO_AUDIO_EFFECTS, saved_volume(save, "effects", 0.8));
    looks_shake_is_on = neo_save_bool(save, "shake", true);
    if (neo_save_bool(save, "fullscreen", false))
        neo_window_set_mode(NEO_WINDOW_BORDERLESS);
    if (strcmp(neo_save_string(save, "language", "en"), "es") == 0)
        neo_language_load("es.po");
    if (neo_save_has(save, "bindings"))
        neo_input_map_from_text(controls, neo_save_string(save, "bindings", ""));
}

static void store(neo_world world, void *user) {
    char text[1024];
    neo_input_capture(NULL, NULL);
    neo_save save = neo_save_open("lantern", "options");
    neo_save_set_float(save, "music", (double)neo_audio_volume(NEO_AUDIO_MUSIC));
    neo_save_set_float(save, "effects", (double)neo_audio_volume(NEO_AUDIO_EFFECTS));
    neo_save_set_bool(save, "shake", looks_shake_is_on);
    neo_save_set_bool(save, "fullscreen", neo_window_current_mode() != NEO_WINDOW_WINDOWED);
    neo_save_set_string(save, "language", is_spanish() ? "es" : "en");
    if (neo_input_map_to_text(controls, text, sizeof text) < (int)sizeof text)
        neo_save_set_string(save, "bindings", text);
    neo_save_write(save);
}

static void close_options(neo_ui from, void *user) {
    hud_refresh_controls();
    rewind_forget(); /* or a rewind would take the options back too */
    flow_close(from, NULL);
}

/* ---- The first page ---- */

static void set_language(neo_ui dropdown, int choice, void *user) { neo_language_load(choice == 1 ? "es.po" : NULL); }

static void set_music(neo_ui slider, void *user) { neo_audio_set_volume(NEO_AUDIO_MUSIC, neo_ui_value(slider)); }

static void set_effects(neo_ui slider, void *user) {
    neo_audio_set_volume(NEO_AUDIO_EFFECTS, neo_ui_value(slider));
    sounds_play("heal", NEO_NULL(neo_object));
}

static void set_shake(neo_ui box, void *user) { looks_shake_is_on = neo_ui_is_checked(box); }

static void set_fullscreen(neo_ui box, void *user) {
    neo_window_set_mode(neo_ui_is_checked(box) ? NEO_WINDOW_BORDERLESS : NEO_WINDOW_WINDOWED);
}

static neo_ui add_row(neo_ui page, const char *caption) {
    neo_ui row = neo_ui_flex_add(page, NEO_UI_ROW, 3);
    neo_ui_style_of(row)->align = NEO_UI_CENTER;
    neo_ui_style_of(neo_ui_label_add(row, caption))->size.x = 80;
    return row;
}

static void add_general(neo_ui page) {
    static const char *const languages[] = {"English", "Español"};
    neo_ui_dropdown_add(add_row(page, neo_tr("Language")),
                        &(neo_ui_dropdown_desc){languages, 2, is_spanish(), .on_change = set_language});
    neo_ui_slider_add(
        add_row(page, neo_tr("Music")),
        &(neo_ui_slider_desc){.value = neo_audio_volume(NEO_AUDIO_MUSIC), .step = 0.1f, .on_change = set_music});
    neo_ui_slider_add(
        add_row(page, neo_tr("Effects")),
        &(neo_ui_slider_desc){.value = neo_audio_volume(NEO_AUDIO_EFFECTS), .step = 0.1f, .on_change = set_effects});
    neo_ui_checkbox_add(page, neo_tr("Shake and rumble"), looks_shake_is_on, set_shake, NULL);
    neo_ui_checkbox_add(page, neo_tr("Full screen"), neo_window_current_mode() != NEO_WINDOW_WINDOWED, set_fullscreen,
                        NULL);
}

/* ---- Rebinding ---- */

static void name_of(const binding *which, char name[32]) {
    snprintf(name, 32, "%s on %s", which->action, which->on_pad ? "pad" : "keys");
}

static void show_bindings(void) {
    for (int i = 0; i < BINDINGS; i++) {
        char name[32];
        name_of(&bindings[i], name);
        neo_ui_set_text(neo_ui_find(name),
                        neo_tr(neo_button_label(controls_button(bindings[i].action, bindings[i].on_pad))));
    }
}

/* The buttons that pause or walk a gamepad are kept, and so is a press on the other device: each of those cancels. */
static void capture(neo_button button, int player, void *user) {
    const binding *which = user;
    bool on_pad = neo_button_device(button) == NEO_DEVICE_PAD;
    bool is_kept = button == NEO_KEY_ESCAPE || button == NEO_PAD_START ||
                   (on_pad && (controls_is_bound("up", button) || controls_is_bound("down", button) ||
                               controls_is_bound("left", button) || controls_is_bound("right", button)));
    if (on_pad == which->on_pad && !is_kept && !neo_input_uses_touch())
        controls_rebind(which->action, button);
    show_bindings();
}

static void listen(neo_ui button, void *which) {
    neo_ui_set_text(button, neo_tr("Press one"));
    neo_input_capture(capture, which);
}

static void reset_bindings(neo_ui button, void *user) {
    controls_reset();
    show_bindings();
}

static void add_bindings(neo_ui page) {
    neo_ui list = neo_ui_scroll_add(page, 112);
    neo_ui_style_of(list)->gap = 2;
    neo_ui row = NEO_NULL(neo_ui);
    for (int i = 0; i < BINDINGS; i++) {
        char name[32];
        name_of(&bindings[i], name);
        row = bindings[i].caption ? add_row(list, neo_tr(bindings[i].caption)) : row;
        neo_ui button = neo_ui_button_add(row, "", listen, &bindings[i]);
        neo_ui_set_name(button, name);
        neo_ui_style_of(button)->size.x = 76;
    }
    menus_add_button(list, "Reset", reset_bindings);
    show_bindings();
}

void options_build(neo_world world, void *user) {
    neo_world_set_on_unload(world, store); /* which also runs if the window is closed meanwhile */
    neo_ui menu = menus_add_dialog(world, neo_tr("Options"), close_options);
    neo_ui tabs = neo_ui_tabs_add(menu, NULL, NULL);
    neo_ui_style_of(tabs)->size = neo_v2(256, 142);
    add_general(neo_ui_tab_add(tabs, neo_tr("Game")));
    add_bindings(neo_ui_tab_add(tabs, neo_tr("Controls")));
    menus_add_button(menu, "Back", close_options);
}
