#ifndef NEO_BASE_NUMBER_H
#define NEO_BASE_NUMBER_H

#include <stddef.h>

/* A decimal number with a point, whatever the locale. NaN unless all `length` bytes are one, of at most 63. */
double neo__parse_number(const char *text, size_t length);

#endif
