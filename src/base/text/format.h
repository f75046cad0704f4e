/* Formatting: printf into a string of any length, and numbers to and from text in a form that does not depend on the
 * locale. */
#ifndef NEO_BASE_TEXT_FORMAT_H
#define NEO_BASE_TEXT_FORMAT_H

#include "base/error.h"

#include <stddef.h>

/* A formatted string, which is allocated only if it is long. */
typedef struct neo__formatted {
    char *text;            /* points into `small` when it fits, so the struct must not be copied */
    size_t size, capacity; /* without its terminator */
    bool has_failed;       /* for want of memory, so nothing more is appended */
    char small[256];
} neo__formatted;

static inline void neo__formatted_start(neo__formatted *out) {
    out->text = out->small;
    out->size = 0;
    out->capacity = sizeof out->small - 1;
    out->has_failed = false;
    out->small[0] = 0;
}

void neo__formatted_append(neo__formatted *out, const char *bytes, size_t size);
/* Appends as printf does. The format is not checked, since it is made at run time. */
void neo__formatted_print(neo__formatted *out, const char *format, ...);

/* Formats as vsnprintf does. False after reporting a failure; otherwise, free the result with neo__formatted_free. */
bool neo__format(const char *caller, neo__formatted *out, const char *format, va_list arguments) NEO__VPRINTF(3);
void neo__formatted_free(neo__formatted *formatted);

/* Parses a decimal number, with a point in every locale. NaN unless all `length` bytes, at most 63, make one number. */
double neo__parse_number(const char *text, size_t length);

enum { NEO__NUMBER_SIZE = 40 };
/* Writes a number with as few digits as parse back to the same value, or to the same float if `is_float`. Returns
 * `out`. */
const char *neo__write_number(double value, bool is_float, char out[NEO__NUMBER_SIZE]);

#endif
