#include "base/text/tokenizer.h"

#include "base/text/format.h"

#include <inttypes.h>
#include <math.h>
#include <stdio.h>
#include <stdlib.h>
#include <string.h>

static const char hex_digits[] = "0123456789abcdef";
static const char decimal_digits[] = "0123456789";

static char lower(char c) { return (char)(c >= 'A' && c <= 'Z' ? c - 'A' + 'a' : c); }
static bool is_control(char c) { return (unsigned char)c < ' ' || c == '\x7F'; }
static bool ends_line(char c) { return c == '\n' || c == '\r'; }
static bool is_blank(char c) { return c == ' ' || c == '\t'; }

bool neo__equals_ignore_case(const char *a, const char *b) {
    for (; *a && lower(*a) == lower(*b); a++)
        b++;
    return *a == *b;
}

bool neo__tokenizer_is_at_cut(const neo__tokenizer *reader) {
    const char *at = reader->at;
    while (at < reader->end && !ends_line(*at))
        at++;
    return reader->may_be_cut_short && at == reader->end;
}

void neo__tokenizer_report(const neo__tokenizer *reader, const char *format, ...) {
    char cause[256];
    va_list arguments;
    va_start(arguments, format);
    (void)vsnprintf(cause, sizeof cause, format, arguments);
    va_end(arguments);
    if (neo__tokenizer_is_at_cut(reader))
        neo__warn(reader->caller, NEO_ERROR_FORMAT, "%s, line %d is cut short, and is left out: %s", reader->source,
                  reader->line, cause);
    else
        neo__fail(reader->caller, NEO_ERROR_FORMAT, "%s, line %d: %s", reader->source, reader->line, cause);
}

bool neo__tokenizer_has_word(neo__tokenizer *reader) {
    while (reader->at < reader->end && is_blank(*reader->at))
        reader->at++;
    return reader->at < reader->end && !ends_line(*reader->at) && *reader->at != '#';
}

bool neo__tokenizer_next_line(neo__tokenizer *reader) {
    while (!neo__tokenizer_has_word(reader)) {
        while (reader->at < reader->end && !ends_line(*reader->at))
            reader->at++;
        if (reader->at == reader->end)
            return false;
        reader->at += reader->at[0] == '\r' && reader->at + 1 < reader->end && reader->at[1] == '\n' ? 2 : 1;
        reader->line++;
    }
    return true;
}

bool neo__tokenizer_end_line(neo__tokenizer *reader) {
    return !neo__tokenizer_has_word(reader) ||
           (neo__read_word(reader, "") &&
            neo__tokenizer_fail(reader, "\"%.40s\" is one word too many", reader->word.items));
}

static int hex_value(char c) {
    const char *found = c ? strchr(hex_digits, lower(c)) : NULL;
    return found ? (int)(found - hex_digits) : -1;
}

static bool read_escape(neo__tokenizer *reader, char *out) {
    const char *at = reader->at;
    if (at < reader->end && (at[0] == '"' || at[0] == '\\')) {
        *out = *reader->at++;
        return true;
    }
    bool is_byte = reader->end - at >= 3 && at[0] == 'x' && hex_value(at[1]) >= 0 && hex_value(at[2]) >= 0;
    *out = (char)(is_byte ? hex_value(at[1]) * 16 + hex_value(at[2]) : 0);
    reader->at += is_byte ? 3 : 0;
    return *out || neo__tokenizer_fail(reader, "a backslash must be followed by \", \\ or x01 to xff");
}

static bool keep(neo__tokenizer *reader, char c) {
    return NEO__PUSH(reader->word, c) || neo__fail_memory(reader->caller);
}

bool neo__read_word(neo__tokenizer *reader, const char *what) {
    if (!neo__tokenizer_has_word(reader))
        return neo__tokenizer_fail(reader, "%s is missing", what);
    bool is_quoted = *reader->at == '"';
    reader->at += is_quoted;
    reader->word.count = 0;
    while (reader->at < reader->end && !ends_line(*reader->at)) {
        if (!is_quoted && (is_blank(*reader->at) || *reader->at == '#'))
            break;
        char c = *reader->at++;
        if (is_quoted && c == '"')
            return keep(reader, '\0');
        if (is_control(c) && c != '\t')
            return neo__tokenizer_fail(reader, "the byte 0x%02X is not text; the file must be UTF-8", (unsigned char)c);
        if ((is_quoted && c == '\\' && !read_escape(reader, &c)) || !keep(reader, c))
            return false;
    }
    return is_quoted ? neo__tokenizer_fail(reader, "a closing quote is missing") : keep(reader, '\0');
}

