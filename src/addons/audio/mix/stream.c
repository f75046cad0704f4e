#include "addons/audio/mix/stream.h"

#include "addons/audio/mix/samples.h"

enum {
    CHUNK = 1024,         /* the frames that are decoded at a time */
    LEAST_RING = 1 << 15, /* enough for a few blocks at the fastest step */
    NAP_MILLISECONDS = 10
};

neo__stream *neo__stream_create(int rate, int channels, double seconds) {
    uint32_t capacity = LEAST_RING;
    while (capacity < seconds * rate)
        capacity *= 2;
    neo__stream *stream = neo__alloc(NEO__ASSET, sizeof *stream + 2 * (size_t)capacity * sizeof(float));
    if (stream)
        *stream = (neo__stream){.rate = rate, .channels = channels, .length = INT64_MAX, .capacity = capacity};
    return stream;
}

static float *sample_at(neo__stream *stream, int side, int64_t frame) {
    return &stream->samples[(uint32_t)side * stream->capacity + ((uint32_t)frame & (stream->capacity - 1))];
}

uint32_t neo__stream_shortfall(neo__stream *stream, uint32_t ready) {
    uint32_t held = (uint32_t)stream->total - neo__atomic_get(&stream->released);
    uint32_t wanted = SDL_min(ready, stream->capacity);
    return held < wanted ? wanted - held : 0;
}

void neo__stream_write(neo__stream *stream, const float *left, const float *right, int count) {
    for (int i = 0; i < count; i++) {
        *sample_at(stream, 0, stream->total + i) = left[i];
        *sample_at(stream, 1, stream->total + i) = right[i];
    }
    stream->total += count;
    neo__atomic_put(&stream->written, (uint32_t)stream->total);
}

/* Returns how many frames have been written from one on, which is near the reader. */
static int32_t written_from(neo__stream *stream, int64_t frame) {
    return (int32_t)(neo__atomic_get(&stream->written) - (uint32_t)frame);
}

bool neo__stream_has(neo__stream *stream, int64_t end) {
    return written_from(stream, SDL_min(end, stream->length)) >= 0;
}

void neo__stream_get(neo__stream *stream, int side, int64_t first, float *out, int count) {
    int32_t there = written_from(stream, first);
    for (int i = 0; i < count; i++)
        out[i] = i < there && first + i >= 0 ? *sample_at(stream, side, first + i) : 0;
}

/* ---- Decoding ---- */

/* The last chunk is never so short that the end could not be softened within it. */
static int read_once(neo__stream *stream, float *left, float *right) {
    int64_t rest = stream->length - stream->total;
    int count = (int)(rest <= CHUNK ? rest : SDL_min(rest / 2, CHUNK));
    neo__decoder_read(stream->decoder, left, right, count);
    if (count == 0 || count < rest)
        return count;
    int soft = SDL_min(neo__soft_edge(left[count - 1], right[count - 1], stream->rate, stream->format.frames), count);
    for (int i = count - soft; i < count; i++) {
        left[i] *= (float)(count - i) / (float)(soft + 1);
        right[i] *= (float)(count - i) / (float)(soft + 1);
    }
    return count;
}

/* A loop that fits in the ring is copied from there, since seeking for each turn of a short one could not keep up. */
static int read_looping(neo__stream *stream, float *left, float *right) {
    const neo__sound_format *format = &stream->format;
    int64_t period = format->loop_end - format->loop_start;
    if (period <= stream->capacity && stream->total >= period && stream->start + stream->total >= format->loop_end) {
        for (int i = 0; i < CHUNK; i++) {
            left[i] = *sample_at(stream, 0, stream->total - period + i % period);
            right[i] = *sample_at(stream, 1, stream->total - period + i % period);
        }
        return CHUNK;
    }
    int64_t rest = format->loop_end - neo__looped_frame(format, stream->start + stream->total);
    int count = (int)SDL_min(rest, CHUNK);
    neo__decoder_read(stream->decoder, left, right, count);
    if (count == rest)
        neo__decoder_repeat(stream->decoder);
    return count;
}

/* Decodes one chunk, if fewer frames than `ready` are and there is room. Returns whether it did. */
static bool decode_chunk(neo__stream *stream, uint32_t ready) {
    if (neo__stream_shortfall(stream, SDL_min(ready, stream->capacity - CHUNK)) == 0)
        return false;
    float left[CHUNK];
    float right[CHUNK];
    int count = (stream->length == INT64_MAX ? read_looping : read_once)(stream, left, right);
    neo__stream_write(stream, left, right, count);
    return count > 0;
}

