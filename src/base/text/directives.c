#include "base/text/directives.h"

#include <limits.h>
#include <string.h>

enum { WIDEST = 99999 };

/* A width or a precision. */
typedef struct amount {
    int value;    /* -1 if there is none */
    int argument; /* the one that gives it, from 1; or 0 */
} amount;

typedef struct directive {
    const char *flags;
    int flag_count;
    amount width, precision;
    int argument; /* from 1; 0 for %% */
    int shorts;   /* 1 for h, and 2 for hh */
    neo__argument_type type;
    char conversion;
} directive;

/* Where a walk through a format has got to. */
typedef struct cursor {
    const char *at;
    int next_argument;
    bool has_numbered, has_unnumbered;
} cursor;

static int read_number(const char **at) {
    int value = -1;
    for (; **at >= '0' && **at <= '9'; ++*at)
        value = value > WIDEST ? value : (value < 0 ? 0 : value * 10) + (**at - '0');
    return value;
}

/* Reads "3$", or returns 0. */
static int read_position(cursor *in) {
    const char *at = in->at;
    int position = read_number(&at);
    if (position <= 0 || *at != '$')
        return 0;
    in->at = at + 1;
    in->has_numbered = true;
    return position;
}

static int or_next(cursor *in, int position) {
    in->has_unnumbered |= position == 0;
    return position ? position : ++in->next_argument;
}

static amount read_amount(cursor *in) {
    if (*in->at != '*')
        return (amount){read_number(&in->at), 0};
    in->at++;
    return (amount){-1, or_next(in, read_position(in))};
}

static neo__argument_type integer_type_of(const char *length, size_t size) {
    if (size == 0 || *length == 'h')
        return NEO__INT_ARGUMENT;
    if (*length == 'z' || *length == 't')
        return NEO__SIZE_ARGUMENT;
    if (*length == 'j' || (*length == 'l' && size == 2))
        return NEO__LONG_LONG_ARGUMENT;
    return *length == 'l' ? NEO__LONG_ARGUMENT : NEO__NO_ARGUMENT;
}

static neo__argument_type type_of(const char *length, size_t size, char conversion) {
    if (strchr("diouxX", conversion))
        return integer_type_of(length, size);
    if (strchr("fFeEgGaA", conversion))
        return size == 1 && *length == 'L' ? NEO__LONG_DOUBLE_ARGUMENT : NEO__DOUBLE_ARGUMENT;
    if (size > 0 || !strchr("csp", conversion))
        return NEO__NO_ARGUMENT;
    return conversion == 'c' ? NEO__INT_ARGUMENT : conversion == 's' ? NEO__STRING_ARGUMENT : NEO__POINTER_ARGUMENT;
}

/* Reads what follows a per cent sign. False if it is malformed. */
static bool read_directive(cursor *in, directive *out) {
    *out = (directive){.precision = {-1, 0}};
    if (*in->at == '%')
        return ++in->at;
    int position = read_position(in);
    out->flags = in->at;
    out->flag_count = (int)strspn(in->at, "-+ #0'");
    in->at += out->flag_count;
    out->width = read_amount(in);
    if (*in->at == '.') {
        in->at++;
        out->precision = read_amount(in);
        out->precision.value += out->precision.value < 0;
    }
    const char *length = in->at;
    size_t size = strspn(length, "hlLzjt");
    out->conversion = length[size];
    if (!out->conversion || size > 2 || out->flag_count > 8 || out->width.value > WIDEST ||
        out->precision.value > WIDEST)
        return false;
    in->at += size + 1;
    out->shorts = *length == 'h' ? (int)size : 0;
    out->type = type_of(length, size, out->conversion);
    out->argument = or_next(in, position);
    return out->type != NEO__NO_ARGUMENT && !(in->has_numbered && in->has_unnumbered);
}

static bool note_type(neo__signature *signature, int argument, neo__argument_type type) {
    if (argument == 0)
        return true;
    if (argument > NEO__MOST_ARGUMENTS || (signature->types[argument - 1] && signature->types[argument - 1] != type))
        return false;
    signature->types[argument - 1] = (uint8_t)type;
    signature->count = argument > signature->count ? argument : signature->count;
    return true;
}

bool neo__signature_of(const char *format, neo__signature *out) {
    *out = (neo__signature){0};
    for (cursor in = {.at = format}; (in.at = strchr(in.at, '%'));) {
        directive each;
        in.at++;
        if (!read_directive(&in, &each) || !note_type(out, each.width.argument, NEO__INT_ARGUMENT) ||
            !note_type(out, each.precision.argument, NEO__INT_ARGUMENT) || !note_type(out, each.argument, each.type))
            return false;
    }
    return true;
}

bool neo__format_fits(const char *format, const neo__signature *given, bool needs_all_before) {
    neo__signature used;
    if (!neo__signature_of(format, &used))
        return false;
    for (int i = 0; i < used.count; i++)
        if (used.types[i] != given->types[i] && (used.types[i] || needs_all_before))
            return false;
    return true;
}

