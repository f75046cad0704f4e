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

void check_complaint(neo_error code, const char *fragment, const char *file, int line) {
    int lines = logged.complaints;
    logged.complaints = 0;
    if (neo_error_last() != code || !strstr(neo_error_message(), fragment) || lines > 1) {
        print_error("expected error %d with \"%s\"; got %d in %d lines: \"%s\"\n", code, fragment, neo_error_last(),
                    lines, neo_error_message());
        _fail(file, line);
    }
    neo_error_clear();
}
