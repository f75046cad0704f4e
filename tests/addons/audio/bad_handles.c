/* The part of test_bad_handles for neo::audio. */
#include "../../game/bad_handles.h"

#include "wav.h"

static void make(handles *all, const char *name) {
    char path[64];
    (void)snprintf(path, sizeof path, "%s.wav", name);
    all->music = steady_music(path, 0, 100);
    all->sound = neo_sound_load(path);
    all->voice = neo_sound_play(all->sound, 1, &(neo_sound_desc){.loop = true});
}

static void destroy(handles all) {
    neo_sound_destroy(all.sound);
    neo_music_destroy(all.music);
}

static void try_all(void) {
    VOID(neo_sound_destroy, bad.sound);
    SILENT(neo_sound_is_loaded, bad.sound);
    ZERO(neo_sound_duration, bad.sound);
    ZEROED(neo_voice, neo_sound_play, bad.sound, 1, NULL);
    SILENT(neo_voice_is_playing, bad.voice);
    SILENT_VOID(neo_voice_stop, bad.voice, 0);
    SILENT_VOID(neo_voice_set_volume, bad.voice, 0, 0);
    SILENT_VOID(neo_voice_set_pan, bad.voice, 1);
    SILENT_VOID(neo_voice_set_pitch, bad.voice, 2);
    SILENT_VOID(neo_voice_set_paused, bad.voice, true);
    ZEROED(neo_voice, neo_sound_play_at, bad.sound, 1, neo_v2(0, 0), NULL);
    ZEROED(neo_voice, neo_sound_play_from, bad.sound, 1, good.object, NULL);
    ZEROED(neo_voice, neo_sound_play_from, good.sound, 1, bad.object, NULL);
    SILENT_VOID(neo_voice_set_position, bad.voice, neo_v2(0, 0));
    SILENT_VOID(neo_voice_seek, bad.voice, 0);
    SILENT(neo_voice_time, bad.voice);
    SILENT(neo_voice_heard_time, bad.voice);
    UNLESS_NULL(VOID(neo_audio_set_listener, bad.object));
    ZERO(neo_music_duration, bad.music);
    ZEROED(neo_voice, neo_music_play_layer, bad.music, 1, NULL);
    VOID(neo_music_destroy, bad.music);
    SILENT(neo_music_is_loaded, bad.music);
    ZERO(neo_music_play, bad.music, NULL);
}

static bool is_intact(handles all) {
    return neo_sound_is_loaded(all.sound) && neo_voice_is_playing(all.voice) && neo_music_is_loaded(all.music);
}

const add_on_trial audio_trial = {"add-on neo::audio", make, destroy, try_all, is_intact};
