#include "base/error.h"

#include "base/containers/hashmap.h"

#include <inttypes.h>
#include <stdio.h>
#include <string.h>

neo__status_state neo__status;

/* The last error and the log. A message that keeps coming is printed a few times and then only counted, so that a
 * fault in an update hook does not bury everything else under sixty lines a second. */

enum { SUMMARY_SIZE = 160, TRACKED_MESSAGES = 64, TIMES_PRINTED = 3 };

typedef struct tracked_message {
    uint64_t pattern, count;
    char summary[SUMMARY_SIZE];
} tracked_message;

static struct {
    neo_error code;
    char message[NEO__MESSAGE_SIZE];
    neo__log_sink *sink;
    void *user;
    FILE *file;
    tracked_message tracked[TRACKED_MESSAGES];
} errors;

static void emit(neo_log_level level, const char *message) {
    if (neo__status.is_muted)
        return;
    if (errors.sink && !neo__status.logging) {
        neo__status.logging = true;
        errors.sink(level, message, errors.user);
        neo__status.logging = false;
        return;
    }
    const char *label = level == NEO_LOG_ERROR ? "error" : level == NEO_LOG_WARNING ? "warning" : "info";
    (void)fprintf(stderr, "neo: %s: %s\n", label, message);
    if (errors.file && fprintf(errors.file, "%s: %s\n", label, message) > 0)
        (void)fflush(errors.file);
}

/* Hashes a message without its numbers, so that one fault with a changing value counts as one message. Numbers in
 * quoted names and paths are kept. */
static uint64_t pattern_of(const char *message) {
    uint64_t hash = NEO__HASH_START;
    bool quoted = false;
    for (const char *c = message; *c; c++) {
        quoted ^= *c == '"';
        if (quoted || !strchr("0123456789.-", *c))
            hash = neo__hash_byte(hash, (uint8_t)*c);
    }
    return hash;
}

static uint64_t count_occurrence(const char *message) {
    uint64_t pattern = pattern_of(message);
    tracked_message *rarest = &errors.tracked[0];
    for (tracked_message *entry = errors.tracked; entry < errors.tracked + TRACKED_MESSAGES; entry++) {
        if (entry->count && entry->pattern == pattern)
            return ++entry->count;
        if (entry->count < rarest->count)
            rarest = entry;
    }
    rarest->pattern = pattern;
    (void)snprintf(rarest->summary, SUMMARY_SIZE, "%.*s", SUMMARY_SIZE - 1, message);
    return rarest->count = 1;
}

void neo__report(neo_log_level level, const char *caller, neo_error code, const char *format, ...) {
    char message[NEO__MESSAGE_SIZE];
    size_t used = (size_t)snprintf(message, sizeof message, "%s: ", caller);
    va_list arguments;
    va_start(arguments, format);
    (void)vsnprintf(message + used, sizeof message - used, format, arguments);
    va_end(arguments);

    errors.code = code;
    memcpy(errors.message, message, strlen(message) + 1);
    if (!neo__status.is_muted && count_occurrence(message) <= TIMES_PRINTED)
        emit(level, message);
}

void neo__report_stale(const char *caller, const char *kind, uint32_t index, uint32_t generation) {
    if (!neo__require_game(caller))
        return;
    if (index == 0 && generation == 0)
        neo__warn(caller, NEO_ERROR_STALE, "the %s handle is null", kind);
    else
        neo__warn(caller, NEO_ERROR_STALE, "the %s handle %" PRIu32 ":%" PRIu32 " is stale: that %s is gone", kind,
                  index, generation, kind);
}

void neo_log(neo_log_level level, const char *format, ...) {
    if (!neo__require_pointer(__func__, format, "format"))
        return;
    char message[NEO__MESSAGE_SIZE];
    va_list arguments;
    va_start(arguments, format);
    (void)vsnprintf(message, sizeof message, format, arguments);
    va_end(arguments);
    emit(level, message);
}

void neo__log_open(neo__log_sink *sink, void *user) {
    memset(&errors, 0, sizeof errors);
    errors.sink = sink;
    errors.user = user;
}

void neo__log_copy_to(FILE *file) { errors.file = file; }

void neo__log_close(void) {
    for (const tracked_message *entry = errors.tracked; entry < errors.tracked + TRACKED_MESSAGES; entry++)
        if (entry->count > TIMES_PRINTED)
            neo_log(NEO_LOG_INFO, "%" PRIu64 " more like this: %s", entry->count - TIMES_PRINTED, entry->summary);
    memset(errors.tracked, 0, sizeof errors.tracked);
    errors.sink = NULL;
    if (errors.file)
        (void)fclose(errors.file);
    errors.file = NULL;
}

neo_error neo_error_last(void) { return errors.code; }

const char *neo_error_message(void) { return errors.message; }

void neo_error_clear(void) {
    errors.code = NEO_OK;
    errors.message[0] = '\0';
}
