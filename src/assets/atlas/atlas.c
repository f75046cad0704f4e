/* The texture atlas: its pages, placing and releasing regions, and preparing texels for upload. */
#include "assets/atlas/atlas.h"

#include "assets/atlas/region_cache.h"
#include "assets/atlas/shelf_packer.h"

#include <string.h>

/* ---- Uploading texels ---- */

static int clamp_into(int value, int start, int length) {
    return value < start ? start : value >= start + length ? start + length - 1 : value;
}

/* Alpha bleeding: returns a clear texel with the mean colour of its neighbours. A linear filter mixes in the colour of
 * clear texels too, which would otherwise leave a dark fringe. */
static neo_color bleed_color(const neo_color *const *rows, int x, int width) {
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
                out[x] = bleed_color(rows, x, part.w);
    }
}

/* Writes `part` of an image with its corner at (x, y), and extrudes its edge by `border` texels, so that a filter which
 * reaches past the edge finds the same colour. It goes a few rows at a time, and allocates nothing. */
static bool upload(neo__gpu_texture *texture, int x, int y, const neo__image *image, neo__pixel_rect part, int border,
                   int variant) {
    neo_color *buffer = neo__assets.atlas->upload_buffer;
    int width = part.w + 2 * border;
    int height = part.h + 2 * border;
    int most_rows = (int)NEO__COUNT_OF(neo__assets.atlas->upload_buffer) / width;
    NEO__ASSERT(most_rows > 0);
    for (int top = 0; top < height; top += most_rows) {
        int rows = height - top < most_rows ? height - top : most_rows;
        for (int row = 0; row < rows; row++) {
            neo_color *out = &buffer[row * width + border];
            prepare_row(out, image, part, clamp_into(part.y + top + row - border, part.y, part.h), variant);
            for (int i = 1; i <= border; i++) {
                out[-i] = out[0];
                out[part.w - 1 + i] = out[part.w - 1];
            }
        }
        if (!neo__gpu_texture_write(texture, (neo__pixel_rect){x - border, y - border + top, width, rows}, buffer))
            return false;
    }
    return true;
}

/* ---- Pages ---- */

/* A shared page's side is a power of two, so that the UVs of texel edges are exact. */
enum { PAGE_SIDE = 2048, LARGEST_SHARED_SIDE = 512, BORDER = 1, WHITE_SIDE = 4 };

_Static_assert(LARGEST_SHARED_SIDE + 2 * BORDER <= NEO__TALLEST_SHELF, "a shared image fits on a shelf");

typedef struct atlas_page {
    neo__gpu_texture *texture;
    int width, height;
    bool smooth;
    uint32_t next_released;
    neo__shelf_packer packer; /* all-zero if one image has the page to itself */
} atlas_page;

static atlas_page *page_at(uint32_t index) { return NEO__TABLE_AT(atlas_page, neo__assets.atlas->pages, index); }
static neo__span *span_at(uint32_t index) { return neo__span_at(&neo__assets.atlas->spans, index); }
static bool is_shared(const atlas_page *page) { return page->packer.shelves != 0; }

/* Returns a new page's index, or 0. The GPU texture is made last: that is slow, and without memory every quad of a
 * frame would try again. */
static uint32_t create_page(int width, int height, bool smooth) {
    uint32_t index = neo__table_add(&neo__assets.atlas->pages);
    neo__gpu_texture *texture = index ? neo__gpu_texture_create(width, height, smooth) : NULL;
    if (texture)
        *page_at(index) = (atlas_page){.texture = texture, .width = width, .height = height, .smooth = smooth};
    else if (index)
        neo__table_remove(&neo__assets.atlas->pages, index);
    return texture ? index : 0;
}

static void destroy_page(uint32_t index) {
    neo__atlas *atlas = neo__assets.atlas;
    neo__shelf_packer_free(&atlas->spans, &page_at(index)->packer);
    neo__gpu_texture_destroy(page_at(index)->texture);
    neo__table_remove(&atlas->pages, index);
    if (index == atlas->repack.target_page)
        atlas->repack.target_page = 0;
}

