/* World poses, and conversions between an object's space and the world. */
#include "support.h"

#define QUARTER (NEO_PI / 2)

static neo_object placed(neo_object parent, neo_transform transform) {
    return neo_object_instantiate(world, &(neo_object_desc){.parent = parent, .transform = transform});
}

static neo_object root_at(neo_transform transform) { return placed(NEO_NULL(neo_object), transform); }

/* Creates an object whose transform takes (x, y) to (10 - 3y, 20 + 2x). */
static neo_object turned(void) {
    return root_at((neo_transform){.position = {10, 20}, .rotation = QUARTER, .scale = {2, 3}});
}

static neo_object mirrored(void) { return root_at((neo_transform){.scale = {-1, 1}}); }

static void scales_multiply_and_rotations_add(void **state) {
    neo_object parent = turned();
    neo_object child = placed(parent, (neo_transform){.position = {1, 2}, .rotation = 0.5f, .scale = {4, 5}});
    assert_vec2(neo_object_world_position(child), 4, 22);
    assert_near(neo_object_world_rotation(child), QUARTER + 0.5f);
    assert_vec2(neo_object_world_scale(child), 8, 15);
    neo_object_transform(parent)->position.x += 100;
    assert_vec2(neo_object_world_position(child), 104, 22);
}

static void a_child_turns_the_other_way_under_a_mirror(void **state) {
    neo_object parent = mirrored();
    neo_object child = placed(parent, (neo_transform){.position = {3, 4}, .rotation = 0.5f});
    assert_vec2(neo_object_world_position(child), -3, 4);
    assert_near(neo_object_world_rotation(child), -0.5);
    neo_object_transform(parent)->scale.y = -1;
    assert_near(neo_object_world_rotation(child), 0.5);
}

static void world_setters_change_the_local_transform(void **state) {
    neo_object child = placed(turned(), (neo_transform){0});
    neo_object_set_world_position(child, neo_v2(4, 22));
    neo_object_set_world_rotation(child, QUARTER + 0.5f);
    neo_object_set_world_scale(child, neo_v2(8, 15));
    const neo_transform *local = neo_object_transform(child);
    assert_vec2(local->position, 1, 2);
    assert_near(local->rotation, 0.5);
    assert_vec2(local->scale, 4, 5);
}

static void points_vectors_and_directions_convert_both_ways(void **state) {
    neo_object object = placed(turned(), (neo_transform){0});
    assert_vec2(neo_object_point_to_world(object, neo_v2(1, 2)), 4, 22);
    assert_vec2(neo_object_vector_to_world(object, neo_v2(1, 2)), -6, 2);
    assert_vec2(neo_object_direction_to_world(object, neo_v2(1, 2)), -2, 1);
    assert_vec2(neo_object_point_to_local(object, neo_v2(4, 22)), 1, 2);
    assert_vec2(neo_object_vector_to_local(object, neo_v2(-6, 2)), 1, 2);
    assert_vec2(neo_object_direction_to_local(object, neo_v2(-2, 1)), 1, 2);
}

static void a_pivot_moves_children_but_not_the_world_position(void **state) {
    neo_object object = turned();
    neo_object_transform(object)->pivot = neo_v2(1, 1);
    assert_vec2(neo_object_world_position(object), 10, 20);
    assert_vec2(neo_object_point_to_world(object, neo_v2(1, 1)), 11, 21);
    assert_vec2(neo_object_point_to_local(object, neo_v2(14, 19)), 0, 0);
    assert_vec2(neo_object_world_position(placed(object, (neo_transform){0})), 14, 19);
}

static void sides_follow_the_rotation_and_not_the_scale(void **state) {
    neo_object object = placed(turned(), (neo_transform){.scale = {-5, 5}});
    assert_vec2(neo_object_direction(object, NEO_SIDE_RIGHT), 0, 1);
    assert_vec2(neo_object_direction(object, NEO_SIDE_DOWN), -1, 0);
    assert_vec2(neo_object_direction(object, NEO_SIDE_LEFT), 0, -1);
    assert_vec2(neo_object_direction(object, NEO_SIDE_UP), 1, 0);
}

static void any_side_can_face_a_target_under_any_parent(void **state) {
    const neo_object parents[] = {NEO_NULL(neo_object), turned(), mirrored()};
    for (int i = 0; i < 2 * COUNT_OF(parents); i++) {
        neo_object object = placed(parents[i / 2], (neo_transform){.scale = {1, i % 2 ? -1 : 1}});
        neo_vec2 target = neo_vec2_add(neo_object_world_position(object), neo_v2(30, 40));
        for (neo_side side = NEO_SIDE_RIGHT; side <= NEO_SIDE_UP; side++) {
            neo_object_face_towards(object, side, target);
            neo_vec2 outwards = neo_vec2_round(neo_vec2_from_angle((float)side * QUARTER));
            assert_vec2(neo_vec2_normalize(neo_object_vector_to_world(object, outwards)), 0.6, 0.8);
        }
    }
}

