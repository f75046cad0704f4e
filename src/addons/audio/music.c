/* Music, which SDL2_mixer streams from the virtual file system, and the deck, which says by the ticks what is playing.
 * The fades are the mixer's, because SDL2_mixer's own make the next call block. */
#include "addons/audio/audio_bus.h"
#include "base/base.h"
#include "platform/sdl.h"

#include <SDL_mixer.h>
#include <string.h>

/* Ramps the mixer's music fade to a target, from where it is or from silence. */
static void fade(bool from_silence, float target, float seconds) {
    if (neo__status.is_muted)
        return;
    neo__mixer_lock();
    if (from_silence)
        neo__mixer.music_fade = neo__ramp_at(seconds > 0 ? 0 : target);
    neo__ramp_to(&neo__mixer.music_fade, target, seconds);
    neo__mixer_unlock();
}

/* Stops the music at once. */
static void halt(void) {
    neo__music_deck *deck = &neo__audio.deck;
    if (!neo__status.is_muted) {
        Mix_HaltMusic();
        neo__audio.heard = (struct neo__heard_music){0};
    }
    deck->playing = NEO_NULL(neo_music);
    deck->is_paused = deck->may_be_heard = false;
}

/* Starts streaming a piece from some seconds in. A format that cannot seek starts from its beginning. */
static bool stream(neo_music music, bool once, double position) {
    const neo__music *piece = NEO__FIND(neo__audio.music, music);
    Mix_ResumeMusic();
    if (Mix_PlayMusic(piece->stream, once ? 1 : -1) != 0)
        return false;
    double duration = position > 0 ? Mix_MusicDuration(piece->stream) : 0;
    if (duration > 0)
        Mix_SetMusicPosition(fmod(position, duration));
    neo__audio.heard = (struct neo__heard_music){.playing = music, .position = position};
    return true;
}

static bool start(const char *caller, neo_music music, neo_music_desc desc) {
    neo__music_deck *deck = &neo__audio.deck;
    const neo__music *piece = NEO__FIND(neo__audio.music, music);
    NEO__ASSERT(piece);
    halt();
    deck->waiting = NEO_NULL(neo_music);
    fade(true, 1, desc.fade_in);
    double duration = desc.once ? Mix_MusicDuration(piece->stream) : -1;
    if (!neo__status.is_muted && !stream(music, desc.once, 0))
        return neo__fail(caller, NEO_ERROR_FORMAT, "\"%s\" could not be played: %s",
                         neo__asset_file_name(&piece->asset), Mix_GetError());
    deck->playing = music;
    deck->may_be_heard = true;
    deck->seconds_left = duration >= 0 ? duration : HUGE_VAL;
    deck->until_stop = HUGE_VAL;
    deck->position = 0;
    return true;
}

void neo__music_tick(void) {
    neo__music_deck *deck = &neo__audio.deck;
    if (!neo_music_is_null(deck->playing) && !deck->is_paused) {
        deck->seconds_left -= neo__base.time.step;
        deck->position += neo__base.time.step;
        neo__audio.heard.position += neo__status.is_muted ? 0 : neo__base.time.step;
        deck->until_stop -= neo__base.time.step;
        if (deck->until_stop <= NEO__DUE_WITHIN)
            halt();
        /* A piece that has run its length is left to ring out, in case the device is behind the ticks. */
        if (deck->seconds_left <= NEO__DUE_WITHIN)
            deck->playing = NEO_NULL(neo_music);
    }
    if (neo_music_is_null(deck->playing) && !neo_music_is_null(deck->waiting))
        start("neo_music_play", deck->waiting, deck->waiting_desc);
}

void neo__music_follow(void) {
    const neo__music_deck *deck = &neo__audio.deck;
    if (neo_music_is_null(deck->playing)) {
        Mix_HaltMusic();
        neo__audio.heard = (struct neo__heard_music){0};
        return;
    }
    if (!neo_music_equals(neo__audio.heard.playing, deck->playing) || !Mix_PlayingMusic() ||
        fabs(neo__audio.heard.position - deck->position) > NEO__HEARD_WITHIN)
        stream(deck->playing, !isinf(deck->seconds_left), deck->position);
    fade(false, isinf(deck->until_stop) ? 1 : 0, isinf(deck->until_stop) ? 0 : (float)deck->until_stop);
    (deck->is_paused ? Mix_PauseMusic : Mix_ResumeMusic)();
}

void neo__music_validate(void) {
    const neo__music_deck *deck = &neo__audio.deck;
    NEO__ASSERT(neo_music_is_null(deck->playing) || (neo_music_is_loaded(deck->playing) && deck->may_be_heard));
    NEO__ASSERT(neo_music_is_null(deck->waiting) || neo_music_is_loaded(deck->waiting));
    NEO__ASSERT(!deck->is_paused || !neo_music_is_null(deck->playing));
}

/* Returns the format that a file's extension names, for those whose signature may come after padding, a tag or a
 * wrapper. SDL2_mixer recognises the others by their first bytes. */
