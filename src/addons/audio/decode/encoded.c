/* A decoder's buffered view of its file. */
#include "addons/audio/decode/codec.h"
#include "platform/sdl.h"

enum { USUAL_READ = 16 << 10 };

/* The stream is sought only if it must be, since going back in a deflated file unpacks it from its start. So what the
 * window has already is kept. */
static void move_window(neo__decoder *decoder, int64_t start, size_t size) {
    int64_t into = start - decoder->bytes.window_start;
    size_t kept =
        into >= 0 && into < (int64_t)decoder->bytes.window_size ? decoder->bytes.window_size - (size_t)into : 0;
    if (kept > 0)
        memmove(decoder->bytes.window, decoder->bytes.window + into, kept);
    SDL_RWops *stream = decoder->file->stream;
    int64_t rest = start + (int64_t)kept;
    bool is_there = SDL_RWtell(stream) == rest || SDL_RWseek(stream, rest, RW_SEEK_SET) == rest;
    decoder->bytes.window_start = start;
    decoder->bytes.window_size =
        kept + (is_there ? SDL_RWread(stream, decoder->bytes.window + kept, 1, size - kept) : 0);
}

const uint8_t *neo__encoded_at(neo__decoder *decoder, int64_t offset, size_t count) {
    NEO__ASSERT(count <= NEO__BYTE_WINDOW);
    if (offset < 0 || offset > decoder->bytes.size - (int64_t)count)
        return NULL;
    int64_t start = decoder->bytes.begin + offset;
    int64_t end = start + (int64_t)count;
    if (start < decoder->bytes.window_start || end > decoder->bytes.window_start + (int64_t)decoder->bytes.window_size)
        move_window(decoder, start, SDL_max(count, (size_t)USUAL_READ));
    return end <= decoder->bytes.window_start + (int64_t)decoder->bytes.window_size
               ? decoder->bytes.window + (start - decoder->bytes.window_start)
               : NULL;
}

size_t neo__encoded_read(neo__decoder *decoder, void *out, size_t count) {
    size_t done = 0;
    while (done < count && decoder->bytes.cursor < decoder->bytes.size) {
        size_t part = SDL_min(count - done, (size_t)SDL_min(decoder->bytes.size - decoder->bytes.cursor, USUAL_READ));
        const uint8_t *bytes = neo__encoded_at(decoder, decoder->bytes.cursor, part);
        if (!bytes)
            break;
        memcpy((uint8_t *)out + done, bytes, part);
        done += part;
        decoder->bytes.cursor += (int64_t)part;
    }
    return done;
}

int neo__encoded_seek(neo__decoder *decoder, int64_t offset, int whence) {
    int64_t place = offset + (whence == SEEK_CUR   ? decoder->bytes.cursor
                              : whence == SEEK_END ? decoder->bytes.size
                                                   : 0);
    if (place < 0)
        return -1;
    decoder->bytes.cursor = place;
    return 0;
}

bool neo__encoded_match(neo__decoder *decoder, int64_t offset, const char *text) {
    const uint8_t *bytes = neo__encoded_at(decoder, offset, strlen(text));
    return bytes && memcmp(bytes, text, strlen(text)) == 0;
}

void neo__encoded_narrow(neo__decoder *decoder, int64_t offset, int64_t size) {
    offset = SDL_min(offset, decoder->bytes.size);
    decoder->bytes.begin += offset;
    decoder->bytes.size = SDL_min(size, decoder->bytes.size - offset);
    decoder->bytes.cursor = 0;
}
