/* Parsing JSON with jansson, within limits. A quick scan first counts the values and the nesting, so that a hostile
 * file is refused before any tree is built. The same scan packs Tiled's long arrays of numbers into strings. */
#include "addons/json/json.h"

#include <stdio.h>
#include <string.h>

/* The byte that stands for a new line inside a packed array, so that errors after it have the right line number. */
#define PACKED_LINE '\x7F'

static bool is_space(char c) { return c == ' ' || c == '\t' || c == '\r' || c == '\n'; }

static char *skip_bom(neo__bytes text) {
    return (char *)text.data + (text.size >= 3 && memcmp(text.data, "\xEF\xBB\xBF", 3) == 0 ? 3 : 0);
}

static char *skip_space(char *at, const char *end) {
    while (at < end && is_space(*at))
        at++;
    return at;
}

bool neo__looks_like_xml(neo__bytes text) {
    const char *end = (char *)text.data + text.size;
    const char *first = skip_space(skip_bom(text), end);
    bool is_utf16 =
        text.size >= 4 && (memcmp(text.data, "\xFF\xFE<", 3) == 0 || memcmp(text.data, "\xFE\xFF\0<", 4) == 0);
    return is_utf16 || (first < end && *first == '<');
}

static char *skip_string(char *at, const char *end) {
    for (at++; at < end && *at != '"'; at++)
        at += *at == '\\' && at + 1 < end;
    return at + (at < end);
}

/* Turns an array of digits into a string in place, if one follows the key. Returns where the scan is to go on. */
static char *pack_numbers(char *after_key, const char *end) {
    char *colon = skip_space(after_key, end);
    char *open = colon < end && *colon == ':' ? skip_space(colon + 1, end) : NULL;
    if (!open || open == end || *open != '[')
        return after_key;
    char *first = skip_space(open + 1, end);
    char *close = first;
    while (close < end && ((*close >= '0' && *close <= '9') || *close == ',' || is_space(*close)))
        close++;
    if (close == first || close == end || *close != ']')
        return after_key;
    for (char *at = open; at < close; at++)
        *at = (char)(*at == '\n' ? PACKED_LINE : is_space(*at) ? ' ' : *at);
    *open = *close = '"';
    return close + 1;
}

static bool refuse(neo__parse_fault *fault, const char *what, int limit) {
    fault->code = NEO_ERROR_LIMIT;
    (void)snprintf(fault->cause, sizeof fault->cause, "it has more than %d %s", limit, what);
    return false;
}

/* Counts the values and the depth of the tree that jansson would build. Returns false if either is over its limit. */
static bool check_limits(char *at, const char *end, unsigned options, neo__parse_fault *fault) {
    long values = 0;
    long depth = 0;
    while (at < end && values <= NEO__MOST_VALUES) {
        char *start = at;
        at = *at == '"' ? skip_string(at, end) : at + 1;
        if (options & NEO__JSON_PACK_DATA && at - start == 6 && memcmp(start, "\"data\"", 6) == 0)
            at = pack_numbers(at, end);
        values += *start == '{' ? 3 : *start == ',' || *start == ':' || *start == '[';
        depth += (*start == '{' || *start == '[') - (*start == '}' || *start == ']');
        if (depth > NEO__DEEPEST_NESTING)
            return refuse(fault, "levels of nesting", NEO__DEEPEST_NESTING);
    }
    return values <= NEO__MOST_VALUES || refuse(fault, "values", NEO__MOST_VALUES);
}

/* A stream of JSON text that escapes the control characters in its strings. */
typedef struct escaper {
    const char *at, *end;
    bool in_string, after_backslash;
    bool has_crlf; /* the file's own lines end in CR LF, so one in a string was written as LF */
} escaper;

enum { ESCAPE_SIZE = sizeof "\\u0000" };

/* Consumes one byte, and returns how many it has written in its place. A zero byte is damage, and is left for jansson
 * to refuse. */
static size_t escape_next(escaper *text, char out[ESCAPE_SIZE]) {
    char c = out[0] = *text->at++;
    bool starts_crlf = c == '\r' && text->at < text->end && *text->at == '\n';
    bool is_literal = text->in_string && !text->after_backslash;
    text->has_crlf |= starts_crlf && !text->in_string;
    text->in_string ^= c == '"' && !text->after_backslash;
    text->after_backslash = is_literal && c == '\\';
    if (!is_literal || c == '\0' || (unsigned char)c >= ' ')
        return 1;
    return starts_crlf && text->has_crlf ? 0 : (size_t)snprintf(out, ESCAPE_SIZE, "\\u%04x", (unsigned char)c);
}

static size_t read_escaped(void *buffer, size_t size, void *stream) {
    escaper *text = stream;
    size_t used = 0;
    while (text->at < text->end && used + ESCAPE_SIZE <= size)
        used += escape_next(text, (char *)buffer + used);
    return used;
}

/* Returns the line of the file that jansson had reached after `position` bytes of its input. */
static int line_at(escaper text, unsigned options, int position) {
    char escape[ESCAPE_SIZE];
    int line = 1;
    while (text.at < text.end && position > 0) {
        line += *text.at == '\n' || (options & NEO__JSON_PACK_DATA && *text.at == PACKED_LINE);
        size_t length = escape_next(&text, escape);
        position -= options & NEO__JSON_RAW_CONTROLS ? (int)length : 1;
    }
    return line;
}

json_t *neo__json_parse(neo__bytes text, unsigned options, neo__parse_fault *fault) {
    char *start = skip_bom(text);
    const char *end = (char *)text.data + text.size;
    if (!check_limits(start, end, options, fault))
        return NULL;
    json_error_t error = {0};
    size_t flags = options & NEO__JSON_UNIQUE_KEYS ? JSON_REJECT_DUPLICATES : 0;
    json_t *root = options & NEO__JSON_RAW_CONTROLS
                       ? json_load_callback(read_escaped, &(escaper){.at = start, .end = end}, flags, &error)
                       : json_loadb(start, (size_t)(end - start), flags, &error);
    if (json_is_object(root))
        return root;
    int line = root ? 1 : line_at((escaper){.at = start, .end = end}, options, error.position);
    bool lacks_memory = !root && (!error.text[0] || json_error_code(&error) == json_error_out_of_memory);
    fault->code = lacks_memory ? NEO_ERROR_MEMORY : NEO_ERROR_FORMAT;
    (void)snprintf(fault->cause, sizeof fault->cause, "line %d: %s", line,
                   lacks_memory ? "out of memory"
                   : root       ? "it is not a JSON object"
                                : error.text);
    json_decref(root);
    return NULL;
}
