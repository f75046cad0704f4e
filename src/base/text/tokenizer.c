/* Reads and writes the tokens of recordings and bindings. It accepts a byte order mark and any system's line ends, and
 * uses nothing from <ctype.h>, which depends on the locale. */
#include "base/text/tokenizer.h"

#include "base/text/format.h"

#include <inttypes.h>
#include <stdio.h>
#include <string.h>

static const char hex_digits[] = "0123456789abcdef";

static char to_ascii_lower(char c) { return (char)(c >= 'A' && c <= 'Z' ? c - 'A' + 'a' : c); }
static bool is_control(char c) { return (unsigned char)c < ' ' || c == '\x7F'; }
static bool ends_line(char c) { return c == '\n' || c == '\r'; }
static bool is_blank(char c) { return c == ' ' || c == '\t'; }

bool neo__equals_ignore_case(const char *a, const char *b) {
    for (; *a && to_ascii_lower(*a) == to_ascii_lower(*b); a++)
        b++;
    return *a == *b;
}

bool neo__tokenizer_is_truncated(const neo__tokenizer *tokenizer) {
    const char *at = tokenizer->at;
    while (at < tokenizer->end && !ends_line(*at))
        at++;
    return tokenizer->may_be_truncated && at == tokenizer->end;
}

void neo__tokenizer_report(const neo__tokenizer *tokenizer, const char *format, ...) {
    char cause[256];
    va_list arguments;
    va_start(arguments, format);
    (void)vsnprintf(cause, sizeof cause, format, arguments);
    va_end(arguments);
    if (neo__tokenizer_is_truncated(tokenizer))
        neo__warn(tokenizer->caller, NEO_ERROR_FORMAT, "%s, line %d is cut short, and is left out: %s",
                  tokenizer->source, tokenizer->line, cause);
    else
        neo__fail(tokenizer->caller, NEO_ERROR_FORMAT, "%s, line %d: %s", tokenizer->source, tokenizer->line, cause);
}

bool neo__tokenizer_has_token(neo__tokenizer *tokenizer) {
    while (tokenizer->at < tokenizer->end && is_blank(*tokenizer->at))
        tokenizer->at++;
    return tokenizer->at < tokenizer->end && !ends_line(*tokenizer->at) && *tokenizer->at != '#';
}

bool neo__tokenizer_next_line(neo__tokenizer *tokenizer) {
    while (!neo__tokenizer_has_token(tokenizer)) {
        while (tokenizer->at < tokenizer->end && !ends_line(*tokenizer->at))
            tokenizer->at++;
        if (tokenizer->at == tokenizer->end)
            return false;
        tokenizer->at +=
            tokenizer->at[0] == '\r' && tokenizer->at + 1 < tokenizer->end && tokenizer->at[1] == '\n' ? 2 : 1;
        tokenizer->line++;
    }
    return true;
}

bool neo__tokenizer_end_line(neo__tokenizer *tokenizer) {
    return !neo__tokenizer_has_token(tokenizer) ||
           (neo__read_token(tokenizer, "") &&
            neo__tokenizer_fail(tokenizer, "\"%.40s\" is one word too many", tokenizer->token.items));
}

static int hex_value(char c) {
    const char *found = c ? strchr(hex_digits, to_ascii_lower(c)) : NULL;
    return found ? (int)(found - hex_digits) : -1;
}

/* Reads what follows a backslash in a quoted token. */
static bool read_escape(neo__tokenizer *tokenizer, char *out) {
    const char *at = tokenizer->at;
    if (at < tokenizer->end && (at[0] == '"' || at[0] == '\\')) {
        *out = *tokenizer->at++;
        return true;
    }
    bool is_byte = tokenizer->end - at >= 3 && at[0] == 'x' && hex_value(at[1]) >= 0 && hex_value(at[2]) >= 0;
    *out = (char)(is_byte ? hex_value(at[1]) * 16 + hex_value(at[2]) : 0);
    tokenizer->at += is_byte ? 3 : 0;
    return *out || neo__tokenizer_fail(tokenizer, "a backslash must be followed by \", \\ or x01 to xff");
}

static bool append_to_token(neo__tokenizer *tokenizer, char c) {
    return NEO__PUSH(tokenizer->token, c) || neo__fail_memory(tokenizer->caller);
}

