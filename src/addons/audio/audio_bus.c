/* The audio bus, which starts at its first use and runs at the end of each tick. */
#include "addons/audio/audio_bus.h"

#include "addons/audio/playback.h"

neo__audio_state neo__audio = {.voices = NEO__TABLE(NEO__SIM, neo__voice, "voice"),
                               .sounds = NEO__TABLE(NEO__ASSET, neo__sound, "sound"),
                               .music = NEO__TABLE(NEO__ASSET, neo__music, "music")};

/* Playback looks before the voices count down, or it would miss a sound that is shorter than a tick. */
static void tick(void) {
    neo__voices_follow_objects();
    neo__playback_cue();
    neo__voices_tick();
    neo__music_tick();
    neo__groups_tick();
}

/* Sets the simulation state as a game starts with it, but for the table of voices. */
static void reset(void) {
    memset(&neo__audio.last_order, 0, offsetof(neo__audio_state, sounds) - offsetof(neo__audio_state, last_order));
    neo__audio.voice_count = NEO__DEFAULT_VOICES;
    neo__audio.random = neo_random_from_seed(0);
    neo__groups_reset();
}

static void blank(void) {
    neo__audio.voices = (neo__table)NEO__TABLE(NEO__SIM, neo__voice, "voice");
    reset();
}

static void shut_down(void) {
    neo__playback_shutdown();
    neo__music_shutdown();
    neo__sounds_shutdown();
    neo__table_clear(&neo__audio.voices);
    reset();
}

static const neo__bus audio_bus = {
    .name = "audio",
    .state = &neo__audio,
    .sim_size = offsetof(neo__audio_state, sounds),
    .shutdown = shut_down,
    .blank = blank,
    .restored = neo__playback_follow_restore,
    .phases = {[NEO__PHASE_END] = tick, [NEO__PHASE_BETWEEN_TICKS] = neo__playback_after_tick},
    .validate = NEO__HAS_ASSERTIONS ? neo__voices_validate : NULL};

bool neo__audio_start(const char *caller) {
    if (!neo__require_game(caller) || !neo__require_not_logging(caller))
        return false;
    if (!neo__audio.playback && neo__playback_start(caller)) {
        reset();
        neo__bus_join(NEO__BUS_AUDIO, &audio_bus);
    }
    return neo__audio.playback != NULL;
}

void neo__audio_changed(void) {
    if (!neo__in_callback())
        neo__playback_update();
}

bool neo__require_between(const char *caller, const char *name, double value, double least, double most) {
    return (value >= least && value <= most) ||
           neo__fail(caller, NEO_ERROR_ARGUMENT, "%s is %g; it must be from %g to %g", name, value, least, most);
}
