/* printf's directives, taken apart. With this a format's arguments can be kept, reordered on any C library, checked
 * against those of a translation, and escaped for markup. */
#ifndef NEO_BASE_TEXT_DIRECTIVES_H
#define NEO_BASE_TEXT_DIRECTIVES_H

#include "base/text/format.h"

enum { NEO__MOST_ARGUMENTS = 32 };

typedef enum neo__argument_type {
    NEO__NO_ARGUMENT,
    NEO__INT_ARGUMENT,
    NEO__LONG_ARGUMENT,
    NEO__LONG_LONG_ARGUMENT,
    NEO__SIZE_ARGUMENT,
    NEO__DOUBLE_ARGUMENT,
    NEO__LONG_DOUBLE_ARGUMENT,
    NEO__STRING_ARGUMENT,
    NEO__POINTER_ARGUMENT
} neo__argument_type;

/* The types of a format's arguments. One that it skips has none. */
typedef struct neo__signature {
    int count;
    uint8_t types[NEO__MOST_ARGUMENTS];
} neo__signature;

typedef union neo__argument {
    long long integer;
    double real;
    const char *string;
    const void *pointer;
} neo__argument;

/* False for a format that is malformed, uses %n, or gives one argument two types. */
bool neo__signature_of(const char *format, neo__signature *out);
/* Returns whether a format may be applied to the arguments of a signature. It may use fewer. With `needs_all_before`,
 * as printf itself does, it may not skip one. */
bool neo__format_fits(const char *format, const neo__signature *given, bool needs_all_before);
/* Takes the arguments of a signature. False if it skips one. */
bool neo__take_arguments(const neo__signature *signature, va_list arguments, neo__argument *out);
/* Returns how many bytes of a string argument a format reads. With a precision, it need not have a terminator. */
size_t neo__string_argument_size(const char *format, const neo__argument *arguments, int index);
/* Appends a format that fits its arguments. With `escapes`, each bracket in a string or a character is doubled. */
void neo__apply_format(neo__formatted *out, const char *format, const neo__argument *arguments, bool escapes);

#endif
