/* A reverb: all-pass filters, which smear a sound into many echoes, and then a feedback delay network (FDN) of eight
 * lines mixed by a Hadamard matrix. Each line loses as much as makes the whole die away in the time that was asked for.
 */
#include "addons/audio/mix/effects.h"
#include "base/memory/memory.h"

enum { LINES = 8, DIFFUSERS = 3, DELAYS = LINES + 2 * DIFFUSERS };
#define CHANGE_SECONDS 0.05f
#define DIFFUSION 0.65f

/* In seconds: the network's lines, and then each side's diffusers. No two have a simple ratio, which would ring. */
static const float lengths[DELAYS] = {0.0313f, 0.0379f, 0.0431f, 0.0503f, 0.0577f, 0.0659f, 0.0739f,
                                      0.0839f, 0.0043f, 0.0079f, 0.0127f, 0.0047f, 0.0071f, 0.0139f};

typedef struct delay_line {
    float *samples;
    int length, next;
} delay_line;

struct neo__reverb {
    int rate;
    size_t size; /* of `samples`, in bytes */
    delay_line delays[DELAYS];
    float lows[LINES]; /* the states of the one-pole low-pass filters that damp the lines */
    neo__ramp input, volume, loss, damping;
    float samples[];
};

static int length_of(int index, int rate) { return (int)(lengths[index] * (float)rate) | 1; }

neo__reverb *neo__reverb_create(int rate) {
    size_t count = 0;
    for (int i = 0; i < DELAYS; i++)
        count += (size_t)length_of(i, rate);
    neo__reverb *reverb = neo__alloc(NEO__ASSET, sizeof *reverb + count * sizeof(float));
    if (!reverb)
        return NULL;
    *reverb = (neo__reverb){.rate = rate, .size = count * sizeof(float)};
    float *next = reverb->samples;
    for (int i = 0; i < DELAYS; i++) {
        reverb->delays[i] = (delay_line){next, length_of(i, rate), 0};
        next += length_of(i, rate);
    }
    return reverb;
}

static float oldest(const delay_line *line) { return line->samples[line->next]; }

static void push(delay_line *line, float sample) {
    line->samples[line->next] = sample + NEO__NOT_DENORMAL;
    line->next = line->next + 1 < line->length ? line->next + 1 : 0;
}

static float diffuse(delay_line *diffusers, float sample) {
    for (int i = 0; i < DIFFUSERS; i++) {
        float delayed = oldest(&diffusers[i]);
        float fed = sample + DIFFUSION * delayed;
        push(&diffusers[i], fed);
        sample = delayed - DIFFUSION * fed;
    }
    return sample;
}

/* The fast Walsh-Hadamard transform, which is √8 times too loud. */
static void hadamard(float *values) {
    for (int stride = 1; stride < LINES; stride *= 2) {
        for (int i = 0; i < LINES; i++) {
            if (i & stride)
                continue;
            float sum = values[i] + values[i + stride];
            values[i + stride] = values[i] - values[i + stride];
            values[i] = sum;
        }
    }
}

/* The loss is in decibels a second. */
static void follow(neo__reverb *reverb, const neo_reverb_desc *desc) {
    if (reverb->volume.value == 0) {
        memset(reverb->samples, 0, reverb->size);
        memset(reverb->lows, 0, sizeof reverb->lows);
        neo__ramp_jump(&reverb->input, 0);
        neo__ramp_jump(&reverb->volume, desc->volume);
        neo__ramp_jump(&reverb->loss, 60 / desc->decay);
        neo__ramp_jump(&reverb->damping, desc->damping);
    }
    neo__ramp_to(&reverb->input, 1, 0, reverb->rate);
    neo__ramp_to(&reverb->volume, desc->volume, CHANGE_SECONDS, reverb->rate);
    if (desc->volume == 0)
        return;
    neo__ramp_to(&reverb->loss, 60 / desc->decay, CHANGE_SECONDS, reverb->rate);
    neo__ramp_to(&reverb->damping, desc->damping, CHANGE_SECONDS, reverb->rate);
}

/* Returns the share that a line keeps on each pass. */
static float kept_by(int line, float loss) { return powf(10, -loss * lengths[line] / 20); }

/* Returns the gain with which a steady sound rings about as loud, whatever the decay. */
static float feed_for(float loss) { return sqrtf(1 - kept_by(LINES / 2, 2 * loss)) / 2; }

bool neo__reverb_apply(neo__reverb *reverb, const neo_reverb_desc *desc, neo__stereo_block *block) {
    if (desc->volume == 0 && reverb->volume.value == 0)
        return false;
    follow(reverb, desc);
    const neo__reverb before = *reverb;
    float input = neo__ramp_advance(&reverb->input);
    float volume = neo__ramp_advance(&reverb->volume);
    float loss = neo__ramp_advance(&reverb->loss);
    /* The lines are damped above 16 kHz at the least, and above 1 kHz at the most. */
    float pole = expf(-NEO_TAU * 16000 * exp2f(-4 * neo__ramp_advance(&reverb->damping)) / (float)reverb->rate);
    float kept[LINES][2];
    for (int line = 0; line < LINES; line++) {
        kept[line][0] = kept_by(line, (float)before.loss.value) / sqrtf(LINES);
        kept[line][1] = kept_by(line, loss) / sqrtf(LINES);
    }
    const float feeds[2] = {feed_for((float)before.loss.value) * (float)before.input.value, feed_for(loss) * input};
    for (int frame = 0; frame < NEO__MIX_BLOCK; frame++) {
        float fed[2];
        float values[LINES];
        for (int side = 0; side < 2; side++)
            fed[side] = diffuse(&reverb->delays[LINES + side * DIFFUSERS],
                                block->sides[side][frame] * neo__across_block(feeds[0], feeds[1], frame));
        float wet = neo__across_block((float)before.volume.value, volume, frame);
        for (int line = 0; line < LINES; line++) {
            float sample = oldest(&reverb->delays[line]);
            block->sides[line % 2][frame] += (line & 2 ? -wet : wet) * sample;
            reverb->lows[line] = neo_lerp(sample, reverb->lows[line], pole);
            values[line] = reverb->lows[line] * neo__across_block(kept[line][0], kept[line][1], frame);
        }
        hadamard(values);
        for (int line = 0; line < LINES; line++)
            push(&reverb->delays[line], values[line] + fed[line % 2]);
    }
    return true;
}
