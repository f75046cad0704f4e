/* The world that is played in. It is built afresh for each level. */
#include "brick.h"
#include "label.h"
#include "layouts.h"
#include "paddle.h"
#include "progress.h"
#include "referee.h"
#include "scenery.h"
#include "screens.h"
#include "theme.h"

enum { WALL_THICKNESS = 40, BRICKS_TOP = FIELD_TOP + 2 * BRICK_HEIGHT };

static void add_wall(neo_world world, neo_rect rect) {
    neo_object wall = neo_object_create(world, "wall", neo_rect_center(rect));
    neo_collider *collider = neo_collider_add_box(wall, neo_rect_size(rect));
    collider->layer = LAYER_SOLID;
    collider->is_static = true;
}

static void add_walls(neo_world world) {
    add_wall(world, neo_rect_make(FIELD_LEFT - WALL_THICKNESS, 0, WALL_THICKNESS, 2 * SCREEN_HEIGHT));
    add_wall(world, neo_rect_make(FIELD_RIGHT, 0, WALL_THICKNESS, 2 * SCREEN_HEIGHT));
    add_wall(world, neo_rect_make(0, FIELD_TOP - WALL_THICKNESS, SCREEN_WIDTH, WALL_THICKNESS));
    scenery_add(world, "frame.png", neo_screen_center(), DEPTH_FRAME);
}

static void add_bricks(neo_world world, const layout *plan) {
    for (int row = 0; row < LAYOUT_ROWS && plan->rows[row]; row++) {
        for (int column = 0; plan->rows[row][column]; column++) {
            neo_vec2 center = {FIELD_LEFT + ((float)column + 0.5f) * BRICK_WIDTH,
                               BRICKS_TOP + ((float)row + 0.5f) * BRICK_HEIGHT};
            brick_add(world, plan->rows[row][column], center);
        }
    }
}

void level_build(neo_world world, void *user) {
    const layout *plan = &layouts[progress.level];
    neo_camera_add(neo_object_create(world, "camera", neo_screen_center()));
    scenery_add_sky(world, progress.level);
    add_walls(world);
    add_bricks(world, plan);
    paddle_add(world);
    referee_add(world, plan->ball_speed);
    label_add_floating(world, plan->name, (label_desc){"banner", {CENTER_X, 165}, COLOR_CREAM, 2});
}
