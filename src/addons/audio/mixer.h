/* The mixer: the sound device, and all that the audio thread touches. SDL2_mixer streams the music into each buffer,
 * and a post-mix callback then scales that and adds the sounds. Sounds and fades are mixed here because SDL2_mixer has
 * no pitch, and its fades block. */
#ifndef NEO_AUDIO_MIXER_H
#define NEO_AUDIO_MIXER_H

#include "base/compiler.h"
#include "base/memory/memory.h"

#include <neo/audio.h>

enum { NEO__MIX_RATE = 44100, NEO__AUDIO_GROUPS = NEO_AUDIO_EFFECTS + 1 };

/* 16-bit PCM, mono or interleaved stereo. A frame is one sample of each channel. */
typedef struct neo__samples {
    int16_t *data;
    uint32_t frames;
    int channels, rate;
} neo__samples;

/* A linear ramp: a value that moves towards a target by the same step in each frame. */
typedef struct neo__ramp {
    double value, target, step;
} neo__ramp;

/* A mixer channel, which plays one sound at a time. */
typedef struct neo__channel {
    neo__samples samples; /* with no data while it is idle */
    double position;      /* in frames */
    float pitch;
    neo__ramp volume, pan;
    bool loops, is_paused;
    bool is_stopping; /* it goes idle when its volume reaches 0 */
} neo__channel;

typedef struct neo__mixer_state {
    /* These need the lock. */
    NEO__ARRAY(NEO__ASSET, neo__channel) channels;
    neo__ramp music_fade, groups[NEO__AUDIO_GROUPS];

    /* These do not change while the device is open. */
    struct SDL_mutex *mutex;
    bool is_muted;
} neo__mixer_state;

NEO__HIDDEN extern neo__mixer_state neo__mixer;

/* Opens the sound device, or else a silent one with a warning. False after reporting the failure. */
bool neo__mixer_open(const char *caller);
void neo__mixer_close(void);

/* Keeps the audio thread out of the mixer. Nothing may log or call SDL2_mixer until it is unlocked. */
void neo__mixer_lock(void);
void neo__mixer_unlock(void);

/* Ramps a group's volume to a new value. It takes the lock itself. */
void neo__mixer_set_group_volume(neo_audio_group group, float volume);

/* Starts a ramp to a target. Even 0 seconds takes a few milliseconds, which keeps a change from clicking. */
void neo__ramp_to(neo__ramp *ramp, float target, float seconds);
/* Returns a ramp that rests at a value. */
static inline neo__ramp neo__ramp_at(float value) { return (neo__ramp){(double)value, (double)value, 0}; }

#endif
