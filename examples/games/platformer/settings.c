#include "settings.h"

#include <neo/audio.h>
#include <neo/data.h>
#include <neo/neo.h>

bool settings_shake;

static float saved_volume(neo_save save, const char *key, double fallback) {
    return neo_clamp((float)neo_save_float(save, key, fallback), 0, 1);
}

void settings_apply(void) {
    neo_save save = neo_save_open("foxtrot", "settings");
    neo_audio_set_volume(NEO_AUDIO_MUSIC, saved_volume(save, "music", 0.7));
    neo_audio_set_volume(NEO_AUDIO_EFFECTS, saved_volume(save, "effects", 0.8));
    neo_state_track(&settings_shake, sizeof settings_shake);
    settings_shake = neo_save_bool(save, "shake", true);
    if (neo_save_bool(save, "fullscreen", false))
        neo_window_set_mode(NEO_WINDOW_BORDERLESS);
}

void settings_store(void) {
    neo_save save = neo_save_open("foxtrot", "settings");
    neo_save_set_float(save, "music", (double)neo_audio_volume(NEO_AUDIO_MUSIC));
    neo_save_set_float(save, "effects", (double)neo_audio_volume(NEO_AUDIO_EFFECTS));
    neo_save_set_bool(save, "shake", settings_shake);
    neo_save_set_bool(save, "fullscreen", neo_window_current_mode() != NEO_WINDOW_WINDOWED);
    neo_save_write(save);
}
