/* Drawing an image layer, which may repeat without end along either axis.
 *
 * SDL's renderer has no wrap mode, so each repeat is a quad. Where the copies are small on the screen, one quad shows a
 * block of them. A block is a cached region of the atlas, made for each octave of zoom as a mipmap level would be. */
#include "addons/tiled/layer_components.h"
#include "base/error.h"
#include "render/draw/tilemap_draw.h"
#include "render/quad.h"

enum { SHORTEST_QUAD = 32 /* real pixels */, LONGEST_BLOCK = 256 /* texels */ };
/* The bit that sets a block's cache key apart from the keys of a texture's cells. */
#define BLOCK_KEY (UINT64_C(1) << 63)

/* How a texture repeats along one axis. */
typedef struct repeat_axis {
    int size;            /* the texture's, in texels */
    int copies;          /* the copies in a block; 0 if one averaged texel is stretched across the view */
    int texels;          /* the size of each copy in the block */
    int border;          /* wrapped texels on each side of the block, for the linear filter to blend with */
    int quads;           /* how many cover the view */
    float first, length; /* quad i starts at (first + i) * length */
} repeat_axis;

/* Plans the repeats along one axis. `low` and `high` bound the view, and `scale` is the real pixels to a texel. */
static repeat_axis plan_axis(bool repeats, int size, float scale, float low, float high) {
    repeat_axis plan = {.size = size, .copies = 1, .texels = size, .quads = 1, .length = (float)size};
    if (!repeats)
        return plan;
    float pixels = (float)size * scale;
    if (size == 1 || pixels < 0.5f) {
        float length = (high - low) + 4 / scale;
        return (repeat_axis){
            .size = size, .texels = 1, .quads = 1, .first = (low - 2 / scale) / length, .length = length};
    }
    while ((float)plan.copies * pixels < SHORTEST_QUAD)
        plan.copies *= 2;
    plan.border = plan.copies > 1;
    if (plan.copies > 1 && size * plan.copies > LONGEST_BLOCK)
        plan.texels = LONGEST_BLOCK / plan.copies;
    plan.length = (float)(size * plan.copies);
    plan.first = floorf(low / plan.length);
    /* The count is within this bound by construction, except for rounding very far from the origin. */
    float most = (neo__render.view.size.x + neo__render.view.size.y) / SHORTEST_QUAD + 2;
    plan.quads = (int)neo_clamp(ceilf(high / plan.length) - plan.first, 0, most);
    return plan;
}

static int block_side(const repeat_axis *plan) { return plan->copies > 0 ? plan->copies * plan->texels : 1; }

/* Returns one texel of a downscaled copy: a box filter over the texels that it stands for, weighted by alpha. */
static neo_color average(const neo__image *image, const repeat_axis *x, const repeat_axis *y, int column, int row) {
    uint64_t red = 0;
    uint64_t green = 0;
    uint64_t blue = 0;
    uint64_t alpha = 0;
    uint64_t count = 0;
    for (int j = row * y->size / y->texels; j < (row + 1) * y->size / y->texels; j++) {
        for (int i = column * x->size / x->texels; i < (column + 1) * x->size / x->texels; i++, count++) {
            neo_color texel = neo__image_row(image, j)[i];
            red += (uint64_t)texel.r * texel.a;
            green += (uint64_t)texel.g * texel.a;
            blue += (uint64_t)texel.b * texel.a;
            alpha += texel.a;
        }
    }
    if (alpha == 0)
        return NEO_TRANSPARENT;
    return neo_rgba((uint8_t)(red / alpha), (uint8_t)(green / alpha), (uint8_t)(blue / alpha),
                    (uint8_t)(alpha / count));
}

