#include "base/number.h"

#include <math.h>
#include <stdio.h>
#include <stdlib.h>
#include <string.h>

enum { LONGEST = 63 };

/* strtod wants the locale's decimal point, so it is given none: 1.25 goes in as 125e-2. */
double neo__parse_number(const char *text, size_t length) {
    static const char digits[] = "0123456789";
    char copy[LONGEST + 1] = {0};
    if (length > LONGEST)
        return (double)NAN;
    memcpy(copy, text, length);
    int sign = *copy == '-' || *copy == '+';
    int whole = (int)strspn(copy + sign, digits);
    char *fraction = copy + sign + whole + (copy[sign + whole] == '.');
    int places = (int)strspn(fraction, digits);
    char *end = fraction + places;
    long exponent = (*end == 'e' || *end == 'E') && end[1] > ' ' ? strtol(end + 1, &end, 10) : 0;
    if (whole + places == 0 || end != copy + length || exponent < -999 || exponent > 999)
        return (double)NAN;
    char plain[3 * LONGEST];
    (void)snprintf(plain, sizeof plain, "%.*s%.*se%ld", sign + whole, copy, places, fraction, exponent - places);
    return strtod(plain, NULL);
}
