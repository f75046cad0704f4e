#include "assets/atlas/atlas.h"

#include "assets/atlas/shelf_packer.h"
#include "base/containers/table.h"

#include <string.h>

enum { BAND_TEXELS = 2 * NEO__LARGEST_IMAGE_SIDE };

static int clamp_into(int value, int start, int length) {
    return value < start ? start : value >= start + length ? start + length - 1 : value;
}

/* A linear filter mixes in the colour of clear texels too. Giving them their neighbours' avoids a dark fringe. */
static neo_color borrow_color(const neo_color *const *rows, int x, int width) {
    const int columns[3] = {x > 0 ? x - 1 : x, x, x + 1 < width ? x + 1 : x};
    int weight = 0;
    for (int row = 0; row < 3; row++)
        weight += rows[row][columns[0]].a + rows[row][columns[1]].a + rows[row][columns[2]].a;
    if (weight == 0)
        return NEO_TRANSPARENT;
    int sums[3] = {0};
    for (int i = 0; i < 9; i++) {
        neo_color near = rows[i / 3][columns[i % 3]];
        sums[0] += near.r * near.a;
        sums[1] += near.g * near.a;
        sums[2] += near.b * near.a;
    }
    return neo_rgba((uint8_t)(sums[0] / weight), (uint8_t)(sums[1] / weight), (uint8_t)(sums[2] / weight), 0);
}

static void prepare_row(neo_color *out, const neo__image *image, neo__pixel_rect part, int y, int variant) {
    const neo_color *rows[3];
    for (int i = 0; i < 3; i++)
        rows[i] = neo__image_row(image, clamp_into(y + i - 1, part.y, part.h)) + part.x;
    memcpy(out, rows[1], (size_t)part.w * sizeof *out);
    if (variant & NEO__PREMULTIPLIED) {
        for (int x = 0; x < part.w; x++)
            out[x] = neo_color_multiply(out[x], neo_rgb(out[x].a, out[x].a, out[x].a));
    } else if (variant == NEO__SMOOTH) {
        for (int x = 0; x < part.w; x++)
            if (out[x].a == 0)
                out[x] = borrow_color(rows, x, part.w);
    }
}

bool neo__upload(neo__gpu_texture *page, int x, int y, const neo__image *image, neo__pixel_rect part, int border,
                 int variant) {
    static neo_color band[BAND_TEXELS];
    int width = part.w + 2 * border;
    int height = part.h + 2 * border;
    for (int top = 0; top < height; top += BAND_TEXELS / width) {
        int rows = height - top < BAND_TEXELS / width ? height - top : BAND_TEXELS / width;
        for (int row = 0; row < rows; row++) {
            neo_color *out = &band[row * width + border];
            prepare_row(out, image, part, clamp_into(part.y + top + row - border, part.y, part.h), variant);
            for (int i = 1; i <= border; i++) {
                out[-i] = out[0];
                out[part.w - 1 + i] = out[part.w - 1];
            }
        }
        if (!neo__gpu_texture_write(page, (neo__pixel_rect){x - border, y - border + top, width, rows}, band))
            return false;
    }
    return true;
}

/* A power of two, so that texel edges are exact as fractions. */
enum { SHEET_SIDE = 2048, LARGEST_SHARED_SIDE = 512, BORDER = 1, WHITE_SIDE = 4, ROW_STEP = 4 };

enum { ROW_HEIGHTS = (LARGEST_SHARED_SIDE + 2 * BORDER + ROW_STEP - 1) / ROW_STEP + 1 };

typedef struct sheet {
    neo__gpu_texture *page;
    int width, height;
    bool smooth;
    uint32_t rows;                  /* 0 if one image has the page to itself */
    uint16_t full_for[ROW_HEIGHTS]; /* by row height: a width that did not fit since a slot was last freed, or 0 */
} sheet;

void (*neo__before_atlas_change)(void);
static neo__table sheets = NEO__TABLE(NEO__ASSET, sheet, "atlas page");
static uint32_t reserved_sheet, reserved_mark;

