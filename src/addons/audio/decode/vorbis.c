/* Ogg Vorbis, by libvorbisfile. */
#include "addons/audio/decode/codec.h"

#define OV_EXCLUDE_STATIC_CALLBACKS
#include <errno.h>
#include <vorbis/vorbisfile.h>

/* The library takes an empty read to be an error if errno is set. */
static size_t read_bytes(void *out, size_t size, size_t count, void *decoder) {
    size_t done = neo__encoded_read(decoder, out, size * count) / size;
    errno = 0;
    return done;
}

static int seek_bytes(void *decoder, ogg_int64_t offset, int whence) {
    return neo__encoded_seek(decoder, offset, whence);
}
static long tell_bytes(void *decoder) { return (long)((neo__decoder *)decoder)->bytes.cursor; }

static bool open_vorbis(neo__decoder *decoder) {
    OggVorbis_File *file = neo__decoder_make_state(decoder, sizeof *file);
    if (!file || !neo__decoded_reserve(decoder, NEO__USUAL_BLOCK))
        return false;
    neo__check_ogg_end(decoder);
    int status = ov_open_callbacks(decoder, file, NULL, 0, (ov_callbacks){read_bytes, seek_bytes, NULL, tell_bytes});
    if (status == OV_EVERSION)
        return neo__refuse_unsupported(decoder, "it is an unknown version of Vorbis");
    if (status != 0)
        return neo__refuse_damaged(decoder, "%s", decoder->damage ? decoder->damage : "its Vorbis headers are wrong");
    /* A file may be a chain of several. */
    for (int link = 0; link < ov_streams(file); link++)
        if (!neo__decoder_set_format(decoder, (double)ov_info(file, link)->rate, ov_info(file, link)->channels))
            return false;
    const vorbis_comment *comments = ov_comment(file, 0);
    for (int i = 0; i < comments->comments; i++)
        neo__loop_tags_note(decoder, comments->user_comments[i], (size_t)comments->comment_lengths[i]);
    decoder->format.frames = ov_pcm_total(file, -1);
    return true;
}

static bool decode(neo__decoder *decoder) {
    float **samples = NULL;
    int link = 0;
    long count = ov_read_float(decoder->state, &samples, decoder->block.capacity, &link);
    if (count < 0)
        decoder->damage = NEO__UNDECODABLE;
    if (count <= 0)
        return count == OV_HOLE;
    int channels = ov_info(decoder->state, link)->channels;
    neo__decoded_set_speakers(decoder, neo__vorbis_speakers(channels));
    neo__decoded_begin(decoder, (int)count);
    for (int channel = 0; channel < channels; channel++)
        for (int frame = 0; frame < count; frame++)
            neo__decoded_add(decoder, channel, frame, samples[channel][frame]);
    return true;
}

static int64_t seek(neo__decoder *decoder, int64_t frame) {
    if (frame > 0 && ov_pcm_seek(decoder->state, frame) == 0)
        return frame;
    ov_raw_seek(decoder->state, 0);
    return 0;
}

static void close_vorbis(void *file) { ov_clear(file); }

const neo__codec neo__vorbis_codec = {open_vorbis, decode, seek, .close = close_vorbis};
