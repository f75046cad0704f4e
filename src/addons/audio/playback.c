#include "addons/audio/playback.h"

/* A channel is moved only once restores have left it this many seconds from its voice. A rewind restores in every tick,
 * and moving as often would buzz. */
#define MOST_DRIFT 0.12

/* Returns the playback if it has a mixer to tell, and may do so now. */
static neo__playback *ready_playback(void) {
    neo__playback *playback = neo__audio.playback;
    return playback && playback->output.mixer && !playback->is_busy && !neo__status.is_muted ? playback : NULL;
}

static neo__player *player_of(const neo__playback *playback, neo_voice voice) {
    neo__player *player = voice.index < playback->by_voice.count ? playback->by_voice.items[voice.index] : NULL;
    return player && neo_voice_equals(player->voice, voice) ? player : NULL;
}

static void detach(neo__playback *playback, neo__player *player) {
    if (!neo_voice_is_null(player->voice))
        playback->by_voice.items[player->voice.index] = NULL;
    player->voice = NEO_NULL(neo_voice);
}

static void cut(neo__playback *playback, neo__player *player) {
    detach(playback, player);
    player->cue.is_cut = true;
    neo__channel_cancel(&player->cue);
}

/* ---- Following the voices ---- */

/* Returns whether a player cannot go on as its voice now is. After a restore, a handle may name another voice. */
static bool is_astray(const neo__playback *playback, neo__player *player, const neo__voice *voice) {
    if (!playback->was_restored)
        return player->seeks != voice->seeks;
    const neo__sound *sound = NEO__FIND(neo__audio.sounds, voice->sound);
    const neo__music *piece = NEO__FIND(neo__audio.music, voice->music);
    const void *source = sound ? (const void *)sound->samples : piece ? piece->file : NULL;
    player->drift += source ? player->voice_time - voice->time : 0;
    player->seeks = voice->seeks;
    return player->order != voice->order || player->source != source || player->channel.loops != voice->loops ||
           (!source && (player->rate != voice->stream.sample_rate ||
                        player->channel.stream->channels != voice->stream.channels)) ||
           fabs(player->drift) > MOST_DRIFT || (player->cue.is_stopping && isinf(voice->until_stop));
}

/* Cuts the players that have lost their voices. If a restore moves one piece of music, or brings one back, it moves
 * them all, so that layers stay in step. */
static void cut_orphans(neo__playback *playback, bool is_heard) {
    for (uint32_t i = 0; i < playback->in_use; i++) {
        neo__player *player = playback->players.items[i];
        const neo__voice *voice = NEO__FIND(neo__audio.voices, player->voice);
        bool is_ringing = neo_voice_is_null(player->voice);
        if (!is_heard || (is_ringing ? playback->was_restored && player->order > neo__audio.last_order
                                     : !voice || is_astray(playback, player, voice)))
            cut(playback, player);
    }
    bool moves_music = false;
    NEO__EACH_VOICE (voice) {
        moves_music |=
            playback->was_restored && !neo_music_is_null(voice->music) && !player_of(playback, NEO__THIS_VOICE);
    }
    NEO__EACH_VOICE (voice) {
        neo__player *player =
            moves_music && !neo_music_is_null(voice->music) ? player_of(playback, NEO__THIS_VOICE) : NULL;
        if (player)
            cut(playback, player);
    }
}

/* Makes spares of the players that are done. Ticks that outrun the device leave ever more ringing, so past the number
 * of voices the oldest of those are cut. */
static void recycle(neo__playback *playback) {
    neo__player **players = playback->players.items;
    int ringing = 0;
    for (uint32_t i = playback->in_use; i-- > 0;)
        if (neo_voice_is_null(players[i]->voice) && !players[i]->cue.is_cut &&
            !neo__channel_is_done(&players[i]->cue) && ++ringing > SDL_max(neo__audio.voice_count, NEO__DEFAULT_VOICES))
            cut(playback, players[i]);
    uint32_t kept = 0;
    for (uint32_t i = 0; i < playback->in_use; i++) {
        if (neo_voice_is_null(players[i]->voice) && neo__channel_is_done(&players[i]->cue)) {
            neo__player_release(playback, players[i]);
            continue;
        }
        NEO__SWAP(neo__player *, players[kept], players[i]);
        kept++;
    }
    playback->in_use = kept;
}

static bool make_room(neo__playback *playback, neo_voice voice) {
    while (playback->by_voice.count <= voice.index)
        if (!NEO__PUSH(playback->by_voice, NULL))
            return false;
    if (playback->in_use < playback->players.count)
        return true;
    neo__player *player = neo__alloc_zeroed(NEO__ASSET, sizeof *player);
    if (player && NEO__PUSH(playback->players, player))
        return true;
    neo__free(player);
    return false;
}

