/* The text of recordings and bindings: lines of words, which a person may have typed on any system. A word may be put
 * in double quotes, where \" \\ and \xHH are escapes. # starts a comment. Numbers do not depend on the locale. */
#ifndef NEO_BASE_TEXT_TOKENIZER_H
#define NEO_BASE_TEXT_TOKENIZER_H

#include "base/error.h"
#include "base/memory/memory.h"

typedef struct neo__tokenizer {
    const char *caller, *source; /* for messages: the function, and what is being read */
    const char *at, *end;
    int line;
    uint64_t version;                     /* of the format, from its first line */
    bool may_be_truncated;                /* so a fault in a last line that has no end is only a warning */
    NEO__ARRAY(NEO__SCRATCH, char) token; /* the latest, with a terminator */
} neo__tokenizer;

/* Each of these that returns false has reported the fault with its line, unless it says otherwise. */

/* Reads the first line, which names the format and its version. Close the reader whatever this returns. */
bool neo__tokenizer_open(neo__tokenizer *tokenizer, const char *format, uint64_t newest_version);
void neo__tokenizer_close(neo__tokenizer *tokenizer);
/* On to the next line that has a word. False, silently, at the end. */
bool neo__tokenizer_next_line(neo__tokenizer *tokenizer);
/* Silent. */
bool neo__tokenizer_has_token(neo__tokenizer *tokenizer);
bool neo__tokenizer_end_line(neo__tokenizer *tokenizer);
/* Whether a fault here would only be a warning. Silent. */
bool neo__tokenizer_is_truncated(const neo__tokenizer *tokenizer);
void neo__tokenizer_report(const neo__tokenizer *tokenizer, const char *format, ...) NEO_PRINTF_(2);
#define neo__tokenizer_fail(...) (neo__tokenizer_report(__VA_ARGS__), neo__false())

/* `what` is its name in messages, such as "a button". */
bool neo__read_token(neo__tokenizer *tokenizer, const char *what);
bool neo__read_uint(neo__tokenizer *tokenizer, const char *what, uint64_t min, uint64_t max, uint64_t *out);
bool neo__read_number(neo__tokenizer *tokenizer, const char *what, double min, double max, double *out);
/* The latest word as a whole number. */
bool neo__token_to_uint(const neo__tokenizer *tokenizer, const char *what, uint64_t min, uint64_t max, uint64_t *out);

/* Whatever the case of their ASCII letters. */
bool neo__equals_ignore_case(const char *a, const char *b);

/* In quotes if it needs them. Returns its length; `out`, unless it is NULL, has room for that. No terminator. */
size_t neo__write_token(const char *token, char *out);

#endif