/* Finds a block in the atlas, or makes it. Returns NULL after a warning. */
static const neo__cached_region *block_for(const neo__draw_state *draw_state, const repeat_axis *x,
                                           const repeat_axis *y) {
    neo__texture *texture = draw_state->texture;
    uint64_t key = BLOCK_KEY | (uint64_t)x->copies << 32 | (uint64_t)y->copies << 16 | (uint64_t)draw_state->variant;
    const neo__cached_region *region = neo__cached_region_find(&texture->cells, key);
    if (region)
        return region;
    neo__image block;
    if (!neo__image_allocate(&block, block_side(x) + 2 * x->border, block_side(y) + 2 * y->border)) {
        neo__warn("neo_game_draw", NEO_ERROR_MEMORY, "out of memory; an image layer is skipped");
        return NULL;
    }
    for (int row = 0; row < block.height; row++) {
        for (int column = 0; column < block.width; column++) {
            bool is_new = row < y->texels && column < x->texels;
            neo__image_row(&block, row)[column] =
                is_new ? average(&texture->image, x, y, (column + x->texels - x->border) % x->texels,
                                 (row + y->texels - y->border) % y->texels)
                       : neo__image_row(&block, row % y->texels)[column % x->texels];
        }
    }
    region = neo__cached_region_add(&texture->cells, key, &block, (neo__pixel_rect){0, 0, block.width, block.height},
                                    draw_state->variant);
    neo__image_free(&block);
    return region;
}

static bool draw_block(const neo__draw_state *draw_state, const repeat_axis *x, const repeat_axis *y, neo__quad *quad) {
    const neo__cached_region *block = block_for(draw_state, x, y);
    if (!block)
        return false;
    neo__aabb inside = {(float)x->border, (float)y->border, (float)(x->border + block_side(x)),
                        (float)(y->border + block_side(y))};
    if (quad->is_aligned && !(draw_state->variant & NEO__SMOOTH))
        neo__snap_quad(quad);
    /* The UVs are clamped, because SDL refuses a whole batch for one that has rounded to just over 1. */
    neo__aabb texels = neo__aabb_intersection(neo__region_uv(&block->region, inside), (neo__aabb){0, 0, 1, 1});
    neo__batch_add(&block->region, draw_state->blend, quad->corners, texels, draw_state->color);
    return true;
}

/* Fills the view along each axis that repeats, with one copy at the pose's origin. The number of quads is bounded by
 * the size of the view, whatever the texture's size and the zoom. */
static void draw_repeated(const neo__draw_state *draw_state, const neo__pose *pose, bool repeats_x, bool repeats_y) {
    neo_vec2 corners[4];
    neo__view_corners(&neo__render.view, corners);
    for (int i = 0; i < 4; i++)
        corners[i] = neo__pose_inverse_point(pose, corners[i]);
    neo__aabb seen = neo__aabb_around(corners, 4);
    neo_vec2 scale = neo_vec2_scale(neo_vec2_abs(pose->scale), neo__render.view.scale);
    if (!(scale.x > 0 && scale.y > 0 && neo__aabb_is_finite(seen)))
        return;
    repeat_axis x = plan_axis(repeats_x, draw_state->texture->image.width, scale.x, seen.left, seen.right);
    repeat_axis y = plan_axis(repeats_y, draw_state->texture->image.height, scale.y, seen.top, seen.bottom);
    for (int row = 0; row < y.quads; row++) {
        for (int column = 0; column < x.quads; column++) {
            neo_vec2 at = neo_v2(x.first + (float)column, y.first + (float)row);
            neo__aabb local = {at.x * x.length, at.y * y.length, (at.x + 1) * x.length, (at.y + 1) * y.length};
            neo__quad quad;
            if (!neo__project(pose, local, &quad))
                continue;
            if (x.copies == 1 && y.copies == 1)
                neo__draw_quad_whole(draw_state, &quad);
            else if (!draw_block(draw_state, &x, &y, &quad))
                return;
        }
    }
}

static void draw_image_layer(neo_component *self) {
    const neo__image_layer *layer = (neo__image_layer *)self;
    neo__texture *texture = neo__find_texture(layer->texture);
    neo__pose pose;
    if (!texture || !neo__parallax_pose(self, layer->parallax, layer->parallax_origin, &pose))
        return;
    neo__draw_state draw_state = neo__draw_state_for(texture, layer->color, NEO_FILTER_DEFAULT, layer->blend);
    draw_repeated(&draw_state, &pose, layer->repeats_x, layer->repeats_y);
}

const neo_component_type neo__image_layer_type = {
    .name = "image layer", .size = sizeof(neo__image_layer), .on_draw = draw_image_layer};
