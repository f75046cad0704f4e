/* Trimmed frames under a material. A shader's UVs run over the whole frame, and it may draw where a packer has cut the
 * frame's empty edges off. So it is given a copy with those put back, kept in the atlas for as long as it is drawn. */
#include "render/materials/materials.h"

#include "assets/atlas/region_cache.h"
#include "render/quad.h"

static bool is_whole_texels(neo_rect rect) {
    const float numbers[] = {rect.x, rect.y, rect.w, rect.h};
    for (size_t i = 0; i < NEO__COUNT_OF(numbers); i++)
        if (!(fabsf(numbers[i]) <= NEO__LARGEST_IMAGE_SIDE) || floorf(numbers[i]) != numbers[i])
            return false;
    return true;
}

bool neo__can_untrim(const neo_sprite *sprite, const neo__texture *texture) {
    return !texture->is_white && !texture->is_target && is_whole_texels(sprite->source) &&
           is_whole_texels(sprite->trim);
}

/* The top bit keeps it apart from a palette swap's. */
static uint64_t key_of(const neo_sprite *sprite, unsigned options) {
    uint8_t bytes[2 * sizeof(neo_rect)];
    memcpy(bytes, &sprite->source, sizeof(neo_rect));
    memcpy(bytes + sizeof(neo_rect), &sprite->trim, sizeof(neo_rect));
    uint64_t hash = neo__hash_byte(NEO__HASH_START, (uint8_t)options);
    for (size_t i = 0; i < sizeof bytes; i++)
        hash = neo__hash_byte(hash, bytes[i]);
    return hash | UINT64_C(1) << 63;
}

/* Returns the copy of a sprite's frame in a texture, or in a normal map, whose edges are flat. NULL after a warning. */
static const neo__atlas_region *whole_frame(const neo_sprite *sprite, neo__texture *texture, unsigned options) {
    const uint64_t key = key_of(sprite, options);
    const neo__cached_region *cached = neo__cached_region_find(&texture->derived, key);
    if (cached)
        return &cached->region;
    neo__image image;
    if (!neo__image_allocate(&image, (int)sprite->trim.w, (int)sprite->trim.h)) {
        neo__warn("neo_game_draw", NEO_ERROR_MEMORY, "out of memory; a sprite is skipped");
        return NULL;
    }
    const neo_color edge = options & NEO__STRAIGHT_ALPHA ? neo_rgb(128, 128, 255) : NEO_TRANSPARENT;
    const neo_rect kept = neo_rect_intersection(sprite->source, neo__rect_of(texture->bounds));
    const neo_vec2 corner = neo_vec2_subtract(neo_rect_min(sprite->source), neo_rect_min(sprite->trim));
    for (int y = 0; y < image.height; y++) {
        for (int x = 0; x < image.width; x++) {
            const neo_vec2 at = {corner.x + (float)x + 0.5f, corner.y + (float)y + 0.5f};
            neo__image_row(&image, y)[x] =
                neo_rect_contains(kept, at) ? neo__image_row(&texture->image, (int)at.y)[(int)at.x] : edge;
        }
    }
    cached = neo__cached_region_add(&texture->derived, key, &image, options);
    neo__image_free(&image);
    return cached ? &cached->region : NULL;
}

bool neo__untrim(neo__quad *quad, const neo_sprite *sprite, neo__texture *texture) {
    const neo__atlas_region *region = whole_frame(sprite, texture, texture->has_mipmaps ? NEO__STANDS_ALONE : 0);
    if (!region)
        return false;
    const uint16_t flags = quad->instance.image.flags;
    quad->instance.image = region->place;
    quad->instance.image.flags = flags;
    quad->instance.source = neo_rect_make(0, 0, sprite->trim.w, sprite->trim.h);
    quad->key.texture = region->texture;
    if (quad->key.normals) {
        neo__texture *normal_map = neo__find_texture(texture->normal_map);
        region = neo__can_untrim(sprite, normal_map)
                     ? whole_frame(sprite, normal_map, NEO__STANDS_ALONE | NEO__STRAIGHT_ALPHA)
                     : NULL;
        quad->key.normals = region ? region->texture : NULL;
    }
    return true;
}
