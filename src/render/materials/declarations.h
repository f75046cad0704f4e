/* Finding a uniform's declaration in a shader's source. A driver would forget one that the shader does not use, and the
 * software renderer has no driver to ask, so this is what lets a misspelt name fail in the same way everywhere. */
#ifndef NEO_RENDER_MATERIALS_DECLARATIONS_H
#define NEO_RENDER_MATERIALS_DECLARATIONS_H

#include <stdbool.h>
#include <stddef.h>

/* A word or a mark of the source. */
typedef struct neo__glsl_token {
    const char *start;
    size_t length; /* 0 at the end of the source */
} neo__glsl_token;

typedef struct neo__declaration {
    neo__glsl_token type; /* empty if there is no such uniform */
    bool is_array;
    neo__glsl_token size; /* what an array has in its brackets */
    long length;          /* the value of that; 0 if it is not known */
} neo__declaration;

bool neo__token_is(neo__glsl_token token, const char *text);
/* `texts` ends with NULL. */
bool neo__token_is_among(neo__glsl_token token, const char *const *texts);
/* Whether a name is written as a driver lists it: "speed", "weights[2]" or "lamps[0].power". */
bool neo__is_uniform_name(const char *name);
/* Finds the uniform that has the first `length` bytes of `name` as its name. If the branches of an #if declare it
 * twice, one of `types` is preferred. */
neo__declaration neo__find_uniform(const char *source, const char *name, size_t length, const char *const *types);
/* Whether the source has these two tokens in a row, outside comments. Gives the line of the first, from 1. */
bool neo__find_tokens(const char *source, const char *first, const char *second, int *line);
/* Whether a uniform's declaration gives it a value. Gives the line of that. */
bool neo__find_uniform_initializer(const char *source, int *line);

#endif
