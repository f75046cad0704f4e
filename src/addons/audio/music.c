/* Streamed music. The fades are the mixer's, because SDL2_mixer's own make the next call block. */
#include "addons/audio/audio_bus.h"
#include "addons/audio/mixer.h"
#include "addons/audio/sound.h"
#include "assets/asset_cache.h"
#include "base/base.h"
#include "platform/sdl.h"

#include <SDL_mixer.h>
#include <string.h>

typedef struct music_record {
    neo__asset asset;
    Mix_Music *stream;
} music_record;

static neo__table pieces = NEO__TABLE(NEO__ASSET, music_record, "music");

static struct {
    const music_record *playing, *waiting;
    neo_music_desc waiting_desc;
    double left, until_stop; /* infinite if it loops, and unless it is fading out */
    bool is_paused;
    bool may_sound; /* it may be ringing out when none is playing */
} deck;

static void fade(bool from_silence, float target, float seconds) {
    neo__mixer_lock();
    if (from_silence)
        neo__mixer.music_fade = neo__ramp_at(seconds > 0 ? 0 : target);
    neo__ramp_to(&neo__mixer.music_fade, target, seconds);
    neo__mixer_unlock();
}

static void halt(void) {
    Mix_HaltMusic();
    deck.playing = NULL;
    deck.is_paused = deck.may_sound = false;
}

static bool start(const char *caller, const music_record *piece, neo_music_desc desc) {
    halt();
    deck.waiting = NULL;
    fade(true, 1, desc.fade_in);
    Mix_ResumeMusic();
    double duration = desc.once ? Mix_MusicDuration(piece->stream) : -1;
    if (Mix_PlayMusic(piece->stream, desc.once ? 1 : -1) != 0)
        return neo__fail(caller, NEO_ERROR_FORMAT, "\"%s\" could not be played: %s",
                         neo__asset_file_name(&piece->asset), Mix_GetError());
    deck.playing = piece;
    deck.may_sound = true;
    deck.left = duration >= 0 ? duration : HUGE_VAL;
    deck.until_stop = HUGE_VAL;
    return true;
}

/* One that has run its length is left to ring out, in case the device is behind the ticks. */
void neo__music_count_down(void) {
    if (deck.playing && !deck.is_paused) {
        deck.left -= neo__base.time.step;
        deck.until_stop -= neo__base.time.step;
        if (deck.until_stop <= NEO__DUE_WITHIN)
            halt();
        if (deck.left <= NEO__DUE_WITHIN)
            deck.playing = NULL;
    }
    if (!deck.playing && deck.waiting)
        start("neo_music_play", deck.waiting, deck.waiting_desc);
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
    music_record *piece = record;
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

static void unload(void *record) {
    music_record *piece = record;
    if (deck.playing == piece)
        halt();
    if (deck.waiting == piece)
        deck.waiting = NULL;
    Mix_FreeMusic(piece->stream);
}

static const neo__asset_type music_type = {NEO__ASSET_MUSIC, &pieces, load, unload};

void neo__music_shutdown(void) {
    neo__asset_destroy_all(&music_type);
    halt();
}

neo_music neo_music_load(const char *path) {
    const music_record *piece = neo__audio_start(__func__) ? neo__asset_load(__func__, &music_type, path, 0) : NULL;
    return piece ? NEO__ASSET_HANDLE(neo_music, piece->asset) : NEO_NULL(neo_music);
}

void neo_music_destroy(neo_music music) {
    music_record *piece = NEO__REQUIRE(pieces, __func__, music);
    if (piece && neo__require_unlocked(__func__))
        neo__asset_destroy(&piece->asset);
}

bool neo_music_is_loaded(neo_music music) { return NEO__FIND(pieces, music) != NULL; }

bool neo_music_play(neo_music music, const neo_music_desc *desc) {
    const music_record *piece = NEO__REQUIRE(pieces, __func__, music);
    neo_music_desc given = desc ? *desc : (neo_music_desc){0};
    if (!piece || !neo__require_unlocked(__func__) || !neo__require_fade(__func__, given.fade_in))
        return false;
    if (!deck.playing || isinf(deck.until_stop))
        return deck.playing == piece || start(__func__, piece, given);
    deck.waiting = piece;
    deck.waiting_desc = given;
    return true;
}

void neo_music_stop(float fade_seconds) {
    if (!neo__require_game(__func__) || !neo__require_unlocked(__func__) || !neo__require_fade(__func__, fade_seconds))
        return;
    deck.waiting = NULL;
    if (!deck.may_sound)
        return;
    deck.until_stop = fmin(deck.until_stop, (double)fade_seconds);
    fade(false, 0, (float)deck.until_stop);
    if (deck.is_paused || fade_seconds == 0)
        halt();
}

void neo_music_set_paused(bool paused) {
    if (!neo__require_game(__func__) || !neo__require_unlocked(__func__) || !deck.playing)
        return;
    deck.is_paused = paused;
    (paused ? Mix_PauseMusic : Mix_ResumeMusic)();
}

neo_music neo_music_current(void) {
    const music_record *piece = deck.waiting ? deck.waiting : deck.playing;
    return neo__require_game(__func__) && piece ? NEO__ASSET_HANDLE(neo_music, piece->asset) : NEO_NULL(neo_music);
}
