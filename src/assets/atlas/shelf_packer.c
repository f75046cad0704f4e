#include "assets/atlas/shelf_packer.h"

#include "base/containers/table.h"

static neo__table spans = NEO__TABLE(NEO__ASSET, neo__span, "span");

neo__span *neo__span_at(uint32_t span) { return neo__table_at(&spans, span); }

uint32_t neo__line_create(int offset, int length) {
    uint32_t line = neo__table_add(&spans);
    if (line)
        *neo__span_at(line) = (neo__span){.offset = offset, .length = length};
    return line;
}

void neo__line_destroy(uint32_t line) {
    while (line) {
        uint32_t next = neo__span_at(line)->next;
        neo__table_remove(&spans, line);
        line = next;
    }
}

bool neo__line_is_empty(uint32_t line) { return !neo__span_at(line)->taken && !neo__span_at(line)->next; }

static bool split(uint32_t index, int length) {
    neo__span *span = neo__span_at(index);
    uint32_t rest = neo__line_create(span->offset + length, span->length - length);
    if (!rest)
        return false;
    neo__span_at(rest)->previous = index;
    neo__span_at(rest)->next = span->next;
    if (span->next)
        neo__span_at(span->next)->previous = rest;
    span->next = rest;
    span->length = length;
    return true;
}

uint32_t neo__line_take(uint32_t line, int length) {
    for (uint32_t index = line; index; index = neo__span_at(index)->next) {
        neo__span *span = neo__span_at(index);
        if (span->taken || span->length < length)
            continue;
        span->taken = span->length == length || split(index, length);
        return span->taken ? index : 0;
    }
    return 0;
}

static void merge_with_next(uint32_t index) {
    neo__span *span = neo__span_at(index);
    uint32_t next = span->next;
    if (span->taken || !next || neo__span_at(next)->taken)
        return;
    span->length += neo__span_at(next)->length;
    span->next = neo__span_at(next)->next;
    if (span->next)
        neo__span_at(span->next)->previous = index;
    neo__table_remove(&spans, next);
}

void neo__span_release(uint32_t span) {
    neo__span_at(span)->taken = false;
    neo__span_at(span)->holder = NULL;
    merge_with_next(span);
    if (neo__span_at(span)->previous)
        merge_with_next(neo__span_at(span)->previous);
}

uint32_t neo__next_held_span(uint32_t span) {
    do {
        span = neo__table_next(&spans, span);
    } while (span && !neo__span_at(span)->holder);
    return span;
}

void neo__spans_shutdown(void) { neo__table_clear(&spans); }
