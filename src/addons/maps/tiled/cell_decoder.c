/* Decoding a tile layer's data into global ids (GIDs), from CSV, a JSON array, or base64 that may be compressed with
 * zlib, gzip or zstd. The ids are streamed to a sink in batches, and decoding stops at the first one too many, so a
 * decompression bomb costs no more than its layer's stated size. */
#include "addons/maps/tiled/map_reader.h"
#include "base/memory/memory.h"

#include <string.h>

#define ZLIB_CONST
#include <zlib.h>
#include <zstd.h>

enum { BATCH = 4096, LARGEST_WINDOW_LOG = 27, MOST_UNMEASURED = 1 << 20 };

typedef struct decoder {
    neo__parser *parser;
    size_t expected, seen; /* numbers of cells */
    neo__cell_sink *sink;
    void *context;
    uint32_t gids[BATCH]; /* the first `count` wait for the sink */
    size_t count;
    uint32_t partial; /* the little-endian bytes of the next id that have come so far */
    unsigned partial_bits;
    bool only_measures; /* a dry run, which counts the decompressed bytes in `measured` and emits nothing */
    size_t measured;
} decoder;

static bool flush(decoder *state) {
    size_t count = state->count;
    state->count = 0;
    return state->sink(state->gids, count, state->context);
}

static bool fail_as_too_long(decoder *state) {
    return neo__parser_fail(state->parser, NEO_ERROR_FORMAT, "the data has more than the %zu cells that its size gives",
                            state->expected);
}

static bool emit(decoder *state, uint32_t gid) {
    if (state->seen++ == state->expected)
        return fail_as_too_long(state);
    NEO__ASSERT(state->count < BATCH);
    state->gids[state->count++] = gid;
    return state->count < BATCH || flush(state);
}

static bool emit_bytes(decoder *state, const uint8_t *bytes, size_t size) {
    if (state->only_measures) {
        state->measured += size;
        return state->measured / 4 <= state->expected || fail_as_too_long(state);
    }
    for (size_t i = 0; i < size; i++) {
        state->partial = state->partial >> 8 | (uint32_t)bytes[i] << 24;
        state->partial_bits = (state->partial_bits + 8) % 32;
        if (state->partial_bits == 0 && !emit(state, state->partial))
            return false;
    }
    return true;
}

/* Returns whether a character is white space. DEL stands for a new line in a JSON array that was packed to a string. */
static bool is_space(char c) { return c == ' ' || c == '\t' || c == '\r' || c == '\n' || c == '\x7F'; }

static bool decode_csv(decoder *state, const char *at) {
    for (;;) {
        while (is_space(*at))
            at++;
        if (!*at)
            return true;
        const char *start = at;
        uint64_t gid = 0;
        for (; *at >= '0' && *at <= '9' && gid <= UINT32_MAX; at++)
            gid = gid * 10 + (uint64_t)(*at - '0');
        at += at > start && *at == '.' ? 1 + strspn(at + 1, "0") : 0; /* some tools write every number with a point */
        if (at == start || gid > UINT32_MAX || (*at && *at != ',' && !is_space(*at)))
            return neo__parser_fail(state->parser, NEO_ERROR_FORMAT,
                                    "cell %zu is not a tile's id or a cell's value: \"%.12s\"", state->seen, start);
        if (!emit(state, (uint32_t)gid))
            return false;
        while (is_space(*at))
            at++;
        at += *at == ',';
    }
}

/* Decodes a JSON array that was not packed to a string, because one of its ids is not written as plain digits. */
static bool decode_list(decoder *state, const json_t *list) {
    for (size_t i = 0; i < json_array_size(list); i++) {
        double gid = neo__number_of(json_array_get(list, i));
        if (!(gid >= 0 && gid <= UINT32_MAX && gid == (uint32_t)gid))
            return neo__parser_fail(state->parser, NEO_ERROR_FORMAT, "cell %zu is not a tile's id", i);
        if (!emit(state, (uint32_t)gid))
            return false;
    }
    return true;
}

static int base64_value(char c) {
    if (c >= 'A' && c <= 'Z')
        return c - 'A';
    if (c >= 'a' && c <= 'z')
        return c - 'a' + 26;
    return c >= '0' && c <= '9' ? c - '0' + 52 : c == '+' ? 62 : c == '/' ? 63 : -1;
}

neo__bytes neo__from_base64(neo__parser *parser, const char *text) {
    neo__bytes out = {parser->failed ? NULL : neo__alloc(NEO__SCRATCH, strlen(text) + 1), 0};
    uint32_t bits = 0;
    int held = 0;
    if (!out.data)
        neo__parser_report(parser, NEO_ERROR_MEMORY, "out of memory");
    for (; out.data && *text && *text != '='; text++) {
        int value = base64_value(*text);
        if (value < 0 && !is_space(*text)) {
            neo__parser_report(parser, NEO_ERROR_FORMAT, "the data is not base64: it has the byte 0x%02X",
                               (unsigned char)*text);
            return (neo__bytes){out.data, 0};
        }
        if (value < 0)
            continue;
        bits = bits << 6 | (uint32_t)value;
        held += 6;
        if (held >= 8) {
            held -= 8;
            out.data[out.size++] = (uint8_t)(bits >> held);
        }
    }
    return out;
}

