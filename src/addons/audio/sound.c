/* Sounds, which are decoded whole as they load, and playing them. */
#include "addons/audio/audio_bus.h"
#include "addons/audio/playback.h"
#include "scene/scene.h"

#include <neo/pose.h>

enum { LARGEST_FILE = 256 << 20, LARGEST_DECODED = 512 << 20, LONGEST_SECONDS = 600, CHUNK = 1024 };

static int chunk_at(int64_t done, int64_t frames) { return frames - done < CHUNK ? (int)(frames - done) : CHUNK; }

static bool decode(const char *caller, neo__sound *sound, neo__sound_file *file) {
    const neo__sound_format format = file->format;
    const char *path = neo__asset_file_name(&sound->asset);
    if (format.frames * format.channels * (int)sizeof(int16_t) > LARGEST_DECODED)
        return neo__fail(caller, NEO_ERROR_LIMIT, "\"%s\" would take over %d MiB; stream it as music", path,
                         LARGEST_DECODED >> 20);
    sound->samples = neo__samples_create(format);
    neo__decoder *decoder = sound->samples || neo__fail_memory(caller) ? neo__decoder_take(caller, path, file) : NULL;
    if (!decoder)
        return false;
    for (int64_t done = 0; done < format.frames; done += CHUNK) {
        float sides[2][CHUNK];
        neo__decoder_read(decoder, sides[0], sides[1], chunk_at(done, format.frames));
        neo__samples_set(sound->samples, done, sides[0], sides[1], chunk_at(done, format.frames));
    }
    bool is_loaded = neo__decoder_excuse_damage(caller, &sound->asset, decoder);
    neo__decoder_give_back(decoder);
    return is_loaded;
}

static bool load(const char *caller, void *record) {
    neo__sound *sound = record;
    neo__sound_file *file = neo__sound_file_open(caller, &sound->asset, LARGEST_FILE, LONGEST_SECONDS);
    bool is_loaded = file && decode(caller, sound, file);
    neo__sound_file_release(file);
    return is_loaded;
}

static void retire(void *record) {
    const neo__sound *sound = record;
    NEO__EACH_VOICE (voice) {
        if (neo_sound_equals(voice->sound, NEO__ASSET_HANDLE(neo_sound, sound->asset)))
            neo__voice_end(NEO__THIS_VOICE);
    }
    neo__playback_cut_source(sound->samples);
}

static void unload(void *record) { neo__samples_release(((neo__sound *)record)->samples); }

/* Its voices go on with the new samples, from where they are. */
static bool replace(const char *caller, void *record, void *fresh) {
    (void)caller;
    NEO__SWAP(neo__samples *, ((neo__sound *)record)->samples, ((neo__sound *)fresh)->samples);
    neo__playback_cut_source(((neo__sound *)fresh)->samples);
    neo__audio_changed();
    return true;
}

static const neo__asset_type sound_type = {NEO__ASSET_SOUND, &neo__audio.sounds, load, unload, retire, replace};

void neo__sounds_shutdown(void) { neo__asset_destroy_all(&sound_type); }

neo_sound neo_sound_load(const char *path) {
    const neo__sound *sound = neo__audio_start(__func__) ? neo__asset_load(__func__, &sound_type, path, 0) : NULL;
    return sound ? NEO__ASSET_HANDLE(neo_sound, sound->asset) : NEO_NULL(neo_sound);
}

neo_sound neo_sound_create(const float *samples, int count, int sample_rate) {
    if (!neo__require_pointer(__func__, samples, "samples") ||
        !neo__require_between(__func__, "the sample rate", sample_rate, 1000, 192000) ||
        !neo__require_between(__func__, "the count", count, 1, (double)sample_rate * LONGEST_SECONDS) ||
        !neo__audio_start(__func__))
        return NEO_NULL(neo_sound);
    neo__samples *copy = neo__samples_create((neo__sound_format){sample_rate, 1, count, 0, count});
    neo__sound *sound = copy ? neo__asset_create(&sound_type) : NULL;
    if (!sound) {
        neo__samples_release(copy);
        neo__fail_memory(__func__);
        return NEO_NULL(neo_sound);
    }
    for (int done = 0; done < count; done += CHUNK) {
        float chunk[CHUNK];
        for (int i = 0; i < chunk_at(done, count); i++)
            chunk[i] = isnan(samples[done + i]) ? 0 : neo_clamp(samples[done + i], -1, 1);
        neo__samples_set(copy, done, chunk, chunk, chunk_at(done, count));
    }
    sound->samples = copy;
    return NEO__ASSET_HANDLE(neo_sound, sound->asset);
}

