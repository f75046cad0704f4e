/* A scanner of just enough GLSL to read declarations of uniforms. It does not expand macros, but for an array's length.
 */
#include "render/materials/declarations.h"

#include <stdlib.h>
#include <string.h>

static bool is_word_character(char c) {
    return (c >= 'a' && c <= 'z') || (c >= 'A' && c <= 'Z') || (c >= '0' && c <= '9') || c == '_';
}

static const char *skip_blanks(const char *at) {
    for (;;) {
        at += strspn(at, " \t\r\n\f\v");
        if (at[0] == '/' && at[1] == '/') {
            at += strcspn(at, "\r\n");
        } else if (at[0] == '/' && at[1] == '*') {
            const char *end = strstr(at + 2, "*/");
            at = end ? end + 2 : at + strlen(at);
        } else {
            return at;
        }
    }
}

static neo__glsl_token token_after(neo__glsl_token token) {
    neo__glsl_token next = {skip_blanks(token.start + token.length), 0};
    while (is_word_character(next.start[next.length]))
        next.length++;
    next.length += next.length == 0 && *next.start;
    return next;
}

bool neo__token_is(neo__glsl_token token, const char *text) {
    return token.length == strlen(text) && memcmp(token.start, text, token.length) == 0;
}

bool neo__token_is_among(neo__glsl_token token, const char *const *texts) {
    while (*texts && !neo__token_is(token, *texts))
        texts++;
    return *texts != NULL;
}

bool neo__is_uniform_name(const char *name) {
    for (const char *at = name;; at++) {
        if (!is_word_character(*at) || (*at >= '0' && *at <= '9'))
            return false;
        while (is_word_character(*at))
            at++;
        if (*at == '[') {
            size_t digits = at[1] == '0' ? 1 : strspn(at + 1, "0123456789");
            if (digits == 0 || at[digits + 1] != ']')
                return false;
            at += digits + 2;
        }
        if (*at != '.')
            return *at == '\0';
    }
}

/* Returns the value of a number, or of a name that the source gives one plain number: "#define N 4" or "N = 4;".
 * Otherwise 0. */
static long value_of(const char *source, neo__glsl_token name) {
    long value = strtol(name.start, NULL, 0);
    int definitions = 0;
    neo__glsl_token before = {source, 0};
    for (neo__glsl_token token = token_after(before); token.length > 0; before = token, token = token_after(token)) {
        const bool is_macro = neo__token_is(before, "define");
        if (token.length != name.length || memcmp(token.start, name.start, name.length) != 0 ||
            !(is_macro || neo__token_is(before, "int")))
            continue;
        const neo__glsl_token number = is_macro ? token_after(token) : token_after(token_after(token));
        const neo__glsl_token after = token_after(number);
        const char *end = number.start + number.length;
        const bool is_plain =
            is_macro ? memchr(end, '\n', (size_t)(after.start - end)) != NULL : neo__token_is(after, ";");
        value = is_plain && definitions == 0 ? strtol(number.start, NULL, 0) : 0;
        definitions++;
    }
    return value;
}

/* Reads "[n]" if it comes next, and moves past it. Gives the token of n, if that is all there is. */
static void read_brackets(neo__glsl_token *token, neo__declaration *declaration) {
    if (!neo__token_is(*token, "["))
        return;
    neo__glsl_token inside = token_after(*token);
    declaration->is_array = true;
    declaration->size = neo__token_is(token_after(inside), "]") ? inside : (neo__glsl_token){inside.start, 0};
    while (token->length > 0 && !neo__token_is(*token, "]"))
        *token = token_after(*token);
    *token = token_after(*token);
}

neo__declaration neo__find_uniform(const char *source, const char *name, size_t length, const char *const *types) {
    neo__declaration found = {.type = {source, 0}};
    for (neo__glsl_token token = token_after((neo__glsl_token){source, 0}); token.length > 0;
         token = token_after(token)) {
        if (!neo__token_is(token, "uniform"))
            continue;
        token = token_after(token);
        if (neo__token_is(token, "lowp") || neo__token_is(token, "mediump") || neo__token_is(token, "highp"))
            token = token_after(token);
        neo__declaration shared = {.type = token};
        token = token_after(token);
        read_brackets(&token, &shared);
        while (token.length > 0 && !neo__token_is(token, ";")) {
            bool is_wanted = token.length == length && memcmp(token.start, name, length) == 0;
            neo__declaration own = shared;
            token = token_after(token);
            read_brackets(&token, &own);
            if (is_wanted && (found.type.length == 0 || !neo__token_is_among(found.type, types)))
                found = own;
        }
    }
    found.length = found.size.length > 0 ? value_of(source, found.size) : 0;
    return found;
}

static int line_of(const char *source, neo__glsl_token token) {
    int line = 1;
    for (const char *at = source; at < token.start; at++)
        line += *at == '\n';
    return line;
}

bool neo__find_tokens(const char *source, const char *first, const char *second, int *line) {
    for (neo__glsl_token token = token_after((neo__glsl_token){source, 0}); token.length > 0;
         token = token_after(token)) {
        if (!neo__token_is(token, first) || !neo__token_is(token_after(token), second))
            continue;
        *line = line_of(source, token);
        return true;
    }
    return false;
}

bool neo__find_uniform_initializer(const char *source, int *line) {
    bool is_in_declaration = false;
    for (neo__glsl_token token = token_after((neo__glsl_token){source, 0}); token.length > 0;
         token = token_after(token)) {
        if (is_in_declaration && neo__token_is(token, "=")) {
            *line = line_of(source, token);
            return true;
        }
        is_in_declaration = neo__token_is(token, "uniform") || (is_in_declaration && !strchr(";({#", *token.start));
    }
    return false;
}
