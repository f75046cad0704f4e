#include "sounds.h"

#include <neo/audio.h>
#include <neo/neo.h>

static const struct {
    const char *file;
    float volume;
    float pitch_spread; /* keeps what is heard all the time from droning */
} kinds[SOUND_COUNT] = {
    {"shoot.wav", 0.2f, 0.08f}, {"hit.wav", 0.25f, 0.2f}, {"pop.wav", 0.3f, 0.25f},
    {"gem.wav", 0.3f, 0.06f},   {"heal.wav", 0.6f, 0},    {"hurt.wav", 0.8f, 0.1f},
    {"select.wav", 0.5f, 0},    {"level.wav", 0.7f, 0},   {"over.wav", 0.8f, 0},
};

static neo_voice voices[SOUND_COUNT];
/* A generator of its own, so that changing a sound does not change the game, and spoil its recordings. */
static neo_random pitches;

void sounds_start(void) {
    for (int i = 0; i < SOUND_COUNT; i++) {
        neo_sound_load(kinds[i].file);
        voices[i] = NEO_NULL(neo_voice);
    }
    pitches = neo_random_from_seed(1);
    neo_state_track(&pitches, sizeof pitches);
    neo_state_track(voices, sizeof voices);
    neo_audio_set_volume(NEO_AUDIO_MUSIC, 0.5f);
    neo_music_play(neo_music_load("music.wav"), &(neo_music_desc){.fade_in = 1});
}

/* One voice for each sound: fifty hits in a tick would otherwise be fifty times as loud. */
void sounds_play(sound which) {
    if (neo_voice_is_playing(voices[which]))
        return;
    neo_sound_desc desc = {.pitch = 1 + kinds[which].pitch_spread * neo_random_float(&pitches, -1, 1)};
    voices[which] = neo_sound_play(neo_sound_load(kinds[which].file), kinds[which].volume, &desc);
}