void neo_sound_destroy(neo_sound sound) {
    neo__sound *record = NEO__REQUIRE(neo__audio.sounds, __func__, sound);
    if (!record || !neo__require_unlocked(__func__))
        return;
    neo__asset_destroy(&record->asset);
    neo__audio_changed();
}

bool neo_sound_is_loaded(neo_sound sound) { return NEO__FIND(neo__audio.sounds, sound) != NULL; }

float neo_sound_duration(neo_sound sound) {
    const neo__sound *record = NEO__REQUIRE(neo__audio.sounds, __func__, sound);
    return record ? (float)((double)record->samples->format.frames / record->samples->format.rate) : 0;
}

/* ---- Playing ---- */

static bool require_desc(const char *caller, const neo_sound_desc *desc) {
    double least_max = desc->max_distance == 0 ? 0 : (double)desc->min_distance;
    return neo__require_between(caller, "the pan", (double)desc->pan, -1, 1) &&
           neo__require_between(caller, "the pitch", (double)desc->pitch, 1.0 / 16, 16) &&
           neo__require_between(caller, "the pitch variation", (double)desc->pitch_variation, 0, 1) &&
           neo__require_between(caller, "max_copies", desc->max_copies, 0, INT32_MAX) &&
           neo__require_between(caller, "min_distance", (double)desc->min_distance, 0, 1e9) &&
           neo__require_between(caller, "max_distance", (double)desc->max_distance, least_max, 1e9) &&
           neo__require_fade(caller, desc->fade_in) && neo__require_group(caller, desc->group);
}

/* Up and down are equally likely, and equally far in pitch. */
static float vary(neo_random *random, float most) {
    float share = most > 0 ? neo_random_float(random, -most, most) : 0;
    return share >= 0 ? 1 + share : 1 / (1 - share);
}

/* `position` is NULL for a sound that is not placed. */
static neo_voice play(const char *caller, neo_sound sound, float volume, const neo_sound_desc *given,
                      const neo_vec2 *position, neo_object follows) {
    neo_sound_desc desc = given ? *given : (neo_sound_desc){0};
    desc.pitch = desc.pitch == 0 ? 1 : desc.pitch;
    if (!neo__require_unlocked(caller) || !neo__require_volume(caller, volume) || !require_desc(caller, &desc))
        return NEO_NULL(neo_voice);
    neo_random random = neo__audio.random;
    neo__voice voice = neo__voice_make(volume, desc.fade_in, desc.group ? desc.group : NEO_AUDIO_EFFECTS);
    voice.sound = sound;
    voice.pan = desc.pan;
    voice.pitch = desc.pitch;
    voice.variation = vary(&random, desc.pitch_variation);
    voice.priority = desc.priority;
    voice.max_copies = desc.max_copies;
    voice.loops = desc.loop;
    voice.is_placed = position != NULL;
    voice.follows = follows;
    voice.position = position ? *position : voice.position;
    voice.min_distance = desc.min_distance;
    voice.max_distance = desc.max_distance;
    neo_voice victim;
    neo_voice handle = neo__find_victim(&voice, &victim) ? neo__voice_add(caller, &voice) : NEO_NULL(neo_voice);
    if (neo_voice_is_null(handle))
        return handle;
    neo__audio.random = random;
    neo__voice_end(victim);
    neo__audio_changed();
    return handle;
}

neo_voice neo_sound_play(neo_sound sound, float volume, const neo_sound_desc *desc) {
    return NEO__IS_HELD(neo__audio.sounds, __func__, sound)
               ? play(__func__, sound, volume, desc, NULL, NEO_NULL(neo_object))
               : NEO_NULL(neo_voice);
}

neo_voice neo_sound_play_at(neo_sound sound, float volume, neo_vec2 position, const neo_sound_desc *desc) {
    return NEO__IS_HELD(neo__audio.sounds, __func__, sound) && neo__require_place(__func__, position)
               ? play(__func__, sound, volume, desc, &position, NEO_NULL(neo_object))
               : NEO_NULL(neo_voice);
}

neo_voice neo_sound_play_from(neo_sound sound, float volume, neo_object object, const neo_sound_desc *desc) {
    if (!NEO__IS_HELD(neo__audio.sounds, __func__, sound) || !neo__require_object(__func__, object))
        return NEO_NULL(neo_voice);
    const neo_vec2 position = neo_object_world_position(object);
    return play(__func__, sound, volume, desc, &position, object);
}
