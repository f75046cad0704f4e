/* Written with the public calls that any render feature has. */
#include "scene/component.h"

#include <neo/draw.h>
#include <neo/outline.h>

#define DIAGONAL 0.70710677f

static void draw_behind(neo_component *self, const neo_sprite_draw_info *info) {
    static const neo_vec2 directions[] = {{1, 0},
                                          {-1, 0},
                                          {0, 1},
                                          {0, -1},
                                          {DIAGONAL, DIAGONAL},
                                          {-DIAGONAL, DIAGONAL},
                                          {DIAGONAL, -DIAGONAL},
                                          {-DIAGONAL, -DIAGONAL}};
    const neo_outline *outline = (neo_outline *)self;
    if (!(outline->thickness > 0))
        return;
    neo_texture silhouette = neo_texture_silhouette(info->sprite->texture);
    for (size_t i = 0; i < NEO__COUNT_OF(directions) && !neo_texture_is_null(silhouette); i++)
        neo_draw_sprite_layer(info, silhouette, outline->color, neo_vec2_scale(directions[i], outline->thickness));
}

const neo_component_type neo_type_of_neo_outline = {
    .name = "neo_outline", .size = sizeof(neo_outline), .on_draw_behind = draw_behind};

neo_outline *neo_outline_add(neo_object object) {
    return neo__add_component(__func__, object, NEO_TYPE(neo_outline),
                              &(neo_outline){.color = NEO_WHITE, .thickness = 2});
}