static sheet *sheet_at(uint32_t index) { return neo__table_at(&sheets, index); }

/* The page comes last: it is slow to make, and without memory every quad of a frame would try again. */
static uint32_t create_sheet(int width, int height, bool smooth) {
    uint32_t index = neo__table_add(&sheets);
    neo__gpu_texture *page = index ? neo__gpu_texture_create(width, height, smooth) : NULL;
    if (page)
        *sheet_at(index) = (sheet){.page = page, .width = width, .height = height, .smooth = smooth};
    else if (index)
        neo__table_remove(&sheets, index);
    return page ? index : 0;
}

static void destroy_sheet(uint32_t index) {
    neo__line_destroy(sheet_at(index)->rows);
    neo__gpu_texture_destroy(sheet_at(index)->page);
    neo__table_remove(&sheets, index);
    if (index == reserved_sheet)
        reserved_sheet = 0;
}

static uint32_t create_shared_sheet(bool smooth) {
    int side = neo__backend_largest_texture() < SHEET_SIDE ? neo__backend_largest_texture() : SHEET_SIDE;
    uint32_t rows = neo__line_create(WHITE_SIDE + 1, side - WHITE_SIDE - 1);
    uint32_t index = rows ? create_sheet(side, side, smooth) : 0;
    if (!index) {
        neo__line_destroy(rows);
        return 0;
    }
    neo_color white = NEO_WHITE;
    sheet *created = sheet_at(index);
    created->rows = rows;
    if (neo__upload(created->page, WHITE_SIDE / 2, WHITE_SIDE / 2, &(neo__image){1, 1, &white},
                    (neo__pixel_rect){0, 0, 1, 1}, WHITE_SIDE / 2, 0))
        return index;
    destroy_sheet(index);
    return 0;
}

static uint32_t take_in_row(uint32_t row, int width) {
    neo__span *record = neo__span_at(row);
    if (record->full_for && width >= record->full_for)
        return 0;
    uint32_t span = neo__line_take(record->slots, width);
    if (span)
        neo__span_at(span)->row = row;
    else
        record->full_for = width;
    return span;
}

static void release_row(uint32_t row) {
    neo__line_destroy(neo__span_at(row)->slots);
    neo__span_at(row)->slots = 0;
    neo__span_release(row);
}

static uint32_t search_rows(const sheet *shared, int width, int row_height) {
    for (uint32_t row = shared->rows; row; row = neo__span_at(row)->next) {
        const neo__span *record = neo__span_at(row);
        bool suits = record->taken && record->length >= row_height && record->length <= row_height + row_height / 3;
        uint32_t span = suits ? take_in_row(row, width) : 0;
        if (span)
            return span;
    }
    uint32_t row = neo__line_take(shared->rows, row_height);
    if (!row)
        return 0;
    neo__span_at(row)->slots = neo__line_create(0, shared->width);
    neo__span_at(row)->full_for = 0;
    uint32_t span = take_in_row(row, width);
    if (!span)
        release_row(row);
    return span;
}

static uint32_t take_in_sheet(sheet *shared, int width, int height) {
    int steps = (height + ROW_STEP - 1) / ROW_STEP;
    if (shared->full_for[steps] && width >= shared->full_for[steps])
        return 0;
    uint32_t span = search_rows(shared, width, steps * ROW_STEP);
    if (!span)
        shared->full_for[steps] = (uint16_t)width;
    return span;
}

static bool try_sheet(neo__atlas_region *slot, uint32_t index, int width, int height, bool smooth) {
    sheet *candidate = sheet_at(index);
    slot->page = index;
    slot->span = candidate->rows && candidate->smooth == smooth ? take_in_sheet(candidate, width, height) : 0;
    return slot->span != 0;
}

