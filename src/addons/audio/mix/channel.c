#include "addons/audio/mix/channel.h"

#include <neo/scalar.h>

enum { DONE, CUED, PLAYING, STATUS_BITS = 2 };

static uint32_t status_of(const neo__cue *cue, uint32_t stage) { return cue->serial << STATUS_BITS | stage; }

static bool change_status(const neo__cue *cue, uint32_t from, uint32_t to) {
    return SDL_AtomicCAS(&cue->channel->status, (int)status_of(cue, from), (int)status_of(cue, to));
}

/* The status is left out of the clearing, since the audio thread may be looking at it for an old cue. */
uint32_t neo__channel_cue(neo__channel *channel, neo__samples *samples, neo__stream *stream, int64_t start,
                          bool loops) {
    uint32_t serial = (neo__atomic_get(&channel->status) >> STATUS_BITS) + 1;
    memset(&channel->played, 0, sizeof *channel - offsetof(neo__channel, played));
    channel->samples = samples;
    channel->stream = stream;
    channel->start = start;
    channel->loops = loops;
    neo__atomic_put(&channel->status, serial << STATUS_BITS | CUED);
    return serial;
}

void neo__channel_cancel(const neo__cue *cue) { change_status(cue, CUED, DONE); }
bool neo__channel_is_done(const neo__cue *cue) {
    return neo__atomic_get(&cue->channel->status) == status_of(cue, DONE);
}

bool neo__channel_claim(const neo__cue *cue) {
    return neo__atomic_get(&cue->channel->status) == status_of(cue, PLAYING) || change_status(cue, CUED, PLAYING);
}

bool neo__channel_is_starved(const neo__cue *cue) {
    const neo__channel *channel = cue->channel;
    int64_t needed = (int64_t)(cue->step * NEO__BLOCKS_TO_FADE_OUT * NEO__MIX_BLOCK >> 32) + cue->kernel->taps;
    return channel->stream && !cue->is_cut &&
           !neo__stream_has(channel->stream, channel->frame + SDL_min(needed, channel->stream->capacity / 2));
}

static int64_t length_of(const neo__channel *channel) {
    if (channel->stream)
        return channel->stream->length;
    return channel->loops ? INT64_MAX : channel->samples->format.frames - channel->start;
}

/* Moves the ramps on by a block, and sets the gains that it ends with. */
static void advance_gains(neo__channel *channel, const neo__cue *cue, bool is_open, int rate) {
    neo__ramp_follow(&channel->volume, &cue->volume, channel->has_begun, rate);
    neo__ramp_follow(&channel->blend, &cue->blend, channel->has_begun, rate);
    neo__ramp_to(&channel->gate, is_open ? 1 : 0, 0, rate);
    float gain = neo__ramp_advance(&channel->volume) * neo__ramp_advance(&channel->gate);
    float blend = neo__ramp_advance(&channel->blend);
    gain *= blend < 1 ? sinf(blend * NEO_PI / 2) : 1;
    for (int side = 0; side < 2; side++) {
        neo__ramp_to(&channel->pans[side], cue->pans[side], cue->pan_seconds, rate);
        channel->gains[side] = gain * neo__ramp_advance(&channel->pans[side]);
    }
}

/* From a file's first frame a channel starts at its full gain, which keeps the attack. Elsewhere the gate opens. */
static void begin(neo__channel *channel, const neo__cue *cue) {
    neo__ramp_jump(&channel->gate, channel->start == 0 ? 1.0f : 0.0f);
    for (int side = 0; side < 2; side++) {
        neo__ramp_jump(&channel->pans[side], cue->pans[side]);
        channel->gains[side] =
            cue->volume.from * sinf(cue->blend.from * NEO_PI / 2) * (float)channel->gate.value * cue->pans[side];
    }
}

static void get_side(neo__channel *channel, int side, int64_t first, float *out, int count) {
    if (channel->stream)
        neo__stream_get(channel->stream, side, first, out, count);
    else
        neo__samples_get(channel->samples, side, channel->loops, channel->start + first, out, count);
}

/* Makes a block of the source at the mixer's rate, and returns how many sides it has. */
static int render(neo__channel *channel, const neo__cue *cue, neo__source_span *span, neo__stereo_block *out) {
    int sides = channel->stream ? channel->stream->channels : channel->samples->format.channels;
    if (cue->step == NEO__WHOLE_STEP && channel->fraction == 0) {
        for (int side = 0; side < sides; side++)
            get_side(channel, side, channel->frame, out->sides[side], NEO__MIX_BLOCK);
        return sides;
    }
    for (int side = 0; side < sides; side++)
        get_side(channel, side, channel->frame - neo__kernel_history(cue->kernel), span->sides[side],
                 neo__kernel_span(cue->kernel, channel->fraction, cue->step));
    neo__resample(cue->kernel, span->sides[0], sides > 1 ? span->sides[1] : NULL, channel->fraction, cue->step, out);
    return sides;
}

static void soften_start(neo__stereo_block *block, int sides, int rate, int64_t frames) {
    int soft = SDL_min(neo__soft_edge(block->sides[0][0], block->sides[sides - 1][0], rate, frames), NEO__MIX_BLOCK);
    for (int side = 0; side < sides; side++)
        for (int i = 0; i < soft; i++)
            block->sides[side][i] *= (float)(i + 1) / (float)(soft + 1);
}

static void advance_position(neo__channel *channel, uint64_t step) {
    uint64_t moved = channel->fraction + step * NEO__MIX_BLOCK;
    channel->frame += (int64_t)(moved >> 32);
    channel->fraction = (uint32_t)moved;
    if (!channel->stream)
        return;
    /* It waits at what has not been written, which only a leap in pitch can reach. */
    while (!neo__stream_has(channel->stream, channel->frame))
        channel->frame--;
    neo__atomic_put(&channel->stream->released, (uint32_t)SDL_max(channel->frame - NEO__MOST_TAPS / 2, 0));
}

static bool has_faded_out(const neo__ramp *ramp) { return ramp->value == 0 && ramp->target == 0; }

bool neo__channel_mix(const neo__cue *cue, bool is_held, int rate, neo__source_span *span, neo__stereo_block *sum) {
    neo__channel *channel = cue->channel;
    bool is_open = !is_held && !cue->is_paused && !cue->is_cut;
    if (!is_open && channel->gate.value == 0) {
        if (cue->is_cut)
            change_status(cue, PLAYING, DONE);
        return false;
    }
    if (!channel->has_begun)
        begin(channel, cue);
    const float from[2] = {channel->gains[0], channel->gains[1]};
    advance_gains(channel, cue, is_open, rate);
    bool is_audible = from[0] > 0 || from[1] > 0 || channel->gains[0] > 0 || channel->gains[1] > 0;
    if (is_audible) {
        neo__stereo_block block;
        int sides = render(channel, cue, span, &block);
        if (!channel->has_begun && channel->start == 0)
            soften_start(&block, sides, rate, length_of(channel));
        for (int side = 0; side < 2; side++)
            neo__add_at_gain(sum->sides[side], block.sides[side % sides], from[side], channel->gains[side]);
    }
    channel->has_begun = true;
    advance_position(channel, cue->step);
    if (channel->frame >= length_of(channel) ||
        (cue->is_stopping && (has_faded_out(&channel->volume) || has_faded_out(&channel->blend))))
        change_status(cue, PLAYING, DONE);
    return is_audible;
}
