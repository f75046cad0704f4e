/* gettext's plural rules: an expression in C, of the count `n`, that picks one of a translation's forms. */
#ifndef NEO_ASSETS_LANGUAGE_PLURAL_H
#define NEO_ASSETS_LANGUAGE_PLURAL_H

#include <stdbool.h>
#include <stdint.h>

enum { NEO__MOST_PLURAL_STEPS = 256, NEO__MOST_PLURAL_FORMS = 32 };

/* A rule, in reverse Polish notation. */
typedef struct neo__plural_rule {
    int forms, count;
    struct {
        uint8_t operation;
        uint32_t number;
    } steps[NEO__MOST_PLURAL_STEPS];
} neo__plural_rule;

/* Reads "nplurals=2; plural=n != 1;" up to the end of its line. False if it is not such a rule. */
bool neo__plural_rule_parse(const char *text, neo__plural_rule *out);
/* Returns the form for a count. One that is out of range is the first, as in gettext. */
int neo__plural_form(const neo__plural_rule *rule, uint64_t count);

#endif
