/* Plain tilemaps: their pixels, cells, animations and cost. */
#include "support.h"

enum { GREEN_TILE = 22 + 13, FIELD = 6 };

/* Makes a sheet that is 352 pixels wide and magenta, but for one green tile at (208, 16). */
static neo_texture atlas(neo_filter filter) {
    static neo_color pixels[48][352];
    for (int y = 0; y < 48; y++)
        for (int x = 0; x < 352; x++)
            pixels[y][x] = x / 16 == 13 && y / 16 == 1 ? NEO_GREEN : NEO_MAGENTA;
    neo_texture texture = neo_texture_create(352, 48, pixels[0]);
    neo_texture_set_filter(texture, filter);
    return texture;
}

static neo_tilemap *filled_map(neo_vec2 corner, int side, neo_texture sheet, int tile_size, neo_tile tile) {
    neo_tilemap_desc desc = {side, side, tile_size, tile_size, .texture = sheet};
    neo_tilemap *map = neo_tilemap_add(spawn("map", corner.x, corner.y), &desc);
    for (int i = 0; i < side * side; i++)
        assert_true(neo_tilemap_set(map, i % side, i / side, tile));
    return map;
}

/* Makes a map of 2 x 2 cells, on a sheet whose tiles 0 to 3 are red, green, yellow and blue. */
static neo_tilemap *small_map(neo_tile tile) { return filled_map(neo_v2(8, 8), 2, quartered_texture(16), 8, tile); }

static void lay_tilemap(neo_texture sheet) { filled_map(neo_v2(-48, -48), FIELD, sheet, 16, GREEN_TILE); }

static void lay_sprites(neo_texture sheet) {
    for (int y = -40; y <= 40; y += 16)
        for (int x = -40; x <= 40; x += 16)
            neo_sprite_add(spawn("tile", (float)x, (float)y), sheet)->source = neo_rect_make(208, 16, 16, 16);
}

static void assert_seamless(void (*lay)(neo_texture sheet)) {
    const float zooms[] = {1, 1.3f, 1.9392626f, 4};
    for (neo_filter filter = NEO_FILTER_NEAREST; filter <= NEO_FILTER_LINEAR; filter++) {
        start_game((neo_game_desc){.clear_color = {0, 0, 255, 255}});
        lay(atlas(filter));
        neo_camera *camera = neo_camera_add(spawn("camera", 0, 0));
        for (int i = 0; i < COUNT_OF(zooms) * 41; i++) {
            neo_camera_set_zoom(camera, zooms[i / 41]);
            camera->base.transform->position.x = -1 + (float)(i % 41) * 0.05f;
            capture();
            assert_area(0, 0, 64, 64, NEO_GREEN);
        }
    }
}

static void a_tilemap_has_no_lines_between_tiles(void **state) { assert_seamless(lay_tilemap); }

static void sprites_have_no_lines_between_them(void **state) { assert_seamless(lay_sprites); }

static void a_turned_camera_shows_no_lines(void **state) {
    lay_tilemap(atlas(NEO_FILTER_NEAREST));
    neo_camera *camera = neo_camera_add(spawn("camera", 0.3f, 0));
    for (int i = 1; i < 20; i++) {
        camera->base.transform->rotation = (float)i * 0.37f;
        capture();
        assert_area(0, 0, 64, 64, NEO_GREEN);
    }
}

static void at_zoom_4_a_quarter_is_one_pixel(void **state) {
    neo_camera *camera = neo_camera_add(spawn("camera", 0, 0));
    neo_camera_set_zoom(camera, 4);
    for (neo_filter filter = NEO_FILTER_NEAREST; filter <= NEO_FILTER_LINEAR; filter++) {
        neo_tilemap *map = filled_map(neo_v2(0, 0), 1, atlas(filter), 16, GREEN_TILE);
        for (int step = -4; step <= 4; step++) {
            camera->base.transform->position.x = (float)step / 4;
            capture();
            assert_rect(extent_of(NEO_GREEN), 32 - step, 32, 32 + step, 32);
        }
        neo_object_destroy(map->base.object);
    }
}

