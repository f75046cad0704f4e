#include "addons/audio/mix/output.h"

#include "platform/hints.h"
#include "platform/web/web.h"

#include <stdlib.h>

enum {
    USUAL_RATE = 44100,
    /* A browser fills each buffer on the game's own thread, so there one has to outlast a slow frame. */
    BUFFER_FRAMES = NEO__IS_WEB ? 2048 : 512,
    RETRY_MILLISECONDS = 1000,
    LONGEST_DRAIN = 150 /* milliseconds */
};

bool neo__output_has_thread(const neo__output *output) { return output->device && !NEO__IS_WEB; }

void neo__output_mix(neo__output *output, float (*out)[2], int frames) {
    if (!neo__output_has_thread(output))
        neo__streamer_pump(&output->streamer);
    neo__mixer_fill(output->mixer, out, frames);
}

/* The audio thread. */
static void SDLCALL fill_buffer(void *user, Uint8 *buffer, int bytes) {
    neo__output *output = user;
    int16_t *out = (int16_t *)(void *)buffer;
    for (int left = bytes / 4; left > 0; left -= NEO__OUTPUT_PART) {
        float part[NEO__OUTPUT_PART][2];
        int count = SDL_min(left, NEO__OUTPUT_PART);
        neo__output_mix(output, part, count);
        for (int i = 0; i < 2 * count; i++) {
            int32_t rounded = (int32_t)(part[i / 2][i % 2] * 32768 + 32768.5f) - 32768;
            *out++ = (int16_t)SDL_min(rounded, INT16_MAX);
        }
    }
    neo__mixer_report(output->mixer);
    SDL_AtomicAdd(&output->buffers, 1);
}

bool neo__output_open_memory(neo__output *output, int rate) {
    output->rate = rate;
    output->mixer = neo__mixer_create(rate);
    return output->mixer != NULL;
}

/* The device may have its own rate and buffer size, so that SDL does not resample the mix again. It is left paused. */
static bool open_device(neo__output *output) {
    SDL_AudioSpec got;
    SDL_AudioSpec wanted = {.freq = USUAL_RATE,
                            .format = AUDIO_S16SYS,
                            .channels = 2,
                            .samples = BUFFER_FRAMES,
                            .callback = fill_buffer,
                            .userdata = output};
    output->next_try = SDL_GetTicks64() + RETRY_MILLISECONDS;
    output->device =
        SDL_OpenAudioDevice(NULL, 0, &wanted, &got, SDL_AUDIO_ALLOW_FREQUENCY_CHANGE | SDL_AUDIO_ALLOW_SAMPLES_CHANGE);
    if (output->device) {
        output->rate = got.freq;
        output->buffer_frames = got.samples;
    }
    return output->device != 0;
}

static bool start_mixing(neo__output *output) {
    if (neo__output_open_memory(output, output->rate))
        SDL_PauseAudioDevice(output->device, 0);
    else
        neo__output_close_device(output);
    return output->mixer != NULL;
}

static bool is_silent(const char *driver) {
    return driver && (SDL_strcasecmp(driver, "dummy") == 0 || SDL_strcasecmp(driver, "disk") == 0);
}

/* A hint in the game's code is meant for its players, so it never makes a headless run audible. Nor does a host that
 * had started SDL's audio already, and so keeps its driver. Whoever runs the game may name any in the environment. */
bool neo__output_start(const char *caller, neo__output *output) {
    const char *named = getenv(SDL_HINT_AUDIODRIVER);
    const char *hinted = neo__user_hint(SDL_HINT_AUDIODRIVER);
    bool may_be_heard = !neo__platform.headless || (named && named[0]);
    if (!may_be_heard && !is_silent(hinted))
        return true;
    output->has_subsystem =
        neo__start_subsystem(SDL_INIT_AUDIO, neo__platform.headless && !is_silent(hinted) ? named : hinted);
    if (output->has_subsystem && !may_be_heard && !is_silent(SDL_GetCurrentAudioDriver())) {
        neo__output_shutdown(output);
        return true;
    }
    if (NEO__IS_WEB && output->has_subsystem)
        neo__web_prepare_audio();
    if (!output->has_subsystem || !open_device(output)) {
        (void)neo__warn(caller, NEO_ERROR_PLATFORM, "there is no sound device, so the game is silent: %s",
                        SDL_GetError());
        return true;
    }
    if (start_mixing(output))
        return true;
    neo__output_shutdown(output);
    return neo__fail_memory(caller);
}

void neo__output_close_device(neo__output *output) {
    if (output->device)
        SDL_CloseAudioDevice(output->device);
    output->device = 0;
}

void neo__output_close(neo__output *output) {
    neo__output_close_device(output);
    neo__streamer_stop(&output->streamer);
    neo__mixer_destroy(output->mixer);
    output->mixer = NULL;
}

void neo__output_shutdown(neo__output *output) {
    neo__output_close(output);
    if (output->has_subsystem)
        SDL_QuitSubSystem(SDL_INIT_AUDIO);
    *output = (neo__output){0};
}

bool neo__output_is_lost(const neo__output *output) {
    return output->device && SDL_GetAudioDeviceStatus(output->device) == SDL_AUDIO_STOPPED;
}

void neo__output_seek_device(neo__output *output) {
    if (!output->has_subsystem || output->mixer || SDL_GetTicks64() < output->next_try)
        return;
    output->next_try = SDL_GetTicks64() + RETRY_MILLISECONDS;
    if (SDL_GetNumAudioDevices(0) != 0 && open_device(output))
        start_mixing(output);
}

bool neo__output_is_heard(const neo__output *output) {
    return output->mixer && !(NEO__IS_WEB && output->device && neo__web_is_audio_held());
}

/* One buffer is being played while the next is mixed, and the limiter keeps a block back. A browser knows the rest. */
double neo__output_delay(const neo__output *output) {
    double beyond = NEO__IS_WEB && output->device ? neo__web_audio_latency() : 0;
    return (output->device ? 2.0 * output->buffer_frames + NEO__MIX_BLOCK : NEO__MIX_BLOCK) / output->rate + beyond;
}

void neo__output_drain(neo__output *output) {
    uint32_t first = neo__atomic_get(&output->buffers);
    uint64_t give_up = SDL_GetTicks64() + LONGEST_DRAIN;
    while (neo__output_has_thread(output) && neo__atomic_get(&output->buffers) - first < 3 &&
           SDL_GetTicks64() < give_up)
        SDL_Delay(1);
}
