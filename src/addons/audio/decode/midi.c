/* MIDI files, by FluidSynth, which is an optional package, with the SoundFonts that SDL_SOUNDFONTS lists or else the
 * system's. */
#include "addons/audio/decode/codec.h"

#ifdef NEO__HAS_FLUIDSYNTH

#include "platform/sdl.h"

#include <fluidsynth.h>
#include <stdlib.h>

enum {
    MIDI_RATE = 44100,
    STEP = 64,            /* the frames that FluidSynth makes at a time */
    TIMING_RATE = 8000,   /* its lowest, at which a piece is run through to be timed */
    RING_OUT = MIDI_RATE, /* the frames that are left for the last notes, in a piece that plays once */
    LARGEST_FILE = 16 << 20
};

typedef struct midi_state {
    fluid_settings_t *settings;
    fluid_synth_t *synth;
    fluid_player_t *player;
    uint8_t *song;
    size_t size;
    NEO__ARRAY(NEO__ASSET, int) ticks; /* where the piece has got to after each STEP at TIMING_RATE */
} midi_state;

static void stop_player(midi_state *midi) {
    if (midi->player)
        delete_fluid_player(midi->player);
    midi->player = NULL;
}

static bool start_player(midi_state *midi) {
    stop_player(midi);
    midi->player = new_fluid_player(midi->synth);
    return midi->player && fluid_player_add_mem(midi->player, midi->song, midi->size) == FLUID_OK &&
           fluid_player_play(midi->player) == FLUID_OK;
}

static bool make_synth(midi_state *midi, int rate, bool has_effects) {
    stop_player(midi);
    if (midi->synth)
        delete_fluid_synth(midi->synth);
    fluid_settings_setnum(midi->settings, "synth.sample-rate", rate);
    fluid_settings_setint(midi->settings, "synth.reverb.active", has_effects);
    fluid_settings_setint(midi->settings, "synth.chorus.active", has_effects);
    midi->synth = new_fluid_synth(midi->settings);
    return midi->synth != NULL;
}

/* The player knows its length only in ticks, whose tempo may change, so it is run with no instruments. */
static bool time_song(neo__decoder *decoder, midi_state *midi) {
    if (!make_synth(midi, TIMING_RATE, false) || !start_player(midi))
        return neo__refuse_for_memory(decoder);
    int64_t too_many = (int64_t)SDL_min(decoder->longest_seconds, 3600) * TIMING_RATE / STEP;
    int tick = 0;
    int last = 1;
    while (tick < last && fluid_player_get_status(midi->player) == FLUID_PLAYER_PLAYING) {
        if (midi->ticks.count > too_many)
            return neo__refuse(decoder, NEO_ERROR_LIMIT, "lasts over %d seconds", (int)(too_many * STEP / TIMING_RATE));
        fluid_synth_write_float(midi->synth, STEP, decoder->block.sides[0], 0, 1, decoder->block.sides[1], 0, 1);
        last = midi->ticks.count == 0 ? fluid_player_get_total_ticks(midi->player) : last;
        tick = fluid_player_get_current_tick(midi->player);
        if (!NEO__PUSH(midi->ticks, tick))
            return neo__refuse_for_memory(decoder);
    }
    decoder->format.loop_end = ((int64_t)midi->ticks.count - 1) * STEP * MIDI_RATE / TIMING_RATE;
    decoder->format.frames = decoder->format.loop_end + RING_OUT;
    return decoder->format.loop_end > 0 || neo__refuse_damaged(decoder, "its MIDI tracks cannot be read");
}

