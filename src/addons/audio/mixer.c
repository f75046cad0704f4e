/* The mixer: summing the channels on the audio thread, with linear resampling, and choosing and opening the device. */
#include "addons/audio/mixer.h"

#include "base/error.h"
#include "platform/hints.h"
#include "platform/sdl.h"
#include "platform/web/web.h"

#include <SDL_mixer.h>
#include <math.h>
#include <stdlib.h>
#include <string.h>

/* A browser fills each buffer on the game's own thread, so there one has to outlast a slow frame. */
enum { BUFFER_FRAMES = NEO__IS_WEB ? 2048 : 512, BLOCK_FRAMES = 256 };
#define SHORTEST_RAMP 0.004 /* seconds */

neo__mixer_state neo__mixer;

void neo__mixer_lock(void) { SDL_LockMutex(neo__mixer.mutex); }
void neo__mixer_unlock(void) { SDL_UnlockMutex(neo__mixer.mutex); }

void neo__ramp_to(neo__ramp *ramp, float target, float seconds) {
    ramp->target = (double)target;
    ramp->step = fabs(ramp->target - ramp->value) / (fmax((double)seconds, SHORTEST_RAMP) * NEO__MIX_RATE);
}

static float advance(neo__ramp *ramp) {
    double left = ramp->target - ramp->value;
    ramp->value = fabs(left) <= ramp->step ? ramp->target : ramp->value + copysign(ramp->step, left);
    return (float)ramp->value;
}

static void add_channel(neo__channel *channel, float (*sums)[2], int frames) {
    const neo__samples samples = channel->samples;
    double speed = (double)channel->pitch * samples.rate / NEO__MIX_RATE;
    for (int i = 0; i < frames && channel->samples.data; i++) {
        size_t frame = (size_t)channel->position;
        size_t next = frame + 1 < samples.frames ? frame + 1 : channel->loops ? 0 : frame;
        float fraction = (float)(channel->position - (double)frame);
        float volume = advance(&channel->volume);
        float pan = advance(&channel->pan);
        for (size_t side = 0; side < 2; side++) {
            const int16_t *track = samples.data + (samples.channels > 1 ? side : 0);
            float from = track[frame * (size_t)samples.channels];
            float to = track[next * (size_t)samples.channels];
            sums[i][side] += (from + (to - from) * fraction) * volume * fminf(side ? 1 + pan : 1 - pan, 1);
        }
        channel->position += speed;
        if (channel->loops && channel->position >= samples.frames)
            channel->position = fmod(channel->position, samples.frames);
        if (channel->position >= samples.frames || (channel->is_stopping && volume == 0))
            channel->samples.data = NULL;
    }
}

static void mix_block(int16_t *out, int frames, bool has_music) {
    float sums[BLOCK_FRAMES][2] = {{0}};
    for (uint32_t i = 0; i < neo__mixer.channels.count; i++)
        if (!neo__mixer.channels.items[i].is_paused)
            add_channel(&neo__mixer.channels.items[i], sums, frames);
    for (int i = 0; i < frames; i++) {
        float master = advance(&neo__mixer.groups[NEO_AUDIO_MASTER]);
        float music = advance(&neo__mixer.groups[NEO_AUDIO_MUSIC]) *
                      (has_music ? advance(&neo__mixer.music_fade) : (float)neo__mixer.music_fade.value);
        float effects = advance(&neo__mixer.groups[NEO_AUDIO_EFFECTS]);
        for (int side = 0; side < 2; side++, out++)
            *out = (int16_t)lrintf(
                fminf(fmaxf(((float)*out * music + sums[i][side] * effects) * master, INT16_MIN), INT16_MAX));
    }
}

/* The post-mix callback, on the audio thread. The buffer holds the music, in 16-bit stereo. */
static void SDLCALL mix(void *user, Uint8 *stream, int bytes) {
    (void)user;
    int frames = bytes / 4;
    /* A fade starts and pauses with its music. This thread holds SDL2_mixer's lock already. */
    bool has_music = Mix_PlayingMusic() && !Mix_PausedMusic();
    neo__mixer_lock();
    for (int done = 0; done < frames; done += BLOCK_FRAMES)
        mix_block((int16_t *)(void *)stream + 2 * (size_t)done,
                  frames - done < BLOCK_FRAMES ? frames - done : BLOCK_FRAMES, has_music);
    neo__mixer_unlock();
    if (neo__mixer.is_muted)
        memset(stream, 0, (size_t)bytes);
}

