#include "addons/audio/voices.h"

#include "addons/audio/audio_bus.h"
#include "base/base.h"
#include "base/containers/table.h"

#include <math.h>

enum { USUAL_VOICES = 32, MOST_VOICES = 1024 };

typedef struct voice_record {
    uint32_t place;
} voice_record;

typedef struct voice_slot {
    neo_voice handle; /* null while it is free */
    uint64_t stamp;   /* when it started or, while it is free, ended */
    const int16_t *data;
    double left;       /* seconds of the sound, at a pitch of 1; infinite if it loops */
    double until_stop; /* infinite unless it is fading out */
    float pitch;
    bool is_paused;
} voice_slot;

static neo__table handles = NEO__TABLE(NEO__ASSET, voice_record, "voice");
static NEO__ARRAY(NEO__ASSET, voice_slot) slots;
static uint64_t stamps;

/* Its channel is left to ring out, in case the device is behind the ticks. */
static void retire(voice_slot *slot) {
    if (!neo_voice_is_null(slot->handle))
        neo__table_remove(&handles, slot->handle.index);
    *slot = (voice_slot){.stamp = ++stamps};
}

void neo__voices_count_down(void) {
    for (uint32_t i = 0; i < slots.count; i++) {
        voice_slot *slot = &slots.items[i];
        if (neo_voice_is_null(slot->handle) || slot->is_paused)
            continue;
        slot->left -= neo__base.time.step * (double)slot->pitch;
        slot->until_stop -= neo__base.time.step;
        if (fmin(slot->left, slot->until_stop) <= NEO__DUE_WITHIN)
            retire(slot);
    }
}

void neo__voices_shutdown(void) {
    neo__table_clear(&handles);
    NEO__ARRAY_FREE(slots);
}

static bool set_count(const char *caller, uint32_t count) {
    neo__bus_join(NEO__BUS_AUDIO, &neo__audio_bus);
    neo__mixer_lock();
    bool has_room = NEO__RESERVE(slots, count) && NEO__RESERVE(neo__mixer.channels, count);
    for (uint32_t i = 0; has_room && i < count; i++)
        neo__mixer.channels.items[i] = (neo__channel){0};
    neo__mixer.channels.count = has_room ? count : neo__mixer.channels.count;
    neo__mixer_unlock();
    if (!has_room)
        return neo__fail_memory(caller);
    for (uint32_t i = 0; i < slots.count; i++)
        retire(&slots.items[i]);
    for (slots.count = 0; slots.count < count; slots.count++)
        slots.items[slots.count] = (voice_slot){0};
    return true;
}

bool neo_audio_set_voice_count(int count) {
    return neo__require_between(__func__, "the count", (float)count, 1, MOST_VOICES) && neo__audio_start(__func__) &&
           neo__require_unlocked(__func__) && set_count(__func__, (uint32_t)count);
}

static int worth_of(const voice_slot *slot) {
    return neo_voice_is_null(slot->handle) ? 0 : isinf(slot->left) && isinf(slot->until_stop) ? 2 : 1;
}

static uint32_t cheapest_place(void) {
    uint32_t best = 0;
    for (uint32_t i = 1; i < slots.count; i++) {
        int lead = worth_of(&slots.items[best]) - worth_of(&slots.items[i]);
        if (lead > 0 || (lead == 0 && slots.items[i].stamp < slots.items[best].stamp))
            best = i;
    }
    return best;
}

static bool require_volume(const char *caller, float volume) {
    return neo__require_between(caller, "the volume", volume, 0, 16);
}
static bool require_pan(const char *caller, float pan) { return neo__require_between(caller, "the pan", pan, -1, 1); }
static bool require_pitch(const char *caller, float pitch) {
    return neo__require_between(caller, "the pitch", pitch, 1.0f / 16, 16);
}

