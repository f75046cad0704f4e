/* Voice stealing: which sound gives way when too many play. Those that are out of earshot are virtual voices, which go
 * on by the ticks, cost nothing to mix, and are not counted. Nor are placed loops, since a stolen one would never come
 * back; playback.c chooses among those. */
#include "addons/audio/audio_bus.h"

enum { MOST_HEARD = 1024, MOST_WITH_VIRTUAL = 4096 };

/* The voices that compete for something, and the one among them that would lose. */
typedef struct contest {
    int count;
    neo_voice loser;
    const neo__voice *record;
} contest;

static bool is_lasting(const neo__voice *voice) { return voice->loops && isinf(voice->until_stop); }

static bool is_worth_less(const neo__voice *a, const neo__voice *b) {
    if (a->priority != b->priority)
        return a->priority < b->priority;
    return is_lasting(a) != is_lasting(b) ? is_lasting(b) : a->order < b->order;
}

static void enter(contest *self, neo_voice handle, const neo__voice *voice) {
    self->count++;
    if (!self->record || is_worth_less(voice, self->record)) {
        self->loser = handle;
        self->record = voice;
    }
}

bool neo__find_victim(const neo__voice *voice, neo_voice *victim) {
    const int max_copies = voice->max_copies;
    *victim = NEO_NULL(neo_voice);
    if (max_copies == 0 && neo__audio.voices.live < (uint32_t)neo__audio.voice_count)
        return true;
    const neo__listener listener = neo__listener_now();
    contest heard = {0};
    contest copies = {0};
    contest unheard = {0};
    NEO__EACH_VOICE (other) {
        bool is_heard = !neo__is_ambient(other) && neo__distance_gain(&listener, other) > 0;
        if (!neo_sound_is_null(other->sound))
            enter(is_heard ? &heard : &unheard, NEO__THIS_VOICE, other);
        if (is_heard && neo_sound_equals(other->sound, voice->sound))
            enter(&copies, NEO__THIS_VOICE, other);
    }
    bool is_heard = !neo__is_ambient(voice) && neo__distance_gain(&listener, voice) > 0;
    const contest *full = NULL;
    if (is_heard && max_copies > 0 && copies.count >= max_copies)
        full = &copies;
    else if (is_heard && heard.count >= neo__audio.voice_count)
        full = &heard;
    else if (heard.count + unheard.count >= MOST_WITH_VIRTUAL)
        full = unheard.record ? &unheard : &heard;
    *victim = full ? full->loser : *victim;
    return !full || !full->record || full->record->priority <= voice->priority;
}

bool neo_audio_set_voice_count(int count) {
    if (!neo__require_between(__func__, "the count", count, 1, MOST_HEARD) || !neo__audio_start(__func__) ||
        !neo__require_unlocked(__func__))
        return false;
    neo__audio.voice_count = count;
    NEO__EACH_VOICE (voice) {
        if (!neo_sound_is_null(voice->sound))
            neo__voice_end(NEO__THIS_VOICE);
    }
    neo__audio_changed();
    return true;
}