/* A voice whose player cannot start is tried again a second later, by which time its file may be whole. */
static neo__player *give_player(neo__playback *playback, neo_voice handle, const neo__voice *voice) {
    enum { RETRY_TICKS = 60 };
    if (neo__base.ticks_run < playback->retry_tick && voice->order <= playback->failed_order)
        return NULL;
    if (!(make_room(playback, handle) || neo__fail_memory(NEO__PLAYBACK_CALLER)) ||
        !neo__player_start(playback, playback->players.items[playback->in_use], voice)) {
        playback->retry_tick = neo__base.ticks_run + RETRY_TICKS;
        playback->failed_order = voice->order;
        return NULL;
    }
    neo__player *player = playback->players.items[playback->in_use++];
    player->voice = handle;
    player->is_music = neo__voice_is_music(handle);
    return playback->by_voice.items[handle.index] = player;
}

static int by_claim(const void *a, const void *b) {
    const neo__ambience *first = a;
    const neo__ambience *second = b;
    if (first->priority != second->priority)
        return first->priority > second->priority ? -1 : 1;
    if (first->loudness != second->loudness)
        return first->loudness > second->loudness ? -1 : 1;
    return first->player->order < second->player->order ? -1 : 1;
}

/* Leaves the loudest of the placed loops in earshot to be heard, within the number of voices and their caps on copies.
 */
static void choose_ambience(neo__playback *playback) {
    neo__ambience *all = playback->ambience.items;
    if (playback->ambience.count > 1)
        qsort(all, playback->ambience.count, sizeof *all, by_claim);
    int heard = 0;
    for (uint32_t i = 0; i < playback->ambience.count; i++) {
        int copies = 0;
        for (int earlier = 0; all[i].max_copies > 0 && earlier < heard; earlier++)
            copies += all[earlier].player->source == all[i].player->source;
        if (heard < neo__audio.voice_count && (all[i].max_copies == 0 || copies < all[i].max_copies))
            all[heard++] = all[i];
        else
            all[i].player->cue.pans[0] = all[i].player->cue.pans[1] = 0;
    }
    playback->ambience.count = 0;
}

static void cue(neo__playback *playback) {
    bool is_heard = neo__output_is_heard(&playback->output);
    cut_orphans(playback, is_heard);
    recycle(playback);
    const neo__listener listener = neo__listener_now();
    uint32_t sounding = 0;
    NEO__EACH_VOICE (voice) {
        neo__player *player = player_of(playback, NEO__THIS_VOICE);
        if (!is_heard || (!player && !(player = give_player(playback, NEO__THIS_VOICE, voice))))
            continue;
        neo__player_follow(playback, player, voice, &listener);
        float loudness =
            player->cue.is_paused ? 0 : voice->volume.target * fmaxf(player->cue.pans[0], player->cue.pans[1]);
        sounding |= loudness > 0 ? 1U << voice->group : 0;
        if (loudness > 0 && neo__is_ambient(voice) &&
            !NEO__PUSH(playback->ambience, (neo__ambience){player, voice->priority, voice->max_copies, loudness}))
            neo__fail_memory(NEO__PLAYBACK_CALLER);
    }
    choose_ambience(playback);
    neo__group_players_follow(playback, sounding);
    playback->was_restored = false;
}

/* Has the game fill its streams, for some seconds of output. */
static void fill_streams(neo__playback *playback, double seconds) {
    NEO__EACH_VOICE (voice) {
        neo__player *player = voice->stream.fill ? player_of(playback, NEO__THIS_VOICE) : NULL;
        if (player)
            neo__player_fill(player, voice, seconds, playback->output.rate);
    }
}

static void publish(neo__playback *playback) {
    neo__score *score = neo__mixer_draft(playback->output.mixer, playback->in_use);
    if (!score) {
        neo__fail_memory(NEO__PLAYBACK_CALLER);
        return;
    }
    for (score->cues.count = 0; score->cues.count < playback->in_use; score->cues.count++)
        score->cues.items[score->cues.count] = playback->players.items[score->cues.count]->cue;
    for (score->group_count = 0; score->group_count < playback->group_count; score->group_count++)
        score->groups[score->group_count] = playback->groups[score->group_count].cue;
    neo__mixer_publish(playback->output.mixer);
}

void neo__playback_cue(void) {
    neo__playback *playback = ready_playback();
    if (!playback)
        return;
    playback->is_busy = true;
    cue(playback);
    playback->is_busy = false;
}

void neo__playback_update(void) {
    neo__playback *playback = ready_playback();
    if (!playback)
        return;
    playback->is_busy = true;
    cue(playback);
    publish(playback);
    playback->is_busy = false;
}

void neo__playback_follow_restore(void) {
    neo__playback *playback = ready_playback();
    if (playback)
        playback->was_restored = true;
    neo__playback_update();
}

