/* The shelf packer, first fit on both axes. A page and each shelf remember the narrowest width that failed, so filling
 * the atlas does not search the full ones again for each image. */
#include "assets/atlas/shelf_packer.h"

#include <string.h>

/* ---- Span lists ---- */

/* Makes a list of one free span. 0 without memory. */
static uint32_t create_list(neo__table *spans, int offset, int length) {
    uint32_t list = neo__table_add(spans);
    if (list)
        *neo__span_at(spans, list) = (neo__span){.offset = offset, .length = length};
    return list;
}

static bool is_empty(const neo__table *spans, uint32_t list) {
    return !neo__span_at(spans, list)->is_taken && !neo__span_at(spans, list)->next;
}

static void destroy_list(neo__table *spans, uint32_t list) {
    if (!list)
        return;
    NEO__ASSERT(is_empty(spans, list));
    neo__table_remove(spans, list);
}

/* Shortens a span to `length`, and makes the rest a free span after it. False without memory. */
static bool split(neo__table *spans, uint32_t index, int length) {
    neo__span *span = neo__span_at(spans, index);
    uint32_t rest = create_list(spans, span->offset + length, span->length - length);
    if (!rest)
        return false;
    neo__span_at(spans, rest)->previous = index;
    neo__span_at(spans, rest)->next = span->next;
    if (span->next)
        neo__span_at(spans, span->next)->previous = rest;
    span->next = rest;
    span->length = length;
    return true;
}

/* Takes `length` from the first free span that is long enough. 0 if there is none, or without memory. */
static uint32_t take_span(neo__table *spans, uint32_t list, int length) {
    for (uint32_t index = list; index; index = neo__span_at(spans, index)->next) {
        neo__span *span = neo__span_at(spans, index);
        if (span->is_taken || span->length < length)
            continue;
        span->is_taken = span->length == length || split(spans, index, length);
        return span->is_taken ? index : 0;
    }
    return 0;
}

static void merge_with_next(neo__table *spans, uint32_t index) {
    neo__span *span = neo__span_at(spans, index);
    uint32_t next = span->next;
    if (span->is_taken || !next || neo__span_at(spans, next)->is_taken)
        return;
    span->length += neo__span_at(spans, next)->length;
    span->next = neo__span_at(spans, next)->next;
    if (span->next)
        neo__span_at(spans, span->next)->previous = index;
    neo__table_remove(spans, next);
}

static void free_span(neo__table *spans, uint32_t index) {
    neo__span *span = neo__span_at(spans, index);
    NEO__ASSERT(span->is_taken);
    span->is_taken = false;
    merge_with_next(spans, index);
    if (span->previous)
        merge_with_next(spans, span->previous);
}

/* Asserts that a list covers an interval with no gap, overlap or pair of free neighbours. Returns its spans' number. */
static uint32_t validate_list(const neo__table *spans, uint32_t list, int start, int end) {
    uint32_t count = 0;
    for (uint32_t index = list, previous = 0; index; previous = index, index = neo__span_at(spans, index)->next) {
        const neo__span *span = neo__span_at(spans, index);
        NEO__ASSERT(span->previous == previous && span->offset == start && span->length > 0);
        NEO__ASSERT(span->is_taken || !previous || neo__span_at(spans, previous)->is_taken);
        start += span->length;
        count++;
    }
    NEO__ASSERT(start == end);
    return count;
}

/* ---- Shelves ---- */

bool neo__shelf_packer_init(neo__table *spans, neo__shelf_packer *packer, int side) {
    *packer = (neo__shelf_packer){.shelves = create_list(spans, 0, side), .side = side};
    return packer->shelves != 0;
}

void neo__shelf_packer_free(neo__table *spans, neo__shelf_packer *packer) {
    destroy_list(spans, packer->shelves);
    packer->shelves = 0;
}

bool neo__shelf_packer_is_empty(const neo__table *spans, const neo__shelf_packer *packer) {
    return is_empty(spans, packer->shelves);
}

static uint32_t add_to_shelf(neo__table *spans, uint32_t index, int width) {
    neo__span *shelf = neo__span_at(spans, index);
    if (shelf->failed_width && width >= shelf->failed_width)
        return 0;
    uint32_t rectangle = take_span(spans, shelf->rectangles, width);
    if (rectangle)
        neo__span_at(spans, rectangle)->shelf = index;
    else
        shelf->failed_width = width;
    return rectangle;
}

static void free_shelf(neo__table *spans, uint32_t shelf) {
    destroy_list(spans, neo__span_at(spans, shelf)->rectangles);
    neo__span_at(spans, shelf)->rectangles = 0;
    free_span(spans, shelf);
}

/* Tries each shelf that is at most a third taller than `height`, and then opens a new one. */
static uint32_t search_shelves(neo__table *spans, const neo__shelf_packer *packer, int width, int height) {
    for (uint32_t index = packer->shelves; index; index = neo__span_at(spans, index)->next) {
        const neo__span *shelf = neo__span_at(spans, index);
        bool suits = shelf->is_taken && shelf->length >= height && shelf->length <= height + height / 3;
        uint32_t rectangle = suits ? add_to_shelf(spans, index, width) : 0;
        if (rectangle)
            return rectangle;
    }
    uint32_t shelf = take_span(spans, packer->shelves, height);
    if (!shelf)
        return 0;
    neo__span_at(spans, shelf)->rectangles = create_list(spans, 0, packer->side);
    neo__span_at(spans, shelf)->failed_width = 0;
    uint32_t rectangle = add_to_shelf(spans, shelf, width);
    if (!rectangle)
        free_shelf(spans, shelf);
    return rectangle;
}

uint32_t neo__shelf_packer_add(neo__table *spans, neo__shelf_packer *packer, int width, int height) {
    NEO__ASSERT(width > 0 && height > 0 && height <= NEO__TALLEST_SHELF);
    int steps = (height + NEO__SHELF_STEP - 1) / NEO__SHELF_STEP;
    if (packer->failed_width[steps] && width >= packer->failed_width[steps])
        return 0;
    uint32_t rectangle = search_shelves(spans, packer, width, steps * NEO__SHELF_STEP);
    if (!rectangle)
        packer->failed_width[steps] = (uint16_t)width;
    return rectangle;
}

void neo__shelf_packer_remove(neo__table *spans, neo__shelf_packer *packer, uint32_t rectangle) {
    uint32_t shelf = neo__span_at(spans, rectangle)->shelf;
    free_span(spans, rectangle);
    neo__span_at(spans, shelf)->failed_width = 0;
    memset(packer->failed_width, 0, sizeof packer->failed_width);
    if (is_empty(spans, neo__span_at(spans, shelf)->rectangles))
        free_shelf(spans, shelf);
}

uint32_t neo__shelf_packer_validate(const neo__table *spans, const neo__shelf_packer *packer) {
    uint32_t count = validate_list(spans, packer->shelves, 0, packer->side);
    for (uint32_t index = packer->shelves; index; index = neo__span_at(spans, index)->next) {
        const neo__span *shelf = neo__span_at(spans, index);
        NEO__ASSERT(shelf->is_taken == (shelf->rectangles != 0));
        if (!shelf->is_taken)
            continue;
        NEO__ASSERT(shelf->length % NEO__SHELF_STEP == 0 && !is_empty(spans, shelf->rectangles));
        count += validate_list(spans, shelf->rectangles, 0, packer->side);
        for (uint32_t each = shelf->rectangles; each; each = neo__span_at(spans, each)->next)
            NEO__ASSERT(!neo__span_at(spans, each)->is_taken || neo__span_at(spans, each)->shelf == index);
    }
    return count;
}