void neo__streamer_pump(neo__streamer *streamer) {
    for (neo__stream *stream = streamer->streams; stream; stream = stream->next)
        while (decode_chunk(stream, stream->appetite)) {
        }
}

/* ---- The thread ---- */

/* Gives each stream a turn. Returns whether any took it. */
static bool decode_round(neo__streamer *streamer) {
    bool has_worked = false;
    for (neo__stream *stream = streamer->streams; stream; stream = stream->next)
        has_worked |= decode_chunk(stream, UINT32_MAX);
    return has_worked;
}

static int SDLCALL run_streamer(void *user) {
    neo__streamer *streamer = user;
    SDL_LockMutex(streamer->mutex);
    while (!streamer->must_end) {
        /* It lets go after a few rounds even with work left, or the game's thread could wait for the lock. */
        bool is_behind = true;
        for (int round = 0; is_behind && round < 8; round++)
            is_behind = decode_round(streamer);
        SDL_CondWaitTimeout(streamer->wake, streamer->mutex,
                            is_behind           ? 1
                            : streamer->streams ? NAP_MILLISECONDS
                                                : SDL_MUTEX_MAXWAIT);
    }
    SDL_UnlockMutex(streamer->mutex);
    return 0;
}

bool neo__streamer_start(const char *caller, neo__streamer *streamer) {
    if (streamer->thread)
        return true;
    streamer->mutex = SDL_CreateMutex();
    streamer->wake = SDL_CreateCond();
    streamer->thread =
        streamer->mutex && streamer->wake ? SDL_CreateThread(run_streamer, "neo streamer", streamer) : NULL;
    if (streamer->thread)
        return true;
    (void)neo__fail(caller, NEO_ERROR_PLATFORM, "the thread that decodes music could not start: %s", SDL_GetError());
    neo__streamer_stop(streamer);
    return false;
}

static void lock(neo__streamer *streamer) {
    if (streamer->thread)
        SDL_LockMutex(streamer->mutex);
}

static void unlock(neo__streamer *streamer) {
    if (!streamer->thread)
        return;
    SDL_CondSignal(streamer->wake);
    SDL_UnlockMutex(streamer->mutex);
}

void neo__streamer_stop(neo__streamer *streamer) {
    NEO__ASSERT(!streamer->streams);
    lock(streamer);
    streamer->must_end = true;
    unlock(streamer);
    SDL_WaitThread(streamer->thread, NULL);
    /* On Windows, SDL crashes on a NULL one unless it has made another before. */
    if (streamer->wake)
        SDL_DestroyCond(streamer->wake);
    if (streamer->mutex)
        SDL_DestroyMutex(streamer->mutex);
    *streamer = (neo__streamer){0};
}

neo__stream *neo__stream_from_file(const char *caller, neo__streamer *streamer, const char *path, neo__sound_file *file,
                                   int64_t start, bool loops) {
    const neo__sound_format *format = &file->format;
    neo__stream *stream = neo__stream_create(format->rate, format->channels, 1);
    if (!stream) {
        neo__fail_memory(caller);
        return NULL;
    }
    stream->format = *format;
    stream->start = loops ? neo__looped_frame(format, start) : SDL_min(start, format->frames - 1);
    stream->length = loops ? INT64_MAX : format->frames - stream->start;
    lock(streamer);
    stream->decoder = neo__decoder_take(caller, path, file);
    if (stream->decoder) {
        neo__decoder_seek(stream->decoder, stream->start);
        while (decode_chunk(stream, (uint32_t)format->rate / 10)) {
        }
        stream->next = streamer->streams;
        streamer->streams = stream;
    }
    unlock(streamer);
    if (stream->decoder)
        return stream;
    neo__free(stream);
    return NULL;
}

void neo__stream_destroy(neo__streamer *streamer, neo__stream *stream) {
    if (stream && stream->decoder) {
        lock(streamer);
        neo__stream **link = &streamer->streams;
        while (*link != stream)
            link = &(*link)->next;
        *link = stream->next;
        unlock(streamer);
        neo__decoder_give_back(stream->decoder);
    }
    neo__free(stream);
}
