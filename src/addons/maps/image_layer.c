/* Drawing an image layer, which may repeat without end along either axis. It is one quad, which fills the view on each
 * axis that repeats. */
#include "addons/maps/layer_components.h"
#include "render/draw/tilemap_draw.h"
#include "render/quad.h"

/* Stretches one axis of the quad over the view, from `low` to `high`. Its ends are on whole texels, and its source
 * starts within the image, where floats are finest. */
static void fill_axis(float low, float high, float size, float *from, float *to, float *start, float *length) {
    *from = floorf(low) - 1;
    *to = ceilf(high) + 1;
    *start = fmodf(*from, size);
    *length = *to - *from;
}

static void draw_image_layer(neo_component *self) {
    const neo__image_layer *layer = (neo__image_layer *)self;
    neo__texture *texture = neo__find_texture(layer->texture);
    neo__pose pose;
    if (!texture || !neo__parallax_pose(self, layer->parallax, layer->parallax_origin, &pose))
        return;
    const neo__aabb seen = neo__visible_from(&pose);
    if (!neo__aabb_is_finite(seen))
        return;
    neo__aabb local = texture->bounds;
    neo_rect source = neo__rect_of(local);
    if (layer->repeats_x)
        fill_axis(seen.left, seen.right, source.w, &local.left, &local.right, &source.x, &source.w);
    if (layer->repeats_y)
        fill_axis(seen.top, seen.bottom, source.h, &local.top, &local.bottom, &source.y, &source.h);
    unsigned flags = (layer->repeats_x ? NEO__REPEAT_X : 0U) | (layer->repeats_y ? NEO__REPEAT_Y : 0U);
    /* A pattern that is drawn this small would turn to noise. */
    if (flags && neo_min(fabsf(pose.scale.x), fabsf(pose.scale.y)) * neo__render.view.scale < 0.5f)
        flags |= NEO__MIPMAP;
    neo__quad quad;
    if (!neo__is_in_view(&pose, local) ||
        !neo__quad_bind(&quad, &(neo__draw_state){texture, layer->color, NEO_FILTER_DEFAULT, layer->blend}, flags))
        return;
    quad.instance.source = source;
    neo__instance_place(&quad.instance, &pose, local);
    neo__quad_push(&quad);
}

static const neo_field fields[] = {
    NEO__FIELD(neo__image_layer, texture),         NEO__FIELD(neo__image_layer, color),
    NEO__FIELD(neo__image_layer, blend),           NEO__FIELD(neo__image_layer, parallax),
    NEO__FIELD(neo__image_layer, parallax_origin), NEO__FIELD(neo__image_layer, repeats_x),
    NEO__FIELD(neo__image_layer, repeats_y),       {0}};

const neo_component_type neo__image_layer_type = {
    .name = "image layer", .size = sizeof(neo__image_layer), .on_draw = draw_image_layer, .fields = fields};
