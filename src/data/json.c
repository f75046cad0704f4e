#include "data/json.h"

#include <stdio.h>
#include <string.h>

/* Stands for a new line inside a packed array, so that later lines keep their numbers. */
#define PACKED_LINE '\x7F'

static bool is_space(char c) { return c == ' ' || c == '\t' || c == '\r' || c == '\n'; }

static char *past_mark(neo__bytes text) {
    return (char *)text.data + (text.size >= 3 && memcmp(text.data, "\xEF\xBB\xBF", 3) == 0 ? 3 : 0);
}

static char *past_space(char *at, const char *end) {
    while (at < end && is_space(*at))
        at++;
    return at;
}

bool neo__looks_like_xml(neo__bytes text) {
    const char *end = (char *)text.data + text.size;
    const char *first = past_space(past_mark(text), end);
    bool is_utf16 =
        text.size >= 4 && (memcmp(text.data, "\xFF\xFE<", 3) == 0 || memcmp(text.data, "\xFE\xFF\0<", 4) == 0);
    return is_utf16 || (first < end && *first == '<');
}

static char *past_string(char *at, const char *end) {
    for (at++; at < end && *at != '"'; at++)
        at += *at == '\\' && at + 1 < end;
    return at + (at < end);
}

/* From just after the key. Returns where to go on from. */
static char *pack_numbers(char *after_key, const char *end) {
    char *colon = past_space(after_key, end);
    char *open = colon < end && *colon == ':' ? past_space(colon + 1, end) : NULL;
    if (!open || open == end || *open != '[')
        return after_key;
    char *first = past_space(open + 1, end);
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

/* Counts what the parser would have to build. */
static bool survey(char *at, const char *end, unsigned options, neo__parse_fault *fault) {
    long values = 0;
    long depth = 0;
    while (at < end && values <= NEO__MOST_VALUES) {
        char *start = at;
        at = *at == '"' ? past_string(at, end) : at + 1;
        if (options & NEO__JSON_PACK_DATA && at - start == 6 && memcmp(start, "\"data\"", 6) == 0)
            at = pack_numbers(at, end);
        values += *start == '{' ? 3 : *start == ',' || *start == ':' || *start == '[';
        depth += (*start == '{' || *start == '[') - (*start == '}' || *start == ']');
        if (depth > NEO__DEEPEST_NESTING)
            return refuse(fault, "levels of nesting", NEO__DEEPEST_NESTING);
    }
    return values <= NEO__MOST_VALUES || refuse(fault, "values", NEO__MOST_VALUES);
}

json_t *neo__json_parse(neo__bytes text, unsigned options, neo__parse_fault *fault) {
    char *start = past_mark(text);
    const char *end = (char *)text.data + text.size;
    if (!survey(start, end, options, fault))
        return NULL;
    json_error_t error = {0};
    json_t *root =
        json_loadb(start, (size_t)(end - start), options & NEO__JSON_UNIQUE_KEYS ? JSON_REJECT_DUPLICATES : 0, &error);
    if (json_is_object(root))
        return root;
    int line = 1;
    for (const char *at = start; !root && at < end && at < start + error.position; at++)
        line += *at == '\n' || *at == PACKED_LINE;
    bool lacks_memory = !root && (!error.text[0] || json_error_code(&error) == json_error_out_of_memory);
    fault->code = lacks_memory ? NEO_ERROR_MEMORY : NEO_ERROR_FORMAT;
    (void)snprintf(fault->cause, sizeof fault->cause, "line %d: %s", line,
                   lacks_memory ? "out of memory"
                   : root       ? "it is not a JSON object"
                                : error.text);
    json_decref(root);
    return NULL;
}
