#include "brick.h"

#include "ball.h"
#include "debris.h"
#include "pickup.h"
#include "progress.h"
#include "theme.h"

#include <string.h>

/* The rows of bricks.png. Its columns are the hits taken, and then a flash. */
static const char symbols[] = "roygbv23#";
enum { FLASH_COLUMN = 3 };

static void show_column(neo_object object, int column) {
    NEO_GET(object, neo_sprite)->source.x = (float)(column * BRICK_WIDTH);
}

static void show_cracks(neo_timer timer, neo_object owner, void *user) {
    show_column(owner, NEO_GET(owner, brick)->hits);
}

static void crack(brick *block) {
    neo_object object = block->base.object;
    progress.score += CRACK_POINTS;
    debris_burst(neo_object_world(object), block->base.transform->position, block->color, 4);
    show_column(object, FLASH_COLUMN);
    neo_timer_after(object, 0.06, show_cracks, NULL);
}

static void shatter(brick *block) {
    neo_world world = neo_object_world(block->base.object);
    progress.score += BREAK_POINTS * block->toughness;
    debris_burst(world, block->base.transform->position, block->color, 14);
    neo_camera_shake(neo_render_main_camera(), (float)(SHAKE_LIGHT * block->toughness), 0.15f);
    pickup_maybe_drop(world, block->base.transform->position);
    neo_object_destroy(block->base.object);
}

static void take_hit(neo_object object) {
    brick *block = NEO_GET(object, brick);
    if (++block->hits < block->toughness)
        crack(block);
    else
        shatter(block);
}
NEO_DEFINE(brick, .fields = NEO_FIELDS(brick, toughness, hits, color));

static void add_shadow(neo_object owner) {
    neo_object shadow = neo_object_create(neo_object_world(owner), "shadow", neo_v2(3, 3));
    neo_object_set_parent(shadow, owner);
    neo_sprite *sprite = neo_sprite_add(shadow, neo_texture_white());
    sprite->size = neo_v2(BRICK_WIDTH, BRICK_HEIGHT);
    sprite->color = neo_color_fade(COLOR_INK, 0.4f);
    sprite->depth = DEPTH_SHADOW;
}

static neo_object add_block(neo_world world, int row, neo_vec2 position) {
    neo_object object = neo_object_create(world, "block", position);
    neo_sprite *sprite = neo_sprite_add(object, neo_texture_load("bricks.png"));
    sprite->source = neo_rect_make(0, (float)(row * BRICK_HEIGHT), BRICK_WIDTH, BRICK_HEIGHT);
    sprite->depth = DEPTH_BRICK;
    neo_collider *collider = neo_collider_add_box(object, neo_v2(BRICK_WIDTH, BRICK_HEIGHT));
    collider->layer = LAYER_SOLID;
    collider->is_static = true;
    add_shadow(object);
    return object;
}

void brick_add(neo_world world, char symbol, neo_vec2 position) {
    const char *found = strchr(symbols, symbol);
    if (!found)
        return;
    int row = (int)(found - symbols);
    neo_object object = add_block(world, row, position);
    if (symbol == '#')
        return;
    neo_color color = neo_texture_pixel(neo_texture_load("bricks.png"), BRICK_WIDTH / 2, row * BRICK_HEIGHT + 3);
    NEO_ADD(object, brick, .toughness = symbol == '2' || symbol == '3' ? symbol - '0' : 1, .color = color);
    NEO_ADD(object, ball_target, .on_struck = take_hit);
}
