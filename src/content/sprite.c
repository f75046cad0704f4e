/* The sprite component, and its bounds in the world. Drawing it is in render/queue/sprite_pass.c. */
#include "content/sprite.h"

#include "scene/component/component.h"

static const neo_field fields[] = {NEO__FIELD(neo_sprite, texture),
                                   NEO__FIELD(neo_sprite, source),
                                   NEO__FIELD(neo_sprite, color),
                                   NEO__FIELD(neo_sprite, depth),
                                   NEO__FIELD(neo_sprite, anchor),
                                   NEO__FIELD(neo_sprite, layer),
                                   NEO__FIELD(neo_sprite, flip_x),
                                   NEO__FIELD(neo_sprite, flip_y),
                                   NEO__FIELD(neo_sprite, y_sort),
                                   NEO__FIELD(neo_sprite, size),
                                   NEO__FIELD(neo_sprite, filter),
                                   NEO__FIELD(neo_sprite, blend),
                                   NEO__FIELD(neo_sprite, trim),
                                   NEO__FIELD(neo_sprite, material),
                                   NEO__FIELD(neo_sprite, material_value),
                                   NEO__FIELD(neo_sprite, order),
                                   {0}};

const neo_component_type neo_type_of_neo_sprite = {.name = "neo_sprite", .size = sizeof(neo_sprite), .fields = fields};

neo_sprite *neo_sprite_add(neo_object object, neo_texture texture) {
    neo_sprite defaults = {.texture = texture, .color = NEO_WHITE, .anchor = {0.5f, 0.5f}, .layer = 1};
    neo_sprite *sprite = neo__add_component(__func__, object, NEO_TYPE(neo_sprite), &defaults);
    if (sprite && !neo_texture_is_null(texture))
        NEO__REQUIRE(neo__assets.textures, __func__, texture);
    return sprite;
}

neo__aabb neo__unrotated_bounds(const neo_component *component, const neo__pose *pose, neo__aabb local) {
    neo_vec2 origin = pose->origin;
    neo_vec2 pivot = component->transform->pivot;
    if (pivot.x != 0 || pivot.y != 0)
        origin = neo_vec2_subtract(neo__pose_point(pose, pivot), neo_vec2_multiply(pivot, pose->scale));
    return neo__aabb_between(neo_vec2_add(origin, neo_vec2_multiply(neo_v2(local.left, local.top), pose->scale)),
                             neo_vec2_add(origin, neo_vec2_multiply(neo_v2(local.right, local.bottom), pose->scale)));
}

bool neo__sprite_world_aabb(const neo_sprite *sprite, const neo__pose *pose, neo__aabb *out) {
    const neo__texture *texture = neo__find_texture(sprite->texture);
    *out =
        texture ? neo__unrotated_bounds(&sprite->base, pose, neo__sprite_local_aabb(sprite, texture)) : (neo__aabb){0};
    return texture && (neo__source_is_whole(sprite->source) || !neo_rect_is_empty(sprite->source));
}

neo_rect neo_sprite_bounds(const neo_sprite *sprite) {
    neo__aabb box = {0};
    if (neo__require_component(__func__, sprite, NEO_TYPE(neo_sprite))) {
        neo__pose pose = neo__pose_of(neo__owner_of(&sprite->base));
        neo__sprite_world_aabb(sprite, &pose, &box);
    }
    return neo__rect_of(box);
}
