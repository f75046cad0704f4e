/* Binding a texture and the paint to a quad, clipping its source, and drawing solids. */
#include "render/quad.h"

#include "render/extras.h"

static const neo__shading *shading_of(neo_material material) {
    return neo_material_is_null(material) || !neo__render.extras.materials
               ? NULL
               : neo__render.extras.materials->shading_of(material);
}

neo__batch_key neo__batch_key_for(neo_blend blend, neo__image_place *image) {
    const neo__open_mask *mask = neo__render.masks.count ? &neo__render.masks.items[neo__render.masks.count - 1] : NULL;
    neo__batch_key key = {.shading = shading_of(neo__render.paint.material)};
    if (mask && !mask->is_applied) {
        key.blend = mask->is_inverted ? NEO__BLEND_ERASE : NEO__BLEND_OVER;
    } else if (blend == NEO_BLEND_MULTIPLY) {
        key.blend = NEO__BLEND_MULTIPLY; /* which is never lit, since what it multiplies is already */
    } else {
        key.is_lit = neo__render.paint.is_lit;
        image->flags |= blend == NEO_BLEND_ADD ? NEO__ADD : 0;
    }
    return key;
}

static const neo__atlas_region *region_for(neo__texture *texture, unsigned extra_flags) {
    const neo__material_hooks *materials = neo__render.extras.materials;
    if (materials && materials->is_palette_swap(neo__render.paint.material) && !extra_flags)
        return materials->recolor(neo__render.paint.material, texture);
    return extra_flags ? neo__texture_alone(texture) : neo__texture_whole(texture);
}

static neo__gpu_texture *normals_for(const neo__texture *texture) {
    neo__texture *normal_map = neo__gfx_pass()->side_light ? neo__find_texture(texture->normal_map) : NULL;
    const neo__atlas_region *region =
        normal_map && normal_map != neo__render.target ? neo__texture_as_data(normal_map) : NULL;
    return region ? region->texture : NULL;
}

bool neo__quad_bind(neo__quad *quad, const neo__draw_state *draw_state, unsigned extra_flags) {
    static const neo__atlas_region solid = {.place = {.width = 1, .height = 1}};
    neo__texture *texture = draw_state->texture;
    const neo__atlas_region *region = texture->is_white               ? &solid
                                      : texture == neo__render.target ? NULL
                                                                      : region_for(texture, extra_flags);
    if (!region)
        return false;
    neo__image_place *image = &quad->instance.image;
    *image = region->place;
    image->flags = (uint16_t)(neo__filter_flags(texture, draw_state->filter) | (region->texture ? extra_flags : 0) |
                              (region->texture && texture->has_mipmaps ? NEO__MIPMAP : 0));
    neo__gpu_texture *own = region->texture;
    quad->key = neo__batch_key_for(draw_state->blend, image);
    quad->key.texture = own;
    quad->key.has_mipmaps = image->flags & NEO__MIPMAP;
    quad->key.normals = quad->key.is_lit ? normals_for(texture) : NULL;
    quad->instance.color = draw_state->color;
    quad->instance.value = neo__render.paint.value;
    return true;
}

/* Fits one axis of a source to a texture's size. A repeat is brought near 0, where floats are finest. A part that does
 * not reach from side to side is clamped even so, as a sheet's cell must be. */
static bool fit_axis(float *start, float *length, float size, bool may_repeat, float *from, float *to) {
    float low = neo_max(*start, 0);
    float high = neo_min(*start + *length, size);
    if (may_repeat && (*start < 0 || *start + *length > size || *length == size)) {
        *start = fmodf(*start, size);
        return true;
    }
    if (low != *start || high != *start + *length) {
        float first = neo_lerp(*from, *to, (low - *start) / *length);
        *to = neo_lerp(*from, *to, (high - *start) / *length);
        *from = first;
        *start = low;
        *length = high - low;
    }
    return false;
}

bool neo__quad_set_source(neo__quad *quad, const neo__texture *texture, neo_rect source, neo__aabb *local) {
    if (neo__source_is_whole(source))
        source = neo__rect_of(texture->bounds);
    if (!neo__aabb_is_finite(neo__aabb_of(source)))
        return neo__warn("neo_game_draw", NEO_ERROR_ARGUMENT, "a source rectangle is NaN or infinite; skipped");
    if (neo_rect_is_empty(source))
        return false;
    bool may_repeat = texture->repeats && quad->key.texture;
    if (fit_axis(&source.x, &source.w, texture->bounds.right, may_repeat, &local->left, &local->right))
        quad->instance.image.flags |= NEO__REPEAT_X;
    if (fit_axis(&source.y, &source.h, texture->bounds.bottom, may_repeat, &local->top, &local->bottom))
        quad->instance.image.flags |= NEO__REPEAT_Y;
    /* To a material, a solid has a texel for each of its own pixels. */
    quad->instance.source =
        texture->is_white && quad->key.shading
            ? neo_rect_make(0, 0, fabsf(local->right - local->left), fabsf(local->bottom - local->top))
            : source;
    return !neo_rect_is_empty(source);
}