static bool decode_deflate(decoder *state, neo__bytes packed) {
    enum { ZLIB_OR_GZIP = 15 + 32 };
    uint8_t bytes[BATCH * 4];
    z_stream stream = {.next_in = packed.data, .avail_in = (uInt)packed.size};
    int result = inflateInit2(&stream, ZLIB_OR_GZIP);
    if (result == Z_OK && state->only_measures)
        inflateValidate(&stream, 0); /* the real run verifies the checksum */
    while (result == Z_OK) {
        stream.next_out = bytes;
        stream.avail_out = sizeof bytes;
        result = inflate(&stream, Z_NO_FLUSH);
        if ((result == Z_OK || result == Z_STREAM_END) && !emit_bytes(state, bytes, sizeof bytes - stream.avail_out))
            break;
    }
    if (result != Z_STREAM_END)
        neo__parser_report(state->parser, result == Z_MEM_ERROR ? NEO_ERROR_MEMORY : NEO_ERROR_FORMAT,
                           "the compressed data cannot be read: %s",
                           stream.msg              ? stream.msg
                           : result == Z_BUF_ERROR ? "it is cut short"
                                                   : zError(result));
    inflateEnd(&stream);
    return !state->parser->failed;
}

static bool decode_zstd(decoder *state, neo__bytes packed) {
    uint8_t bytes[BATCH * 4];
    ZSTD_DCtx *stream = ZSTD_createDCtx();
    if (!stream)
        return neo__parser_fail(state->parser, NEO_ERROR_MEMORY, "out of memory");
    ZSTD_DCtx_setParameter(stream, ZSTD_d_windowLogMax, LARGEST_WINDOW_LOG);
    ZSTD_inBuffer in = {packed.data, packed.size, 0};
    for (size_t wanted = 1; wanted != 0;) {
        ZSTD_outBuffer out = {bytes, sizeof bytes, 0};
        wanted = ZSTD_decompressStream(stream, &out, &in);
        if (ZSTD_isError(wanted) || (wanted != 0 && in.pos == in.size && out.pos < out.size))
            neo__parser_report(state->parser, NEO_ERROR_FORMAT, "the compressed data cannot be read: %s",
                               ZSTD_isError(wanted) ? ZSTD_getErrorName(wanted) : "it is cut short");
        if (state->parser->failed || !emit_bytes(state, bytes, out.pos))
            break;
    }
    ZSTD_freeDCtx(stream);
    return !state->parser->failed;
}

static bool require_count(const decoder *state, size_t cells, bool has_remainder) {
    return (cells == state->expected && !has_remainder) ||
           neo__parser_fail(state->parser, NEO_ERROR_FORMAT, "the data has %zu whole cells, but its size gives %zu",
                            cells, state->expected);
}

/* Decompresses a layer's cells. Storing cells takes far longer than unpacking them, so a large layer is first measured
 * in a dry run, and a bomb then stores none. */
static bool decompress(decoder *state, neo__bytes packed, bool (*decode)(decoder *, neo__bytes)) {
    state->only_measures = state->expected > MOST_UNMEASURED;
    if (state->only_measures &&
        !(decode(state, packed) && require_count(state, state->measured / 4, state->measured % 4 != 0)))
        return false;
    state->only_measures = false;
    return decode(state, packed);
}

static bool decode_base64(decoder *state, const json_t *text, const char *compression) {
    bool is_deflate = strcmp(compression, "zlib") == 0 || strcmp(compression, "gzip") == 0;
    if (compression[0] && !is_deflate && strcmp(compression, "zstd") != 0)
        return neo__parser_fail(state->parser, NEO_ERROR_FORMAT,
                                "the compression \"%.40s\" is not supported; change the map's Tile Layer Format",
                                compression);
    neo__bytes packed = neo__from_base64(state->parser, json_string_value(text));
    bool ok =
        !state->parser->failed && (compression[0] ? decompress(state, packed, is_deflate ? decode_deflate : decode_zstd)
                                                  : emit_bytes(state, packed.data, packed.size));
    neo__free(packed.data);
    return ok;
}

void neo__decode_cells(neo__parser *parser, const json_t *layer, const json_t *data, size_t count, neo__cell_sink *sink,
                       void *context) {
    decoder state = {.parser = parser, .expected = count, .sink = sink, .context = context};
    const char *encoding = neo__get_text(parser, layer, "encoding", "");
    const char *compression = neo__get_text(parser, layer, "compression", "");
    bool is_base64 = strcmp(encoding, "base64") == 0;
    if (encoding[0] && !is_base64 && strcmp(encoding, "csv") != 0)
        neo__parser_report(parser, NEO_ERROR_FORMAT,
                           "the encoding \"%.40s\" is not supported; change the map's Tile Layer Format", encoding);
    if (parser->failed)
        return;
    bool ok = !json_is_string(data) ? decode_list(&state, data)
              : is_base64           ? decode_base64(&state, data, compression)
                                    : decode_csv(&state, json_string_value(data));
    if (ok && require_count(&state, state.seen, state.partial_bits != 0))
        flush(&state);
}
