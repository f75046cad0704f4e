/* Tracker modules, such as MOD, XM, S3M and IT, by libopenmpt, which is an optional package. */
#include "addons/audio/decode/codec.h"

#ifdef NEO__HAS_LIBOPENMPT

#include "platform/sdl.h"

#include <libopenmpt/libopenmpt.h>
#include <math.h>

enum { MODULE_RATE = 48000 };

typedef struct module_state {
    openmpt_module *module;
} module_state;

/* The oldest modules have no signature, and the library would take silence and padding for one. */
bool neo__is_module(neo__decoder *decoder) {
    size_t size = (size_t)SDL_min(decoder->bytes.size, (int64_t)openmpt_probe_file_header_get_recommended_size());
    const uint8_t *start = neo__encoded_at(decoder, 0, size);
    return start && size > 0 && start[0] != 0xFF &&
           openmpt_probe_file_header(OPENMPT_PROBE_FILE_HEADER_FLAGS_DEFAULT, start, size,
                                     (uint64_t)decoder->bytes.size, openmpt_log_func_silent, NULL, NULL, NULL, NULL,
                                     NULL) == OPENMPT_PROBE_FILE_HEADER_RESULT_SUCCESS;
}

static int64_t tell_bytes(void *decoder) { return ((neo__decoder *)decoder)->bytes.cursor; }
static size_t read_bytes(void *decoder, void *out, size_t count) { return neo__encoded_read(decoder, out, count); }
static int seek_bytes(void *decoder, int64_t offset, int whence) { return neo__encoded_seek(decoder, offset, whence); }

static bool open_module(neo__decoder *decoder) {
    module_state *state = neo__decoder_make_state(decoder, sizeof *state);
    if (!state || !neo__decoded_reserve(decoder, NEO__USUAL_BLOCK) || !neo__decoder_set_format(decoder, MODULE_RATE, 2))
        return false;
    state->module = openmpt_module_create2((openmpt_stream_callbacks){read_bytes, seek_bytes, tell_bytes}, decoder,
                                           openmpt_log_func_silent, NULL, NULL, NULL, NULL, NULL, NULL);
    if (!state->module)
        return neo__refuse_damaged(decoder, "it starts as a tracker module does, but cannot be read as one");
    openmpt_module_set_repeat_count(state->module, -1);
    decoder->format.frames = llround(fmin(openmpt_module_get_duration_seconds(state->module), 1e9) * MODULE_RATE);
    return true;
}

static bool decode(neo__decoder *decoder) {
    decoder->block.count =
        (int)openmpt_module_read_float_stereo(((module_state *)decoder->state)->module, MODULE_RATE, NEO__USUAL_BLOCK,
                                              decoder->block.sides[0], decoder->block.sides[1]);
    return decoder->block.count > 0;
}

/* It lands on a row, and may take the one after. */
static int64_t seek(neo__decoder *decoder, int64_t frame) {
    openmpt_module *module = ((module_state *)decoder->state)->module;
    double seconds = openmpt_module_set_position_seconds(module, fmax((double)frame / MODULE_RATE - 1, 0));
    int64_t reached = llround(fmin(seconds, 1e9) * MODULE_RATE);
    return SDL_min(reached, frame);
}

/* A module goes back by itself, to where it says. */
static void repeat(neo__decoder *decoder) { (void)decoder; }

static void close_module(void *state) {
    if (((module_state *)state)->module)
        openmpt_module_destroy(((module_state *)state)->module);
}

const neo__codec neo__module_codec = {open_module, decode, seek, repeat, close_module};

#else

bool neo__is_module(neo__decoder *decoder) {
    return neo__encoded_match(decoder, 0, "Extended Module") || neo__encoded_match(decoder, 0, "IMPM") ||
           neo__encoded_match(decoder, 44, "SCRM") || neo__encoded_match(decoder, 1080, "M.K.") ||
           neo__encoded_match(decoder, 1081, "CHN");
}

static bool open_module(neo__decoder *decoder) {
    return neo__refuse_unsupported(decoder,
                                   "it is a tracker module, and this build has no libopenmpt; convert it to Ogg");
}

const neo__codec neo__module_codec = {.open = open_module};

#endif
