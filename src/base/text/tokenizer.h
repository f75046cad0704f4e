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
    uint64_t version;                    /* of the format, from its first line */
    bool may_be_cut_short;               /* so a fault in a last line that has no end is only a warning */
    NEO__ARRAY(NEO__SCRATCH, char) word; /* the latest, with a terminator */
} neo__tokenizer;

/* Each of these that returns false has reported the fault with its line, unless it says otherwise. */

/* Reads the first line, which names the format and its version. Close the reader whatever this returns. */
bool neo__tokenizer_open(neo__tokenizer *reader, const char *format, uint64_t newest_version);
void neo__tokenizer_close(neo__tokenizer *reader);
/* On to the next line that has a word. False, silently, at the end. */
bool neo__tokenizer_next_line(neo__tokenizer *reader);
/* Silent. */
bool neo__tokenizer_has_word(neo__tokenizer *reader);
bool neo__tokenizer_end_line(neo__tokenizer *reader);
/* Whether a fault here would only be a warning. Silent. */
bool neo__tokenizer_is_at_cut(const neo__tokenizer *reader);
void neo__tokenizer_report(const neo__tokenizer *reader, const char *format, ...) NEO_PRINTF_(2);
#define neo__tokenizer_fail(...) (neo__tokenizer_report(__VA_ARGS__), neo__false())

/* `what` is its name in messages, such as "a button". */
bool neo__read_word(neo__tokenizer *reader, const char *what);
bool neo__read_whole(neo__tokenizer *reader, const char *what, uint64_t least, uint64_t most, uint64_t *out);
bool neo__read_number(neo__tokenizer *reader, const char *what, double least, double most, double *out);
/* The latest word as a whole number. */
bool neo__word_to_whole(const neo__tokenizer *reader, const char *what, uint64_t least, uint64_t most, uint64_t *out);

/* Whatever the case of their ASCII letters. */
bool neo__equals_ignore_case(const char *a, const char *b);

enum { NEO__NUMBER_SIZE = 40 };
/* The fewest digits that read back the same, as a float if `is_float`. Returns `out`. */
const char *neo__write_number(double value, bool is_float, char out[NEO__NUMBER_SIZE]);
/* In quotes if it needs them. Returns its length; `out`, unless it is NULL, has room for that. No terminator. */
size_t neo__write_word(const char *word, char *out);

#endif