static Mix_MusicType format_by_extension(const char *path) {
    static const struct {
        const char *extension;
        Mix_MusicType format;
    } formats[] = {{".mp3", MUS_MP3},   {".mpg", MUS_MP3}, {".mpeg", MUS_MP3}, {".mad", MUS_MP3},
                   {".flac", MUS_FLAC}, {".mid", MUS_MID}, {".midi", MUS_MID}, {".kar", MUS_MID}};
    const char *extension = strrchr(path, '.');
    for (size_t i = 0; extension && i < NEO__COUNT_OF(formats); i++)
        if (SDL_strcasecmp(extension, formats[i].extension) == 0)
            return formats[i].format;
    return MUS_NONE;
}

static bool load(const char *caller, void *record) {
    neo__music *piece = record;
    const char *path = neo__asset_file_name(&piece->asset);
    size_t size = 0;
    SDL_RWops *file = neo__vfs_open(caller, &piece->asset.path, (neo__size_limits){1, INT32_MAX}, &size);
    if (!file)
        return false;
    if (!neo__require_sound_header(caller, path, file)) {
        SDL_RWclose(file);
        return false;
    }
    /* This takes over the file, also when it fails. */
    piece->stream = Mix_LoadMUSType_RW(file, format_by_extension(path), SDL_TRUE);
    return piece->stream ||
           neo__fail(caller, NEO_ERROR_FORMAT, "\"%s\" is damaged, or is not music: %s", path, Mix_GetError());
}

static void retire(void *record) {
    neo__music *piece = record;
    neo_music handle = NEO__ASSET_HANDLE(neo_music, piece->asset);
    if (neo_music_equals(neo__audio.deck.playing, handle))
        halt();
    if (neo_music_equals(neo__audio.deck.waiting, handle))
        neo__audio.deck.waiting = NEO_NULL(neo_music);
}

static void unload(void *record) { Mix_FreeMusic(((neo__music *)record)->stream); }

static bool replace(const char *caller, void *record, void *fresh) {
    neo__music *piece = record;
    if (!neo__require_whole_sound(caller, fresh))
        return false;
    NEO__SWAP(void *, piece->stream, ((neo__music *)fresh)->stream);
    if (neo_music_equals(neo__audio.heard.playing, NEO__ASSET_HANDLE(neo_music, piece->asset))) {
        Mix_HaltMusic();
        neo__music_follow();
    }
    return true;
}

static const neo__asset_type music_type = {NEO__ASSET_MUSIC, &neo__audio.music, load, unload, retire, replace};

void neo__music_shutdown(void) {
    neo__asset_destroy_all(&music_type);
    Mix_HaltMusic();
    neo__audio.deck = (neo__music_deck){0};
    neo__audio.heard = (struct neo__heard_music){0};
}

neo_music neo_music_load(const char *path) {
    const neo__music *piece = neo__audio_start(__func__) ? neo__asset_load(__func__, &music_type, path, 0) : NULL;
    return piece ? NEO__ASSET_HANDLE(neo_music, piece->asset) : NEO_NULL(neo_music);
}

void neo_music_destroy(neo_music music) {
    neo__music *piece = NEO__REQUIRE(neo__audio.music, __func__, music);
    if (piece && neo__require_unlocked(__func__))
        neo__asset_destroy(&piece->asset);
}

bool neo_music_is_loaded(neo_music music) { return NEO__FIND(neo__audio.music, music) != NULL; }

bool neo_music_play(neo_music music, const neo_music_desc *desc) {
    neo__music_deck *deck = &neo__audio.deck;
    neo_music_desc given = desc ? *desc : (neo_music_desc){0};
    if (!NEO__IS_HELD(neo__audio.music, __func__, music) || !neo__require_unlocked(__func__) ||
        !neo__require_fade(__func__, given.fade_in))
        return false;
    if (neo_music_is_null(deck->playing) || isinf(deck->until_stop))
        return neo_music_equals(deck->playing, music) || start(__func__, music, given);
    deck->waiting = music;
    deck->waiting_desc = given;
    return true;
}

void neo_music_stop(float fade_seconds) {
    neo__music_deck *deck = &neo__audio.deck;
    if (!neo__require_game(__func__) || !neo__require_unlocked(__func__) || !neo__require_fade(__func__, fade_seconds))
        return;
    deck->waiting = NEO_NULL(neo_music);
    if (!deck->may_be_heard)
        return;
    deck->until_stop = fmin(deck->until_stop, (double)fade_seconds);
    fade(false, 0, (float)deck->until_stop);
    if (deck->is_paused || fade_seconds == 0)
        halt();
}

void neo_music_set_paused(bool paused) {
    if (!neo__require_game(__func__) || !neo__require_unlocked(__func__) || neo_music_is_null(neo__audio.deck.playing))
        return;
    neo__audio.deck.is_paused = paused;
    if (!neo__status.is_muted)
        (paused ? Mix_PauseMusic : Mix_ResumeMusic)();
}

neo_music neo_music_current(void) {
    const neo__music_deck *deck = &neo__audio.deck;
    if (!neo__require_game(__func__))
        return NEO_NULL(neo_music);
    return neo_music_is_null(deck->waiting) ? deck->playing : deck->waiting;
}
