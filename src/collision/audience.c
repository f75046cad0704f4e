#include "collision/audience.h"

/* The last of a list stands for every add number up to its own. Links are one more than an index, or 0. */
typedef struct hearer {
    uint32_t add_number, next;
} hearer;

static NEO__ARRAY(hearer) hearers;
static uint32_t first_free;

static hearer *hearer_at(uint32_t link) { return &hearers.items[link - 1]; }

bool neo__audience_lists(uint32_t start, uint32_t add_number) {
    const hearer *at = hearer_at(start);
    for (; at->next; at = hearer_at(at->next))
        if (at->add_number == add_number)
            return true;
    return add_number <= at->add_number;
}

/* There must be room. */
static uint32_t prepend(uint32_t add_number, uint32_t next) {
    uint32_t link = first_free ? first_free : ++hearers.count;
    if (first_free)
        first_free = hearer_at(link)->next;
    *hearer_at(link) = (hearer){add_number, next};
    return link;
}

bool neo__audience_add(neo__contact *contact, int side, uint32_t add_number) {
    if (!NEO__RESERVE(hearers, hearers.count + 2))
        return false;
    uint32_t rest = contact->listed[side] ? contact->entered[side] : prepend(contact->entered[side], 0);
    contact->entered[side] = prepend(add_number, rest);
    contact->listed[side] = true;
    return true;
}

void neo__audience_free(uint32_t start) {
    hearer *last = hearer_at(start);
    while (last->next)
        last = hearer_at(last->next);
    last->next = first_free;
    first_free = start;
}

void neo__audience_shutdown(void) {
    NEO__ARRAY_FREE(hearers);
    first_free = 0;
}
