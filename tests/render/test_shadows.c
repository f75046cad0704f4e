/* Shadows: what casts them, and their shapes against rays that are cast by brute force. */
#include "lit_scene.h"

/* Less than white, so that a pixel which is lit twice shows. */
#define LIT grey(100)

enum { BLOCK, RISING, ONE_WAY, PASSABLE, FALLING = RISING | NEO_TILE_FLIP_X };

static neo_light *lamp(float x, float y) {
    neo_light *light = hard_light(x, y, 200);
    light->color = LIT;
    light->casts_shadows = true;
    return light;
}

static neo_collider *wall(float x, float y, float width, float height) {
    neo_collider *collider = neo_collider_add_box(spawn("wall", x + width / 2, y + height / 2), neo_v2(width, height));
    collider->is_static = true;
    return collider;
}

/* Returns an unseen map of 8 x 8 tiles, 8 pixels each, from a row of characters for each row of cells. */
static neo_tilemap *map_of(const char *cells) {
    neo_tilemap *map = neo_tilemap_add(
        spawn("map", 0, 0),
        &(neo_tilemap_desc){
            .columns = 8, .rows = 8, .tile_width = 8, .tile_height = 8, .texture = plain_texture(32, 8, NEO_WHITE)});
    neo_tilemap_set_shape(map, RISING, (neo_tile_shape){NEO_TILE_SLOPE, 0, 1});
    neo_tilemap_set_shape(map, ONE_WAY, (neo_tile_shape){.kind = NEO_TILE_ONE_WAY});
    neo_tilemap_set_shape(map, PASSABLE, (neo_tile_shape){.kind = NEO_TILE_PASSABLE});
    static const char symbols[] = "#/-~L.";
    static const neo_tile tiles[] = {BLOCK, RISING, ONE_WAY, PASSABLE, FALLING, NEO_NO_TILE};
    for (int i = 0; cells[i]; i++)
        neo_tilemap_set(map, i % 8, i / 8, tiles[strchr(symbols, cells[i]) - symbols]);
    neo_collider_add_tilemap(map->base.object);
    return map;
}

static void a_wall_is_lit_and_what_is_behind_it_is_not(void **state) {
    darken();
    neo_light *light = lamp(8, 32);
    neo_collider *collider = wall(24, 24, 8, 16);
    capture();
    assert_area(0, 0, 24, 64, LIT);
    assert_area(24, 24, 8, 16, LIT);
    assert_area(32, 24, 32, 16, NEO_BLACK);
    assert_area(60, 8, 4, 48, NEO_BLACK);
    assert_area(32, 0, 32, 3, LIT);
    collider->base.transform->position.y = 8; /* with no tick, so the shadow cannot lag */
    capture();
    assert_area(32, 24, 32, 16, LIT);
    assert_pixel(36, 2, NEO_BLACK);
    light->casts_shadows = false;
    capture();
    assert_area(0, 0, 64, 64, LIT);
}

static void a_floor_of_boxes_and_tiles_is_lit_as_one_solid(void **state) {
    darken();
    lamp(5, 6);
    for (int i = 0; i < 10; i++)
        wall(24 + 4.1f * (float)i, 16, i % 3 ? 4.1f : 6, 8);
    map_of("........"
           "........"
           "###.....");
    capture();
    assert_area(0, 0, 64, 24, LIT);
    assert_area(0, 24, 64, 40, NEO_BLACK);
}

static void a_lamp_s_own_collider_opens_no_way_through_the_floor(void **state) {
    darken();
    lamp(32, 24);
    wall(0, 32, 64, 8);
    wall(24, 16, 16, 16);
    neo_collider_add_circle(spawn("globe", 32, 26), 8)->is_static = true;
    capture();
    assert_area(0, 0, 64, 40, LIT);
    assert_area(0, 40, 64, 24, NEO_BLACK);
}

static void a_far_off_floor_of_boxes_has_no_cracks(void **state) {
    const float far = 100000.3f;
    darken()->base.transform->position = neo_v2(far, far);
    lamp(far, far - 30);
    for (int i = -12; i < 12; i++)
        for (int row = 0; row < 3; row++)
            wall(far + 3.1f * (float)i, far + 10.1f * (float)row, 3.1f, 10.1f);
    capture();
    assert_area(0, 0, 64, 62, LIT);
}

