/* Placing, updating and evicting a texture's copies on the renderer, and reading a render target back. */
#include "assets/image/texture_regions.h"

#include "assets/atlas/region_cache.h"

static bool must_stand_alone(const neo__texture *texture) {
    return texture->is_target || texture->repeats || texture->has_mipmaps;
}

void neo__texture_refresh(neo__texture *texture) {
    texture->whole.place.flags = (uint16_t)neo__filter_flags(texture, NEO_FILTER_DEFAULT);
    texture->is_quick = (neo__is_placed(&texture->whole) || texture->is_white) && !must_stand_alone(texture) &&
                        neo_texture_is_null(texture->normal_map);
}

static const neo__atlas_region *placed(neo__texture *texture, neo__atlas_region *region, unsigned options) {
    if (neo__is_placed(region))
        return region;
    if (!neo__atlas_place(region, &texture->image, options))
        return NULL;
    neo__texture_refresh(texture);
    return region;
}

const neo__atlas_region *neo__texture_whole(neo__texture *texture) {
    if (must_stand_alone(texture) && texture->whole.span)
        neo__atlas_release(&texture->whole);
    return placed(texture, &texture->whole, must_stand_alone(texture) ? NEO__STANDS_ALONE : 0);
}

const neo__atlas_region *neo__texture_alone(neo__texture *texture) {
    return must_stand_alone(texture) || texture->whole.texture ? neo__texture_whole(texture)
                                                               : placed(texture, &texture->alone, NEO__STANDS_ALONE);
}

const neo__atlas_region *neo__texture_as_data(neo__texture *texture) {
    return texture->is_target ? neo__texture_whole(texture)
                              : placed(texture, &texture->as_data, NEO__STANDS_ALONE | NEO__STRAIGHT_ALPHA);
}

void neo__texture_evict(neo__texture *texture) {
    neo__atlas_release(&texture->whole);
    neo__atlas_release(&texture->alone);
    neo__atlas_release(&texture->as_data);
    neo__cached_regions_clear(&texture->derived);
    neo__texture_refresh(texture);
}

void neo__texture_upload(neo__texture *texture, neo__pixel_rect part) {
    neo__atlas_update(&texture->whole, &texture->image, part, 0);
    neo__atlas_update(&texture->alone, &texture->image, part, 0);
    neo__atlas_update(&texture->as_data, &texture->image, part, NEO__STRAIGHT_ALPHA);
    neo__cached_regions_clear(&texture->derived);
}

void neo__texture_note_drawn(neo__texture *texture) {
    neo__assets.targets_behind += !texture->is_behind;
    texture->is_behind = texture->has_old_silhouette = true;
    texture->idle_draws = 0;
    neo__cached_regions_clear(&texture->derived);
}

/* Light that was added to a clear part of a target has colour but no alpha, so it is given the least that holds it. */
static neo_color unpremultiplied(neo_color color) {
    int alpha = color.r > color.a ? color.r : color.a;
    alpha = color.g > alpha ? color.g : alpha;
    alpha = color.b > alpha ? color.b : alpha;
    if (alpha == 0 || alpha == UINT8_MAX)
        return neo_rgba(color.r, color.g, color.b, (uint8_t)alpha);
    return neo_rgba((uint8_t)((color.r * 255 + alpha / 2) / alpha), (uint8_t)((color.g * 255 + alpha / 2) / alpha),
                    (uint8_t)((color.b * 255 + alpha / 2) / alpha), (uint8_t)alpha);
}

void neo__texture_read_back(neo__texture *texture) {
    neo__image *image = &texture->image;
    if (!texture->is_behind)
        return;
    /* A lost context writes nothing, which leaves the image as it was last read. */
    texture->is_behind = false;
    if (!neo__gpu_texture_read(texture->whole.texture, (neo__pixel_rect){0, 0, image->width, image->height},
                               image->pixels))
        return;
    for (size_t i = 0; i < (size_t)image->width * (size_t)image->height; i++)
        image->pixels[i] = unpremultiplied(image->pixels[i]);
}
