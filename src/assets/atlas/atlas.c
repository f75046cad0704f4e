/* The texture atlas: its pages, placing and releasing regions, and premultiplying texels for upload. */
#include "assets/atlas/atlas.h"

#include "assets/atlas/region_cache.h"

#include <string.h>

enum { PAGE_SIDE = 2048, LARGEST_SHARED_SIDE = NEO__TALLEST_SHELF };

static neo__span *span_at(uint32_t index) { return neo__span_at(&neo__assets.atlas->spans, index); }

/* Writes a part of an image to its region. It goes a few rows at a time, and allocates nothing. */
static bool upload(const neo__atlas_region *region, const neo__image *image, neo__pixel_rect part, unsigned options) {
    neo_color *buffer = neo__assets.atlas->upload_buffer;
    int most_rows = (int)NEO__COUNT_OF(neo__assets.atlas->upload_buffer) / part.w;
    for (int top = 0; top < part.h; top += most_rows) {
        int rows = part.h - top < most_rows ? part.h - top : most_rows;
        for (int row = 0; row < rows; row++)
            memcpy(&buffer[(ptrdiff_t)row * part.w], neo__image_row(image, part.y + top + row) + part.x,
                   (size_t)part.w * sizeof *buffer);
        for (int i = 0; !(options & NEO__STRAIGHT_ALPHA) && i < rows * part.w; i++)
            if (buffer[i].a != UINT8_MAX)
                buffer[i] = neo__premultiplied(buffer[i]);
        neo__pixel_rect area = {region->place.x + part.x, region->place.y + part.y + top, part.w, rows};
        if (!neo__gfx.backend->write(region->texture, region->place.page, area, buffer))
            return false;
    }
    return true;
}

void neo__atlas_update(const neo__atlas_region *region, const neo__image *image, neo__pixel_rect part,
                       unsigned options) {
    if (!neo__is_placed(region))
        return;
    neo__gfx_flush();
    upload(region, image, part, options);
}

/* ---- Pages ---- */

static int page_side(void) { return neo__gfx.largest_texture < PAGE_SIDE ? neo__gfx.largest_texture : PAGE_SIDE; }

/* The page itself is made last: that is slow, and without memory every quad of a frame would try again. */
static bool add_page(void) {
    neo__atlas *atlas = neo__assets.atlas;
    neo__shelf_packer packer = {0};
    if (NEO__RESERVE_MORE(atlas->pages, 1) && neo__shelf_packer_init(&atlas->spans, &packer, page_side()) &&
        neo__gfx.backend->resize_atlas(page_side(), (int)atlas->pages.count + 1))
        return NEO__PUSH(atlas->pages, packer);
    neo__shelf_packer_free(&atlas->spans, &packer);
    return false;
}

static bool is_empty(uint32_t page) {
    return neo__shelf_packer_is_empty(&neo__assets.atlas->spans, &neo__assets.atlas->pages.items[page]);
}

/* Removes the pages from `count` on, which must be empty. */
static void keep_pages(uint32_t count) {
    neo__atlas *atlas = neo__assets.atlas;
    if (count == atlas->pages.count || !neo__gfx.backend->resize_atlas(page_side(), (int)count))
        return;
    while (atlas->pages.count > count)
        neo__shelf_packer_free(&atlas->spans, &atlas->pages.items[--atlas->pages.count]);
}

/* ---- Releasing regions ---- */

/* One empty page is kept, so that a texture which is made and destroyed every frame does not cost a page each time. */
static void free_span(uint32_t span) {
    neo__atlas *atlas = neo__assets.atlas;
    neo__shelf_packer_remove(&atlas->spans, &atlas->pages.items[span_at(span)->page], span);
    uint32_t count = atlas->pages.count;
    while (count >= 2 && is_empty(count - 1) && is_empty(count - 2))
        count--;
    keep_pages(count);
}

void neo__atlas_free_released(void) {
    neo__atlas *atlas = neo__assets.atlas;
    if (atlas->pins > 0 || (!atlas->released_spans && !atlas->released_textures))
        return;
    neo__gfx_flush();
    for (uint32_t span = atlas->released_spans; span; span = atlas->released_spans) {
        atlas->released_spans = span_at(span)->next_released;
        free_span(span);
    }
    for (neo__gpu_texture *texture = atlas->released_textures; texture; texture = atlas->released_textures) {
        atlas->released_textures = texture->next_released;
        neo__gpu_texture_destroy(texture);
        atlas->own_textures--;
    }
}

