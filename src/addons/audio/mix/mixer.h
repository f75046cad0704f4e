/* The mixer, which sums the channels into their groups, and those into the master, in floats. It takes no lock,
 * allocates nothing and reads no file, so nothing can block the audio thread.
 *
 * The game's thread tells it what to play in a score: a whole description of the mix, and not a queue of changes, which
 * could overflow. Scores are triple buffered, so each thread always has one of its own, and the mixer gets the latest.
 */
#ifndef NEO_AUDIO_MIX_MIXER_H
#define NEO_AUDIO_MIX_MIXER_H

#include "addons/audio/mix/channel.h"
#include "addons/audio/mix/effects.h"

/* How a group is to sound now. */
typedef struct neo__group_cue {
    uint8_t parent; /* which comes before it */
    neo__glide volume, ducking, low_pass, high_pass;
    neo_echo_desc echo_desc;
    neo_reverb_desc reverb_desc;
    neo__echo *echo; /* these two are NULL until they are first needed */
    neo__reverb *reverb;
} neo__group_cue;

typedef struct neo__score {
    NEO__ARRAY(NEO__ASSET, neo__cue) cues;
    int group_count;
    neo__group_cue groups[NEO_AUDIO_MAX_GROUPS];
} neo__score;

typedef struct neo__mixer neo__mixer;

/* ---- The game's thread ---- */

/* NULL without memory. */
neo__mixer *neo__mixer_create(int rate);
/* The audio thread must have stopped. NULL is ignored. */
void neo__mixer_destroy(neo__mixer *mixer);
/* Makes room for so many cues in the draft, and returns it. What is in it is stale. NULL without memory. */
neo__score *neo__mixer_draft(neo__mixer *mixer, uint32_t cues);
/* Hands the draft over. */
void neo__mixer_publish(neo__mixer *mixer);
/* Returns the kernel for a step, which lasts as long as the mixer. NULL without memory. */
const neo__kernel *neo__mixer_kernel(neo__mixer *mixer, double step);

/* ---- The audio thread ---- */

/* Writes the next frames. */
void neo__mixer_fill(neo__mixer *mixer, float (*out)[2], int frames);
/* Tells the game's thread how far each channel has got, after a buffer. */
void neo__mixer_report(neo__mixer *mixer);

#endif
