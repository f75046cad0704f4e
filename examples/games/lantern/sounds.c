#include "sounds.h"

#include <stdio.h>
#include <string.h>

static struct {
    neo_voice drums;
    bool is_fighting;
} score;

void sounds_register(void) {
    memset(&score, 0, sizeof score);
    neo_state_track(&score, sizeof score);
}

void sounds_play(const char *name, neo_object source) {
    char path[64];
    snprintf(path, sizeof path, "sounds/%s.ogg", name);
    neo_sound_desc desc = {.pitch_variation = 0.04f, .max_copies = 3};
    if (neo_object_is_null(source))
        neo_sound_play(neo_sound_load(path), 0.7f, &desc);
    else
        neo_sound_play_from(neo_sound_load(path), 0.7f, source, &desc);
}

neo_voice sounds_start_fire(neo_object source) {
    return neo_sound_play_from(neo_sound_load("sounds/fire.ogg"), 0.35f, source,
                               &(neo_sound_desc){.loop = true, .max_distance = 130, .pitch_variation = 0.15f});
}

void sounds_set_music(const char *name, bool is_fighting) {
    char path[64];
    snprintf(path, sizeof path, "music/%s.ogg", name);
    neo_music music = neo_music_load(path);
    if (!neo_music_equals(music, neo_music_current())) {
        bool is_outdoors = strcmp(name, "village") == 0;
        bool has_drums = !is_outdoors && strcmp(name, "boss") != 0;
        neo_music_play(music, &(neo_music_desc){.cross_fade = 1.5f});
        score.drums =
            has_drums ? neo_music_play_layer(neo_music_load("music/fight.ogg"), 0, NULL) : NEO_NULL(neo_voice);
        score.is_fighting = false;
        neo_audio_set_reverb(NEO_AUDIO_EFFECTS, is_outdoors ? NULL : &(neo_reverb_desc){.decay = 1.8f, .volume = 0.2f});
    }
    if (is_fighting != score.is_fighting)
        neo_voice_set_volume(score.drums, is_fighting ? 1.0f : 0.0f, is_fighting ? 0.4f : 2.0f);
    score.is_fighting = is_fighting;
}
