/* A player: one voice's channel, its source and its cue. */
#include "addons/audio/playback.h"

static double step_of(const neo__voice *voice, int rate, int output_rate) {
    return fmin((double)(voice->pitch * voice->variation) * rate / output_rate, NEO__MOST_STEP);
}

static neo__stream *open_stream(neo__playback *playback, const neo__voice *voice, const neo__music *piece,
                                int64_t start) {
    neo__output *output = &playback->output;
    if (piece && neo__output_has_thread(output) && !neo__streamer_start(NEO__PLAYBACK_CALLER, &output->streamer))
        return NULL;
    if (piece)
        return neo__stream_from_file(NEO__PLAYBACK_CALLER, &output->streamer, neo__asset_file_name(&piece->asset),
                                     piece->file, start, voice->loops);
    neo__stream *stream = neo__stream_create(voice->stream.sample_rate, voice->stream.channels,
                                             2 * ((double)voice->stream.latency + neo__base.time.step) + 0.5);
    if (!stream)
        neo__fail_memory(NEO__PLAYBACK_CALLER);
    return stream;
}

bool neo__player_start(neo__playback *playback, neo__player *player, const neo__voice *voice) {
    const neo__sound *sound = NEO__FIND(neo__audio.sounds, voice->sound);
    const neo__music *piece = NEO__FIND(neo__audio.music, voice->music);
    const neo__sound_format *format = neo__voice_format(voice);
    int rate = format ? format->rate : voice->stream.sample_rate;
    int64_t start = llround(voice->time * rate);
    const neo__kernel *kernel = neo__mixer_kernel(playback->output.mixer, step_of(voice, rate, playback->output.rate));
    if (!kernel)
        return neo__fail_memory(NEO__PLAYBACK_CALLER);
    neo__stream *stream = sound ? NULL : open_stream(playback, voice, piece, start);
    if (!sound && !stream)
        return false;
    if (sound)
        sound->samples->users++;
    uint32_t serial = neo__channel_cue(&player->channel, sound ? sound->samples : NULL, stream, start, voice->loops);
    memset(&player->cue, 0, sizeof *player - offsetof(neo__player, cue));
    player->cue = (neo__cue){.channel = &player->channel, .serial = serial, .kernel = kernel};
    player->order = voice->order;
    player->source = sound ? (const void *)sound->samples : piece ? piece->file : NULL;
    player->rate = rate;
    player->seeks = voice->seeks;
    player->heard_time = voice->time;
    return true;
}

void neo__player_release(neo__playback *playback, neo__player *player) {
    neo__samples_release(player->channel.samples);
    neo__stream_destroy(&playback->output.streamer, player->channel.stream);
}

void neo__glide_like(neo__glide *glide, const neo__fade *fade, float least_seconds) {
    *glide =
        (neo__glide){fade->value, fade->target, fmaxf((float)fade->seconds_left, least_seconds), glide->serial + 1};
}

/* The frames that must be in a stream for its channel to mix some seconds and not be starved. */
static uint32_t frames_for(const neo__player *player, double seconds, int output_rate) {
    double blocks = seconds * output_rate / NEO__MIX_BLOCK + NEO__BLOCKS_TO_FADE_OUT + 1;
    return (uint32_t)(blocks * NEO__MIX_BLOCK * ldexp((double)player->cue.step, -32)) + 2 * NEO__MOST_TAPS;
}

void neo__player_follow(neo__playback *playback, neo__player *player, const neo__voice *voice,
                        const neo__listener *listener) {
    neo__cue *cue = &player->cue;
    bool is_stale = playback->was_restored || cue->volume.serial == 0;
    if (is_stale || player->volume_changes != voice->volume.changes)
        neo__glide_like(&cue->volume, &voice->volume, 0);
    if (is_stale || player->blend_changes != voice->blend.changes)
        neo__glide_like(&cue->blend, &voice->blend, 0);
    player->volume_changes = voice->volume.changes;
    player->blend_changes = voice->blend.changes;
    player->voice_time = voice->time;

    float pan = neo__heard_pan(listener, voice);
    float gain = neo__distance_gain(listener, voice);
    cue->pans[0] = gain * fminf(1 - pan, 1);
    cue->pans[1] = gain * fminf(1 + pan, 1);
    /* A placed sound moves a step in each tick, and is spread over it. */
    cue->pan_seconds = voice->is_placed ? fminf((float)neo__base.time.step, 0.1f) : 0;

    double step = step_of(voice, player->rate, playback->output.rate);
    uint64_t fixed_step = (uint64_t)llround(step * (double)NEO__WHOLE_STEP);
    const neo__kernel *kernel = fixed_step == cue->step ? cue->kernel : neo__mixer_kernel(playback->output.mixer, step);
    cue->kernel = kernel || neo__fail_memory(NEO__PLAYBACK_CALLER) ? kernel : cue->kernel;
    cue->step = fixed_step;
    if (player->channel.stream)
        player->channel.stream->appetite = frames_for(player, 0, playback->output.rate);
    cue->group = (uint8_t)voice->group;
    cue->is_paused = neo__voice_is_held(voice);
    cue->is_stopping = !isinf(voice->until_stop);
}

/* How often `fill` runs depends on the device, so it gets the random stream of the draw hooks. */
void neo__player_fill(neo__player *player, const neo__voice *voice, double seconds, int output_rate) {
    enum { CHUNK = 1024 };
    const neo_stream_desc desc = voice->stream;
    neo__stream *stream = player->channel.stream;
    uint32_t left = neo__stream_shortfall(stream, frames_for(player, seconds + (double)desc.latency, output_rate));
    for (int count; (count = (int)SDL_min(left, CHUNK)) > 0; left -= (uint32_t)count) {
        float samples[2 * CHUNK] = {0};
        NEO__SWAP(neo_random, neo__base.random, neo__base.drawing_random);
        neo__status.depth++;
        desc.fill(samples, count, desc.user);
        neo__status.depth--;
        NEO__SWAP(neo_random, neo__base.random, neo__base.drawing_random);
        float sides[2][CHUNK];
        for (int i = 0; i < count; i++)
            for (int side = 0; side < 2; side++)
                sides[side][i] = neo__tame_sample(samples[i * desc.channels + side % desc.channels]);
        neo__stream_write(stream, sides[0], sides[1], count);
    }
}

/* Between buffers it goes by the clock. It never goes back, though a buffer may come late. */
double neo__player_heard_time(neo__player *player, const neo__output *output) {
    neo__channel *channel = &player->channel;
    player->played += neo__atomic_get(&channel->played) - (uint32_t)player->played;
    double since = output->device ? (SDL_GetTicks() - neo__atomic_get(&channel->played_at)) / 1000.0 : 0;
    double speed = ldexp((double)player->cue.step, -32) * output->rate / player->rate;
    double unheard = player->cue.is_paused ? 0 : fmax(neo__output_delay(output) - since, 0) * speed;
    player->heard_time = fmax(player->heard_time, (double)(channel->start + player->played) / player->rate - unheard);
    return player->heard_time;
}