neo_voice neo__voice_start(const char *caller, neo__samples samples, float volume, neo_sound_desc desc) {
    desc.pitch = desc.pitch == 0 ? 1 : desc.pitch;
    if (!require_volume(caller, volume) || !require_pan(caller, desc.pan) || !require_pitch(caller, desc.pitch) ||
        !neo__require_fade(caller, desc.fade_in) || (slots.count == 0 && !set_count(caller, USUAL_VOICES)))
        return NEO_NULL(neo_voice);
    uint32_t index = neo__table_add(&handles);
    if (!index) {
        neo__fail_memory(caller);
        return NEO_NULL(neo_voice);
    }
    uint32_t place = ((voice_record *)neo__table_at(&handles, index))->place = cheapest_place();
    retire(&slots.items[place]);
    slots.items[place] = (voice_slot){.handle = NEO__HANDLE(neo_voice, handles, index),
                                      .stamp = ++stamps,
                                      .data = samples.data,
                                      .left = desc.loop ? HUGE_VAL : (double)samples.frames / samples.rate,
                                      .until_stop = HUGE_VAL,
                                      .pitch = desc.pitch};
    neo__channel channel = {.samples = samples,
                            .pitch = desc.pitch,
                            .volume = neo__ramp_at(desc.fade_in > 0 ? 0 : volume),
                            .pan = neo__ramp_at(desc.pan),
                            .loops = desc.loop};
    neo__ramp_to(&channel.volume, volume, desc.fade_in);
    neo__mixer_lock();
    neo__mixer.channels.items[place] = channel;
    neo__mixer_unlock();
    return slots.items[place].handle;
}

void neo__voices_drop(const int16_t *data) {
    neo__mixer_lock();
    for (uint32_t i = 0; i < neo__mixer.channels.count; i++)
        if (neo__mixer.channels.items[i].samples.data == data)
            neo__mixer.channels.items[i].samples.data = NULL;
    neo__mixer_unlock();
    for (uint32_t i = 0; i < slots.count; i++)
        if (slots.items[i].data == data)
            retire(&slots.items[i]);
}

bool neo_voice_is_playing(neo_voice voice) { return NEO__FIND(handles, voice) != NULL; }

/* Unless it gives NULL, it leaves the mixer locked, and the voice's channel in `channel`. */
static voice_slot *lock_voice(neo_voice voice, neo__channel **channel) {
    const voice_record *record = NEO__FIND(handles, voice);
    if (!record)
        return NULL;
    neo__mixer_lock();
    *channel = &neo__mixer.channels.items[record->place];
    return &slots.items[record->place];
}

static void stop(neo_voice voice, float fade_seconds) {
    neo__channel *channel;
    voice_slot *slot = lock_voice(voice, &channel);
    if (!slot)
        return;
    slot->until_stop = slot->is_paused ? 0 : fmin(slot->until_stop, (double)fade_seconds);
    channel->is_stopping = true;
    channel->samples.data = slot->is_paused ? NULL : channel->samples.data;
    neo__ramp_to(&channel->volume, 0, (float)slot->until_stop);
    neo__mixer_unlock();
    if (slot->until_stop == 0)
        retire(slot);
}

void neo_voice_stop(neo_voice voice, float fade_seconds) {
    if (neo__require_fade(__func__, fade_seconds))
        stop(voice, fade_seconds);
}

/* Of a free voice, whose channel may be ringing out. */
static void hush(neo__channel *channel, float fade_seconds) {
    neo__mixer_lock();
    if (!channel->is_stopping || fade_seconds == 0)
        neo__ramp_to(&channel->volume, 0, fade_seconds);
    channel->is_stopping = true;
    neo__mixer_unlock();
}

void neo_audio_stop_sounds(float fade_seconds) {
    bool is_valid = neo__require_game(__func__) && neo__require_fade(__func__, fade_seconds);
    for (uint32_t i = 0; is_valid && i < slots.count; i++) {
        if (neo_voice_is_null(slots.items[i].handle))
            hush(&neo__mixer.channels.items[i], fade_seconds);
        else
            stop(slots.items[i].handle, fade_seconds);
    }
}

void neo_voice_set_volume(neo_voice voice, float volume, float fade_seconds) {
    neo__channel *channel;
    if (!require_volume(__func__, volume) || !neo__require_fade(__func__, fade_seconds) || !lock_voice(voice, &channel))
        return;
    if (!channel->is_stopping)
        neo__ramp_to(&channel->volume, volume, fade_seconds);
    neo__mixer_unlock();
}

void neo_voice_set_pan(neo_voice voice, float pan) {
    neo__channel *channel;
    if (!require_pan(__func__, pan) || !lock_voice(voice, &channel))
        return;
    neo__ramp_to(&channel->pan, pan, 0);
    neo__mixer_unlock();
}

void neo_voice_set_pitch(neo_voice voice, float pitch) {
    neo__channel *channel;
    voice_slot *slot = require_pitch(__func__, pitch) ? lock_voice(voice, &channel) : NULL;
    if (!slot)
        return;
    slot->pitch = channel->pitch = pitch;
    neo__mixer_unlock();
}

void neo_voice_set_paused(neo_voice voice, bool paused) {
    neo__channel *channel;
    voice_slot *slot = lock_voice(voice, &channel);
    if (!slot)
        return;
    slot->is_paused = channel->is_paused = paused;
    neo__mixer_unlock();
}