static void only_static_solids_on_the_shadow_mask_cast(void **state) {
    darken();
    lamp(4, 32)->shadow_mask = 1;
    wall(10, 0, 2, 64)->is_trigger = true;
    wall(14, 0, 2, 64)->is_static = false;
    wall(18, 0, 2, 64)->one_way = true;
    wall(22, 0, 2, 64)->base.enabled = false;
    wall(26, 0, 2, 64)->layer = 2;
    neo_object_set_active(wall(30, 0, 2, 64)->base.object, false);
    neo_object_destroy(wall(34, 0, 2, 64)->base.object);
    map_of(".....-.......~.......-.......~.......-..");
    wall(54, 0, 2, 64)->layer = 3;
    tick(1);
    capture();
    assert_area(0, 0, 56, 64, LIT);
    assert_area(56, 0, 8, 64, NEO_BLACK);
}

static void a_light_shines_out_of_the_solid_that_it_is_in(void **state) {
    darken();
    neo_light *light = lamp(12, 12);
    wall(8, 40, 8, 8);
    map_of("........"
           ".##L.#.."
           ".###.#..");
    capture();
    assert_area(0, 0, 40, 40, LIT);
    assert_area(48, 8, 16, 16, NEO_BLACK);
    assert_pixel(12, 56, NEO_BLACK);
    light->base.transform->position = neo_v2(26, 14); /* in the slope */
    capture();
    assert_area(0, 0, 40, 40, LIT);
    light->base.transform->position = neo_v2(12, 44);
    capture();
    assert_area(0, 24, 64, 40, LIT);
}

/* As is a light at the feet of a character who stands on it. */
static void a_light_on_a_floor_s_surface_is_above_it(void **state) {
    darken();
    neo_light *light = lamp(28, 32);
    neo_object floor = wall(-8, 32, 80, 8)->base.object;
    for (int i = 0; i < 4; i++) {
        if (i == 2) {
            neo_object_destroy_immediate(floor);
            map_of("................................########");
        }
        light->base.transform->position.x = i % 2 ? 32 : 28;
        capture();
        assert_area(0, 0, 64, 40, LIT);
        assert_area(0, 40, 64, 24, NEO_BLACK);
    }
}

static void no_light_leaks_through_seams_or_corners(void **state) {
    darken();
    map_of("........"
           "..####.."
           ".#....#."
           ".#....#."
           ".#....#."
           ".#....#."
           "..####..");
    neo_light *light = lamp(0, 0);
    for (int i = 0; i < 49; i++) {
        const neo_cell at = {20 + i % 7 * 4, 20 + i / 7 * 4};
        light->base.transform->position = neo_v2((float)at.column, (float)at.row);
        capture();
        assert_rect(extent_except(NEO_BLACK), 8, 8, 48, 48);
        assert_area(16, 16, 32, 32, LIT);
        assert_pixel(12, 12, NEO_BLACK);
    }
}

static void a_hill_of_slopes_and_blocks_is_lit_as_one_solid(void **state) {
    darken();
    neo_tilemap *map = map_of("........"
                              "........"
                              ".../L..."
                              "../##L.."
                              "./####L.");
    lamp(2, 30);
    capture();
    assert_area(24, 24, 16, 16, LIT);
    assert_area(32, 21, 4, 3, LIT);
    assert_area(40, 29, 4, 11, LIT);
    assert_area(48, 16, 16, 14, NEO_BLACK);
    map->base.transform->position.y = 64;
    map->base.transform->scale.y = -1;
    capture();
    assert_area(24, 24, 16, 16, LIT);
    assert_area(48, 34, 16, 14, NEO_BLACK);
}

/* ---- Against brute force ---- */

typedef enum lighting { DARK, BRIGHT, EITHER } lighting;

static struct {
    neo_tilemap *map;
    neo_collider *colliders[4];
    int count;
} scene;

