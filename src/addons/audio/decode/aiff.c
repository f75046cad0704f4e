/* The header of an AIFF or AIFF-C file. */
#include "addons/audio/decode/pcm.h"
#include "platform/sdl.h"

#include <math.h>

enum { CHANNELS = 0, FRAMES = 2, BITS = 6, RATE = 8, COMPRESSION = 18, COMMON_SIZE = 22 };

static int64_t number_at(neo__decoder *decoder, int64_t offset) {
    const uint8_t *bytes = neo__encoded_at(decoder, offset, 4);
    return bytes ? (int64_t)neo__unsigned_at(bytes, 4, true) : 0;
}

/* Returns where a chunk's contents start, or 0. */
static int64_t find_chunk(neo__decoder *decoder, const char *name) {
    for (int64_t at = 12; at + 8 <= decoder->bytes.size; at += 8 + (number_at(decoder, at + 4) + 1) / 2 * 2)
        if (neo__encoded_match(decoder, at, name))
            return at + 8;
    return 0;
}

/* Reads an 80-bit float, which has no hidden bit. */
static double extended_at(const uint8_t *bytes) {
    int exponent = (int)neo__unsigned_at(bytes, 2, true) - 16383;
    return ldexp((double)neo__unsigned_at(bytes + 2, 4, true), SDL_min(exponent, 64) - 31);
}

static bool read_encoding(neo__decoder *decoder, const uint8_t *common, neo__pcm *pcm) {
    static const struct {
        char name[5];
        bool is_big_endian;
        neo__pcm_encoding encoding;
        int size; /* of one channel's packet, or 0 to go by the bits */
    } kinds[] = {{"none", true, NEO__PCM_SIGNED, 0},
                 {"twos", true, NEO__PCM_SIGNED, 0},
                 {"sowt", false, NEO__PCM_SIGNED, 0},
                 {"in24", true, NEO__PCM_SIGNED, 3},
                 {"in32", true, NEO__PCM_SIGNED, 4},
                 {"42ni", false, NEO__PCM_SIGNED, 3},
                 {"23ni", false, NEO__PCM_SIGNED, 4},
                 {"raw ", true, NEO__PCM_UNSIGNED, 0},
                 {"fl32", true, NEO__PCM_FLOAT, 4},
                 {"fl64", true, NEO__PCM_FLOAT, 8},
                 {"alaw", true, NEO__PCM_A_LAW, 1},
                 {"ulaw", true, NEO__PCM_MU_LAW, 1},
                 {"ima4", true, NEO__PCM_APPLE_IMA, NEO__APPLE_IMA_SIZE}};
    char name[5] = "none";
    for (int i = 0; neo__encoded_match(decoder, 8, "AIFC") && i < 4; i++)
        name[i] =
            (char)(common[COMPRESSION + i] >= ' ' && common[COMPRESSION + i] <= '~' ? common[COMPRESSION + i] : '?');
    for (size_t i = 0; i < NEO__COUNT_OF(kinds); i++) {
        if (SDL_strcasecmp(name, kinds[i].name) != 0)
            continue;
        int size = kinds[i].size ? kinds[i].size : ((int)neo__unsigned_at(common + BITS, 2, true) + 7) / 8;
        pcm->encoding = kinds[i].encoding;
        pcm->is_big_endian = kinds[i].is_big_endian;
        pcm->packet_size = size * pcm->channels;
        return true;
    }
    return neo__refuse_unsupported(decoder, "it is an AIFF file in the encoding \"%s\"; save it uncompressed", name);
}

static bool open_aiff(neo__decoder *decoder) {
    uint8_t common[COMMON_SIZE] = {0};
    int64_t data = find_chunk(decoder, "SSND");
    decoder->bytes.cursor = find_chunk(decoder, "COMM");
    if (!decoder->bytes.cursor || neo__encoded_read(decoder, common, sizeof common) < COMPRESSION || !data)
        return neo__refuse_damaged(decoder, "it has no \"%s\" chunk", data ? "COMM" : "SSND");
    neo__pcm pcm = {.channels = (int)neo__unsigned_at(common + CHANNELS, 2, true)};
    if (!neo__decoder_set_format(decoder, extended_at(common + RATE), pcm.channels) ||
        !read_encoding(decoder, common, &pcm))
        return false;
    /* The samples come after an offset, which comes after itself and a block size. */
    int64_t skipped = 8 + number_at(decoder, data);
    int64_t size = number_at(decoder, data - 4) - skipped;
    bool is_piped = size < 0 || size >= 0x7E000000; /* and so has no true size */
    if (!is_piped && data + skipped + size > decoder->bytes.size)
        decoder->damage = NEO__CUT_SHORT;
    neo__encoded_narrow(decoder, data + skipped, is_piped ? INT64_MAX : size);
    if (!neo__pcm_open(decoder, &pcm))
        return false;
    int64_t stated = (int64_t)neo__unsigned_at(common + FRAMES, 4, true);
    if (pcm.encoding != NEO__PCM_APPLE_IMA && stated > 0)
        decoder->format.frames = SDL_min(decoder->format.frames, stated);
    return true;
}

const neo__codec neo__aiff_codec = {.open = open_aiff};
