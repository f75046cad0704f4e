/** @file
 * A call that fails returns false, NULL or a null handle, changes nothing, sets the last error, and logs one line
 * that names the function and the cause. The library never exits or aborts. */
#ifndef NEO_ERROR_H
#define NEO_ERROR_H

#include <neo/common.h>

NEO_BEGIN_C_

/** The cause of a failure. */
typedef enum neo_error {
    NEO_OK = 0,          /**< nothing has failed */
    NEO_ERROR_ARGUMENT,  /**< a value is out of range, or a pointer is NULL */
    NEO_ERROR_STALE,     /**< a handle is null, or what it named is gone */
    NEO_ERROR_STATE,     /**< not possible now: before init, in a draw hook, on a dying object */
    NEO_ERROR_EXISTS,    /**< a name that must be unique is taken */
    NEO_ERROR_NOT_FOUND, /**< no such file or name */
    NEO_ERROR_IO,        /**< a file could not be read or written */
    NEO_ERROR_FORMAT,    /**< a file is damaged, or of another kind */
    NEO_ERROR_LIMIT,     /**< a stated limit was passed */
    NEO_ERROR_MEMORY,    /**< the allocator refused */
    NEO_ERROR_PLATFORM   /**< the window system or the renderer refused */
} neo_error;

/** How grave a line of the log is. */
typedef enum neo_log_level { NEO_LOG_INFO = 1, NEO_LOG_WARNING, NEO_LOG_ERROR } neo_log_level;

/** The latest failure. A call that succeeds leaves it as it is; starting a game clears it. */
neo_error neo_error_last(void);
/** The latest failure as it was logged, or "". Valid until the next failure. */
const char *neo_error_message(void);
/** Back to NEO_OK and "". */
void neo_error_clear(void);

/** Writes a line of the game's own to the log: `on_log` if it is set, else stderr. Cut at 1,023 bytes. */
void neo_log(neo_log_level level, const char *format, ...) NEO_PRINTF_(2);

NEO_END_C_

#endif