/* ---- Channels that outlast their voices ---- */

void neo__playback_let_ring(neo_voice voice) {
    neo__playback *playback = ready_playback();
    neo__player *player = playback ? player_of(playback, voice) : NULL;
    if (player && player->source)
        detach(playback, player);
}

void neo__playback_fade_ringing(bool music, float seconds) {
    neo__playback *playback = ready_playback();
    for (uint32_t i = 0; playback && i < playback->in_use; i++) {
        neo__player *player = playback->players.items[i];
        if (!neo_voice_is_null(player->voice) || player->is_music != music || (player->cue.is_stopping && seconds > 0))
            continue;
        player->cue.is_stopping = true;
        neo__glide_like(&player->cue.volume, &(neo__fade){.seconds_left = (double)seconds}, 0);
    }
}

void neo__playback_cut_source(const void *source) {
    neo__playback *playback = ready_playback();
    for (uint32_t i = 0; source && playback && i < playback->in_use; i++)
        if (playback->players.items[i]->source == source)
            cut(playback, playback->players.items[i]);
}

double neo__playback_heard_time(neo_voice voice, double otherwise) {
    neo__player *player = player_of(neo__audio.playback, voice);
    return player && player->source ? neo__player_heard_time(player, &neo__audio.playback->output) : otherwise;
}

/* ---- The output ---- */

bool neo__playback_start(const char *caller) {
    neo__playback *playback = neo__alloc_zeroed(NEO__ASSET, sizeof *playback);
    if (!(playback || neo__fail_memory(caller)) || !neo__output_start(caller, &playback->output)) {
        neo__free(playback);
        return false;
    }
    neo__audio.playback = playback;
    return true;
}

/* Frees all that goes with the mixer. The voices get new players if there comes to be another. */
static void close_output(neo__playback *playback) {
    neo__output_close_device(&playback->output);
    for (uint32_t i = 0; i < playback->players.count; i++) {
        if (i < playback->in_use)
            neo__player_release(playback, playback->players.items[i]);
        neo__free(playback->players.items[i]);
    }
    playback->in_use = 0;
    NEO__ARRAY_FREE(playback->players);
    NEO__ARRAY_FREE(playback->by_voice);
    NEO__ARRAY_FREE(playback->ambience);
    neo__group_players_clear(playback);
    neo__output_close(&playback->output);
}

void neo__playback_after_tick(void) {
    neo__playback *playback = neo__audio.playback;
    neo__output *output = &playback->output;
    if (neo__output_is_lost(output)) {
        close_output(playback);
        if (!playback->has_lost_device)
            (void)neo__warn(NEO__PLAYBACK_CALLER, NEO_ERROR_PLATFORM,
                            "the sound device has gone, so the game is silent until there is one again");
        playback->has_lost_device = true;
    }
    neo__output_seek_device(output);
    neo__playback_update();
    if (output->device && ready_playback())
        fill_streams(playback, neo__base.time.step + (double)output->buffer_frames / output->rate);
}

/* The last buffers are faded out, or closing the device would click. */
void neo__playback_shutdown(void) {
    neo__playback *playback = neo__audio.playback;
    if (playback->output.device && playback->in_use > 0) {
        neo__glide_like(&playback->groups[NEO_AUDIO_MASTER].cue.volume, &(neo__fade){0}, 0);
        publish(playback);
        neo__output_drain(&playback->output);
    }
    close_output(playback);
    neo__output_shutdown(&playback->output);
    neo__free(playback);
    neo__audio.playback = NULL;
}

bool neo_audio_render(float *samples, int frames, int sample_rate) {
    if (!neo__require_buffer(__func__, samples, frames) ||
        !neo__require_between(__func__, "the sample rate", sample_rate, 8000, 192000) || !neo__audio_start(__func__))
        return false;
    neo__playback *playback = neo__audio.playback;
    neo__output *output = &playback->output;
    if (output->device)
        return neo__fail(__func__, NEO_ERROR_STATE, "the mix is going to a sound device; run the game headless");
    if (neo__in_callback())
        return neo__fail(__func__, NEO_ERROR_STATE, "not allowed in a callback; call it after neo_game_tick");
    if (output->mixer && output->rate != sample_rate)
        close_output(playback);
    if (!output->mixer && !neo__output_open_memory(output, sample_rate))
        return neo__fail_memory(__func__);
    neo__playback_update();
    for (int done = 0; done < frames; done += NEO__OUTPUT_PART) {
        if (playback->in_use > 0 && done % (4 * NEO__OUTPUT_PART) == 0)
            fill_streams(playback, 4.0 * NEO__OUTPUT_PART / sample_rate);
        neo__output_mix(output, (float(*)[2])samples + done, SDL_min(frames - done, NEO__OUTPUT_PART));
    }
    neo__mixer_report(output->mixer);
    return true;
}
