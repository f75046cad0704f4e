/* MP3 and the other layers of MPEG audio. The packets are found and counted here, and not by the library that decodes
 * them, so that a file is as long with either of those (mp3_packet.h): a game that waits for a sound must replay. */
#include "addons/audio/decode/codec.h"
#include "addons/audio/decode/mp3_packet.h"
#include "platform/sdl.h"

enum {
    DECODER_DELAY = 529,      /* the frames by which every decoder's output is late */
    LONGEST_PACKET = 3456,    /* in bytes, at 640 kbit/s and 32,000 Hz with room to spare */
    FURTHEST_START = 64 << 10 /* how much junk may come before the first packet */
};
/* The bits of a header that are the same in all of a file's: the sync word, version, layer and sample rate. */
#define FIXED_BITS 0xFFFE0C00U

typedef struct packet {
    uint32_t header;
    int layer, rate, frames, channels;
    int size;    /* in bytes; 0 if this is no packet */
    int padding; /* the bytes of that which only some packets have */
} packet;

typedef struct mp3_state {
    neo__mp3_decoder *decoder;
    NEO__ARRAY(NEO__ASSET, uint32_t) offsets; /* of each packet of sound */
    uint32_t next;
    packet first;
    int free_format_size;
    bool has_gap; /* something that is neither a packet nor a tag lies between two packets */
    int delay;    /* the frames that come before the recording's first */
} mp3_state;

static uint32_t number_at(neo__decoder *decoder, int64_t offset, int size) {
    const uint8_t *bytes = neo__encoded_at(decoder, offset, (size_t)size);
    return bytes ? (uint32_t)neo__unsigned_at(bytes, size, true) : 0;
}

static bool is_free_format(uint32_t header) { return (header >> 12 & 15) == 0; }

static packet packet_at(neo__decoder *decoder, int64_t offset, int free_format_size) {
    static const int rates[] = {44100, 48000, 32000};
    /* In units of 8 kbit/s: MPEG-1's layers, and then MPEG-2's first layer and its others. */
    static const uint8_t bit_rates[][15] = {{0, 4, 8, 12, 16, 20, 24, 28, 32, 36, 40, 44, 48, 52, 56},
                                            {0, 4, 6, 7, 8, 10, 12, 14, 16, 20, 24, 28, 32, 40, 48},
                                            {0, 4, 5, 6, 7, 8, 10, 12, 14, 16, 20, 24, 28, 32, 40},
                                            {0, 4, 6, 7, 8, 10, 12, 14, 16, 18, 20, 22, 24, 28, 32},
                                            {0, 1, 2, 3, 4, 5, 6, 7, 8, 10, 12, 14, 16, 18, 20}};
    uint32_t header = number_at(decoder, offset, 4);
    uint32_t version = header >> 19 & 3; /* 3 is MPEG-1, 2 is MPEG-2, and 0 is MPEG-2.5 */
    packet found = {.header = header, .layer = 4 - (int)(header >> 17 & 3), .channels = (header >> 6 & 3) == 3 ? 1 : 2};
    if (header >> 21 != 0x7FF || version == 1 || found.layer == 4 || (header >> 12 & 15) == 15 ||
        (header >> 10 & 3) == 3)
        return (packet){0};
    found.rate = rates[header >> 10 & 3] >> (version == 0 ? 2 : 3 - version);
    found.frames = found.layer == 1 ? 384 : found.layer == 3 && version != 3 ? 576 : NEO__MP3_MOST_FRAMES;
    int slot = found.layer == 1 ? 4 : 1;
    int bit_rate = bit_rates[version == 3 ? found.layer - 1 : 3 + (found.layer > 1)][header >> 12 & 15];
    int size = is_free_format(header) ? free_format_size : found.frames * bit_rate * 1000 / found.rate / slot * slot;
    found.padding = header >> 9 & 1 ? slot : 0;
    found.size = size > 0 && offset + size + found.padding <= decoder->bytes.size ? size + found.padding : 0;
    return found;
}

static bool are_alike(uint32_t a, uint32_t b) {
    return ((a ^ b) & FIXED_BITS) == 0 && is_free_format(a) == is_free_format(b);
}