static void a_tile_has_eight_orientations(void **state) {
    enum { X = NEO_TILE_FLIP_X, Y = NEO_TILE_FLIP_Y, D = NEO_TILE_FLIP_DIAGONAL };
    const neo_tile tiles[] = {0, X, Y, X | Y, D, D | X, D | Y, D | X | Y};
    /* Clockwise from the top left. */
    const char *quarters[] = {"0123", "1032", "3210", "2301", "0321", "3012", "1230", "2103"};
    const neo_color colors[] = {NEO_RED, NEO_GREEN, NEO_BLUE, NEO_YELLOW};
    neo_tilemap *map = filled_map(neo_v2(8, 8), 1, quartered_texture(16), 16, 0);
    for (int i = 0; i < 16; i++) {
        int half = i < 8 ? 8 : 24;
        map->base.transform->scale = neo_v2((float)half / 8, (float)half / 8);
        neo_tilemap_set(map, 0, 0, tiles[i % 8]);
        capture();
        assert_area(8, 8, half, half, colors[quarters[i % 8][0] - '0']);
        assert_area(8 + half, 8, half, half, colors[quarters[i % 8][1] - '0']);
        assert_area(8 + half, 8 + half, half, half, colors[quarters[i % 8][2] - '0']);
        assert_area(8, 8 + half, half, half, colors[quarters[i % 8][3] - '0']);
        assert_rect(extent_except(NEO_BLACK), 8, 8, 2 * half, 2 * half);
    }
}

static void the_sheet_may_have_margin_and_spacing(void **state) {
    neo_tilemap_desc desc = {2, 1, 4, 4, quartered_texture(16), .margin = 2, .spacing = 4, .tiles = (neo_tile[]){3, 1}};
    neo_tilemap_add(spawn("map", 0, 0), &desc);
    capture();
    assert_rect(extent_of(NEO_BLUE), 0, 0, 4, 4);
    assert_rect(extent_of(NEO_GREEN), 4, 0, 4, 4);
}

static void animated_tiles_loop_in_step(void **state) {
    neo_tilemap *map = small_map(3);
    neo_animation_grid grid = {.columns = 2, .cell_width = 8, .cell_height = 8, .frame_duration = 0.1f};
    assert_true(neo_tilemap_set_animation(map, 3, neo_animation_from_grid(&grid)));
    for (int ticks = 0; ticks < 26; ticks++) {
        capture();
        assert_area(8, 8, 16, 16, ticks / 6 % 2 ? NEO_GREEN : NEO_RED);
        tick(1);
    }
    neo_tilemap_set_animation(map, 3, NEO_NULL(neo_animation));
    capture();
    assert_area(8, 8, 16, 16, NEO_BLUE);
}

static void parallax_is_a_share_of_the_camera_s_move(void **state) {
    small_map(0)->parallax = neo_v2(0.5f, 0);
    neo_camera_add(spawn("camera", 20, 500));
    capture();
    assert_rect(extent_of(NEO_RED), 30, 40, 16, 16);
}

static void edits_show_at_once_and_leave_a_clone_alone(void **state) {
    neo_tilemap *map = small_map(0);
    neo_tilemap *twin = NEO_GET(neo_object_clone(map->base.object), neo_tilemap);
    twin->base.transform->position.x = 40;
    capture();
    neo_tilemap_set(map, 1, 0, 1);
    neo_tilemap_set(map, 0, 1, NEO_NO_TILE);
    capture();
    assert_rect(extent_of(NEO_GREEN), 16, 8, 8, 8);
    assert_area(8, 16, 8, 8, NEO_BLACK);
    neo_object_destroy(map->base.object);
    capture();
    assert_rect(extent_of(NEO_RED), 40, 8, 16, 16);
}

