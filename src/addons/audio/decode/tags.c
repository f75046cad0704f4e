/* Loop points in tags: LOOPSTART with LOOPLENGTH or LOOPEND, in Vorbis comments or in ID3v2. */
#include "addons/audio/decode/codec.h"
#include "platform/sdl.h"

#include <math.h>

enum { START, END, LENGTH };

void neo__loop_tags_note(neo__decoder *decoder, const char *comment, size_t size) {
    static const char names[][8] = {[START] = "START=", [END] = "END=", [LENGTH] = "LENGTH="};
    if (size < 5 || SDL_strncasecmp(comment, "LOOP", 4) != 0)
        return;
    size_t name_start = comment[4] == '_' || comment[4] == '-' ? 5 : 4;
    for (int i = START; i <= LENGTH; i++) {
        size_t value_start = name_start + strlen(names[i]);
        if (value_start > size || size - value_start >= sizeof decoder->loop_tags[i] ||
            SDL_strncasecmp(comment + name_start, names[i], strlen(names[i])) != 0)
            continue;
        memcpy(decoder->loop_tags[i], comment + value_start, size - value_start);
        decoder->loop_tags[i][size - value_start] = 0;
    }
}

/* Reads a number of frames or, with a colon or a point, a time such as 1:02.5. Anything else is 0. */
static int64_t frames_of(const char *text, int rate) {
    double total = 0;
    double field = 0;
    double place = 0; /* the worth of the next digit after the point, or 0 before it */
    for (const char *at = text; *at; at++) {
        if (*at == ':') {
            total = (total + field) * 60;
            field = 0;
        } else if (*at == '.') {
            place = 0.1;
        } else if (*at >= '0' && *at <= '9') {
            field = place > 0 ? field + (*at - '0') * place : field * 10 + (*at - '0');
            place /= 10;
        } else if (!SDL_isspace(*at)) {
            return 0;
        }
    }
    return llround(fmin((total + field) * (strpbrk(text, ":.") ? rate : 1), 1e15));
}

void neo__loop_tags_apply(neo__decoder *decoder) {
    neo__sound_format *format = &decoder->format;
    int64_t start = frames_of(decoder->loop_tags[START], format->rate);
    int64_t length = frames_of(decoder->loop_tags[LENGTH], format->rate);
    int64_t end = length > 0 ? start + length : frames_of(decoder->loop_tags[END], format->rate);
    if (start > 0 || end > 0) {
        format->loop_start = start;
        format->loop_end = end;
    }
}

/* ---- ID3v2 ---- */

enum { ID3_HEADER = 10, ID3_VERSION = 3, ID3_FLAGS = 5, HAS_FOOTER = 0x10, HAS_EXTENDED_HEADER = 0x40 };

/* Reads a "synchsafe" integer, which has seven bits in each of four bytes. */
static int64_t synchsafe_at(const uint8_t *bytes) {
    return (bytes[0] & 127) << 21 | (bytes[1] & 127) << 14 | (bytes[2] & 127) << 7 | (bytes[3] & 127);
}

int64_t neo__id3_size(neo__decoder *decoder, int64_t offset) {
    const uint8_t *header = neo__encoded_at(decoder, offset, ID3_HEADER);
    if (!header || memcmp(header, "ID3", 3) != 0 || header[ID3_VERSION] > 4)
        return 0;
    return synchsafe_at(header + 6) + (header[ID3_FLAGS] & HAS_FOOTER ? 2 * ID3_HEADER : ID3_HEADER);
}

/* Notes a user-defined text: its encoding, a name, a zero and a value. Only its ASCII matters. */
static void note_user_text(neo__decoder *decoder, const uint8_t *bytes, size_t size) {
    char comment[128];
    size_t length = 0;
    bool has_name = false;
    size_t width = bytes[0] == 1 || bytes[0] == 2 ? 2 : 1; /* UTF-16, of either order */
    for (size_t at = 1; at + width <= size && length < sizeof comment; at += width) {
        int letter = bytes[at] | bytes[at + width - 1];
        if (letter < 128 && (letter > 0 || !has_name))
            comment[length++] = (char)(letter > 0 ? letter : '=');
        has_name |= letter == 0;
    }
    neo__loop_tags_note(decoder, comment, length);
}

void neo__id3_read(neo__decoder *decoder) {
    int64_t end = neo__id3_size(decoder, 0);
    const uint8_t *header = neo__encoded_at(decoder, 0, ID3_HEADER);
    if (!header || header[ID3_VERSION] < 3 || header[ID3_FLAGS] & HAS_EXTENDED_HEADER)
        return;
    bool is_synchsafe = header[ID3_VERSION] == 4;
    for (int64_t at = ID3_HEADER; at + ID3_HEADER <= end && (header = neo__encoded_at(decoder, at, ID3_HEADER));) {
        int64_t size = is_synchsafe ? synchsafe_at(header + 4) : (int64_t)neo__unsigned_at(header + 4, 4, true);
        const uint8_t *text = memcmp(header, "TXXX", 4) == 0 && size > 0 && size < 256
                                  ? neo__encoded_at(decoder, at + ID3_HEADER, (size_t)size)
                                  : NULL;
        if (text)
            note_user_text(decoder, text, (size_t)size);
        at += ID3_HEADER + size;
    }
}
