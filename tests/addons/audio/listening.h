/* Rendering the mix to memory, and measuring it. */
#ifndef NEO_TESTS_LISTENING_H
#define NEO_TESTS_LISTENING_H

#include "wav.h"

#define LOOP (&(neo_sound_desc){.loop = true})
#define ONCE (&(neo_music_desc){.once = true})
#define TAU 6.283185307179586

/* The limiter's delay, and the frames by which any change "at once" is over. */
enum { LEFT, RIGHT, DELAY = 128, SETTLING = 640, LONGEST_HEARD = 12 * 48000 };

static struct {
    int rate, count;
    float frames[LONGEST_HEARD][2];
} heard;

static inline int set_up_listening(void **state) {
    heard.rate = RATE;
    heard.count = 0;
    return set_up(state);
}

#define HEARD_TEST(test) cmocka_unit_test_setup_teardown(test, set_up_listening, tear_down)

/* Adds to what has been heard, with no ticks. */
static inline void hear(int frames) {
    assert_true(heard.count + frames <= LONGEST_HEARD);
    assert_true(neo_audio_render(heard.frames[heard.count], frames, heard.rate));
    heard.count += frames;
}

/* Adds to what has been heard, with the ticks in step. */
static inline void play_for(double seconds) {
    for (long i = 0; i < lround(seconds * 60); i++) {
        hear(heard.rate / 60);
        tick(1);
    }
}

/* Lets the latest changes take hold, and then hears some frames afresh. */
static inline void listen_for(int frames) {
    heard.count = 0;
    hear(SETTLING);
    heard.count = 0;
    hear(frames);
}

#define assert_settles_at(left, right)                                \
    do {                                                              \
        listen_for(DELAY);                                            \
        assert_within(heard.frames[DELAY - 1][LEFT], left, 0.0002);   \
        assert_within(heard.frames[DELAY - 1][RIGHT], right, 0.0002); \
    } while (0)

static inline int frames_between(double least, double most) {
    int count = 0;
    for (int i = 0; i < heard.count; i++)
        count += heard.frames[i][LEFT] >= least && heard.frames[i][LEFT] <= most;
    return count;
}

static inline int sounding_frames(void) { return heard.count - frames_between(-1e-6, 1e-6); }

/* The greatest difference between neighbouring samples, from the silence before the first. */
static inline double largest_step(void) {
    double most = 0;
    for (int i = 0; i < 2 * heard.count; i++)
        most = fmax(most, fabsf(heard.frames[i / 2][i % 2] - (i > 1 ? heard.frames[i / 2 - 1][i % 2] : 0)));
    return most;
}

static inline double decibels(double ratio) { return 20 * log10(ratio + 1e-15); }

static inline double rms(int side, int first, int count) {
    double sum = 0;
    for (int i = first; i < first + count; i++)
        sum += heard.frames[i][side] * heard.frames[i][side];
    return sqrt(sum / count);
}

typedef struct tone_fit {
    double level;
    double noise; /* distortion and noise (THD+N), in decibels from the tone */
} tone_fit;

/* Fits a tone of any phase to some frames, by least squares. */
static inline tone_fit fit_tone(int side, double hertz, int first, int count) {
    double ss = 0;
    double sc = 0;
    double cc = 0;
    double xs = 0;
    double xc = 0;
    for (int i = 0; i < count; i++) {
        double s = sin(TAU * hertz * i / heard.rate);
        double c = cos(TAU * hertz * i / heard.rate);
        ss += s * s, sc += s * c, cc += c * c;
        xs += heard.frames[first + i][side] * s, xc += heard.frames[first + i][side] * c;
    }
    double a = (xs * cc - xc * sc) / (ss * cc - sc * sc);
    double b = (xc * ss - xs * sc) / (ss * cc - sc * sc);
    double rest = 0;
    for (int i = 0; i < count; i++) {
        double angle = TAU * hertz * i / heard.rate;
        rest += pow(heard.frames[first + i][side] - a * sin(angle) - b * cos(angle), 2);
    }
    return (tone_fit){hypot(a, b), decibels(sqrt(2 * rest / count) / hypot(a, b))};
}

/* The level of a tone in all that has been heard, on the left. */
static inline double level_of(double hertz) { return fit_tone(LEFT, hertz, 0, heard.count).level; }

/* Writes a cosine of half the full level to both sides of a WAV file, and gives its path back. */
static inline const char *write_tone(const char *path, int rate, int frames, double hertz) {
    size_t size;
    write_wav(path, rate, frames, 0, 0, 0);
    unsigned char *file = read_file(path, &size);
    for (int i = 0; i < 2 * frames; i++)
        put_little(&file[WAV_HEADER + 2 * i], 2, (int)lround(16384 * cos(TAU * hertz * (i >> 1) / rate)));
    write_file(path, file, size);
    free(file);
    return path;
}

/* One second of such a tone, as a sound or as music. */
static inline const char *tone_file(int hertz) {
    static char path[32];
    (void)snprintf(path, sizeof path, "%d.wav", hertz);
    return write_tone(path, RATE, RATE, hertz);
}

static inline neo_sound tone(int hertz) { return neo_sound_load(tone_file(hertz)); }
static inline neo_music tune(int hertz) { return neo_music_load(tone_file(hertz)); }

/* A sound that holds one level, so that a sample tells the gain. */
static inline neo_sound level(float value) { return steady_sound(value, 100, RATE); }

#endif
