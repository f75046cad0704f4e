/* Errors, the log, and the checks that public functions begin with. `caller` is always the public function that the
 * user called. A check that fails sets the last error, logs one line and returns false, so checks chain with &&. */
#ifndef NEO_BASE_ERROR_H
#define NEO_BASE_ERROR_H

#include "base/compiler.h"

#include <neo/error.h>

#include <stdarg.h>
#include <stdbool.h>
#include <stdio.h>

/* What the library is in the middle of, which decides the calls that are allowed. */
typedef struct neo__status_state {
    bool running;       /* from init to the end of shutdown */
    bool shutting_down; /* nothing may be loaded or created any more */
    bool drawing;
    bool logging;
    bool is_muted; /* a tick is being run again, for the snapshot check: nothing may be heard, felt, logged or stored */
    /* Since the check last cleared it, the game has changed something that no snapshot holds, such as the window. */
    bool has_left_marks;
    uint8_t phase; /* the neo__phase that is running, or that ran last */
    int depth;     /* open library calls that may run the user's callbacks; 0 outside any callback */
} neo__status_state;

NEO__HIDDEN extern neo__status_state neo__status;

static inline bool neo__in_callback(void) {
    return neo__status.depth > 0 || neo__status.drawing || neo__status.logging;
}

enum { NEO__MESSAGE_SIZE = 1024 };

typedef void neo__log_sink(neo_log_level level, const char *message, void *user);

void neo__log_open(neo__log_sink *sink, void *user);
/* Copies what goes to stderr to a file, which the log then owns. NULL does nothing. */
void neo__log_copy_to(FILE *file);
/* Logs how often each suppressed message came, and sends the log back to stderr alone. */
void neo__log_close(void);

void neo__report(neo_log_level level, const char *caller, neo_error code, const char *format, ...)
    NEO_PRINTF_(4) NEO__COLD;
void neo__report_stale(const char *caller, const char *kind, uint32_t index, uint32_t generation) NEO__COLD;

static inline bool neo__false(void) { return false; }

/* Report a failure and evaluate to false, so that a call can end with `return neo__fail(...)`. They are macros so that
 * the compiler and the analyser see the `false`. */
#define neo__fail(caller, ...) (neo__report(NEO_LOG_ERROR, (caller), __VA_ARGS__), neo__false())
#define neo__warn(caller, ...) (neo__report(NEO_LOG_WARNING, (caller), __VA_ARGS__), neo__false())

static inline bool neo__fail_memory(const char *caller) { return neo__fail(caller, NEO_ERROR_MEMORY, "out of memory"); }

static inline bool neo__require_game(const char *caller) {
    return neo__status.running ||
           neo__warn(caller, NEO_ERROR_STATE, "no game is running; call this from on_load or after neo_game_init");
}

static inline bool neo__require_pointer(const char *caller, const void *pointer, const char *name) {
    return pointer || neo__warn(caller, NEO_ERROR_ARGUMENT, "%s is NULL", name);
}

static inline bool neo__require_name(const char *caller, const char *text, const char *name) {
    return (text && text[0]) || neo__fail(caller, NEO_ERROR_ARGUMENT, "%s is %s", name, text ? "empty" : "NULL");
}

static inline bool neo__require_index(const char *caller, const char *kind, int index, int count) {
    return (index >= 0 && index < count) ||
           neo__fail(caller, NEO_ERROR_ARGUMENT, "there is no %s %d among %d", kind, index, count);
}

/* Checks a buffer that the user has given for a call to fill. */
static inline bool neo__require_buffer(const char *caller, const void *buffer, int capacity) {
    return capacity == 0 || (buffer && capacity > 0) ||
           neo__fail(caller, NEO_ERROR_ARGUMENT, "a capacity of %d with %s buffer", capacity, buffer ? "a" : "a NULL");
}

/* Refuses a structural change in a draw hook or in on_log, where it would alter a list that is being walked. */
static inline bool neo__require_unlocked(const char *caller) {
    return !(neo__status.drawing || neo__status.logging) ||
           neo__fail(caller, NEO_ERROR_STATE, "not allowed in %s", neo__status.logging ? "on_log" : "a draw hook");
}

/* Refuses a call in on_log that would free something which the call being logged may be using. */
static inline bool neo__require_not_logging(const char *caller) {
    return !neo__status.logging || neo__fail(caller, NEO_ERROR_STATE, "not allowed in on_log");
}

#endif