static bool is_in_tile(neo_vec2 point) {
    const neo_transform *place = scene.map->base.transform;
    const neo_vec2 at =
        neo_vec2_scale(neo_vec2_divide(neo_vec2_subtract(point, place->position), place->scale), 0.125f);
    const neo_vec2 within = neo_vec2_subtract(at, neo_vec2_floor(at));
    const neo_tile tile = neo_tilemap_get(scene.map, (int)floorf(at.x), (int)floorf(at.y));
    if (tile == NEO_NO_TILE || (tile & NEO_TILE_NUMBER) != RISING)
        return tile == BLOCK;
    return (tile & NEO_TILE_FLIP_X ? 1 - within.x : within.x) + (tile & NEO_TILE_FLIP_Y ? 1 - within.y : within.y) > 1;
}

/* Returns a bit for each solid that a point is in. The even colliders are boxes, and the odd ones circles. */
static unsigned solids_at(neo_vec2 point) {
    unsigned solids = scene.map && is_in_tile(point);
    for (int i = 0; i < scene.count; i++) {
        const neo_vec2 offset = neo_vec2_abs(neo_vec2_subtract(point, scene.colliders[i]->base.transform->position));
        const neo_vec2 half = neo_vec2_scale(scene.colliders[i]->size, 0.5f);
        solids |= (i % 2 ? neo_vec2_length(offset) < half.x : offset.x < half.x && offset.y < half.y) ? 2U << i : 0;
    }
    return solids;
}

/* Marches from a light to a point, which is dark if the ray comes out of a solid into the open on the way. */
static lighting march(neo_vec2 light, neo_vec2 point, float steps_a_pixel) {
    const int steps = 1 + (int)(neo_vec2_distance(light, point) * steps_a_pixel);
    unsigned before = 0;
    for (int i = 1; i <= steps; i++) {
        const unsigned now = solids_at(neo_vec2_lerp(light, point, (float)i / (float)steps));
        if (before && !now)
            return DARK;
        before = now;
    }
    return BRIGHT;
}

/* Whether a point this near has the lighting, which excuses a pixel on the edge of a shadow. It
 * marches finely, since a ray may clip the very tip of a solid. */
static bool is_near(lighting wanted, neo_vec2 light, neo_vec2 point, float distance) {
    for (int i = 1; i <= 64; i++)
        if (march(light,
                  neo_vec2_add(point,
                               neo_vec2_scale(neo_vec2_from_angle((float)i * 2.4f), distance * sqrtf((float)i / 64))),
                  200) == wanted)
            return true;
    return false;
}

static void scatter_tiles(neo_random *random) {
    static const neo_tile tiles[] = {
        BLOCK, BLOCK, BLOCK, RISING, FALLING, RISING | NEO_TILE_FLIP_Y, FALLING | NEO_TILE_FLIP_Y, ONE_WAY};
    scene.map = map_of("");
    for (int i = 0; i < 64; i++)
        if (neo_random_chance(random, 0.3f))
            neo_tilemap_set(scene.map, i % 8, i / 8, tiles[neo_random_bits(random) % COUNT_OF(tiles)]);
    const float scale = neo_random_chance(random, 0.5f) ? 1 : neo_random_float(random, 0.8f, 1.3f);
    neo_transform *place = scene.map->base.transform;
    place->scale.x = neo_random_chance(random, 0.5f) ? scale : -scale;
    place->scale.y = neo_random_chance(random, 0.5f) ? scale : -scale;
    place->position = neo_vec2_subtract(neo_v2(32, 32), neo_vec2_scale(place->scale, 32));
}

static neo_vec2 random_point(neo_random *random, float low, float high) {
    const float x = neo_random_float(random, low, high);
    return neo_v2(x, neo_random_float(random, low, high));
}

static void scatter_colliders(neo_random *random) {
    for (; scene.count < COUNT_OF(scene.colliders); scene.count++) {
        const neo_object object = neo_object_create(world, "solid", random_point(random, 0, 64));
        const neo_vec2 size = random_point(random, 3, 20);
        scene.colliders[scene.count] =
            scene.count % 2 ? neo_collider_add_circle(object, size.x / 2) : neo_collider_add_box(object, size);
        scene.colliders[scene.count]->is_static = true;
    }
}

