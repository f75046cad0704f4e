/* Music, which is streamed from the virtual file system, and the deck, which says which piece is the current one. */
#include "addons/audio/audio_bus.h"
#include "addons/audio/playback.h"

enum { LONGEST_SECONDS = 24 * 3600 };

static bool load(const char *caller, void *record) {
    neo__music *piece = record;
    piece->file = neo__sound_file_open(caller, &piece->asset, INT32_MAX, LONGEST_SECONDS);
    return piece->file != NULL;
}

static void retire(void *record) {
    const neo__music *piece = record;
    neo_music handle = NEO__ASSET_HANDLE(neo_music, piece->asset);
    NEO__EACH_VOICE (voice) {
        if (neo_music_equals(voice->music, handle))
            neo__voice_end(NEO__THIS_VOICE);
    }
    neo__playback_cut_source(piece->file);
}

static void unload(void *record) { neo__sound_file_release(((neo__music *)record)->file); }

static bool replace(const char *caller, void *record, void *fresh) {
    (void)caller;
    NEO__SWAP(neo__sound_file *, ((neo__music *)record)->file, ((neo__music *)fresh)->file);
    neo__playback_cut_source(((neo__music *)fresh)->file);
    neo__audio_changed();
    return true;
}

static const neo__asset_type music_type = {NEO__ASSET_MUSIC, &neo__audio.music, load, unload, retire, replace};

void neo__music_shutdown(void) { neo__asset_destroy_all(&music_type); }

neo_music neo_music_load(const char *path) {
    const neo__music *piece = neo__audio_start(__func__) ? neo__asset_load(__func__, &music_type, path, 0) : NULL;
    return piece ? NEO__ASSET_HANDLE(neo_music, piece->asset) : NEO_NULL(neo_music);
}

void neo_music_destroy(neo_music music) {
    neo__music *piece = NEO__REQUIRE(neo__audio.music, __func__, music);
    if (!piece || !neo__require_unlocked(__func__))
        return;
    neo__asset_destroy(&piece->asset);
    neo__audio_changed();
}

bool neo_music_is_loaded(neo_music music) { return NEO__FIND(neo__audio.music, music) != NULL; }

double neo_music_duration(neo_music music) {
    const neo__music *piece = NEO__REQUIRE(neo__audio.music, __func__, music);
    return piece ? (double)piece->file->format.frames / piece->file->format.rate : 0;
}

/* ---- Playing ---- */

static bool require_playable(const char *caller, neo_music music, const neo_music_desc *desc) {
    return NEO__IS_HELD(neo__audio.music, caller, music) && neo__require_unlocked(caller) &&
           neo__require_fade(caller, desc->fade_in) && neo__require_fade(caller, desc->cross_fade) &&
           neo__require_between(caller, "the start", desc->start, 0, desc->once ? neo_music_duration(music) : 1e9) &&
           neo__require_group(caller, desc->group);
}

static neo_voice add_voice(const char *caller, neo_music music, float volume, const neo_music_desc *desc) {
    neo__voice voice = neo__voice_make(volume, desc->fade_in, desc->group ? desc->group : NEO_AUDIO_MUSIC);
    voice.music = music;
    voice.time = desc->start;
    voice.loops = !desc->once;
    voice.is_fading_in = desc->fade_in > 0;
    voice.blend = neo__fade_at(0);
    neo__fade_to(&voice.blend, 1, (double)desc->cross_fade);
    return neo__require_stream_room(caller) ? neo__voice_add(caller, &voice) : NEO_NULL(neo_voice);
}

static void stop_music(float seconds, bool by_blend, neo_voice but) {
    NEO__EACH_VOICE (voice) {
        if (neo__voice_is_music(NEO__THIS_VOICE) && !neo_voice_equals(NEO__THIS_VOICE, but))
            neo__voice_stop(NEO__THIS_VOICE, (double)seconds, by_blend);
    }
}

static void drop_waiting(neo_voice but) {
    NEO__EACH_VOICE (voice) {
        if (voice->is_waiting && !neo_voice_equals(NEO__THIS_VOICE, but))
            neo__voice_end(NEO__THIS_VOICE);
    }
}

void neo__music_tick(void) {
    neo__music_deck *deck = &neo__audio.deck;
    if (neo_voice_is_playing(deck->playing) || neo_voice_is_null(deck->waiting))
        return;
    *deck = (neo__music_deck){.playing = deck->waiting};
    NEO__EACH_VOICE (voice) {
        voice->is_waiting = false;
    }
}

bool neo_music_play(neo_music music, const neo_music_desc *desc) {
    neo__music_deck *deck = &neo__audio.deck;
    const neo_music_desc given = desc ? *desc : (neo_music_desc){0};
    if (!require_playable(__func__, music, &given))
        return false;
    const neo__voice *playing = NEO__FIND(neo__audio.voices, deck->playing);
    bool is_fading = playing && !isinf(playing->until_stop);
    if (playing && !is_fading && neo_music_equals(playing->music, music))
        return true;
    neo_voice voice = add_voice(__func__, music, 1, &given);
    neo__voice *record = NEO__FIND(neo__audio.voices, voice);
    if (!record)
        return false;
    drop_waiting(voice);
    record->is_waiting = is_fading && given.cross_fade == 0;
    if (record->is_waiting) {
        deck->waiting = voice;
    } else {
        /* With no piece before it, any layers that are playing were started for this one. */
        if (playing)
            stop_music(given.cross_fade, true, voice);
        *deck = (neo__music_deck){.playing = voice};
        neo__playback_fade_ringing(true, given.cross_fade);
    }
    neo__audio_changed();
    return true;
}

neo_voice neo_music_play_layer(neo_music music, float volume, const neo_music_desc *desc) {
    const neo_music_desc given = desc ? *desc : (neo_music_desc){0};
    if (!require_playable(__func__, music, &given) || !neo__require_volume(__func__, volume))
        return NEO_NULL(neo_voice);
    neo_voice voice = add_voice(__func__, music, volume, &given);
    neo__voice *record = NEO__FIND(neo__audio.voices, voice);
    if (record)
        record->is_waiting = neo_voice_is_playing(neo__audio.deck.waiting) && neo__voice_is_music(voice);
    neo__audio_changed();
    return voice;
}

void neo_music_stop(float fade_seconds) {
    if (!neo__require_game(__func__) || !neo__require_unlocked(__func__) || !neo__require_fade(__func__, fade_seconds))
        return;
    stop_music(fade_seconds, false, NEO_NULL(neo_voice));
    neo__playback_fade_ringing(true, fade_seconds);
    neo__audio_changed();
}

void neo_music_set_paused(bool paused) {
    if (!neo__require_game(__func__) || !neo__require_unlocked(__func__))
        return;
    NEO__EACH_VOICE (voice) {
        if (neo__voice_is_music(NEO__THIS_VOICE))
            voice->is_paused = paused;
    }
    neo__audio_changed();
}

static neo_voice current_voice(const char *caller) {
    const neo__music_deck *deck = &neo__audio.deck;
    neo_voice voice = neo_voice_is_playing(deck->waiting) ? deck->waiting : deck->playing;
    return neo__require_game(caller) && neo_voice_is_playing(voice) ? voice : NEO_NULL(neo_voice);
}

neo_music neo_music_current(void) {
    const neo_voice voice = current_voice(__func__);
    const neo__voice *record = NEO__FIND(neo__audio.voices, voice);
    return record ? record->music : NEO_NULL(neo_music);
}

neo_voice neo_music_voice(void) { return current_voice(__func__); }
