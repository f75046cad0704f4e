/* Navs that are on objects, and keep up with tiles and static colliders. */
#include "simulation.h"
#include "support.h"

enum { COLUMNS = 12, ROWS = 9, CELL = 10, WALL = 0, GRASS = 1, SWAMP = 2, LEDGE = 3 };

static neo_tilemap *map;

static neo_nav add_level(void) {
    neo_object level = spawn("level", 0, 0);
    map = neo_tilemap_add(level,
                          &(neo_tilemap_desc){COLUMNS, ROWS, CELL, CELL, .texture = plain_texture(40, 10, NEO_RED)});
    neo_tilemap_set_shape(map, GRASS, (neo_tile_shape){.kind = NEO_TILE_PASSABLE});
    neo_tilemap_set_shape(map, SWAMP, (neo_tile_shape){.kind = NEO_TILE_PASSABLE});
    neo_tilemap_set_shape(map, LEDGE, (neo_tile_shape){.kind = NEO_TILE_ONE_WAY});
    neo_collider_add_tilemap(level);
    return neo_nav_add(level, NULL);
}

static neo_collider *add_block(float x, float y, float side) {
    neo_collider *collider = neo_collider_add_box(spawn("block", x, y), neo_v2(side, side));
    collider->is_static = true;
    return collider;
}

static const char *first_row(neo_nav nav) {
    for (int column = 0; column < 6; column++)
        trace("%g", (double)neo_nav_cost(nav, column, 0));
    return take_trace();
}

static void tiles_count_at_once_by_their_shapes_and_costs(void **state) {
    neo_nav nav = add_level();
    assert_true(neo_nav_equals(neo_nav_of(map->base.object), nav) && neo_nav_size(nav).column == COLUMNS);
    for (int tile = WALL; tile <= LEDGE; tile++)
        neo_tilemap_set(map, tile, 0, tile | NEO_TILE_FLIP_X);
    assert_string_equal(first_row(nav), "0 1 1 1 1 1");
    assert_true(neo_nav_set_tile_cost(nav, SWAMP, 4) && neo_nav_set_tile_cost(nav, NEO_NO_TILE, 0.5f));
    assert_true(neo_nav_set_cost(nav, 2, 0, 1.5f) && neo_nav_set_cost(nav, 0, 0, 3));
    assert_string_equal(first_row(nav), "0 1 6 1 0.5 0.5");
    neo_tilemap_set(map, 0, 0, GRASS);
    neo_tilemap_set_shape(map, LEDGE, (neo_tile_shape){NEO_TILE_SLOPE, 0, 1});
    assert_string_equal(first_row(nav), "3 1 6 0 0.5 0.5");
    assert_string_equal(first_row(neo_nav_of(neo_object_clone(map->base.object))), "3 1 6 0 0.5 0.5");
    neo_object_destroy(map->base.object);
    tick(1);
    assert_false(neo_nav_is_alive(nav));
}

static void only_static_solids_of_its_layers_and_group_are_walls(void **state) {
    neo_nav nav = neo_nav_add(spawn("room", 0, 0), &(neo_nav_desc){6, 1, {CELL, CELL}, .mask = 3});
    neo_collider *door = add_block(5, 5, CELL);
    add_block(15, 5, CELL)->is_static = false;
    add_block(25, 5, CELL)->is_trigger = true;
    add_block(35, 5, CELL)->layer = 4;
    neo_world other = neo_world_create("other", NULL, NULL);
    neo_world_load(other);
    neo_world_set_collision_group(other, "apart");
    neo_object_set_world(add_block(45, 5, CELL)->base.object, other);
    assert_string_equal(first_row(nav), "0 1 1 1 1 1");
    door->base.enabled = false;
    tick(1);
    assert_string_equal(first_row(nav), "1 1 1 1 1 1");
    neo_nav_destroy(nav);
    assert_true(neo_nav_is_null(neo_nav_of(neo_world_find_object(world, "room"))));
}

