#include "addons/audio/audio_bus.h"

static void count_down(void) {
    neo__music_count_down();
    neo__voices_count_down();
}

static void shut_down(void) {
    neo__music_shutdown();
    neo__voices_shutdown();
    neo__sounds_shutdown();
    neo__mixer_shutdown();
}

const neo__bus neo__audio_bus = {.name = "audio", .shutdown = shut_down, .phases = {[NEO__PHASE_END] = count_down}};