/* Returns the size of the packets in a file with no bit rate, from the distance to the next header. Otherwise 0. */
static int measure_free_format(neo__decoder *decoder, int64_t offset) {
    packet first = packet_at(decoder, offset, 0);
    for (int size = 24; first.rate > 0 && is_free_format(first.header) && size < LONGEST_PACKET; size++)
        if (are_alike(number_at(decoder, offset + size + first.padding, 4), first.header))
            return size;
    return 0;
}

/* A header is only eleven set bits, so one is believed if four packets follow each other, or fill the file. */
static bool is_run_at(neo__decoder *decoder, int64_t offset, int free_format_size) {
    packet first = packet_at(decoder, offset, free_format_size);
    int64_t at = offset;
    for (int count = 0; first.size > 0 && count < 4; count++) {
        packet next = packet_at(decoder, at, free_format_size);
        if (next.size == 0 || !are_alike(next.header, first.header))
            return offset == 0 && (at == decoder->bytes.size || neo__encoded_match(decoder, at, "TAG"));
        at += next.size;
    }
    return first.size > 0;
}

/* Returns the offset of the first packet, or -1. */
static int64_t find_start(neo__decoder *decoder) {
    (void)neo__encoded_at(decoder, 0, (size_t)SDL_min(decoder->bytes.size, NEO__BYTE_WINDOW));
    for (int64_t at = 0; at < SDL_min(decoder->bytes.size, FURTHEST_START); at++)
        if (is_run_at(decoder, at, at == 0 ? measure_free_format(decoder, 0) : 0))
            return at;
    return -1;
}

bool neo__is_mp3(neo__decoder *decoder) { return find_start(decoder) >= 0; }

/* What an encoder says in a first packet that has no sound. */
typedef struct encoder_note {
    bool is_there, is_gapless;
    uint32_t packets;   /* or 0 */
    int delay, padding; /* the frames that it added before and after the recording */
} encoder_note;

/* Reads a Xing or Info header, and LAME's addition to it. */
static encoder_note read_note(neo__decoder *decoder, int64_t start, packet first) {
    int side_info = first.frames == 576 ? 8 * first.channels + 1 : 15 * first.channels + 2;
    int64_t at = start + 4 + side_info;
    if (first.layer != 3 || !(neo__encoded_match(decoder, at, "Xing") || neo__encoded_match(decoder, at, "Info")))
        return (encoder_note){.is_there = neo__encoded_match(decoder, start + 36, "VBRI")};
    uint32_t flags = number_at(decoder, at + 4, 4);
    encoder_note note = {.is_there = true, .packets = flags & 1 ? number_at(decoder, at + 8, 4) : 0};
    at += 8 + (flags & 1 ? 4 : 0) + (flags & 2 ? 4 : 0) + (flags & 4 ? 100 : 0) + (flags & 8 ? 4 : 0);
    note.is_gapless = at + 24 <= start + first.size && number_at(decoder, at, 1) != 0;
    uint32_t gaps = note.is_gapless ? number_at(decoder, at + 21, 3) : 0;
    note.delay = (int)(gaps >> 12);
    note.padding = (int)(gaps & 0xFFF);
    return note;
}

/* Lists the packets, stepping over tags and junk. False after a refusal. */
static bool list_packets(neo__decoder *decoder, mp3_state *mp3, int64_t at) {
    int64_t too_many = (int64_t)decoder->longest_seconds * mp3->first.rate / mp3->first.frames + 32;
    bool has_met_junk = false;
    for (bool is_in_step = true; at < decoder->bytes.size && mp3->offsets.count < too_many;) {
        packet next = packet_at(decoder, at, mp3->free_format_size);
        is_in_step = (is_in_step && next.size > 0 && are_alike(next.header, mp3->first.header)) ||
                     (next.size > 0 && is_run_at(decoder, at, mp3->free_format_size));
        if (!is_in_step) {
            int64_t tag = neo__id3_size(decoder, at);
            at += tag > 0 ? tag : 1;
            has_met_junk |= tag == 0;
            continue;
        }
        if (!neo__decoder_set_format(decoder, next.rate, next.channels))
            return false;
        if (!NEO__PUSH(mp3->offsets, (uint32_t)at))
            return neo__refuse_for_memory(decoder);
        mp3->has_gap = has_met_junk;
        at += next.size;
    }
    return true;
}

