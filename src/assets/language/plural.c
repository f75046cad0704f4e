/* Parsing is by the shunting-yard algorithm, so a rule that is nested deeply needs no deep stack. */
#include "assets/language/plural.h"

#include <stdlib.h>
#include <string.h>

/* Those with two operands come first, and a longer spelling before its start. */
typedef enum operation {
    OR,
    AND,
    EQUAL,
    UNEQUAL,
    AT_MOST,
    AT_LEAST,
    LESS,
    GREATER,
    ADD,
    SUBTRACT,
    MULTIPLY,
    DIVIDE,
    REMAINDER,
    QUESTION,
    CHOOSE,
    NOT,
    OPEN,
    NUMBER,
    COUNT
} operation;

static const char spellings[][3] = {"||", "&&", "==", "!=", "<=", ">=", "<", ">", "+", "-", "*", "/", "%", "?", ":"};
static const uint8_t precedences[] = {
    2, 3, 4, 4, 5, 5, 5, 5, 6, 6, 7, 7, 7, [QUESTION] = 0, [CHOOSE] = 1, [NOT] = 8, [OPEN] = 0};

typedef struct parser {
    neo__plural_rule *rule;
    uint8_t waiting[NEO__MOST_PLURAL_STEPS];
    int depth;
    bool wants_operand;
} parser;

static bool emit(parser *self, operation step, uint32_t number) {
    neo__plural_rule *rule = self->rule;
    if (rule->count == NEO__MOST_PLURAL_STEPS)
        return false;
    rule->steps[rule->count].operation = (uint8_t)step;
    rule->steps[rule->count++].number = number;
    return true;
}

/* Emits the waiting operations that bind at least so tightly. A bracket or a question mark stops that. */
static bool unwind(parser *self, int precedence) {
    while (self->depth > 0 && precedences[self->waiting[self->depth - 1]] >= precedence)
        if (!emit(self, (operation)self->waiting[--self->depth], 0))
            return false;
    return true;
}

static bool hold(parser *self, operation step) {
    if (self->depth == NEO__MOST_PLURAL_STEPS)
        return false;
    self->waiting[self->depth++] = (uint8_t)step;
    self->wants_operand = true;
    return true;
}

static bool close_at(parser *self, operation opener) {
    return unwind(self, 1) && self->depth > 0 && self->waiting[--self->depth] == opener;
}

static bool read_operand(parser *self, const char **at) {
    char first = *(*at)++;
    if (first == '(' || first == '!')
        return hold(self, first == '(' ? OPEN : NOT);
    self->wants_operand = false;
    if (first < '0' || first > '9')
        return first == 'n' && emit(self, COUNT, 0);
    char *end = NULL;
    unsigned long long number = strtoull(*at - 1, &end, 10);
    *at = end;
    return number <= UINT32_MAX && emit(self, NUMBER, (uint32_t)number);
}

static bool read_operator(parser *self, const char **at) {
    if (**at == ')')
        return ++*at && close_at(self, OPEN);
    for (int step = OR; step <= CHOOSE; step++) {
        if (strncmp(*at, spellings[step], strlen(spellings[step])) != 0)
            continue;
        *at += strlen(spellings[step]);
        bool is_ready =
            step == CHOOSE ? close_at(self, QUESTION) : unwind(self, step == QUESTION ? 2 : precedences[step]);
        return is_ready && hold(self, (operation)step);
    }
    return false;
}

/* Returns what follows a name and an equals sign, or NULL. */
static const char *value_of(const char *text, const char *name) {
    for (const char *at = text; (at = strstr(at, name)) && at < text + strcspn(text, "\n");) {
        at += strlen(name);
        at += strspn(at, " \t");
        if (*at == '=')
            return at + 1;
    }
    return NULL;
}

bool neo__plural_rule_parse(const char *text, neo__plural_rule *out) {
    const char *forms = value_of(text, "nplurals");
    const char *at = value_of(text, "plural");
    long count = forms ? strtol(forms, NULL, 10) : 0;
    if (!at || count < 1 || count > NEO__MOST_PLURAL_FORMS)
        return false;
    out->forms = (int)count;
    out->count = 0;
    parser self = {.rule = out, .wants_operand = true};
    for (at += strspn(at, " \t"); *at && !strchr(";\r\n", *at); at += strspn(at, " \t"))
        if (!(self.wants_operand ? read_operand : read_operator)(&self, &at))
            return false;
    return !self.wants_operand && unwind(&self, 1) && self.depth == 0;
}

static uint64_t combine(operation step, uint64_t a, uint64_t b) {
    switch (step) {
    case OR: return a || b;
    case AND: return a && b;
    case EQUAL: return a == b;
    case UNEQUAL: return a != b;
    case AT_MOST: return a <= b;
    case AT_LEAST: return a >= b;
    case LESS: return a < b;
    case GREATER: return a > b;
    case ADD: return a + b;
    case SUBTRACT: return a - b;
    case MULTIPLY: return a * b;
    case DIVIDE: return b ? a / b : 0;
    default: return b ? a % b : 0;
    }
}

int neo__plural_form(const neo__plural_rule *rule, uint64_t count) {
    uint64_t stack[NEO__MOST_PLURAL_STEPS + 3] = {0};
    uint64_t *top = stack + 2;
    for (int i = 0; i < rule->count; i++) {
        operation step = (operation)rule->steps[i].operation;
        if (step == NUMBER || step == COUNT) {
            *++top = step == COUNT ? count : rule->steps[i].number;
        } else if (step == NOT) {
            *top = !*top;
        } else {
            top -= step == CHOOSE ? 2 : 1;
            *top = step == CHOOSE ? (*top ? top[1] : top[2]) : combine(step, *top, top[1]);
        }
    }
    return *top < (uint64_t)rule->forms ? (int)*top : 0;
}
