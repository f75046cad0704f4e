/* What the suites share: a headless game that counts its memory and keeps its log, and a few assertions. */
#ifndef NEO_TESTS_SUPPORT_H
#define NEO_TESTS_SUPPORT_H

#include "posix.h"

#include <neo/neo.h>

#include <setjmp.h>
#include <stdarg.h>
#include <stdio.h>
#include <stdlib.h>
#include <string.h>

NEO_BEGIN_C_

#include <cmocka.h>

#define STEP (1.0 / 60)
#define COUNT_OF(array) ((int)(sizeof(array) / sizeof((array)[0])))

typedef struct test_memory {
    size_t bytes;     /* held now */
    long requests;    /* to allocate or grow, so far */
    long refuse_from; /* the request to start refusing at, counting from 1; 0 for none */
    long refuse_to;   /* the last one to refuse; 0 for no end */
} test_memory;

typedef struct test_log {
    int complaints; /* warnings and errors that no assertion has accounted for */
    char last[1024];
    bool is_elsewhere; /* the test has an on_log of its own */
} test_log;

extern test_memory memory;
extern test_log logged;
/* A loaded, empty world in the game that start_game started. */
extern neo_world world;

/* Makes `desc` headless, on the current test's renderer, with the counting allocator and the kept log. */
neo_game_desc test_desc(neo_game_desc desc);
/* Starts such a game, after ending any other. The default is 64 x 64 on black, with assets in the working folder. */
void start_game(neo_game_desc desc);
/* Shuts down, and asserts that no memory is left and that nothing was logged unexpectedly. */
void stop_game(void);

int set_up(void **state);
int set_up_opengl(void **state);
int tear_down(void **state);

/* Each test starts with a default game running. A pixel test runs once on each renderer. */
#define GAME_TEST(test) cmocka_unit_test_setup_teardown(test, set_up, tear_down)
#define OPENGL_TEST(test) cmocka_unit_test_setup_teardown(test, set_up_opengl, tear_down)
#define PIXEL_TEST(test) \
    {#test " (software)", test, set_up, tear_down, NULL}, { #test " (opengl)", test, set_up_opengl, tear_down, NULL }

void tick(int count);
neo_object spawn(const char *name, float x, float y);
void write_file(const char *path, const void *data, size_t size);
/* Free the result. */
unsigned char *read_file(const char *path, size_t *size);
/* A TrueType font that is installed with the test packages. Skips the test if it is not. */
const char *dejavu_sans(void);
/* One of Debian's fonts, by its path under the folder of TrueType fonts. Skips the test if it is not installed. */
const char *system_font(const char *name);
/* Accounts for the warnings that a build without FriBidi or utf8proc gives when a text needs it. */
void forgive_a_lack_of_packages(void);
/* Writes a .po file with a header for a language, and loads it. */
void load_language(const char *code, const char *messages);
/* Skips the test on a file system like Windows', where a name in the wrong case opens. */
void skip_where_case_is_ignored(void);
/* For a sweep of refused allocations whose calls have all succeeded: returns whether none was refused. A refusal may go
 * unreported only on Windows, where the search for a name in the wrong case allocates, and is given up without memory.
 */
bool sweep_is_over(void);

/* A record of what happened, in order. assert_trace also empties it. */
void trace(const char *format, ...) NEO_PRINTF_(1);
const char *take_trace(void);
#define assert_trace(expected) assert_string_equal(take_trace(), (expected))

/* Counts a line of the log, so that assert_complaint can tell one that is suppressed from one that never came. */
void note_logged(const char *message);
void check_near(double actual, double expected, double tolerance, const char *file, int line);
void check_complaint(neo_error code, const char *fragment, const char *file, int line);
#define assert_within(actual, expected, tolerance) check_near((actual), (expected), (tolerance), __FILE__, __LINE__)
#define assert_near(actual, expected) assert_within(actual, expected, 1e-3)
#define assert_vec2(actual, expected_x, expected_y) \
    do {                                            \
        neo_vec2 actual_ = (actual);                \
        assert_near(actual_.x, expected_x);         \
        assert_near(actual_.y, expected_y);         \
    } while (0)
#define assert_rect(actual, expected_x, expected_y, expected_w, expected_h) \
    do {                                                                    \
        neo_rect rect_ = (actual);                                          \
        assert_vec2(neo_rect_min(rect_), expected_x, expected_y);           \
        assert_vec2(neo_rect_size(rect_), expected_w, expected_h);          \
    } while (0)
#define assert_same(a, b) assert_true(neo_object_equals((a), (b)))
/* The last error is `code`, its message holds `fragment`, and exactly one line was logged since the last such check;
 * or none, if the library has stopped repeating that line. */
#define assert_complaint(code, fragment) check_complaint((code), (fragment), __FILE__, __LINE__)

/* The window's pixels as of the latest capture. */
typedef struct test_picture {
    int width, height;
    neo_color *pixels;
} test_picture;

extern test_picture picture;

void capture(void);
neo_color pixel_at(int x, int y);
bool colors_match(neo_color a, neo_color b);
int count_pixels(neo_color color);
/* The smallest rectangle around the pixels that are, or are not, of a colour. */
neo_rect extent_of(neo_color color);
neo_rect extent_except(neo_color color);
void check_area(neo_rect area, neo_color expected, const char *file, int line);
/* Within 3 on each channel, because the renderers round differently. */
#define assert_area(x, y, w, h, color) check_area(neo_rect_make((x), (y), (w), (h)), (color), __FILE__, __LINE__)
#define assert_pixel(x, y, color) assert_area(x, y, 1, 1, color)

neo_texture plain_texture(int width, int height, neo_color color);
/* Quarters of red, green (top right), blue (bottom right) and yellow, with the nearest filter. */
neo_texture quartered_texture(int side);

NEO_END_C_

#endif