static void facing_its_own_position_changes_nothing(void **state) {
    neo_object object = turned();
    neo_object_face_towards(object, NEO_SIDE_LEFT, neo_v2(10, 20));
    assert_near(neo_object_world_rotation(object), QUARTER);
}

static void rotating_around_a_point_swings_and_turns(void **state) {
    neo_object object = placed(mirrored(), neo_transform_at(neo_v2(-15, 0)));
    neo_object_rotate_around(object, neo_v2(10, 0), QUARTER);
    assert_vec2(neo_object_world_position(object), 10, 5);
    assert_near(neo_object_world_rotation(object), QUARTER);
}

static void rotating_around_a_point_is_rigid_with_a_pivot(void **state) {
    neo_object object = root_at((neo_transform){.position = {10, 0}, .pivot = {2, 0}});
    neo_object_rotate_around(object, neo_v2(0, 0), QUARTER);
    assert_vec2(neo_object_point_to_world(object, neo_v2(2, 0)), 0, 12);
}

static void a_move_is_along_the_parents_axes(void **state) {
    neo_object object = placed(turned(), (neo_transform){.rotation = 1});
    neo_transform_move(neo_object_transform(object), neo_v2(10, 0), 0.5f);
    assert_vec2(neo_object_world_position(object), 10, 30);
}

static void reparenting_in_place_keeps_the_world_pose(void **state) {
    neo_object object = root_at((neo_transform){.position = {5, 6}, .rotation = 0.5f, .scale = {2, 4}});
    const neo_object parents[] = {turned(), mirrored(), NEO_NULL(neo_object)};
    for (int i = 0; i < COUNT_OF(parents); i++) {
        assert_true(neo_object_set_parent_in_place(object, parents[i]));
        assert_same(neo_object_parent(object), parents[i]);
        assert_vec2(neo_object_world_position(object), 5, 6);
        assert_near(neo_object_world_rotation(object), 0.5);
        assert_vec2(neo_object_world_scale(object), 2, 4);
    }
}

static void reparenting_in_place_keeps_a_pivoted_object_where_it_is_drawn(void **state) {
    neo_object object = root_at((neo_transform){.position = {5, 6}, .pivot = {2, 0}});
    neo_object_set_parent_in_place(object, turned());
    assert_vec2(neo_object_point_to_world(object, neo_v2(0, 0)), 5, 6);
}

static void sprites_and_colliders_use_the_world_pose(void **state) {
    neo_object parent = root_at((neo_transform){.position = {10, 20}, .scale = {2, 3}});
    neo_object child = placed(parent, neo_transform_at(neo_v2(5, 2)));
    neo_sprite_add(child, plain_texture(4, 4, NEO_RED));
    assert_rect(neo_collider_bounds(neo_collider_add_box(child, neo_v2(4, 4))), 16, 20, 8, 12);
    capture();
    assert_rect(extent_of(NEO_RED), 16, 20, 8, 12);
}

static void facing_aims_from_the_pivot(void **state) {
    neo_object turret = neo_object_create_child(spawn("tank", 5, 0), "turret", neo_v2(0, 0));
    neo_object_transform(turret)->pivot = neo_v2(0, 10);
    neo_object_face_towards(turret, NEO_SIDE_RIGHT, neo_v2(35, 50));
    assert_vec2(neo_object_direction(turret, NEO_SIDE_RIGHT), 0.6, 0.8);
    assert_string_equal(neo_object_name(neo_object_parent(turret)), "tank");
}

static void the_matrix_takes_in_pivot_rotation_and_scale(void **state) {
    neo_matrix matrix = neo_object_matrix(root_at((neo_transform){{10, 20}, QUARTER, {2, 3}, {1, 0}}));
    assert_vec2(matrix.x_axis, 0, 2);
    assert_vec2(matrix.y_axis, -3, 0);
    assert_vec2(matrix.origin, 11, 18);
}

int main(void) {
    const struct CMUnitTest tests[] = {
        GAME_TEST(scales_multiply_and_rotations_add),
        GAME_TEST(a_child_turns_the_other_way_under_a_mirror),
        GAME_TEST(world_setters_change_the_local_transform),
        GAME_TEST(points_vectors_and_directions_convert_both_ways),
        GAME_TEST(a_pivot_moves_children_but_not_the_world_position),
        GAME_TEST(sides_follow_the_rotation_and_not_the_scale),
        GAME_TEST(any_side_can_face_a_target_under_any_parent),
        GAME_TEST(facing_its_own_position_changes_nothing),
        GAME_TEST(rotating_around_a_point_swings_and_turns),
        GAME_TEST(rotating_around_a_point_is_rigid_with_a_pivot),
        GAME_TEST(a_move_is_along_the_parents_axes),
        GAME_TEST(reparenting_in_place_keeps_the_world_pose),
        GAME_TEST(reparenting_in_place_keeps_a_pivoted_object_where_it_is_drawn),
        PIXEL_TEST(sprites_and_colliders_use_the_world_pose),
        GAME_TEST(facing_aims_from_the_pivot),
        GAME_TEST(the_matrix_takes_in_pivot_rotation_and_scale),
    };
    return cmocka_run_group_tests(tests, NULL, NULL);
}
