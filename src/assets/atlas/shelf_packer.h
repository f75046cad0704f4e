/* A line divided into taken and free spans, where free neighbours merge. The atlas divides a page into rows with one,
 * and each row into slots with another. A line is named by its first span, which never changes. */
#ifndef NEO_ASSETS_ATLAS_SHELF_PACKER_H
#define NEO_ASSETS_ATLAS_SHELF_PACKER_H

#include <neo/common.h>

typedef struct neo__span {
    int offset, length;
    uint32_t previous, next;
    bool taken;
    uint32_t row;                     /* for a slot: the span that it lies in */
    struct neo__atlas_region *holder; /* for a slot, while it is taken */
    bool smooth;                      /* for a slot: its page's filter */
    uint32_t mark;                    /* for a slot: the group that it was last drawn in */
    uint32_t slots;                   /* for a row: its own line */
    int full_for;                     /* for a row: a width that did not fit since it last freed a slot, or 0 */
} neo__span;

neo__span *neo__span_at(uint32_t span);
/* 0 without memory. */
uint32_t neo__line_create(int offset, int length);
void neo__line_destroy(uint32_t line);
bool neo__line_is_empty(uint32_t line);
/* 0 if nothing fits, or without memory. */
uint32_t neo__line_take(uint32_t line, int length);
void neo__span_release(uint32_t span);
/* The first span after `span` that has a holder, or 0. */
uint32_t neo__next_held_span(uint32_t span);
void neo__spans_shutdown(void);

#endif
