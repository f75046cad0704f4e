#include "support.h"

static char events[4096];

void trace(const char *format, ...) {
    char event[256];
    va_list arguments;
    va_start(arguments, format);
    (void)vsnprintf(event, sizeof event, format, arguments);
    va_end(arguments);
    size_t used = strlen(events);
    (void)snprintf(events + used, sizeof events - used, "%s%s", used ? " " : "", event);
}

const char *take_trace(void) {
    static char taken[sizeof events];
    memcpy(taken, events, sizeof events);
    events[0] = '\0';
    return taken;
}

void check_near(double actual, double expected, double tolerance, const char *file, int line) {
    if (fabs(actual - expected) <= tolerance)
        return;
    print_error("%.9g is not within %g of %.9g\n", actual, tolerance, expected);
    _fail(file, line);
}

enum { TIMES_PRINTED = 3, PATTERNS = 4096 };

/* How often lines have been logged, by a hash that leaves out their numbers, as the library's own count does. */
static int *times_logged(const char *message) {
    static int times[PATTERNS];
    unsigned hash = 0;
    for (; *message; message++)
        hash = strchr("0123456789.-", *message) ? hash : hash * 31 + (unsigned char)*message;
    return &times[hash % PATTERNS];
}

void note_logged(const char *message) { ++*times_logged(message); }

void check_complaint(neo_error code, const char *fragment, const char *file, int line) {
    int lines = logged.complaints;
    logged.complaints = 0;
    /* With no game, the log goes to stderr. */
    bool may_be_unseen = logged.is_elsewhere || strstr(neo_error_message(), "no game is running") ||
                         *times_logged(neo_error_message()) >= TIMES_PRINTED;
    if (neo_error_last() != code || !strstr(neo_error_message(), fragment) || lines > 1 ||
        (lines == 0 && !may_be_unseen)) {
        print_error("expected error %d with \"%s\"; got %d in %d lines: \"%s\"\n", code, fragment, neo_error_last(),
                    lines, neo_error_message());
        _fail(file, line);
    }
    neo_error_clear();
}
