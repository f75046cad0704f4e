/* The part of test_out_of_memory for neo::audio. */
#include "../../game/every_allocation.h"

#include "wav.h"

void write_audio_files(void) { write_wav("tone.wav", RATE, 2000, 2000, 1000, 1000); }

void use_audio(void) {
    neo_sound_play(neo_sound_load("tone.wav"), 1, NULL);
    neo_audio_set_voice_count(40);
    neo_sound_play(steady_sound(0.5f, 100, 8000), 1, &(neo_sound_desc){.loop = true});
    neo_music_play(neo_music_load("tone.wav"), NULL);
    neo_music_play_layer(neo_music_load("tone.wav"), 1, NULL);
    neo_audio_set_echo(NEO_AUDIO_MUSIC, &(neo_echo_desc){0});
    neo_audio_set_reverb(NEO_AUDIO_MUSIC, &(neo_reverb_desc){0});
    float frames[256][2];
    neo_audio_render(frames[0], COUNT_OF(frames), 8000);
}
