/* The tokenizer for recordings and bindings. Both are lines of tokens, separated by spaces or tabs, which a person may
 * have typed on any system. A token may be put in double quotes, where \" \\ and \xHH are escapes, and # starts a
 * comment. Messages call a token a word. */
#ifndef NEO_BASE_TEXT_TOKENIZER_H
#define NEO_BASE_TEXT_TOKENIZER_H

#include "base/error.h"
#include "base/memory/memory.h"

/* A position in a text. Set the first four fields, and then call neo__tokenizer_open. */
typedef struct neo__tokenizer {
    const char *caller, *source; /* for messages: the public function, and what is being read */
    const char *at, *end;
    int line;
    uint64_t version;                     /* the format's version, from its first line */
    bool may_be_truncated;                /* makes a fault only a warning in a last line with no line end */
    NEO__ARRAY(NEO__SCRATCH, char) token; /* the current token, with its terminator */
} neo__tokenizer;

/* A function that opens, reads or ends something returns false after reporting a fault with its line. */

/* Reads the first line, which names the format and its version. Close the tokenizer whatever this returns. */
bool neo__tokenizer_open(neo__tokenizer *tokenizer, const char *format, uint64_t newest_version);
void neo__tokenizer_close(neo__tokenizer *tokenizer);
/* Advances to the next line that has a token. False, with no report, at the end of the text. */
bool neo__tokenizer_next_line(neo__tokenizer *tokenizer);
/* Skips blanks, and returns whether the line has another token. */
bool neo__tokenizer_has_token(neo__tokenizer *tokenizer);
/* Checks that the line has no more tokens. */
bool neo__tokenizer_end_line(neo__tokenizer *tokenizer);
/* Returns whether the current line may have been cut short, so that a fault in it is only a warning. */
bool neo__tokenizer_is_truncated(const neo__tokenizer *tokenizer);
/* Reports a fault in the current line. neo__tokenizer_fail does the same, and is false. */
void neo__tokenizer_report(const neo__tokenizer *tokenizer, const char *format, ...) NEO_PRINTF_(2);
#define neo__tokenizer_fail(...) (neo__tokenizer_report(__VA_ARGS__), neo__false())

/* Reads the line's next token. `what` names it in messages, such as "the button". */
bool neo__read_token(neo__tokenizer *tokenizer, const char *what);
/* Reads a whole number from `min` to `max`. */
bool neo__read_uint(neo__tokenizer *tokenizer, const char *what, uint64_t min, uint64_t max, uint64_t *out);
/* Reads a decimal number from `min` to `max`. */
bool neo__read_number(neo__tokenizer *tokenizer, const char *what, double min, double max, double *out);
/* Parses the current token as a whole number from `min` to `max`. */
bool neo__token_to_uint(const neo__tokenizer *tokenizer, const char *what, uint64_t min, uint64_t max, uint64_t *out);

/* Returns whether two strings are equal but for the case of their ASCII letters. */
bool neo__equals_ignore_case(const char *a, const char *b);

/* Writes a token, in quotes if it needs them and with no terminator, and returns its length. `out` has room for that,
 * or is NULL to measure it. */
size_t neo__write_token(const char *token, char *out);

#endif
