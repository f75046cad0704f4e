/* printf into a string of any length, allocating only when it is long. */
#ifndef NEO_BASE_TEXT_FORMAT_H
#define NEO_BASE_TEXT_FORMAT_H

#include "base/error.h"

#include <stddef.h>

typedef struct neo__formatted {
    char *text; /* points into `small` when it fits, so the struct must not be copied */
    char small[256];
} neo__formatted;

/* Reports its own failure. On success, release the result with neo__formatted_free. */
bool neo__format(const char *caller, neo__formatted *out, const char *format, va_list arguments) NEO__VPRINTF(3);
void neo__formatted_free(neo__formatted *formatted);

/* A decimal number with a point, whatever the locale. NaN unless all `length` bytes are one, of at most 63. */
double neo__parse_number(const char *text, size_t length);

enum { NEO__NUMBER_SIZE = 40 };
/* The fewest digits that read back the same, as a float if `is_float`. Returns `out`. */
const char *neo__write_number(double value, bool is_float, char out[NEO__NUMBER_SIZE]);

#endif