static void change_something(neo_random *random, neo_nav nav, neo_object *blocks) {
    neo_object *block = &blocks[neo_random_int(random, 0, 5)];
    const neo_vec2 place =
        neo_v2((float)neo_random_int(random, -4, 50) * 2.5f, (float)neo_random_int(random, -4, 40) * 2.5f);
    const int choice = neo_random_int(random, 0, 9);
    for (int edits = choice == 0 ? 50 : choice<4; edits> 0; edits--)
        neo_tilemap_set(map, neo_random_int(random, 0, COLUMNS - 1), neo_random_int(random, 0, ROWS - 1),
                        neo_random_int(random, -1, SWAMP));
    if (choice == 4) {
        neo_object_transform(map->base.object)->position = neo_v2(2.5f * (float)neo_random_int(random, 0, 3), 0);
        neo_object_transform(map->base.object)->scale.y = neo_random_int(random, 0, 3) ? 1 : -1;
    } else if (choice > 4 && !neo_object_is_alive(*block)) {
        *block = add_block(place.x, place.y, 5 * (float)neo_random_int(random, 1, 5))->base.object;
    } else if (choice == 5) {
        neo_object_destroy(*block);
    } else if (choice == 6) {
        neo_object_set_active(*block, !neo_object_is_active(*block));
    } else if (choice > 6) {
        neo_object_transform(*block)->position = place;
    }
    if (choice >= 4)
        tick(1);
}

static void it_always_agrees_with_an_overlap_test_of_each_cell(void **state) {
    neo_random random = neo_random_from_seed(4);
    neo_nav navs[] = {add_level(),
                      neo_nav_add(spawn("finer", 0, 0), &(neo_nav_desc){COLUMNS, ROWS, .cell_size = {7.5f, 5}})};
    neo_object blocks[6] = {0};
    neo_nav_set_tile_cost(navs[0], SWAMP, 3);
    for (int round = 0; round < 400; round++) {
        change_something(&random, navs[0], blocks);
        for (int i = 0; i < 2 * COLUMNS * ROWS; i++) {
            const neo_cell cell = {i / 2 % COLUMNS, i / 2 / COLUMNS};
            const neo_vec2 center = neo_nav_cell_center(navs[i % 2], cell.column, cell.row);
            const neo_vec2 half = i % 2 ? neo_v2(3.5f, 2.25f) : neo_v2(4.75f, 4.75f);
            const bool is_wall = neo_overlap_box(
                neo_rect_from_corners(neo_vec2_subtract(center, half), neo_vec2_add(center, half)), NULL, NULL, 0);
            const bool is_swamp = i % 2 == 0 && neo_tilemap_get(map, cell.column, cell.row) == SWAMP;
            assert_near(neo_nav_cost(navs[i % 2], cell.column, cell.row), is_wall ? 0 : is_swamp ? 3 : 1);
        }
    }
}

static void draw_path(void *user) {
    trace("%d", neo_nav_find_path(neo_nav_of(map->base.object), (neo_cell){0, 0}, (neo_cell){2, 0}, NULL, NULL, 0));
}

static void a_draw_hook_may_search(void **state) {
    start_game((neo_game_desc){.on_draw = draw_path});
    add_level();
    neo_tilemap_set(map, 1, 0, WALL);
    tick(1);
    assert_simulation_untouched(neo_game_draw());
    assert_trace("5");
}

int main(void) {
    const struct CMUnitTest tests[] = {
        GAME_TEST(tiles_count_at_once_by_their_shapes_and_costs),
        GAME_TEST(only_static_solids_of_its_layers_and_group_are_walls),
        GAME_TEST(it_always_agrees_with_an_overlap_test_of_each_cell),
        GAME_TEST(a_draw_hook_may_search),
    };
    return cmocka_run_group_tests(tests, NULL, NULL);
}