/* Returns the index of a new shared page, with white in its corner above the shelves, or 0. */
static uint32_t create_shared_page(bool smooth) {
    neo__table *spans = &neo__assets.atlas->spans;
    int side = neo__backend_largest_texture() < PAGE_SIDE ? neo__backend_largest_texture() : PAGE_SIDE;
    neo__shelf_packer packer;
    uint32_t index = neo__shelf_packer_init(spans, &packer, WHITE_SIDE + 1, side) ? create_page(side, side, smooth) : 0;
    if (!index) {
        neo__shelf_packer_free(spans, &packer);
        return 0;
    }
    page_at(index)->packer = packer;
    neo_color white = NEO_WHITE;
    if (upload(page_at(index)->texture, WHITE_SIDE / 2, WHITE_SIDE / 2, &(neo__image){1, 1, &white},
               (neo__pixel_rect){0, 0, 1, 1}, WHITE_SIDE / 2, 0))
        return index;
    destroy_page(index);
    return 0;
}

static bool is_empty_shared(const atlas_page *page) {
    return is_shared(page) && neo__shelf_packer_is_empty(&neo__assets.atlas->spans, &page->packer);
}

/* Destroys an empty page if another of its filter is empty too. One is kept, so that a texture which is made and
 * destroyed every frame does not cost a page each time. */
static void destroy_if_spare(uint32_t index) {
    if (!is_empty_shared(page_at(index)))
        return;
    NEO__EACH_SLOT (other, neo__assets.atlas->pages) {
        if (other != index && page_at(other)->smooth == page_at(index)->smooth && is_empty_shared(page_at(other))) {
            destroy_page(index);
            return;
        }
    }
}

/* ---- Releasing regions ---- */

/* Frees a span on a shared page, or else, if `span` is 0, the page. */
static void free_room(uint32_t page, uint32_t span) {
    if (!span) {
        destroy_page(page);
        return;
    }
    neo__shelf_packer_remove(&neo__assets.atlas->spans, &page_at(page)->packer, span);
    destroy_if_spare(page);
}

void neo__atlas_release(neo__atlas_region *region) {
    if (!region->texture)
        return;
    neo__atlas *atlas = neo__assets.atlas;
    if (region->span)
        span_at(region->span)->owner = NULL;
    if (!neo__status.drawing) {
        free_room(region->page, region->span);
    } else if (region->span) {
        span_at(region->span)->next_released = atlas->released_spans;
        atlas->released_spans = region->span;
    } else {
        page_at(region->page)->next_released = atlas->released_pages;
        atlas->released_pages = region->page;
    }
    *region = (neo__atlas_region){0};
}

void neo__atlas_free_released(void) {
    neo__atlas *atlas = neo__assets.atlas;
    for (uint32_t span = atlas->released_spans; span; span = atlas->released_spans) {
        atlas->released_spans = span_at(span)->next_released;
        free_room(span_at(span)->page, span);
    }
    for (uint32_t page = atlas->released_pages; page; page = atlas->released_pages) {
        atlas->released_pages = page_at(page)->next_released;
        free_room(page, 0);
    }
}

/* ---- Placing regions ---- */

static bool try_page(neo__atlas_region *region, uint32_t index, int width, int height, bool smooth) {
    atlas_page *page = page_at(index);
    region->page = index;
    region->span = is_shared(page) && page->smooth == smooth
                       ? neo__shelf_packer_add(&neo__assets.atlas->spans, &page->packer, width, height)
                       : 0;
    return region->span != 0;
}

/* Takes room on the repacker's target page if the region names that, or else on the first page that has some. */
static bool find_shared_room(neo__atlas_region *region, int width, int height, bool smooth) {
    uint32_t target = neo__assets.atlas->repack.target_page;
    if (target && region->page == target && try_page(region, target, width, height, smooth))
        return true;
    NEO__EACH_SLOT (index, neo__assets.atlas->pages) {
        if (index != target && try_page(region, index, width, height, smooth))
            return true;
    }
    uint32_t created = create_shared_page(smooth);
    if (created && try_page(region, created, width, height, smooth))
        return true;
    if (created)
        destroy_page(created);
    *region = (neo__atlas_region){0};
    return false;
}