static bool find_shared_room(neo__atlas_region *slot, int width, int height, bool smooth) {
    if (reserved_sheet && slot->page == reserved_sheet && try_sheet(slot, reserved_sheet, width, height, smooth))
        return true;
    NEO__EACH_SLOT (index, sheets) {
        if (index != reserved_sheet && try_sheet(slot, index, width, height, smooth))
            return true;
    }
    slot->page = create_shared_sheet(smooth);
    slot->span = slot->page ? take_in_sheet(sheet_at(slot->page), width, height) : 0;
    if (slot->page && !slot->span)
        destroy_sheet(slot->page);
    return slot->span != 0;
}

static bool fill_slot(neo__atlas_region *slot, const neo__image *image, neo__pixel_rect part, int variant) {
    const sheet *home = sheet_at(slot->page);
    int x = slot->span ? neo__span_at(slot->span)->offset + BORDER : 0;
    int y = slot->span ? neo__span_at(neo__span_at(slot->span)->row)->offset + BORDER : 0;
    if (slot->span) {
        neo__span *span = neo__span_at(slot->span);
        span->holder = slot;
        span->smooth = home->smooth;
        span->mark = slot->page == reserved_sheet ? reserved_mark : 0;
    }
    slot->texture = home->page;
    slot->texel_uv = neo_v2(1 / (float)home->width, 1 / (float)home->height);
    slot->uv_origin = neo_vec2_multiply(neo_v2((float)x, (float)y), slot->texel_uv);
    if (neo__upload(home->page, x, y, image, part, slot->span ? BORDER : 0, variant))
        return true;
    neo__atlas_release(slot);
    return false;
}

bool neo__atlas_place(neo__atlas_region *slot, const neo__image *image, neo__pixel_rect part, int variant) {
    bool smooth = variant & NEO__SMOOTH;
    bool has_room;
    if (part.w <= LARGEST_SHARED_SIDE && part.h <= LARGEST_SHARED_SIDE) {
        has_room = find_shared_room(slot, part.w + 2 * BORDER, part.h + 2 * BORDER, smooth);
    } else {
        *slot = (neo__atlas_region){.page = create_sheet(part.w, part.h, smooth)};
        has_room = slot->page != 0;
    }
    return (has_room && fill_slot(slot, image, part, variant)) ||
           neo__warn("neo_game_draw", NEO_ERROR_MEMORY, "no memory to put %d x %d texels on the renderer; skipped (%s)",
                     part.w, part.h, neo__backend_error());
}

/* One empty page is kept, so that a texture made and destroyed every frame does not cost a page each time. */
static void drop_if_spare(uint32_t index) {
    if (!neo__line_is_empty(sheet_at(index)->rows))
        return;
    NEO__EACH_SLOT (other, sheets) {
        const sheet *candidate = sheet_at(other);
        if (other != index && candidate->rows && candidate->smooth == sheet_at(index)->smooth &&
            neo__line_is_empty(candidate->rows)) {
            destroy_sheet(index);
            return;
        }
    }
}

void neo__atlas_release(neo__atlas_region *slot) {
    if (!slot->texture)
        return;
    neo__before_atlas_change();
    if (slot->span) {
        uint32_t row = neo__span_at(slot->span)->row;
        neo__span_release(slot->span);
        neo__span_at(row)->full_for = 0;
        memset(sheet_at(slot->page)->full_for, 0, sizeof sheet_at(slot->page)->full_for);
        if (neo__line_is_empty(neo__span_at(row)->slots))
            release_row(row);
        drop_if_spare(slot->page);
    } else {
        destroy_sheet(slot->page);
    }
    *slot = (neo__atlas_region){0};
}

void neo__atlas_reserve(uint32_t sheet_index, uint32_t mark) {
    reserved_sheet = sheet_index;
    reserved_mark = mark;
}

int neo__atlas_page_count(void) { return (int)sheets.live; }

void neo__atlas_clear(void) {
    NEO__EACH_SLOT (index, sheets) {
        destroy_sheet(index);
    }
    neo__table_clear(&sheets);
    neo__spans_shutdown();
}