bool neo__take_arguments(const neo__signature *signature, va_list arguments, neo__argument *out) {
    if (memchr(signature->types, NEO__NO_ARGUMENT, (size_t)signature->count))
        return false;
    for (int i = 0; i < signature->count; i++) {
        /* NOLINTBEGIN(bugprone-branch-clone): they differ in the type that they take */
        switch (signature->types[i]) {
        case NEO__INT_ARGUMENT: out[i].integer = va_arg(arguments, int); break;
        case NEO__LONG_ARGUMENT: out[i].integer = va_arg(arguments, long); break;
        case NEO__LONG_LONG_ARGUMENT: out[i].integer = va_arg(arguments, long long); break;
        case NEO__SIZE_ARGUMENT: out[i].integer = va_arg(arguments, ptrdiff_t); break;
        case NEO__DOUBLE_ARGUMENT: out[i].real = va_arg(arguments, double); break;
        case NEO__LONG_DOUBLE_ARGUMENT: out[i].real = (double)va_arg(arguments, long double); break;
        default: out[i].pointer = va_arg(arguments, const void *);
        }
        /* NOLINTEND(bugprone-branch-clone) */
    }
    return true;
}

/* Cuts an integer to the width of its type, with or without a sign. */
static long long narrowed(const directive *each, long long value) {
    size_t size = each->type == NEO__LONG_ARGUMENT   ? sizeof(long)
                  : each->type == NEO__SIZE_ARGUMENT ? sizeof(size_t)
                  : each->type == NEO__INT_ARGUMENT  ? sizeof(int) >> each->shorts
                                                     : sizeof(long long);
    unsigned long long sign = 1ULL << (CHAR_BIT * size - 1);
    unsigned long long bits = (unsigned long long)value & (sign * 2 - 1);
    return (long long)(each->conversion == 'd' || each->conversion == 'i' ? (bits ^ sign) - sign : bits);
}

static int value_of(amount given, const neo__argument *arguments, int none) {
    long long value = given.argument ? arguments[given.argument - 1].integer : given.value < 0 ? none : given.value;
    return (int)(value < -INT_MAX ? -INT_MAX : value);
}

static void apply_directive(neo__formatted *out, const directive *each, const neo__argument *arguments) {
    const neo__argument value = arguments[each->argument - 1];
    int width = value_of(each->width, arguments, 0);
    int precision = value_of(each->precision, arguments, -1);
    bool is_integer = each->type <= NEO__SIZE_ARGUMENT && each->conversion != 'c';
    char format[24];
    (void)snprintf(format, sizeof format, "%%%.*s*.*%s%c", each->flag_count, each->flags, is_integer ? "ll" : "",
                   each->conversion);
    if (is_integer)
        neo__formatted_print(out, format, width, precision, narrowed(each, value.integer));
    else if (each->conversion == 'c')
        neo__formatted_print(out, format, width, -1, (int)value.integer);
    else if (each->conversion == 's')
        neo__formatted_print(out, format, width, precision, value.string ? value.string : "(null)");
    else if (each->conversion == 'p')
        neo__formatted_print(out, format, width, -1, value.pointer);
    else
        neo__formatted_print(out, format, width, precision, value.real);
}

size_t neo__string_argument_size(const char *format, const neo__argument *arguments, int index) {
    const char *string = arguments[index].string;
    size_t most = 0;
    directive each;
    for (cursor in = {.at = format}; string && (in.at = strchr(in.at, '%')) && ++in.at && read_directive(&in, &each);) {
        int precision = value_of(each.precision, arguments, -1);
        while (each.argument == index + 1 && (precision < 0 || most < (size_t)precision) && string[most])
            most++;
    }
    return most;
}

/* Returns where a tag's name is open at the end of what has been written, or else that end. */
static size_t start_of_open_name(const neo__formatted *out) {
    size_t after = out->size;
    while (after > 0 && (out->text[after - 1] == '/' || (out->text[after - 1] >= 'a' && out->text[after - 1] <= 'z')))
        after--;
    size_t brackets = 0;
    while (brackets < after && out->text[after - 1 - brackets] == '[')
        brackets++;
    return brackets % 2 ? after - 1 : out->size;
}

static void double_brackets(neo__formatted *out, size_t start) {
    size_t end = out->size;
    for (size_t i = start; i < end; i++)
        if (out->text[i] == '[')
            neo__formatted_append(out, "[", 1);
    for (size_t to = out->size; !out->has_failed && to > end;) {
        out->text[--to] = out->text[--end];
        if (out->text[to] == '[')
            out->text[--to] = '[';
    }
}

void neo__apply_format(neo__formatted *out, const char *format, const neo__argument *arguments, bool escapes) {
    for (cursor in = {.at = format};;) {
        size_t plain = strcspn(in.at, "%");
        neo__formatted_append(out, in.at, plain);
        in.at += plain;
        directive each;
        if (!*in.at++ || !read_directive(&in, &each))
            return;
        /* An argument may be a tag's value, but not its name: in "[%s] hello", the bracket is text too. */
        size_t start = start_of_open_name(out);
        if (each.argument)
            apply_directive(out, &each, arguments);
        else
            neo__formatted_append(out, "%", 1);
        if (escapes)
            double_brackets(out, start);
    }
}