bool neo__quad_for(neo__quad *quad, const neo__draw_state *draw_state, neo_rect source, const neo__pose *pose,
                   neo__aabb local) {
    bool is_finite = neo__aabb_is_finite(neo__aabb_of(source));
    if ((is_finite && !neo__is_in_view(pose, local)) || !neo__quad_bind(quad, draw_state, 0) ||
        !neo__quad_set_source(quad, draw_state->texture, source, &local))
        return false;
    neo__instance_place(&quad->instance, pose, local);
    return true;
}

bool neo__sprite_quad_for(neo__quad *quad, const neo__draw_state *draw_state, const neo_sprite *sprite,
                          const neo__pose *pose, neo__aabb frame) {
    const neo__material_hooks *materials = neo__render.extras.materials;
    if (!neo__is_trimmed(sprite) || !shading_of(neo__render.paint.material) ||
        !materials->can_untrim(sprite, draw_state->texture))
        return neo__quad_for(quad, draw_state, sprite->source, pose, neo__trimmed_aabb(sprite, frame));
    if (!neo__is_in_view(pose, frame) || !neo__quad_bind(quad, draw_state, 0) ||
        !materials->untrim(quad, sprite, draw_state->texture))
        return false;
    neo__instance_place(&quad->instance, pose, frame);
    return true;
}

void neo__quad_batch(const neo__quad *quad) {
    neo__batch_key key = quad->key;
    if (quad->instance.image.flags & NEO__SOLID) {
        key.texture = neo__gfx.open.key.texture;
        key.has_mipmaps = neo__gfx.open.key.has_mipmaps;
    }
    neo__gfx_batch(NEO__DRAW_QUADS, &key);
}

void neo__draw_quad(const neo__draw_state *draw_state, neo_rect source, const neo__pose *pose, neo__aabb local) {
    neo__quad quad;
    if (neo__quad_for(&quad, draw_state, source, pose, local))
        neo__quad_push(&quad);
}

/* ---- Solids ---- */

static neo__quad solid_quad(neo_color color, unsigned flags) {
    neo__quad quad = {.instance = {.value = neo__render.paint.value,
                                   .color = color,
                                   .image = {.width = 1, .height = 1, .flags = (uint16_t)(NEO__SOLID | flags)}}};
    quad.key = neo__batch_key_for(NEO_BLEND_ALPHA, &quad.instance.image);
    return quad;
}

void neo__draw_solid_aabb(neo__aabb box, neo_color color) {
    if (box.left >= box.right || box.top >= box.bottom ||
        !neo__points_in_view((neo_vec2[]){{box.left, box.top}, {box.right, box.bottom}}, 2))
        return;
    neo__quad quad = solid_quad(color, NEO__SNAP);
    quad.instance.edges = box;
    quad.instance.source = neo_rect_make(0, 0, box.right - box.left, box.bottom - box.top);
    neo__quad_push(&quad);
}

/* A quad's four corners take the room of its UVs, so under a material it is drawn as two triangles. */
static void draw_shaded_quad(neo__quad *quad, const neo_vec2 *corners, neo__aabb frame) {
    static const int order[] = {0, 1, 2, 0, 2, 3};
    neo_vec2 size = neo_vec2_max(neo_rect_size(neo__rect_of(frame)), neo_v2(1e-6f, 1e-6f));
    quad->instance.source = neo_rect_make(0, 0, size.x, size.y);
    neo__gfx_batch(NEO__DRAW_TRIANGLES, &quad->key);
    neo__instance *vertex = neo__gfx_reserve(6);
    for (int i = 0; i < 6; i++, vertex++) {
        neo_vec2 corner = corners[order[i]];
        *vertex = quad->instance;
        vertex->edges =
            (neo__aabb){corner.x, corner.y, (corner.x - frame.left) / size.x, (corner.y - frame.top) / size.y};
    }
    neo__gfx_commit(vertex);
}

void neo__draw_solid_quad(const neo_vec2 *corners, neo_color color, neo__aabb frame) {
    if (!neo__points_in_view(corners, 4))
        return;
    neo__quad quad = solid_quad(color, 0);
    if (quad.key.shading) {
        draw_shaded_quad(&quad, corners, frame);
        return;
    }
    quad.instance.image.flags |= NEO__POLYGON;
    quad.instance.edges = (neo__aabb){corners[0].x, corners[0].y, corners[1].x, corners[1].y};
    quad.instance.source = (neo_rect){corners[2].x, corners[2].y, corners[3].x, corners[3].y};
    neo__quad_push(&quad);
}

void neo__fill_scissor(neo_color color) {
    const neo__pass pass = *neo__gfx_pass();
    neo__pass in_pixels = pass;
    in_pixels.projection = (neo__projection){.rot = {1, 0}, .scale = 1};
    neo__quad quad = solid_quad(color, 0);
    quad.instance.edges = neo__aabb_of(
        neo_rect_make((float)pass.scissor.x, (float)pass.scissor.y, (float)pass.scissor.w, (float)pass.scissor.h));
    neo__gfx_set_pass(&in_pixels);
    neo__quad_push(&quad);
    neo__gfx_set_pass(&pass);
}

neo__instance neo__picture_instance(const neo__gpu_texture *picture, neo__aabb place) {
    return (neo__instance){
        .edges = place,
        .source = {0, 0, (float)picture->width, (float)picture->height},
        .color = NEO_WHITE,
        .image = {.width = (uint16_t)picture->width, .height = (uint16_t)picture->height, .flags = NEO__SMOOTH}};
}
