/* The part of test_out_of_memory for neo::audio. */
#include "../../game/every_allocation.h"

#include "wav.h"

void write_audio_files(void) { write_wav("tone.wav", RATE, 2000, 2000, 1000, 1000); }

void use_audio(void) {
    neo_sound_play(neo_sound_load("tone.wav"), 1, NULL);
    neo_audio_set_voice_count(40);
    neo_sound_play(steady_sound(0.5f, 100, 8000), 1, &(neo_sound_desc){.loop = true});
    neo_music_play(neo_music_load("tone.wav"), NULL);
}