bool neo__read_token(neo__tokenizer *tokenizer, const char *what) {
    if (!neo__tokenizer_has_token(tokenizer))
        return neo__tokenizer_fail(tokenizer, "%s is missing", what);
    bool is_quoted = *tokenizer->at == '"';
    tokenizer->at += is_quoted;
    tokenizer->token.count = 0;
    while (tokenizer->at < tokenizer->end && !ends_line(*tokenizer->at)) {
        if (!is_quoted && (is_blank(*tokenizer->at) || *tokenizer->at == '#'))
            break;
        char c = *tokenizer->at++;
        if (is_quoted && c == '"')
            return append_to_token(tokenizer, '\0');
        if (is_control(c) && c != '\t')
            return neo__tokenizer_fail(tokenizer, "the byte 0x%02X is not text; the file must be UTF-8",
                                       (unsigned char)c);
        if ((is_quoted && c == '\\' && !read_escape(tokenizer, &c)) || !append_to_token(tokenizer, c))
            return false;
    }
    return is_quoted ? neo__tokenizer_fail(tokenizer, "a closing quote is missing") : append_to_token(tokenizer, '\0');
}

bool neo__token_to_uint(const neo__tokenizer *tokenizer, const char *what, uint64_t min, uint64_t max, uint64_t *out) {
    NEO__ASSERT(tokenizer->token.count > 0 && min <= max);
    const char *at = tokenizer->token.items;
    for (*out = 0; *at >= '0' && *at <= '9' && *out <= (UINT64_MAX - (uint64_t)(*at - '0')) / 10; at++)
        *out = *out * 10 + (uint64_t)(*at - '0');
    return (!*at && at > tokenizer->token.items && *out >= min && *out <= max) ||
           neo__tokenizer_fail(tokenizer, "%s must be a whole number from %" PRIu64 " to %" PRIu64 ", not \"%.40s\"",
                               what, min, max, tokenizer->token.items);
}

bool neo__read_uint(neo__tokenizer *tokenizer, const char *what, uint64_t min, uint64_t max, uint64_t *out) {
    return neo__read_token(tokenizer, what) && neo__token_to_uint(tokenizer, what, min, max, out);
}

bool neo__read_number(neo__tokenizer *tokenizer, const char *what, double min, double max, double *out) {
    if (!neo__read_token(tokenizer, what))
        return false;
    *out = neo__parse_number(tokenizer->token.items, strlen(tokenizer->token.items));
    char limits[2][NEO__NUMBER_SIZE];
    return (*out >= min && *out <= max) ||
           neo__tokenizer_fail(tokenizer, "%s must be a number from %s to %s, not \"%.40s\"", what,
                               neo__write_number(min, true, limits[0]), neo__write_number(max, true, limits[1]),
                               tokenizer->token.items);
}

bool neo__tokenizer_open(neo__tokenizer *tokenizer, const char *format, uint64_t newest_version) {
    tokenizer->line = 1;
    if (tokenizer->end - tokenizer->at >= 3 && memcmp(tokenizer->at, "\xEF\xBB\xBF", 3) == 0)
        tokenizer->at += 3;
    bool has_token = neo__tokenizer_next_line(tokenizer);
    if (has_token && !neo__read_token(tokenizer, ""))
        return false;
    if (!has_token || !neo__equals_ignore_case(tokenizer->token.items, format))
        return neo__tokenizer_fail(tokenizer, "it must start with \"%s %" PRIu64 "\"", format, newest_version);
    if (!neo__read_uint(tokenizer, "the version", 1, UINT32_MAX, &tokenizer->version))
        return false;
    if (tokenizer->version > newest_version)
        return neo__tokenizer_fail(tokenizer, "version %" PRIu64 " needs a newer libneo; this one reads up to %" PRIu64,
                                   tokenizer->version, newest_version);
    return neo__tokenizer_end_line(tokenizer);
}

void neo__tokenizer_close(neo__tokenizer *tokenizer) { NEO__ARRAY_FREE(tokenizer->token); }

/* Appends a character, unless `out` is NULL, and returns the new length. */
static size_t put(char *out, size_t length, char c) {
    if (out)
        out[length] = c;
    return length + 1;
}

size_t neo__write_token(const char *token, char *out) {
    bool is_quoted = !*token;
    for (const char *at = token; *at; at++)
        is_quoted |= is_control(*at) || strchr(" #\"\\", *at);
    size_t length = is_quoted ? put(out, 0, '"') : 0;
    for (const char *at = token; *at; at++) {
        if (is_control(*at) || *at == '"' || *at == '\\')
            length = put(out, length, '\\');
        if (is_control(*at))
            length = put(out, put(out, put(out, length, 'x'), hex_digits[*at >> 4]), hex_digits[*at & 15]);
        else
            length = put(out, length, *at);
    }
    return is_quoted ? put(out, length, '"') : length;
}