static void bad_cells_and_tiles_are_refused(void **state) {
    neo_tilemap *map = small_map(1 | NEO_TILE_FLIP_Y);
    assert_false(neo_tilemap_set(map, 2, 0, 0));
    assert_complaint(NEO_ERROR_ARGUMENT, "outside the map");
    assert_false(neo_tilemap_set(map, 0, 0, 4));
    assert_complaint(NEO_ERROR_ARGUMENT, "not among");
    assert_int_equal(neo_tilemap_get(map, 0, 0), 1 | NEO_TILE_FLIP_Y);
    assert_int_equal(neo_tilemap_get(map, -1, 0), NEO_NO_TILE);
}

static void a_sheet_that_failed_to_load_shows_in_every_cell(void **state) {
    neo_tilemap *map = filled_map(neo_v2(0, 0), 2, atlas(NEO_FILTER_NEAREST), 16, GREEN_TILE);
    map->texture = neo_texture_load("missing.png");
    assert_complaint(neo_error_last(), "missing.png");
    capture();
    assert_int_equal(neo_game_stats().quads, 4);
}

static void a_sheet_may_replace_one_that_failed_to_load(void **state) {
    neo_tilemap *map = filled_map(neo_v2(0, 0), 2, neo_texture_load("missing.png"), 16, GREEN_TILE);
    assert_complaint(neo_error_last(), "missing.png");
    map->texture = atlas(NEO_FILTER_NEAREST);
    capture();
    assert_area(0, 0, 32, 32, NEO_GREEN);
}

static void cells_and_points_follow_the_transform(void **state) {
    neo_tilemap *map = small_map(0);
    map->base.transform->scale = neo_v2(2, 2);
    assert_rect(neo_tilemap_bounds(map), 8, 8, 32, 32);
    assert_vec2(neo_tilemap_cell_center(map, 1, 0), 32, 16);
    neo_cell cell = neo_tilemap_cell_at(map, neo_v2(7.5f, 24));
    assert_int_equal(cell.column, -1);
    assert_int_equal(cell.row, 1);
}

static void the_cost_follows_the_view_and_not_the_map(void **state) {
    neo_tilemap *map = filled_map(neo_v2(0, 0), 300, quartered_texture(16), 8, 1);
    neo_camera *camera = neo_camera_add(spawn("camera", 512, 512)); /* where four chunks meet */
    capture();
    assert_area(0, 0, 64, 64, NEO_GREEN);
    assert_int_equal(neo_game_stats().quads, 8 * 8);
    assert_int_equal(neo_game_stats().draw_calls, 1);
    neo_camera_set_zoom(camera, 2);
    capture();
    assert_int_equal(neo_game_stats().quads, 4 * 4);
    map->base.transform->position.x = 600;
    capture();
    assert_int_equal(neo_game_stats().quads, 0);
}

int main(void) {
    const struct CMUnitTest tests[] = {
        PIXEL_TEST(a_tilemap_has_no_lines_between_tiles),
        PIXEL_TEST(sprites_have_no_lines_between_them),
        /* The software renderer places each turned tile only to the nearest pixel, which leaves gaps. */
        cmocka_unit_test_setup_teardown(a_turned_camera_shows_no_lines, set_up_opengl, tear_down),
        PIXEL_TEST(at_zoom_4_a_quarter_is_one_pixel),
        PIXEL_TEST(a_tile_has_eight_orientations),
        PIXEL_TEST(the_sheet_may_have_margin_and_spacing),
        PIXEL_TEST(animated_tiles_loop_in_step),
        PIXEL_TEST(parallax_is_a_share_of_the_camera_s_move),
        PIXEL_TEST(edits_show_at_once_and_leave_a_clone_alone),
        GAME_TEST(bad_cells_and_tiles_are_refused),
        PIXEL_TEST(a_sheet_that_failed_to_load_shows_in_every_cell),
        PIXEL_TEST(a_sheet_may_replace_one_that_failed_to_load),
        GAME_TEST(cells_and_points_follow_the_transform),
        PIXEL_TEST(the_cost_follows_the_view_and_not_the_map),
    };
    return cmocka_run_group_tests(tests, NULL, NULL);
}