/* Uploads an image to the room that a region has taken, and works out its UVs. On failure it frees that room. */
static bool fill_region(neo__atlas_region *region, const neo__image *image, neo__pixel_rect part, int variant) {
    const atlas_page *page = page_at(region->page);
    neo__span *span = region->span ? span_at(region->span) : NULL;
    int x = span ? span->offset + BORDER : 0;
    int y = span ? span_at(span->shelf)->offset + BORDER : 0;
    if (!upload(page->texture, x, y, image, part, span ? BORDER : 0, variant)) {
        free_room(region->page, region->span);
        *region = (neo__atlas_region){0};
        return false;
    }
    if (span) {
        const neo__atlas *atlas = neo__assets.atlas;
        span->owner = region;
        span->page = region->page;
        span->smooth = page->smooth;
        span->group = region->page == atlas->repack.target_page ? atlas->repack.target_group : 0;
    }
    region->texture = page->texture;
    region->texel_uv = neo_v2(1 / (float)page->width, 1 / (float)page->height);
    region->uv_origin = neo_vec2_multiply(neo_v2((float)x, (float)y), region->texel_uv);
    return true;
}

bool neo__atlas_place(neo__atlas_region *region, const neo__image *image, neo__pixel_rect part, int variant) {
    NEO__ASSERT(!region->texture && part.w > 0 && part.h > 0);
    NEO__ASSERT(part.x >= 0 && part.y >= 0 && part.x + part.w <= image->width && part.y + part.h <= image->height);
    bool smooth = variant & NEO__SMOOTH;
    bool has_room;
    if (part.w <= LARGEST_SHARED_SIDE && part.h <= LARGEST_SHARED_SIDE) {
        has_room = find_shared_room(region, part.w + 2 * BORDER, part.h + 2 * BORDER, smooth);
    } else {
        *region = (neo__atlas_region){.page = create_page(part.w, part.h, smooth)};
        has_room = region->page != 0;
    }
    return (has_room && fill_region(region, image, part, variant)) ||
           neo__warn("neo_game_draw", NEO_ERROR_MEMORY, "no memory to put %d x %d texels on the renderer; skipped (%s)",
                     part.w, part.h, neo__backend_error());
}

/* ---- The atlas as a whole ---- */

bool neo__atlas_start(void) {
    neo__atlas *atlas = neo__assets.atlas = neo__alloc(NEO__ASSET, sizeof *atlas);
    if (!atlas)
        return false;
    memset(atlas, 0, offsetof(neo__atlas, upload_buffer));
    atlas->pages = (neo__table)NEO__TABLE(NEO__ASSET, atlas_page, "atlas page");
    atlas->spans = (neo__table)NEO__TABLE(NEO__ASSET, neo__span, "span");
    atlas->cached_regions = (neo__pool){.heap = NEO__ASSET, .block_size = sizeof(neo__cached_region)};
    return true;
}

int neo__atlas_page_count(void) { return neo__assets.atlas ? (int)neo__assets.atlas->pages.live : 0; }

void neo__atlas_clear(void) {
    neo__atlas *atlas = neo__assets.atlas;
    NEO__ASSERT(!neo__atlas_has_released());
    NEO__EACH_SLOT (index, atlas->pages) {
        destroy_page(index);
    }
    neo__table_clear(&atlas->pages);
    neo__table_clear(&atlas->spans);
}

void neo__atlas_shutdown(void) {
    if (!neo__assets.atlas)
        return;
    neo__atlas_clear();
    neo__pool_clear(&neo__assets.atlas->cached_regions);
    neo__free(neo__assets.atlas);
    neo__assets.atlas = NULL;
}

void neo__atlas_validate(void) {
    const neo__atlas *atlas = neo__assets.atlas;
    NEO__ASSERT(!neo__atlas_has_released());
    uint32_t spans_on_pages = 0;
    NEO__EACH_SLOT (index, atlas->pages) {
        if (is_shared(page_at(index)))
            spans_on_pages += neo__shelf_packer_validate(&atlas->spans, &page_at(index)->packer);
    }
    NEO__ASSERT(spans_on_pages == atlas->spans.live);
    NEO__EACH_SLOT (index, atlas->spans) {
        const neo__span *span = span_at(index);
        const neo__atlas_region *owner = span->owner;
        NEO__ASSERT((owner != NULL) == (span->is_taken && !span->rectangles));
        NEO__ASSERT(!owner || (owner->span == index && owner->page == span->page &&
                               owner->texture == page_at(span->page)->texture));
    }
}
