/* All that the audio thread touches. SDL2_mixer plays the music; then this scales that and adds the sounds. */
#ifndef NEO_AUDIO_MIXER_H
#define NEO_AUDIO_MIXER_H

#include "base/memory/memory.h"

#include <neo/audio.h>

enum { NEO__MIX_RATE = 44100 };

typedef struct neo__samples {
    int16_t *data;
    uint32_t frames;
    int channels, rate;
} neo__samples;

/* A value on its way to another, by the same step each frame. */
typedef struct neo__ramp {
    double value, target, step;
} neo__ramp;

typedef struct neo__channel {
    neo__samples samples; /* with no data while it is idle */
    double position;
    float pitch;
    neo__ramp volume, pan;
    bool loops, is_paused, is_stopping;
} neo__channel;

typedef struct neo__mixer_state {
    NEO__ARRAY(NEO__ASSET, neo__channel) channels;
    neo__ramp music_fade, groups[NEO_AUDIO_EFFECTS + 1];
} neo__mixer_state;

/* Only between these two calls. Nothing that logs or calls SDL2_mixer may come between them. */
extern neo__mixer_state neo__mixer;
void neo__mixer_lock(void);
void neo__mixer_unlock(void);

/* Even 0 seconds takes a few milliseconds, which is what keeps a change from clicking. */
void neo__ramp_to(neo__ramp *ramp, float target, float seconds);
static inline neo__ramp neo__ramp_at(float value) { return (neo__ramp){(double)value, (double)value, 0}; }

/* Opens the device if this game has not yet. Reports its own failure. */
bool neo__audio_start(const char *caller);
bool neo__require_between(const char *caller, const char *name, float value, float least, float most);
static inline bool neo__require_fade(const char *caller, float seconds) {
    return neo__require_between(caller, "the fade", seconds, 0, 1e6f);
}

#endif
