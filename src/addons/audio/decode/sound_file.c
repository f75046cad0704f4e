#include "addons/audio/decode/codec.h"
#include "platform/sdl.h"

static void destroy_decoder(neo__decoder *decoder) {
    if (!decoder)
        return;
    if (decoder->state && decoder->codec->close)
        decoder->codec->close(decoder->state);
    neo__free(decoder->state);
    neo__free(decoder->block.sides[0]);
    neo__free(decoder);
}

/* Decodes until there is a frame to give. False at the end. */
static bool fill_block(neo__decoder *decoder) {
    for (;;) {
        int skipped = (int)SDL_min(decoder->to_skip, decoder->block.count - decoder->block.used);
        decoder->block.used += skipped;
        decoder->to_skip -= skipped;
        if (decoder->block.used < decoder->block.count)
            return true;
        decoder->block.count = decoder->block.used = 0;
        if (!decoder->codec->decode(decoder))
            return false;
    }
}

/* A loop that ends past the last frame is cut to it, and one that is empty is the whole file. */
static void settle_loop(neo__sound_format *format) {
    if (format->loop_end <= 0 || format->loop_end > format->frames)
        format->loop_end = format->frames;
    if (format->loop_start < 0 || format->loop_start >= format->loop_end) {
        format->loop_start = 0;
        format->loop_end = format->frames;
    }
}

static bool check_length(neo__decoder *decoder) {
    enum { HOUR = 3600 };
    int longest = decoder->longest_seconds;
    if (decoder->format.frames > (int64_t)longest * decoder->format.rate)
        return longest < HOUR
                   ? neo__refuse(decoder, NEO_ERROR_LIMIT, "lasts over %d seconds; stream it as music", longest)
                   : neo__refuse(decoder, NEO_ERROR_LIMIT, "lasts over %d hours", longest / HOUR);
    if (decoder->format.frames > 0)
        neo__decoder_seek(decoder, 0);
    if (decoder->format.frames > 0 && fill_block(decoder))
        return true;
    if (decoder->damage || decoder->format.frames > 0)
        return neo__refuse_damaged(decoder, "%s", decoder->damage ? decoder->damage : "none of it can be decoded");
    return neo__refuse(decoder, NEO_ERROR_FORMAT, "is empty: it has no samples");
}

static neo__decoder *open_decoder(const char *caller, const char *path, neo__sound_file *file, int longest_seconds) {
    neo__decoder *decoder = neo__alloc_zeroed(NEO__ASSET, sizeof *decoder);
    if (!decoder) {
        neo__fail_memory(caller);
        return NULL;
    }
    decoder->file = file;
    decoder->longest_seconds = longest_seconds;
    decoder->bytes.size = file->size;
    if (neo__identify(decoder) && decoder->codec->open(decoder) && check_length(decoder)) {
        neo__loop_tags_apply(decoder);
        settle_loop(&decoder->format);
        return decoder;
    }
    (void)neo__fail(caller, decoder->refusal.code, "\"%s\" %s", path, decoder->refusal.text);
    destroy_decoder(decoder);
    return NULL;
}

neo__sound_file *neo__sound_file_open(const char *caller, const neo__asset *asset, size_t largest,
                                      int longest_seconds) {
    neo__sound_file *file = neo__alloc_zeroed(NEO__ASSET, sizeof *file);
    if (!file) {
        neo__fail_memory(caller);
        return NULL;
    }
    size_t size = 0;
    file->users = 1;
    file->stream = neo__vfs_open(caller, &asset->path, (neo__size_limits){1, largest}, &size);
    file->size = (int64_t)size;
    file->spare = file->stream ? open_decoder(caller, neo__asset_file_name(asset), file, longest_seconds) : NULL;
    if (!file->spare || !neo__decoder_excuse_damage(caller, asset, file->spare)) {
        neo__sound_file_release(file);
        return NULL;
    }
    file->format = file->spare->format;
    return file;
}

void neo__sound_file_release(neo__sound_file *file) {
    if (!file || --file->users > 0)
        return;
    destroy_decoder(file->spare);
    if (file->stream)
        SDL_RWclose(file->stream);
    neo__free(file);
}

neo__decoder *neo__decoder_take(const char *caller, const char *path, neo__sound_file *file) {
    neo__decoder *decoder = file->spare ? file->spare : open_decoder(caller, path, file, INT32_MAX);
    file->spare = NULL;
    file->users += decoder != NULL;
    return decoder;
}

void neo__decoder_give_back(neo__decoder *decoder) {
    neo__sound_file *file = decoder->file;
    destroy_decoder(file->spare);
    file->spare = decoder;
    neo__sound_file_release(file);
}

void neo__decoder_seek(neo__decoder *decoder, int64_t frame) {
    decoder->block.count = decoder->block.used = 0;
    decoder->to_skip = frame - decoder->codec->seek(decoder, frame);
}

void neo__decoder_repeat(neo__decoder *decoder) {
    if (decoder->codec->repeat)
        decoder->codec->repeat(decoder);
    else
        neo__decoder_seek(decoder, decoder->file->format.loop_start);
}

static void copy_finite(float *to, const float *from, int count) {
    for (int i = 0; i < count; i++)
        to[i] = neo__tame_sample(from[i]);
}

void neo__decoder_read(neo__decoder *decoder, float *left, float *right, int count) {
    int done = 0;
    while (done < count && fill_block(decoder)) {
        int part = SDL_min(count - done, decoder->block.count - decoder->block.used);
        copy_finite(left + done, decoder->block.sides[0] + decoder->block.used, part);
        copy_finite(right + done, decoder->block.sides[1] + decoder->block.used, part);
        decoder->block.used += part;
        done += part;
    }
    if (done < count && !decoder->damage)
        decoder->damage = NEO__UNDECODABLE;
    for (; done < count; done++)
        left[done] = right[done] = 0;
}

bool neo__decoder_excuse_damage(const char *caller, const neo__asset *asset, neo__decoder *decoder) {
    const char *damage = decoder->damage;
    const char *path = neo__asset_file_name(asset);
    decoder->damage = NULL;
    if (damage && neo__asset_find(asset->type, &asset->path, asset->variant))
        return neo__fail(caller, NEO_ERROR_FORMAT, "\"%s\" is damaged: %s", path, damage);
    if (damage)
        (void)neo__warn(caller, NEO_ERROR_FORMAT, "\"%s\" is damaged: %s; what is left of it will play", path, damage);
    return true;
}
