/* Streamed music. The fades are the mixer's, because SDL2_mixer's own make the next call block. */
#include "addons/audio/audio_bus.h"
#include "addons/audio/mixer.h"
#include "addons/audio/sound.h"
#include "base/base.h"
#include "base/containers/hashmap.h"
#include "base/containers/table.h"
#include "platform/fs/file.h"
#include "platform/fs/vfs.h"
#include "platform/sdl.h"

#include <SDL_mixer.h>

typedef struct music_record {
    neo_music handle;
    Mix_Music *stream;
    neo__name *path;
} music_record;

static neo__table pieces = NEO__TABLE(NEO__ASSET, music_record, "music");
static neo__hashmap pieces_by_path;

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
        return neo__fail(caller, NEO_ERROR_FORMAT, "\"%s\" could not be played: %s", piece->path->text, Mix_GetError());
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

static void destroy(music_record *piece) {
    if (deck.playing == piece)
        halt();
    if (deck.waiting == piece)
        deck.waiting = NULL;
    Mix_FreeMusic(piece->stream);
    neo__hashmap_remove(&pieces_by_path, piece->path->id);
    neo__name_release(piece->path);
    neo__table_remove(&pieces, piece->handle.index);
}

void neo__music_shutdown(void) {
    NEO__EACH_SLOT (index, pieces) {
        destroy(neo__table_at(&pieces, index));
    }
    halt();
    neo__table_clear(&pieces);
    neo__hashmap_clear(&pieces_by_path, NULL);
}

static music_record *load(const char *caller, neo__name *path) {
    neo__bus_join(NEO__BUS_AUDIO, &neo__audio_bus);
    uint64_t size;
    if (!neo__file_measure(caller, path->text, INT32_MAX, &size) ||
        !neo__require_sound_header(caller, path->text, SDL_RWFromFile(path->text, "rb")))
        return NULL;
    Mix_Music *stream = Mix_LoadMUS(path->text);
    if (!stream) {
        neo__fail(caller, NEO_ERROR_FORMAT, "\"%s\" is damaged, or is not music: %s", path->text, Mix_GetError());
        return NULL;
    }
    uint32_t index = neo__table_add(&pieces);
    music_record *piece = index ? neo__table_at(&pieces, index) : NULL;
    if (piece && neo__hashmap_put(NEO__ASSET, &pieces_by_path, path->id, piece)) {
        *piece = (music_record){NEO__HANDLE(neo_music, pieces, index), stream, neo__name_retain(path)};
        return piece;
    }
    if (piece)
        neo__table_remove(&pieces, index);
    Mix_FreeMusic(stream);
    neo__fail_memory(caller);
    return NULL;
}

neo_music neo_music_load(const char *path) {
    neo__name *full_path = neo__audio_start(__func__) ? neo__asset_path(__func__, path) : NULL;
    const music_record *piece = full_path ? neo__hashmap_get(&pieces_by_path, full_path->id) : NULL;
    if (full_path && !piece)
        piece = load(__func__, full_path);
    neo__name_release(full_path);
    return piece ? piece->handle : NEO_NULL(neo_music);
}

void neo_music_destroy(neo_music music) {
    music_record *piece = NEO__REQUIRE(pieces, __func__, music);
    if (piece && neo__require_unlocked(__func__))
        destroy(piece);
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
    return neo__require_game(__func__) && piece ? piece->handle : NEO_NULL(neo_music);
}
