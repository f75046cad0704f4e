/* What the library is in the middle of, which decides the calls that are allowed. */
#ifndef NEO_BASE_ERROR_H
#define NEO_BASE_ERROR_H

#include "base/compiler.h"

#include <neo/error.h>

#include <stdarg.h>
#include <stdbool.h>

typedef struct neo__status_state {
    bool running;       /* from init to the end of shutdown */
    bool shutting_down; /* nothing may be loaded or created any more */
    bool drawing;
    bool logging;
    int depth; /* open library calls that may run the user's callbacks; 0 outside any callback */
} neo__status_state;

extern neo__status_state neo__status;

static inline bool neo__in_callback(void) {
    return neo__status.depth > 0 || neo__status.drawing || neo__status.logging;
}

/* Reporting failures. `caller` is always the public function that the user called. Each of these sets the last error,
 * logs one line and returns false, so that a failing call can end with `return neo__fail(...)`. */

typedef void neo__log_sink(neo_log_level level, const char *message, void *user);

void neo__log_open(neo__log_sink *sink, void *user);
/* Reports how often the suppressed messages came, and goes back to stderr. */
void neo__log_close(void);
void neo__log_formatted(neo_log_level level, const char *format, va_list arguments) NEO__VPRINTF(2);

void neo__report(neo_log_level level, const char *caller, neo_error code, const char *format, ...)
    NEO_PRINTF_(4) NEO__COLD;
void neo__report_stale(const char *caller, const char *kind, uint32_t index, uint32_t generation) NEO__COLD;

static inline bool neo__false(void) { return false; }

/* Macros, so that the compiler and the analyser see the `false`. */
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

/* For calls that fill a buffer of the user's. */
static inline bool neo__require_buffer(const char *caller, const void *buffer, int capacity) {
    return capacity == 0 || (buffer && capacity > 0) ||
           neo__fail(caller, NEO_ERROR_ARGUMENT, "a capacity of %d with %s buffer", capacity, buffer ? "a" : "a NULL");
}

/* For calls that change what exists, which would pull the lists from under a draw or under the call being logged. */
static inline bool neo__require_unlocked(const char *caller) {
    return !(neo__status.drawing || neo__status.logging) ||
           neo__fail(caller, NEO_ERROR_STATE, "not allowed in %s", neo__status.logging ? "on_log" : "a draw hook");
}

/* For calls that free something which the call being logged may be using. */
static inline bool neo__require_not_logging(const char *caller) {
    return !neo__status.logging || neo__fail(caller, NEO_ERROR_STATE, "not allowed in on_log");
}

#endif
