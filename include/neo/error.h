/** @file
 * Errors and the log. A call that fails returns false, NULL or a null handle, changes nothing, sets the last error, and
 * logs one line that names the function and the cause. The library never exits or aborts,
 * except at a bug of its own in a build with assertions. */
#ifndef NEO_ERROR_H
#define NEO_ERROR_H

#include <neo/common.h>

NEO_BEGIN_C_

/** The cause of a failure. */
typedef enum neo_error {
    NEO_OK = 0,          /**< Nothing has failed. */
    NEO_ERROR_ARGUMENT,  /**< A value is out of range, or a pointer is NULL. */
    NEO_ERROR_STALE,     /**< A handle is null, or what it named is gone. */
    NEO_ERROR_STATE,     /**< The call is not possible now: before init, in a draw hook, on a dying object. */
    NEO_ERROR_EXISTS,    /**< A name that must be unique is taken. */
    NEO_ERROR_NOT_FOUND, /**< There is no such file or name. */
    NEO_ERROR_IO,        /**< A file could not be read or written. */
    NEO_ERROR_FORMAT,    /**< A file is damaged, or of another kind. */
    NEO_ERROR_LIMIT,     /**< A stated limit was passed. */
    NEO_ERROR_MEMORY,    /**< The allocator refused a request. */
    NEO_ERROR_PLATFORM   /**< The window system or the renderer refused a request. */
} neo_error;

/** The severity of a line of the log. */
typedef enum neo_log_level { NEO_LOG_INFO = 1, NEO_LOG_WARNING, NEO_LOG_ERROR } neo_log_level;

/** Returns the cause of the latest failure. A call that succeeds leaves it as it is; starting a game clears it. */
neo_error neo_error_last(void);
/** Returns the latest failure's message as it was logged, or "". It is valid until the next failure. */
const char *neo_error_message(void);
/** Resets the last error to NEO_OK, and its message to "". */
void neo_error_clear(void);

/** Writes a line of the game's own to the log: `on_log` if it is set, else stderr. The line is cut at 1,023 bytes. */
void neo_log(neo_log_level level, const char *format, ...) NEO_PRINTF_(2);

NEO_END_C_

#endif