void neo__atlas_release(neo__atlas_region *region) {
    if (!neo__is_placed(region))
        return;
    neo__atlas *atlas = neo__assets.atlas;
    if (region->span) {
        span_at(region->span)->next_released = atlas->released_spans;
        atlas->released_spans = region->span;
    } else {
        region->texture->next_released = atlas->released_textures;
        atlas->released_textures = region->texture;
    }
    *region = (neo__atlas_region){0};
    if (!neo__status.drawing)
        neo__atlas_free_released();
}

/* ---- Placing regions ---- */

static bool try_page(neo__atlas_region *region, uint32_t page, int width, int height) {
    neo__atlas *atlas = neo__assets.atlas;
    region->span = neo__shelf_packer_add(&atlas->spans, &atlas->pages.items[page], width, height);
    if (!region->span)
        return false;
    neo__span *span = span_at(region->span);
    span->page = page;
    region->place.x = (uint16_t)span->offset;
    region->place.y = (uint16_t)span_at(span->shelf)->offset;
    region->place.page = (uint16_t)page;
    return true;
}

/* Takes room on the first page that has some. An empty last page has refused only for want of memory. */
static bool find_shared_room(neo__atlas_region *region, int width, int height) {
    uint32_t count = neo__assets.atlas->pages.count;
    for (uint32_t page = 0; page < count; page++)
        if (try_page(region, page, width, height))
            return true;
    return count < NEO__MOST_ATLAS_PAGES && (count == 0 || !is_empty(count - 1)) && add_page() &&
           try_page(region, count, width, height);
}

static bool find_room(neo__atlas_region *region, int width, int height, unsigned options) {
    if (width <= LARGEST_SHARED_SIDE && height <= LARGEST_SHARED_SIDE && !(options & NEO__STANDS_ALONE)) {
        if (find_shared_room(region, width, height))
            return true;
        if (neo__assets.atlas->pages.count < NEO__MOST_ATLAS_PAGES)
            return false;
    }
    region->texture = neo__gfx.backend->create_texture(width, height);
    neo__assets.atlas->own_textures += region->texture != NULL;
    return region->texture != NULL;
}

bool neo__atlas_place(neo__atlas_region *region, const neo__image *image, unsigned options) {
    NEO__ASSERT(!neo__is_placed(region) && image->width > 0 && image->height > 0);
    neo__atlas_free_released();
    if (find_room(region, image->width, image->height, options)) {
        region->place.width = (uint16_t)image->width;
        region->place.height = (uint16_t)image->height;
        if (upload(region, image, (neo__pixel_rect){0, 0, image->width, image->height}, options))
            return true;
        neo__atlas_release(region);
    }
    return neo__warn("neo_game_draw", NEO_ERROR_MEMORY, "no memory to put %d x %d texels on the renderer; skipped (%s)",
                     image->width, image->height, neo__gfx_error());
}

/* ---- The atlas as a whole ---- */

bool neo__atlas_start(void) {
    neo__atlas *atlas = neo__assets.atlas = neo__alloc(NEO__ASSET, sizeof *atlas);
    if (!atlas)
        return false;
    memset(atlas, 0, offsetof(neo__atlas, upload_buffer));
    atlas->spans = (neo__table)NEO__TABLE(NEO__ASSET, neo__span, "span");
    atlas->cached_regions = (neo__pool){.heap = NEO__ASSET, .block_size = sizeof(neo__cached_region)};
    return true;
}

int neo__atlas_page_count(void) {
    return neo__assets.atlas ? (int)neo__assets.atlas->pages.count + neo__assets.atlas->own_textures : 0;
}

void neo__atlas_clear(void) {
    neo__atlas *atlas = neo__assets.atlas;
    NEO__ASSERT(atlas->own_textures == 0);
    keep_pages(0);
    NEO__ARRAY_FREE(atlas->pages);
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
    NEO__ASSERT(!atlas->released_spans && !atlas->released_textures && atlas->pins == 0);
    uint32_t spans_on_pages = 0;
    for (uint32_t page = 0; page < atlas->pages.count; page++)
        spans_on_pages += neo__shelf_packer_validate(&atlas->spans, &atlas->pages.items[page]);
    NEO__ASSERT(spans_on_pages == atlas->spans.live);
}
