/* Mixing 64 looping voices for half a second, beside SDL2_mixer. That resamples a sound as it loads, where libneo does
 * so as it plays. It has no call to mix into memory, so its thread is let run for as many buffers, into the null
 * device. */
#include "bench.h"

#if defined(BENCH_HAS_SDL_MIXER) && defined(NEO_HAS_AUDIO)

#include <neo/audio.h>

#include <SDL.h>
#include <SDL_mixer.h>
#include <stdio.h>

#define TAU 6.283185307179586
enum { RATE = 44100, BUFFER = 512, BUFFERS = 43, FRAMES = BUFFER * BUFFERS, VOLUME = 2 };

typedef struct file_format {
    int rate, channels;
} file_format;

/* The files take turns at these. */
static const file_format plain[3] = {{44100, 2}, {44100, 2}, {44100, 2}};
static const file_format mixed[3] = {{44100, 2}, {48000, 2}, {22050, 1}};

static struct {
    int voices;
    Mix_Chunk **chunks;
    SDL_sem *go, *done;
    SDL_atomic_t is_racing;
    int buffers;
    int16_t peer[FRAMES][2];
    float neo[FRAMES][2];
} mix;

static int hertz_of(int voice) { return 200 + 50 * voice; }

static void write_tone(const char *path, file_format format, int hertz) {
    SDL_RWops *file = SDL_RWFromFile(path, "wb");
    bench_require(file, "%s", SDL_GetError());
    Uint32 frame_size = 2 * (Uint32)format.channels;
    Uint32 rate = (Uint32)format.rate;
    const Uint32 header[] = {SDL_FOURCC('R', 'I', 'F', 'F'),
                             36 + rate * frame_size,
                             SDL_FOURCC('W', 'A', 'V', 'E'),
                             SDL_FOURCC('f', 'm', 't', ' '),
                             16,
                             1 | (Uint32)format.channels << 16,
                             rate,
                             rate * frame_size,
                             frame_size | 16 << 16,
                             SDL_FOURCC('d', 'a', 't', 'a'),
                             rate * frame_size};
    for (size_t i = 0; i < SDL_arraysize(header); i++)
        SDL_WriteLE32(file, header[i]);
    for (int frame = 0; frame < format.rate; frame++)
        for (int side = 0; side < format.channels; side++)
            SDL_WriteLE16(file, (Uint16)(Sint16)(24000 * sin(TAU * hertz * frame / format.rate + hertz * hertz)));
    SDL_RWclose(file);
}

/* On SDL2_mixer's thread, after each buffer. */
static void SDLCALL take_buffer(void *user, Uint8 *samples, int size) {
    SDL_memcpy(mix.peer + (size_t)BUFFER * mix.buffers, samples, (size_t)size);
    mix.buffers = (mix.buffers + 1) % BUFFERS;
    if (mix.buffers == 0 && SDL_AtomicGet(&mix.is_racing)) {
        SDL_SemPost(mix.done);
        SDL_SemWait(mix.go);
    }
}

static void open_scene(int count, const void *scene) {
    bench_start_game((neo_game_desc){0});
    char *folder = SDL_GetBasePath();
    neo_audio_set_voice_count(count);
    SDL_setenv("SDL_AUDIODRIVER", "disk", 1);
    SDL_setenv("SDL_DISKAUDIOFILE", "/dev/null", 1);
    SDL_setenv("SDL_DISKAUDIODELAY", "0", 1);
    SDL_LogSetOutputFunction(NULL, NULL);
    bench_require(Mix_OpenAudioDevice(RATE, AUDIO_S16SYS, 2, BUFFER, NULL, 0) == 0, "%s", Mix_GetError());
    mix.voices = Mix_AllocateChannels(count);
    mix.chunks = bench_allocate(count, sizeof(Mix_Chunk *));
    for (int i = 0; i < count; i++) {
        char path[4096];
        (void)snprintf(path, sizeof path, "%svoice-%d.wav", folder, i);
        write_tone(path, ((const file_format *)scene)[i % 3], hertz_of(i));
        neo_sound_play(neo_sound_load(path), (float)VOLUME / MIX_MAX_VOLUME, &(neo_sound_desc){.loop = true});
        mix.chunks[i] = Mix_LoadWAV(path);
        remove(path);
    }
    for (int i = 0; i < count; i++) {
        Mix_Volume(i, VOLUME);
        bench_require(Mix_PlayChannel(i, mix.chunks[i], -1) == i, "%s", Mix_GetError());
    }
    SDL_free(folder);
    mix.go = SDL_CreateSemaphore(0);
    mix.done = SDL_CreateSemaphore(0);
    SDL_AtomicSet(&mix.is_racing, 1);
    Mix_SetPostMix(take_buffer, NULL);
    SDL_SemWait(mix.done);
}

static void mix_neo(void *user) {
    for (int done = 0; done < FRAMES; done += BUFFER)
        neo_audio_render(mix.neo[done], BUFFER, RATE);
}

static void mix_peer(void *user) {
    SDL_SemPost(mix.go);
    SDL_SemWait(mix.done);
}

/* The two did not start together, so each voice's level is compared, over a whole number of every tone's cycles. */
static void check(void) {
    enum { SPAN = RATE / 5 };
    mix_neo(NULL);
    mix_peer(NULL);
    for (int voice = 0; voice < mix.voices; voice++) {
        double sums[2][2] = {{0}};
        for (int i = FRAMES - SPAN; i < FRAMES; i++) {
            double angle = TAU * hertz_of(voice) * i / RATE;
            for (int side = 0; side < 2; side++) {
                double sample = side ? (double)mix.peer[i][1] : mix.neo[i][1] * 32768.0;
                sums[side][0] += sample * sin(angle) * 2 / SPAN;
                sums[side][1] += sample * cos(angle) * 2 / SPAN;
            }
        }
        double neo = hypot(sums[0][0], sums[0][1]);
        double peer = hypot(sums[1][0], sums[1][1]);
        bench_require(neo > 300 && fabs(neo - peer) < 0.03 * neo, "voice %d is at %g, and SDL2_mixer's at %g", voice,
                      neo, peer);
    }
}

static bench_times time_scene(void) {
    return bench_race((bench_side){.frame = mix_neo}, &(bench_side){.frame = mix_peer}, 1, 2);
}

static void close_scene(void) {
    SDL_AtomicSet(&mix.is_racing, 0);
    SDL_SemPost(mix.go);
    for (int i = 0; i < mix.voices; i++)
        Mix_FreeChunk(mix.chunks[i]);
    Mix_CloseAudio();
    SDL_DestroySemaphore(mix.go);
    SDL_DestroySemaphore(mix.done);
    free(mix.chunks);
}

const bench_family bench_voices = {.rows =
                                       (const bench_row[]){{"voices", 64, plain}, {"voices-resampled", 64, mixed}, {0}},
                                   .most_checked = 64,
                                   .open = open_scene,
                                   .check = check,
                                   .time = time_scene,
                                   .close = close_scene};

#else

const bench_family bench_voices = {.rows = (const bench_row[]){{.name = "voices"}, {.name = "voices-resampled"}, {0}},
                                   .missing = "SDL2_mixer, or neo::audio's packages"};

#endif
