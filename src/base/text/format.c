/* Formatting, on top of the C library's vsnprintf and strtod. Those use the locale's decimal point, so the functions
 * for numbers work around it. */
#include "base/text/format.h"

#include "base/memory/memory.h"

#include <math.h>
#include <stdio.h>
#include <stdlib.h>
#include <string.h>

static bool make_room(neo__formatted *out, size_t more) {
    if (out->has_failed || more <= out->capacity - out->size)
        return !out->has_failed;
    size_t capacity = out->size + (more > out->size ? more : out->size);
    char *text = neo__alloc(NEO__SCRATCH, capacity + 1);
    out->has_failed = !text;
    if (!text)
        return false;
    memcpy(text, out->text, out->size);
    neo__formatted_free(out);
    out->text = text;
    out->capacity = capacity;
    return true;
}

void neo__formatted_append(neo__formatted *out, const char *bytes, size_t size) {
    if (size == 0 || !make_room(out, size))
        return;
    memcpy(out->text + out->size, bytes, size);
    out->text[out->size += size] = 0;
}

/* False if the format is wrong. */
NEO__VPRINTF(2) static bool print(neo__formatted *out, const char *format, va_list arguments) {
    va_list first_try;
    va_copy(first_try, arguments);
    const size_t room = out->capacity - out->size;
    int length = vsnprintf(out->text + out->size, room + 1, format, first_try);
    va_end(first_try);
    if (length >= 0 && (size_t)length > room && make_room(out, (size_t)length))
        (void)vsnprintf(out->text + out->size, (size_t)length + 1, format, arguments);
    out->size += length >= 0 && !out->has_failed ? (size_t)length : 0;
    out->text[out->size] = 0;
    return length >= 0;
}

void neo__formatted_print(neo__formatted *out, const char *format, ...) {
    bool (*const unchecked)(neo__formatted *, const char *, va_list) = print;
    va_list arguments;
    va_start(arguments, format);
    unchecked(out, format, arguments);
    va_end(arguments);
}

bool neo__format(const char *caller, neo__formatted *out, const char *format, va_list arguments) {
    if (!neo__require_pointer(caller, format, "format"))
        return false;
    neo__formatted_start(out);
    if (!print(out, format, arguments))
        return neo__fail(caller, NEO_ERROR_ARGUMENT, "the format \"%s\" could not be applied", format);
    return !out->has_failed || neo__fail_memory(caller);
}

void neo__formatted_free(neo__formatted *formatted) {
    if (formatted->text != formatted->small)
        neo__free(formatted->text);
}

enum { MAX_NUMBER_LENGTH = 63 };

/* strtod wants the locale's decimal point, so it is given none: 1.25 goes in as 125e-2. */
double neo__parse_number(const char *text, size_t length) {
    static const char digits[] = "0123456789";
    char copy[MAX_NUMBER_LENGTH + 1] = {0};
    if (length > MAX_NUMBER_LENGTH)
        return (double)NAN;
    memcpy(copy, text, length);
    int sign = *copy == '-' || *copy == '+';
    int integer_digits = (int)strspn(copy + sign, digits);
    char *fraction = copy + sign + integer_digits + (copy[sign + integer_digits] == '.');
    int fraction_digits = (int)strspn(fraction, digits);
    char *end = fraction + fraction_digits;
    long exponent = (*end == 'e' || *end == 'E') && end[1] > ' ' ? strtol(end + 1, &end, 10) : 0;
    if (integer_digits + fraction_digits == 0 || end != copy + length || exponent < -999 || exponent > 999)
        return (double)NAN;
    char normalized[3 * MAX_NUMBER_LENGTH];
    (void)snprintf(normalized, sizeof normalized, "%.*s%.*se%ld", sign + integer_digits, copy, fraction_digits,
                   fraction, exponent - fraction_digits);
    return strtod(normalized, NULL);
}

const char *neo__write_number(double value, bool is_float, char out[NEO__NUMBER_SIZE]) {
    for (int digits = 6; digits <= 17; digits++) {
        (void)snprintf(out, NEO__NUMBER_SIZE, "%.*g", digits, value);
        char *point = out + strspn(out, "0123456789+-e");
        if (*point) {
            const char *after = point + strcspn(point, "0123456789");
            *point = '.';
            memmove(point + 1, after, strlen(after) + 1);
        }
        double parsed = neo__parse_number(out, strlen(out));
        if (is_float ? (float)parsed == (float)value : parsed == value)
            break;
    }
    return out;
}