/* ---- The device ---- */

/* Opens the device on one of SDL's drivers. NULL leaves the choice to SDL. */
static bool open_driver(const char *driver) {
    if (!neo__start_subsystem(SDL_INIT_AUDIO, driver))
        return false;
    if (NEO__IS_WEB)
        neo__web_prepare_audio(NEO__MIX_RATE);
    /* No change of format is allowed, so that a sound is as long on every machine. */
    if (Mix_OpenAudioDevice(NEO__MIX_RATE, AUDIO_S16SYS, 2, BUFFER_FRAMES, NULL, 0) == 0)
        return true;
    SDL_QuitSubSystem(SDL_INIT_AUDIO);
    return false;
}

static bool is_silent(const char *driver) {
    return driver && (SDL_strcasecmp(driver, "dummy") == 0 || SDL_strcasecmp(driver, "disk") == 0);
}

/* Returns the driver that whoever runs the game has named in the environment, or NULL. */
static const char *environment_driver(void) {
    const char *driver = getenv(SDL_HINT_AUDIODRIVER);
    return driver && driver[0] ? driver : NULL;
}

/* Returns the driver to try first. A hint in the game's code is meant for its players, so it never makes a headless run
 * audible. On the web the dummy driver has no thread to run on, so a headless game opens the real one, muted. */
static const char *wanted_driver(void) {
    const char *hinted = neo__user_hint(SDL_HINT_AUDIODRIVER);
    if (NEO__IS_WEB || !neo__platform.headless || is_silent(hinted))
        return hinted;
    return environment_driver() ? environment_driver() : "dummy";
}

/* Opens the wanted driver, or else the dummy one. That decodes and plays like any other, which leaves nothing special
 * about having no device. */
static bool open_device(const char *caller) {
    if (open_driver(wanted_driver()))
        return true;
    char cause[256];
    SDL_strlcpy(cause, SDL_GetError(), sizeof cause);
    if (!open_driver("dummy"))
        return neo__fail(caller, NEO_ERROR_PLATFORM, "sound could not be started: %s", cause);
    neo__warn(caller, NEO_ERROR_PLATFORM, "there is no sound device, so the game is silent: %s", cause);
    return true;
}

bool neo__mixer_open(const char *caller) {
    SDL_mutex *mutex = SDL_CreateMutex();
    if (!(mutex || neo__fail_memory(caller)) || !open_device(caller)) {
        SDL_DestroyMutex(mutex);
        return false;
    }
    /* A host that had started SDL's audio already keeps its driver, which may be a real one. */
    bool is_muted = neo__platform.headless && !environment_driver() && !is_silent(SDL_GetCurrentAudioDriver());
    neo__mixer = (neo__mixer_state){
        .groups = {neo__ramp_at(1), neo__ramp_at(1), neo__ramp_at(1)}, .mutex = mutex, .is_muted = is_muted};
    Mix_SetPostMix(mix, NULL);
    return true;
}

void neo__mixer_close(void) {
    Mix_SetPostMix(NULL, NULL);
    Mix_CloseAudio();
    Mix_Quit();
    SDL_QuitSubSystem(SDL_INIT_AUDIO);
    SDL_DestroyMutex(neo__mixer.mutex);
    NEO__ARRAY_FREE(neo__mixer.channels);
}

static bool has_busy_channel(void) {
    for (uint32_t i = 0; i < neo__mixer.channels.count; i++)
        if (neo__mixer.channels.items[i].samples.data)
            return true;
    return false;
}

/* In silence the volume jumps, or a game that mutes itself and then plays would let the first milliseconds through. */
void neo__mixer_set_group_volume(neo_audio_group group, float volume) {
    bool has_music = Mix_PlayingMusic();
    neo__mixer_lock();
    if (!has_music && !has_busy_channel())
        neo__mixer.groups[group] = neo__ramp_at(volume);
    neo__ramp_to(&neo__mixer.groups[group], volume, 0);
    neo__mixer_unlock();
}
