#include "addons/audio/mix/mixer.h"

enum { SCORE_INDEX = 3, IS_NEW = 4 };

typedef struct group {
    neo__stereo_block sum;
    neo__ramp volume, ducking;
    neo__filter low_pass, high_pass;
    bool has_sound; /* in this block so far */
    bool had_sound; /* in the last */
} group;

struct neo__mixer {
    int rate;
    neo__score scores[3];
    SDL_atomic_t waiting; /* the score that neither thread has, and whether it is newer than the mixer's */

    /* The game's thread's. */
    uint32_t draft;
    neo__kernel *kernels[NEO__KERNELS];

    /* The audio thread's. */
    uint32_t playing;
    group groups[NEO_AUDIO_MAX_GROUPS];
    neo__limiter limiter;
    neo__source_span span;
    float mixed[NEO__MIX_BLOCK][2];
    int unused; /* the last frames of `mixed`, which have not been given out */
};

neo__mixer *neo__mixer_create(int rate) {
    neo__mixer *mixer = neo__alloc_zeroed(NEO__ASSET, sizeof *mixer);
    if (mixer) {
        mixer->rate = rate;
        mixer->draft = 1;
        mixer->playing = 2;
    }
    return mixer;
}

void neo__mixer_destroy(neo__mixer *mixer) {
    for (size_t i = 0; mixer && i < NEO__COUNT_OF(mixer->scores); i++)
        NEO__ARRAY_FREE(mixer->scores[i].cues);
    for (int i = 0; mixer && i < NEO__KERNELS; i++)
        neo__free(mixer->kernels[i]);
    neo__free(mixer);
}

neo__score *neo__mixer_draft(neo__mixer *mixer, uint32_t cues) {
    neo__score *draft = &mixer->scores[mixer->draft];
    return NEO__RESERVE(draft->cues, cues) ? draft : NULL;
}

void neo__mixer_publish(neo__mixer *mixer) {
    mixer->draft = neo__atomic_put(&mixer->waiting, mixer->draft | IS_NEW) & SCORE_INDEX;
}

const neo__kernel *neo__mixer_kernel(neo__mixer *mixer, double step) {
    int index = neo__kernel_for(step);
    if (!mixer->kernels[index])
        mixer->kernels[index] = neo__kernel_create(index);
    return mixer->kernels[index];
}

/* ---- Mixing ---- */

static bool is_file_stream(const neo__cue *cue) { return cue->channel->stream && cue->channel->stream->decoder; }

/* If one piece of music runs dry they all wait, so that layers stay in step. */
static void mix_channels(neo__mixer *mixer, const neo__score *score) {
    const neo__cue *cues = score->cues.items;
    bool is_music_held = false;
    for (uint32_t i = 0; i < score->cues.count; i++)
        is_music_held |= neo__channel_claim(&cues[i]) && is_file_stream(&cues[i]) && neo__channel_is_starved(&cues[i]);
    for (uint32_t i = 0; i < score->cues.count; i++) {
        if (!neo__channel_claim(&cues[i]))
            continue;
        group *into = &mixer->groups[cues[i].group];
        bool is_held = is_file_stream(&cues[i]) ? is_music_held : neo__channel_is_starved(&cues[i]);
        into->has_sound |= neo__channel_mix(&cues[i], is_held, mixer->rate, &mixer->span, &into->sum);
    }
}

static void filter_group(group *self, neo__filter *filter, const neo__glide *glide, int rate) {
    neo__ramp_follow(&filter->octaves, glide, self->had_sound, rate);
    if (!neo__filter_is_on(filter))
        return;
    neo__filter_apply(filter, filter == &self->high_pass, rate, &self->sum);
    self->has_sound |= fabsf(self->sum.sides[0][0]) + fabsf(self->sum.sides[1][0]) > 1e-7f;
}

/* Puts a group through its effects and adds it to a sum. Returns whether it had any sound. In silence its settings
 * jump, or a game that mutes itself and then plays would let the first milliseconds through. */
static bool mix_group(group *self, const neo__group_cue *cue, int rate, neo__stereo_block *sum) {
    filter_group(self, &self->low_pass, &cue->low_pass, rate);
    filter_group(self, &self->high_pass, &cue->high_pass, rate);
    bool is_ringing = cue->echo && neo__echo_apply(cue->echo, &cue->echo_desc, &self->sum);
    is_ringing |= cue->reverb && neo__reverb_apply(cue->reverb, &cue->reverb_desc, &self->sum);
    neo__ramp_follow(&self->volume, &cue->volume, self->had_sound, rate);
    neo__ramp_follow(&self->ducking, &cue->ducking, self->had_sound, rate);
    float from = (float)self->volume.value * (float)self->ducking.value;
    float to = neo__ramp_advance(&self->volume) * neo__ramp_advance(&self->ducking);
    self->had_sound = self->has_sound || is_ringing;
    for (int side = 0; self->had_sound && side < 2; side++)
        neo__add_at_gain(sum->sides[side], self->sum.sides[side], from, to);
    self->sum = (neo__stereo_block){0};
    self->has_sound = false;
    return self->had_sound;
}

static void mix_block(neo__mixer *mixer) {
    if (neo__atomic_get(&mixer->waiting) & IS_NEW)
        mixer->playing = neo__atomic_put(&mixer->waiting, mixer->playing) & SCORE_INDEX;
    const neo__score *score = &mixer->scores[mixer->playing];
    mix_channels(mixer, score);
    for (int i = score->group_count - 1; i > NEO_AUDIO_MASTER; i--) {
        group *parent = &mixer->groups[score->groups[i].parent];
        parent->has_sound |= mix_group(&mixer->groups[i], &score->groups[i], mixer->rate, &parent->sum);
    }
    neo__stereo_block master = {0};
    mix_group(&mixer->groups[NEO_AUDIO_MASTER], &score->groups[NEO_AUDIO_MASTER], mixer->rate, &master);
    neo__limiter_apply(&mixer->limiter, &master, mixer->rate, mixer->mixed);
}

void neo__mixer_fill(neo__mixer *mixer, float (*out)[2], int frames) {
    for (int done = 0, part = 0; done < frames; done += part) {
        if (mixer->unused == 0) {
            mix_block(mixer);
            mixer->unused = NEO__MIX_BLOCK;
        }
        part = SDL_min(frames - done, mixer->unused);
        memcpy(out + done, mixer->mixed + NEO__MIX_BLOCK - mixer->unused, (size_t)part * sizeof *out);
        mixer->unused -= part;
    }
}

/* The time goes first, so a reader that comes between the two errs backwards, which it can ignore. */
void neo__mixer_report(neo__mixer *mixer) {
    const neo__score *score = &mixer->scores[mixer->playing];
    uint32_t now = SDL_GetTicks();
    for (uint32_t i = 0; i < score->cues.count; i++) {
        neo__channel *channel = score->cues.items[i].channel;
        if (!neo__channel_claim(&score->cues.items[i]))
            continue;
        neo__atomic_put(&channel->played_at, now);
        neo__atomic_put(&channel->played, (uint32_t)channel->frame);
    }
}