static bool open_mp3(neo__decoder *decoder) {
    int64_t start = find_start(decoder);
    if (start < 0)
        return neo__refuse_damaged(decoder, "its MP3 frames cannot be found");
    mp3_state *mp3 = neo__decoder_make_state(decoder, sizeof *mp3);
    if (!mp3 || !neo__decoded_reserve(decoder, NEO__MP3_MOST_FRAMES))
        return false;
    mp3->free_format_size = measure_free_format(decoder, start);
    mp3->first = packet_at(decoder, start, mp3->free_format_size);
    if (mp3->first.size == 0)
        return neo__refuse_damaged(decoder, "it changed as it was read");
    encoder_note note = read_note(decoder, start, mp3->first);
    if (!list_packets(decoder, mp3, note.is_there ? start + mp3->first.size : start))
        return false;
    if (!(mp3->decoder = neo__mp3_decoder_create(mp3->first.rate, mp3->free_format_size)))
        return neo__refuse_for_memory(decoder);
    /* Some encoders count the note's own packet. */
    bool is_cut = mp3->offsets.count + 1 < note.packets;
    int64_t frames = (int64_t)mp3->offsets.count * mp3->first.frames;
    mp3->delay = note.is_gapless ? note.delay + DECODER_DELAY : 0;
    decoder->format.frames = SDL_min(frames - note.delay - (is_cut ? 0 : note.padding), frames - mp3->delay);
    if (is_cut || (mp3->has_gap && mp3->offsets.count < note.packets))
        decoder->damage = mp3->has_gap ? NEO__UNDECODABLE : NEO__CUT_SHORT;
    return true;
}

/* A packet that gives nothing, as the first after a seek may, is silence of its length. */
static bool decode(neo__decoder *decoder) {
    mp3_state *mp3 = decoder->state;
    if (mp3->next >= mp3->offsets.count)
        return false;
    uint32_t offset = mp3->offsets.items[mp3->next++];
    int size = packet_at(decoder, offset, mp3->free_format_size).size;
    const uint8_t *bytes = size > 0 ? neo__encoded_at(decoder, offset, (size_t)size) : NULL;
    int channels = 0;
    const float *samples = bytes ? neo__mp3_decode(mp3->decoder, bytes, size, mp3->first.frames, &channels) : NULL;
    if (samples)
        neo__decoded_set_speakers(decoder, neo__wav_speakers(channels));
    neo__decoded_set(decoder, samples, mp3->first.frames, samples ? channels : 0);
    return true;
}

/* A packet overlaps the two before it, and each keeps some of its bits in a reservoir of the 511 bytes before itself.
 */
static int64_t seek(neo__decoder *decoder, int64_t frame) {
    enum { RESERVOIR_WITH_HEADERS = 2048 };
    mp3_state *mp3 = decoder->state;
    const uint32_t *offsets = mp3->offsets.items;
    int64_t wanted = SDL_min((frame + mp3->delay) / mp3->first.frames, (int64_t)mp3->offsets.count - 1);
    uint32_t overlapped = (uint32_t)SDL_max(wanted - 2, 0);
    for (mp3->next = overlapped; mp3->next > 0 && offsets[overlapped] - offsets[mp3->next] < RESERVOIR_WITH_HEADERS;)
        mp3->next--;
    neo__mp3_decoder_reset(mp3->decoder);
    return (int64_t)mp3->next * mp3->first.frames - mp3->delay;
}

static void close_mp3(void *state) {
    mp3_state *mp3 = state;
    neo__mp3_decoder_destroy(mp3->decoder);
    NEO__ARRAY_FREE(mp3->offsets);
}

const neo__codec neo__mp3_codec = {open_mp3, decode, seek, .close = close_mp3};
