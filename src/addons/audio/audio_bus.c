/* The audio bus, which starts at its first use and runs at the end of each tick, and the groups' volumes. */
#include "addons/audio/audio_bus.h"

#include <string.h>

neo__audio_state neo__audio = {.voices = NEO__TABLE(NEO__SIM, neo__voice, "voice"),
                               .volumes = {1, 1, 1},
                               .sounds = NEO__TABLE(NEO__ASSET, neo__sound, "sound"),
                               .music = NEO__TABLE(NEO__ASSET, neo__music, "music")};

static void tick(void) {
    neo__music_tick();
    neo__voices_tick();
}

static void validate(void) {
    neo__music_validate();
    neo__voices_validate();
}

static void shut_down(void) {
    neo__music_shutdown();
    neo__sounds_shutdown();
    neo__voices_shutdown();
    neo__mixer_close();
    for (int group = 0; group < NEO__AUDIO_GROUPS; group++)
        neo__audio.volumes[group] = 1;
    neo__audio.is_started = false;
}

static void blank(void) {
    const neo__audio_state initial = {.voices = NEO__TABLE(NEO__SIM, neo__voice, "voice"), .volumes = {1, 1, 1}};
    memcpy(&neo__audio, &initial, offsetof(neo__audio_state, sounds));
}

static void follow_restore(void) {
    if (neo__status.is_muted)
        return;
    for (int group = 0; group < NEO__AUDIO_GROUPS; group++)
        neo__mixer_set_group_volume((neo_audio_group)group, neo__audio.volumes[group]);
    neo__voices_follow();
    neo__music_follow();
}

static const neo__bus audio_bus = {.name = "audio",
                                   .state = &neo__audio,
                                   .sim_size = offsetof(neo__audio_state, sounds),
                                   .shutdown = shut_down,
                                   .blank = blank,
                                   .restored = follow_restore,
                                   .phases = {[NEO__PHASE_END] = tick},
                                   .validate = NEO__HAS_ASSERTIONS ? validate : NULL};

bool neo__audio_start(const char *caller) {
    if (!neo__require_game(caller) || !neo__require_not_logging(caller))
        return false;
    if (!neo__audio.is_started && neo__mixer_open(caller)) {
        neo__audio.is_started = true;
        neo__bus_join(NEO__BUS_AUDIO, &audio_bus);
    }
    return neo__audio.is_started;
}

bool neo__require_between(const char *caller, const char *name, float value, float least, float most) {
    return (value >= least && value <= most) ||
           neo__fail(caller, NEO_ERROR_ARGUMENT, "%s is %g; it must be from %g to %g", name, (double)value,
                     (double)least, (double)most);
}

static bool require_group(const char *caller, neo_audio_group group) {
    return (unsigned)group < NEO__AUDIO_GROUPS ||
           neo__fail(caller, NEO_ERROR_ARGUMENT, "%d is not a neo_audio_group", (int)group);
}

void neo_audio_set_volume(neo_audio_group group, float volume) {
    if (!neo__require_between(__func__, "the volume", volume, 0, 1) || !require_group(__func__, group) ||
        !neo__audio_start(__func__))
        return;
    neo__audio.volumes[group] = volume;
    if (!neo__status.is_muted)
        neo__mixer_set_group_volume(group, volume);
}

float neo_audio_volume(neo_audio_group group) {
    return require_group(__func__, group) && neo__require_game(__func__) ? neo__audio.volumes[group] : 0;
}
