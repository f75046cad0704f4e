/* Where the mix goes: to a sound device, to memory, or nowhere. Only the first two have a mixer, so a headless game has
 * no thread, and spends nothing on sound. */
#ifndef NEO_AUDIO_MIX_OUTPUT_H
#define NEO_AUDIO_MIX_OUTPUT_H

#include "addons/audio/mix/mixer.h"

typedef struct neo__output {
    neo__mixer *mixer; /* NULL while the mix goes nowhere */
    neo__streamer streamer;
    int rate;
    uint32_t device;      /* SDL's id, or 0 */
    int buffer_frames;    /* of the device */
    SDL_atomic_t buffers; /* how many it has asked for */
    bool has_subsystem;   /* SDL's audio has been started, so a device may yet come */
    uint64_t next_try;    /* when to look for one again, by SDL_GetTicks64 */
} neo__output;

/* Opens the device that this game should have, if any. It warns if that cannot be done. False, after reporting it, only
 * without memory. */
bool neo__output_start(const char *caller, neo__output *output);
/* Gives an output that has no mixer one that mixes to memory. False without memory. */
bool neo__output_open_memory(neo__output *output, int rate);
/* Stops the audio thread, so that the channels and their sources can be freed. */
void neo__output_close_device(neo__output *output);
/* Frees the mixer. Every stream must have been destroyed. */
void neo__output_close(neo__output *output);
void neo__output_shutdown(neo__output *output);

/* Returns whether the device has gone, as headphones do when they are unplugged. */
bool neo__output_is_lost(const neo__output *output);
/* Now and then, tries to open a device for an output that should have one and has none. */
void neo__output_seek_device(neo__output *output);
/* Returns whether a mix would be heard: a browser holds it back until the player's first gesture. */
bool neo__output_is_heard(const neo__output *output);
/* Returns whether the mixer has a thread of its own. */
bool neo__output_has_thread(const neo__output *output);
/* Returns the seconds from the mixing of a buffer until its last frame is heard. */
double neo__output_delay(const neo__output *output);
/* Waits, briefly, until the device has had the latest score for long enough to have faded out. */
void neo__output_drain(neo__output *output);

/* Mixes at most NEO__OUTPUT_PART frames, and decodes for them first if no thread does. */
enum { NEO__OUTPUT_PART = NEO__MIX_BLOCK };
void neo__output_mix(neo__output *output, float (*out)[2], int frames);

#endif
