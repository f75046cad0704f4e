/* The atlas packer, which is a shelf packer: it cuts a page into horizontal shelves, and puts rectangles side by side
 * on the first shelf of about their height that has room. Rectangles can be freed in any order.
 *
 * Both axes use one structure, the span list: an interval that is divided into taken and free spans, in which free
 * neighbours merge. A page has a list of shelves, and each shelf a list of rectangles. A list is named by its first
 * span, which never changes. The spans of all pages share one table, where index 0 means none. */
#ifndef NEO_ASSETS_ATLAS_SHELF_PACKER_H
#define NEO_ASSETS_ATLAS_SHELF_PACKER_H

#include "base/containers/table.h"

/* Shelves are a multiple of the step in height. */
enum { NEO__SHELF_STEP = 4, NEO__TALLEST_SHELF = 512 };

typedef struct neo__span {
    int offset, length; /* in texels */
    uint32_t previous, next;
    bool is_taken;

    /* A shelf has these. */
    uint32_t rectangles; /* its own span list */
    int failed_width;    /* a width that has not fitted since it last freed a rectangle, or 0 */

    /* A rectangle has these. All but the first are the atlas's to set. */
    uint32_t shelf;
    uint32_t page;
    uint32_t next_released;
} neo__span;

/* The packing of one page. All-zero is no packing. */
typedef struct neo__shelf_packer {
    uint32_t shelves; /* a span list */
    int side;         /* of the page, which is square */
    /* By a shelf's height in steps: a width that has not fitted since a rectangle was last freed, or 0. */
    uint16_t failed_width[NEO__TALLEST_SHELF / NEO__SHELF_STEP + 1];
} neo__shelf_packer;

static inline neo__span *neo__span_at(const neo__table *spans, uint32_t index) {
    return NEO__TABLE_AT(neo__span, *spans, index);
}

/* Starts an empty packing. False without memory. */
bool neo__shelf_packer_init(neo__table *spans, neo__shelf_packer *packer, int side);
/* Frees a packing, which must be empty. */
void neo__shelf_packer_free(neo__table *spans, neo__shelf_packer *packer);
bool neo__shelf_packer_is_empty(const neo__table *spans, const neo__shelf_packer *packer);
/* Finds room for a rectangle, and returns its span: x is that span's offset, and y its shelf's. 0 if it does not fit,
 * or without memory. */
uint32_t neo__shelf_packer_add(neo__table *spans, neo__shelf_packer *packer, int width, int height);
/* Frees a rectangle, and its shelf if that is then empty. It needs no memory. */
void neo__shelf_packer_remove(neo__table *spans, neo__shelf_packer *packer, uint32_t rectangle);
/* Asserts that the shelves tile the page and the rectangles each shelf. Returns how many spans they use. */
uint32_t neo__shelf_packer_validate(const neo__table *spans, const neo__shelf_packer *packer);

#endif
