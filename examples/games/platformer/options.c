/* The options, over the title or the pause screen. Each takes effect at once, and all are saved as it closes. */
#include "flow.h"
#include "menu.h"
#include "screens.h"
#include "settings.h"
#include "sounds.h"

static void set_music(neo_ui slider, void *user) { neo_audio_set_volume(NEO_AUDIO_MUSIC, neo_ui_value(slider)); }

static void set_effects(neo_ui slider, void *user) {
    neo_audio_set_volume(NEO_AUDIO_EFFECTS, neo_ui_value(slider));
    sounds_play(sounds.coin);
}

static void set_shake(neo_ui box, void *user) { settings_shake = neo_ui_is_checked(box); }

static void set_fullscreen(neo_ui box, void *user) {
    neo_window_set_mode(neo_ui_is_checked(box) ? NEO_WINDOW_BORDERLESS : NEO_WINDOW_WINDOWED);
}

static void add_volume(neo_ui menu, const char *caption, neo_audio_group group, neo_ui_callback *on_change) {
    neo_ui row = neo_ui_flex_add(menu, NEO_UI_ROW, 8);
    neo_ui_style_of(row)->align = NEO_UI_CENTER;
    neo_ui_style_of(neo_ui_label_add(row, caption))->width_mode = NEO_UI_FILL;
    neo_ui_slider_add(row,
                      &(neo_ui_slider_desc){.value = neo_audio_volume(group), .step = 0.1f, .on_change = on_change});
}

static void store(neo_world world, void *user) { settings_store(); }

void options_build(neo_world world, void *user) {
    static menu_item items[] = {{"Back", flow_close_options}, {0}};
    neo_world_set_on_unload(world, store); /* which also runs if the window is closed meanwhile */
    neo_ui menu = menu_add_dialog(world, "Options");
    add_volume(menu, "Music", NEO_AUDIO_MUSIC, set_music);
    add_volume(menu, "Effects", NEO_AUDIO_EFFECTS, set_effects);
    neo_ui_checkbox_add(menu, "Shake and rumble", settings_shake, set_shake, NULL);
    neo_ui_checkbox_add(menu, "Full screen", neo_window_current_mode() != NEO_WINDOW_WINDOWED, set_fullscreen, NULL);
    menu_add_items(menu, items);
    menu_set_back(menu, &items[0]);
}