bool neo__word_to_whole(const neo__tokenizer *reader, const char *what, uint64_t least, uint64_t most, uint64_t *out) {
    const char *at = reader->word.items;
    for (*out = 0; *at >= '0' && *at <= '9' && *out <= (UINT64_MAX - (uint64_t)(*at - '0')) / 10; at++)
        *out = *out * 10 + (uint64_t)(*at - '0');
    return (!*at && at > reader->word.items && *out >= least && *out <= most) ||
           neo__tokenizer_fail(reader, "%s must be a whole number from %" PRIu64 " to %" PRIu64 ", not \"%.40s\"", what,
                               least, most, reader->word.items);
}

bool neo__read_whole(neo__tokenizer *reader, const char *what, uint64_t least, uint64_t most, uint64_t *out) {
    return neo__read_word(reader, what) && neo__word_to_whole(reader, what, least, most, out);
}

static double to_number(const char *text) { return neo__parse_number(text, strlen(text)); }

bool neo__read_number(neo__tokenizer *reader, const char *what, double least, double most, double *out) {
    if (!neo__read_word(reader, what))
        return false;
    *out = to_number(reader->word.items);
    char limits[2][NEO__NUMBER_SIZE];
    return (*out >= least && *out <= most) ||
           neo__tokenizer_fail(reader, "%s must be a number from %s to %s, not \"%.40s\"", what,
                               neo__write_number(least, true, limits[0]), neo__write_number(most, true, limits[1]),
                               reader->word.items);
}

bool neo__tokenizer_open(neo__tokenizer *reader, const char *format, uint64_t newest_version) {
    reader->line = 1;
    if (reader->end - reader->at >= 3 && memcmp(reader->at, "\xEF\xBB\xBF", 3) == 0)
        reader->at += 3;
    bool has_word = neo__tokenizer_next_line(reader);
    if (has_word && !neo__read_word(reader, ""))
        return false;
    if (!has_word || !neo__equals_ignore_case(reader->word.items, format))
        return neo__tokenizer_fail(reader, "it must start with \"%s %" PRIu64 "\"", format, newest_version);
    if (!neo__read_whole(reader, "the version", 1, UINT32_MAX, &reader->version))
        return false;
    if (reader->version > newest_version)
        return neo__tokenizer_fail(reader, "version %" PRIu64 " needs a newer libneo; this one reads up to %" PRIu64,
                                   reader->version, newest_version);
    return neo__tokenizer_end_line(reader);
}

void neo__tokenizer_close(neo__tokenizer *reader) { NEO__ARRAY_FREE(reader->word); }

const char *neo__write_number(double value, bool is_float, char out[NEO__NUMBER_SIZE]) {
    for (int digits = 6; digits <= 17; digits++) {
        (void)snprintf(out, NEO__NUMBER_SIZE, "%.*g", digits, value);
        char *point = out + strspn(out, "0123456789+-e");
        if (*point) {
            const char *after = point + strcspn(point, decimal_digits);
            *point = '.';
            memmove(point + 1, after, strlen(after) + 1);
        }
        if (is_float ? (float)to_number(out) == (float)value : to_number(out) == value)
            break;
    }
    return out;
}

static size_t put(char *out, size_t length, char c) {
    if (out)
        out[length] = c;
    return length + 1;
}

size_t neo__write_word(const char *word, char *out) {
    bool is_quoted = !*word;
    for (const char *at = word; *at; at++)
        is_quoted |= is_control(*at) || strchr(" #\"\\", *at);
    size_t length = is_quoted ? put(out, 0, '"') : 0;
    for (const char *at = word; *at; at++) {
        if (is_control(*at) || *at == '"' || *at == '\\')
            length = put(out, length, '\\');
        if (is_control(*at))
            length = put(out, put(out, put(out, length, 'x'), hex_digits[*at >> 4]), hex_digits[*at & 15]);
        else
            length = put(out, length, *at);
    }
    return is_quoted ? put(out, length, '"') : length;
}