static bool load_sound_fonts(neo__decoder *decoder, midi_state *midi) {
    char paths[4096] = "";
    const char *listed = getenv("SDL_SOUNDFONTS");
    if (listed && listed[0])
        SDL_strlcpy(paths, listed, sizeof paths);
    else
        fluid_settings_copystr(midi->settings, "synth.default-soundfont", paths, sizeof paths);
    char *rest = NULL;
    for (char *path = SDL_strtokr(paths, ";", &rest); path; path = SDL_strtokr(NULL, ";", &rest))
        if (!fluid_is_soundfont(path) || fluid_synth_sfload(midi->synth, path, 1) == FLUID_FAILED)
            return neo__refuse(decoder, NEO_ERROR_NOT_FOUND, "is MIDI, and needs the SoundFont \"%.140s\"", path);
    return fluid_synth_sfcount(midi->synth) > 0 ||
           neo__refuse(decoder, NEO_ERROR_NOT_FOUND, "is MIDI, and SDL_SOUNDFONTS names no SoundFont");
}

static bool open_midi(neo__decoder *decoder) {
    if (neo__encoded_match(decoder, 8, "RMID"))
        neo__encoded_narrow(decoder, 20, INT64_MAX);
    if (decoder->bytes.size > LARGEST_FILE)
        return neo__refuse(decoder, NEO_ERROR_LIMIT, "is over %d MiB, the most for MIDI", LARGEST_FILE >> 20);
    /* Or it would look for sound cards, and write to stderr. */
    fluid_audio_driver_register((const char *[]){NULL});
    for (int level = FLUID_PANIC; level < LAST_LOG_LEVEL; level++)
        fluid_set_log_function(level, NULL, NULL);
    midi_state *midi = neo__decoder_make_state(decoder, sizeof *midi);
    if (!midi || !neo__decoded_reserve(decoder, STEP) || !neo__decoder_set_format(decoder, MIDI_RATE, 2) ||
        !(midi->song = neo__alloc(NEO__ASSET, (size_t)decoder->bytes.size + 1)) ||
        !(midi->settings = new_fluid_settings()))
        return neo__refuse_for_memory(decoder);
    midi->size = neo__encoded_read(decoder, midi->song, (size_t)decoder->bytes.size);
    fluid_settings_setint(midi->settings, "player.reset-synth", 0);
    fluid_settings_setnum(midi->settings, "synth.gain", 1.2); /* as loud as SDL2_mixer plays it */
    return time_song(decoder, midi) && (make_synth(midi, MIDI_RATE, true) || neo__refuse_for_memory(decoder)) &&
           load_sound_fonts(decoder, midi);
}

static bool decode(neo__decoder *decoder) {
    decoder->block.count = STEP;
    return fluid_synth_write_float(((midi_state *)decoder->state)->synth, STEP, decoder->block.sides[0], 0, 1,
                                   decoder->block.sides[1], 0, 1) == FLUID_OK;
}

/* Notes that were struck before the place are not heard. */
static int64_t seek(neo__decoder *decoder, int64_t frame) {
    midi_state *midi = decoder->state;
    int64_t step = SDL_min(frame * TIMING_RATE / MIDI_RATE / STEP, (int64_t)midi->ticks.count - 1);
    fluid_synth_system_reset(midi->synth);
    if (start_player(midi) && step > 0) {
        decode(decoder); /* the player reads the song at its first step */
        fluid_player_seek(midi->player, midi->ticks.items[step]);
    }
    decoder->block.count = 0;
    return frame;
}

static void repeat(neo__decoder *decoder) {
    fluid_synth_all_notes_off(((midi_state *)decoder->state)->synth, -1);
    start_player(decoder->state);
}

static void close_midi(void *state) {
    midi_state *midi = state;
    stop_player(midi);
    if (midi->synth)
        delete_fluid_synth(midi->synth);
    if (midi->settings)
        delete_fluid_settings(midi->settings);
    neo__free(midi->song);
    NEO__ARRAY_FREE(midi->ticks);
}

const neo__codec neo__midi_codec = {open_midi, decode, seek, repeat, close_midi};

#else

static bool open_midi(neo__decoder *decoder) {
    return neo__refuse_unsupported(decoder, "it is MIDI, and this build has no FluidSynth; convert it to Ogg");
}

const neo__codec neo__midi_codec = {.open = open_midi};

#endif
