/* The browser, where SDL does not cover it. These functions are JavaScript, in library.js, and exist only in a build
 * for the web. Call one behind a test of NEO__IS_WEB, and every other build still compiles the code around it. */
#ifndef NEO_PLATFORM_WEB_WEB_H
#define NEO_PLATFORM_WEB_WEB_H

#include "platform/platform.h"

#ifdef __EMSCRIPTEN__
#define NEO__IS_WEB 1
#else
#define NEO__IS_WEB 0
#endif

/* Whether the window is a page's canvas. It is a macro so that even an unoptimised build drops what it guards. */
#define neo__is_on_page() (NEO__IS_WEB && !neo__platform.headless)

/* Something that has happened to the page. library.js has the same numbers. */
typedef enum neo__web_news {
    NEO__WEB_NO_NEWS,
    NEO__WEB_TOUCH_SCREEN,
    NEO__WEB_CONTEXT_RESTORED,
    NEO__WEB_ENTERED_FULLSCREEN,
    NEO__WEB_LEFT_FULLSCREEN,
    NEO__WEB_COMPOSING, /* these two come with a text */
    NEO__WEB_COMPOSED
} neo__web_news;

/* The room for one piece of text from the page, which is at most 100 characters. */
enum { NEO__WEB_TEXT_SIZE = 401 };

/* Starts listening to the page. */
void neo__web_start(void);
/* Takes the oldest news. */
neo__web_news neo__web_take_news(char *text, size_t capacity);
/* Puts an unseen text area at a field's caret, since only that gets a browser's input method and its pastes. The place
 * is in shares of the canvas, and the height in CSS pixels. A height of 0 takes it away. */
void neo__web_place_caret(double x, double y, double height);
void neo__web_copy(const char *text);
/* Takes the next piece of the latest paste. False if there is no more. */
bool neo__web_take_paste(char *text, size_t capacity);
/* Fits the canvas to the page: all of it, or with a size above 0 as much as has that shape. Gives its size in CSS
 * pixels, or else the one that was passed, and in real pixels. */
void neo__web_fit_canvas(int width, int height, neo__geometry *out);
/* Tells the page where the picture's top right corner is, in shares of the canvas, so that its button keeps clear. */
void neo__web_tell_corner(double right, double top);
/* Asks for fullscreen, or leaves it. If the browser wants a gesture first, it asks again at the next one. */
void neo__web_set_fullscreen(bool on);
/* Returns whether the browser took a finger away, which SDL reports as its lifting. */
bool neo__web_was_cancelled(int finger);
/* Makes the audio context that SDL will open. It sounds from the first gesture, while the page is visible. */
void neo__web_prepare_audio(void);
/* Returns the seconds that sound takes from the page to the speakers, as far as the browser knows. */
double neo__web_audio_latency(void);
/* Returns whether the browser holds the sound back, and so asks the mixer for nothing. */
bool neo__web_is_audio_held(void);

/* Gives the browser the loop, and does not return. `frame` is called at each of the display's frames while the page can
 * be seen and drawn on, with the seconds since the one before. `finish` is called once that returns false or the page
 * closes, and returns the exit status. The callers' stack frames stay as they are. */
void neo__web_run(bool (*frame)(double elapsed), int (*finish)(void));
/* Shows the player why the game has stopped. */
void neo__web_show_failure(const char *message);

/* ---- Local storage. Each file is an item, and is mirrored in the file system for reading. ---- */

/* Brings the files in a folder up to date with their items, which another tab may have written. */
void neo__web_storage_load(const char *folder);
/* Sets a file's item or, with NULL, removes it. Returns 0, or the cause as an errno. */
int neo__web_storage_store(const char *path, const void *data, size_t size);

#endif
