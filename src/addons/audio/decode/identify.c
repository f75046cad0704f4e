/* Finding a sound file's kind from its contents. Kinds that libneo does not play are known too, so that an error can
 * tell them from damage. */
#include "addons/audio/decode/codec.h"
#include "platform/sdl.h"

typedef struct signature {
    int offset;
    const char *text;
    const neo__codec *codec; /* NULL for a kind that is not played */
    const char *name;
} signature;

static const signature file_kinds[] = {
    {8, "WAVE", &neo__wav_codec, NULL},
    {8, "AIFF", &neo__aiff_codec, NULL},
    {8, "AIFC", &neo__aiff_codec, NULL},
    {0, "fLaC", &neo__flac_codec, NULL},
    {0, "MThd", &neo__midi_codec, NULL},
    {8, "RMID", &neo__midi_codec, NULL},
    {4, "ftyp", NULL, "MP4 or M4A"},
    {0, "\xFF\xF1", NULL, "AAC"},
    {0, "\xFF\xF9", NULL, "AAC"},
    {0, "\x0B\x77", NULL, "AC-3"},
    {0, "\x30\x26\xB2\x75", NULL, "WMA"},
    {0, "\x1A\x45\xDF\xA3", NULL, "WebM or Matroska"},
    {0, "riff\x2E\x91\xCF\x11", NULL, "Wave64"},
    {2, "\x01\xBA", NULL, "an MPEG program stream"},
    {0, "FLV\x01", NULL, "FLV"},
    {0, "TTA1", NULL, "TTA"},
    {0, "caff", NULL, "CAF"},
    {0, ".snd", NULL, "AU"},
    {0, "#!AMR", NULL, "AMR"},
    {0, "wvpk", NULL, "WavPack"},
    {0, "MAC ", NULL, "Monkey's Audio"},
    {0, "qoaf", NULL, "QOA"},
    {0, "Creative Voice File", NULL, "VOC"},
    {8, "XWMA", NULL, "xWMA"},
    {8, "AVI ", NULL, "AVI"},
    {8, "8SVX", NULL, "8SVX"},
};

/* How the first packet of each stream in an Ogg file starts. */
static const signature ogg_kinds[] = {
    {0, "\x01vorbis", &neo__vorbis_codec, NULL},
    {0, "OpusHead", &neo__opus_codec, NULL},
    {0, "\177FLAC", &neo__flac_codec, NULL},
    {0, "Speex", NULL, "Ogg Speex"},
    {0, "\x80theora", NULL, "Ogg Theora, with no sound"},
};

enum { OGG_FLAGS = 5, OGG_SEGMENT_COUNT = 26, OGG_HEADER = 27, OGG_FIRST_PAGE = 2, OGG_LAST_PAGE = 4 };

static const signature *find(neo__decoder *decoder, int64_t at, const signature *kinds, size_t count) {
    for (size_t i = 0; i < count; i++)
        if (neo__encoded_match(decoder, at + kinds[i].offset, kinds[i].text))
            return &kinds[i];
    return NULL;
}

static bool take(neo__decoder *decoder, const signature *kind) {
    decoder->codec = kind->codec;
    return kind->codec || neo__refuse_unsupported(decoder, "it is %s; convert it to Ogg, FLAC or WAV", kind->name);
}

/* Returns the size of the Ogg page that some bytes start with, or 0 if it is not all there. */
static size_t ogg_page_size(const uint8_t *bytes, size_t count) {
    if (!bytes || count < OGG_HEADER || memcmp(bytes, "OggS", 4) != 0)
        return 0;
    size_t size = OGG_HEADER + (size_t)bytes[OGG_SEGMENT_COUNT];
    for (size_t i = 0; size <= count && i < bytes[OGG_SEGMENT_COUNT]; i++)
        size += bytes[OGG_HEADER + i];
    return size <= count ? size : 0;
}

/* An Ogg file starts with one page for each of its streams, which may be a video or an index. */
static bool identify_ogg(neo__decoder *decoder) {
    size_t count = (size_t)SDL_min(decoder->bytes.size, NEO__BYTE_WINDOW);
    const uint8_t *start = neo__encoded_at(decoder, 0, count);
    const signature *best = NULL;
    size_t at = 0;
    for (size_t size; start && (size = ogg_page_size(start + at, count - at)); at += size) {
        if (!(start[at + OGG_FLAGS] & OGG_FIRST_PAGE))
            break;
        size_t packet = at + OGG_HEADER + start[at + OGG_SEGMENT_COUNT];
        const signature *kind =
            packet + 8 <= count ? find(decoder, (int64_t)packet, ogg_kinds, NEO__COUNT_OF(ogg_kinds)) : NULL;
        best = kind && !(best && best->codec) ? kind : best;
    }
    if (at == 0)
        return neo__refuse_damaged(decoder, "its first Ogg page is not whole");
    return best ? take(decoder, best) : neo__refuse_unsupported(decoder, "it is Ogg, with no Vorbis, Opus or FLAC");
}

int64_t neo__check_ogg_end(neo__decoder *decoder) {
    size_t count = (size_t)SDL_min(decoder->bytes.size, NEO__BYTE_WINDOW);
    const uint8_t *end = neo__encoded_at(decoder, decoder->bytes.size - (int64_t)count, count);
    for (size_t at = count; end && at-- > 0;) {
        if (!ogg_page_size(end + at, count - at))
            continue;
        decoder->damage = end[at + OGG_FLAGS] & OGG_LAST_PAGE ? decoder->damage : NEO__CUT_SHORT;
        return (int64_t)neo__unsigned_at(end + at + OGG_FLAGS + 1, 8, false);
    }
    return 0;
}

static bool identify_untagged(neo__decoder *decoder) {
    if (neo__encoded_match(decoder, 0, "OggS"))
        return identify_ogg(decoder);
    const signature *kind = find(decoder, 0, file_kinds, NEO__COUNT_OF(file_kinds));
    if (kind)
        return take(decoder, kind);
    decoder->codec = neo__is_module(decoder) ? &neo__module_codec : neo__is_mp3(decoder) ? &neo__mp3_codec : NULL;
    if (decoder->codec)
        return true;
    if (decoder->bytes.size < 12 && (decoder->bytes.begin > 0 || neo__encoded_match(decoder, 0, "RIFF")))
        return neo__refuse_damaged(decoder, NEO__CUT_SHORT);
    return neo__refuse(decoder, NEO_ERROR_FORMAT, "is not a WAV, AIFF, Ogg, FLAC or MP3 file");
}

/* Taggers put ID3 tags before any kind of file. */
bool neo__identify(neo__decoder *decoder) {
    for (int64_t size; (size = neo__id3_size(decoder, 0)) > 0;) {
        neo__id3_read(decoder);
        neo__encoded_narrow(decoder, size, INT64_MAX);
    }
    return identify_untagged(decoder);
}