static void check_scene(int seed, neo_vec2 light) {
    capture();
    for (int y = 0; y < 64; y++) {
        for (int x = seed % 2; x < 64; x += 2) {
            const neo_vec2 point = neo_render_screen_to_world(neo_v2((float)x + 0.5f, (float)y + 0.5f));
            const lighting drawn = colors_match(pixel_at(x, y), LIT)         ? BRIGHT
                                   : colors_match(pixel_at(x, y), NEO_BLACK) ? DARK
                                                                             : EITHER;
            if (drawn == march(light, point, 4) || is_near(drawn, light, point, 1))
                continue;
            neo_game_screenshot("failure.png");
            fail_msg("seed %d: (%d, %d) is %d, with the light at (%g, %g)", seed, x, y, pixel_at(x, y).r,
                     (double)light.x, (double)light.y);
        }
    }
}

static void shadows_agree_with_rays_cast_by_brute_force(void **state) {
    for (int seed = 0; seed < 60; seed++) {
        neo_random random = neo_random_from_seed((uint64_t)seed);
        neo_world_unload(world);
        neo_world_load(world);
        memset(&scene, 0, sizeof scene);
        neo_camera *camera = darken();
        if (seed % 3 == 0) {
            camera->base.transform->rotation = neo_random_float(&random, -3, 3);
            neo_camera_set_zoom(camera, neo_random_float(&random, 0.8f, 2));
        }
        if (seed % 4 > 0)
            scatter_tiles(&random);
        if (seed % 4 < 2)
            scatter_colliders(&random);
        neo_vec2 light = random_point(&random, -10, 74);
        while (solids_at(light))
            light = random_point(&random, -10, 74);
        lamp(light.x, light.y);
        check_scene(seed, light);
    }
}

static void a_shadow_takes_nothing_else_from_a_soft_cone(void **state) {
    darken();
    neo_light *light = neo_light_add(spawn("light", 10, 12), 60);
    light->spread = 1.5f;
    light->direction = 0.7f;
    light->intensity = 1.5f;
    wall(40, 0, 4, 64);
    capture();
    neo_color unshadowed[64 * 64];
    memcpy(unshadowed, picture.pixels, sizeof unshadowed);
    light->casts_shadows = true;
    capture();
    for (int y = 0; y < 64; y++)
        for (int x = 0; x < 64; x++)
            assert_pixel(x, y, x < 44 ? unshadowed[y * 64 + x] : NEO_BLACK);
    assert_true(unshadowed[32 * 64 + 44].r > 50);
}

static void a_turned_box_and_a_concave_polygon_cast_their_own_shadows(void **state) {
    darken();
    lamp(8, 32);
    neo_collider *bar = wall(12, 30, 32, 4);
    bar->base.transform->rotation = NEO_TAU / 4;
    capture();
    assert_area(0, 0, 26, 64, LIT);
    assert_area(40, 12, 20, 40, NEO_BLACK);
    bar->base.enabled = false;
    /* A cup that opens towards the lamp. */
    neo_collider_add_polygon(spawn("cup", 20, 32),
                             (neo_vec2[]){{0, -12}, {24, -12}, {24, 12}, {0, 12}, {0, 8}, {20, 8}, {20, -8}, {0, -8}},
                             8)
        ->is_static = true;
    capture();
    assert_area(20, 24, 20, 16, LIT);
    assert_area(46, 10, 18, 44, NEO_BLACK);
}

int main(void) {
    const struct CMUnitTest tests[] = {
        PIXEL_TEST(a_wall_is_lit_and_what_is_behind_it_is_not),
        PIXEL_TEST(a_turned_box_and_a_concave_polygon_cast_their_own_shadows),
        PIXEL_TEST(a_floor_of_boxes_and_tiles_is_lit_as_one_solid),
        PIXEL_TEST(a_lamp_s_own_collider_opens_no_way_through_the_floor),
        PIXEL_TEST(a_far_off_floor_of_boxes_has_no_cracks),
        PIXEL_TEST(only_static_solids_on_the_shadow_mask_cast),
        PIXEL_TEST(a_light_shines_out_of_the_solid_that_it_is_in),
        PIXEL_TEST(a_light_on_a_floor_s_surface_is_above_it),
        PIXEL_TEST(no_light_leaks_through_seams_or_corners),
        PIXEL_TEST(a_hill_of_slopes_and_blocks_is_lit_as_one_solid),
        PIXEL_TEST(shadows_agree_with_rays_cast_by_brute_force),
        PIXEL_TEST(a_shadow_takes_nothing_else_from_a_soft_cone),
    };
    return cmocka_run_group_tests(tests, NULL, NULL);
}
