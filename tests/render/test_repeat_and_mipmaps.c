/* Textures that repeat, and textures that have mipmaps. */
#include "shading.h"

/* Returns a sprite at (0, 0), a pixel for each texel, of a repeating quartered texture. */
static neo_sprite *repeated(int side, neo_rect source) {
    neo_texture texture = quartered_texture(side);
    neo_texture_set_repeat(texture, true);
    neo_sprite *sprite = sprite_in(texture, 0, 0, 0, 0);
    sprite->source = source;
    return sprite;
}

/* Captures, and asserts that the screen is tiled with quartered squares, of which one starts at (left, top). */
static void assert_tiled(int side, int left, int top) {
    const neo_color colors[2][2] = {{NEO_RED, NEO_GREEN}, {NEO_YELLOW, NEO_BLUE}};
    capture();
    for (int y = 0; y < 64; y++)
        for (int x = 0; x < 64; x++)
            assert_pixel(x, y, colors[(y + side - top) % side >= side / 2][(x + side - left) % side >= side / 2]);
}

static void repeating_can_be_turned_on_and_off_between_draws(void **state) {
    neo_sprite *sprite = sprite_in(quartered_texture(8), 0, 0, 0, 0);
    sprite->source = neo_rect_make(0, 0, 64, 64);
    for (int i = 0; i < 2; i++) {
        assert_false(neo_texture_is_repeating(sprite->texture));
        capture();
        assert_rect(extent_except(NEO_BLACK), 0, 0, 8, 8);
        neo_texture_set_repeat(sprite->texture, true);
        assert_true(neo_texture_is_repeating(sprite->texture));
        assert_tiled(8, 0, 0);
        neo_texture_set_repeat(sprite->texture, false);
    }
}

static void a_source_may_start_anywhere(void **state) {
    neo_sprite *sprite = repeated(6, neo_rect_make(-2, 5, 64, 64));
    assert_tiled(6, 2, 1);
    sprite->source = neo_rect_make(6000001, -6000002, 64, 64);
    assert_tiled(6, 5, 2);
    sprite->source = neo_rect_make(0.5f, -0.25f, 16, 16);
    sprite->size = neo_v2(64, 64);
    assert_tiled(24, 22, 1);
}

static void a_huge_source_is_right_far_from_its_corner(void **state) {
    neo_sprite *sprite = repeated(8, neo_rect_make(0, 0, 200000, 200000));
    sprite->base.transform->position = neo_v2(-160000, -80000);
    assert_tiled(8, 0, 0);
}

static void a_turned_or_flipped_sprite_repeats(void **state) {
    neo_sprite *sprite = repeated(8, neo_rect_make(0, 0, 128, 128));
    sprite->anchor = neo_v2(0.5f, 0.5f);
    sprite->base.transform->position = neo_v2(32, 32);
    sprite->base.transform->rotation = NEO_PI;
    sprite->flip_x = sprite->flip_y = true;
    assert_tiled(8, 0, 0);
    sprite->flip_x = sprite->flip_y = false;
    sprite->base.transform->rotation = 0.5f;
    capture();
    const neo_color colors[2][2] = {{NEO_RED, NEO_GREEN}, {NEO_YELLOW, NEO_BLUE}};
    for (int i = 0; i < 100; i++) {
        const int column = i % 10;
        const int row = i / 10;
        neo_vec2 middle = neo_vec2_rotate(neo_v2((float)(4 * column - 14), (float)(4 * row - 14)), 0.5f);
        assert_pixel(floorf(32 + middle.x), floorf(32 + middle.y), colors[row % 2][column % 2]);
    }
}

static void the_linear_filter_blends_across_the_seam(void **state) {
    neo_sprite *sprite = repeated(8, neo_rect_make(0.5f, 0, 64, 64));
    sprite->filter = NEO_FILTER_LINEAR;
    capture();
    for (int x = 3; x < 64; x += 4)
        assert_area(x, 0, 1, 4, neo_rgb(128, 128, 0));
    sprite->source = neo_rect_make(0, 0.5f, 64, 64);
    capture();
    for (int y = 3; y < 64; y += 4)
        assert_area(0, y, 4, 1, neo_rgb(255, 128, 0));
}

static void a_cell_of_a_repeating_sheet_does_not_bleed(void **state) {
    neo_sprite *sprite = repeated(8, neo_rect_make(4, 0, 4, 4));
    sprite->filter = NEO_FILTER_LINEAR;
    sprite->size = neo_v2(64, 64);
    capture();
    assert_area(0, 0, 64, 64, NEO_GREEN);
}

static void a_mesh_and_a_target_repeat(void **state) {
    neo_camera *camera = target_camera(8, 2);
    screen_camera(1);
    neo_texture_set_repeat(camera->target, true);
    sprite_in(quartered_texture(8), 0, 0, 8, 8)->layer = 2;
    const neo_vertex corners[] = {
        {{0, 0}, {-2, -2}, NEO_WHITE}, {{128, 0}, {14, -2}, NEO_WHITE}, {{0, 128}, {-2, 14}, NEO_WHITE}};
    neo_mesh_add(spawn("mesh", 0, 0), &(neo_mesh_desc){corners, 3, .texture = camera->target});
    assert_tiled(8, 0, 0);
}

/* Returns a black texture in which every fourth column is white. */
static neo_texture stripes(int side) {
    neo_color *pixels = calloc((size_t)side * side, sizeof *pixels);
    for (int i = 0; i < side * side; i++)
        pixels[i] = i % side % 4 == 0 ? NEO_WHITE : NEO_BLACK;
    neo_texture texture = neo_texture_create(side, side, pixels);
    free(pixels);
    return texture;
}

static void mipmaps_end_the_shimmer_of_a_shrunk_sprite(void **state) {
    neo_sprite *sprite = sprite_in(stripes(256), 0, 0, 32, 32);
    capture();
    assert_false(neo_texture_has_mipmaps(sprite->texture));
    assert_area(2, 2, 28, 28, neo_rgb(128, 128, 128));
    neo_texture_set_mipmaps(sprite->texture, true);
    assert_true(neo_texture_has_mipmaps(sprite->texture));
    for (int i = 0; i < 8; i++) {
        sprite->base.transform->position.x = 0.13f * (float)i;
        sprite->base.transform->rotation = i % 2 ? 0.03f : 0;
        sprite->size = neo_v2(32 + 3 * (float)i, 32);
        sprite->filter = i < 4 ? NEO_FILTER_LINEAR : NEO_FILTER_NEAREST;
        capture();
        assert_area(2, 2, 28, 28, neo_rgb(64, 64, 64));
    }
}

static void at_full_size_mipmaps_change_nothing(void **state) {
    neo_sprite *sprite = sprite_in(stripes(16), 0, 0, 16, 16);
    neo_texture_set_mipmaps(sprite->texture, true);
    capture();
    assert_int_equal(count_pixels(NEO_WHITE), 64);
    assert_int_equal(count_pixels(NEO_BLACK), 64 * 63);
}

static void a_shrunk_cell_takes_nothing_from_its_neighbours(void **state) {
    const int sides[] = {128, 96, 100, 72};
    for (int i = 0; i < COUNT_OF(sides); i++) {
        const float half = (float)sides[i] / 2;
        neo_sprite *sprite = sprite_in(quartered_texture(sides[i]), 0, 0, 0, 0);
        neo_texture_set_mipmaps(sprite->texture, true);
        sprite->source = neo_rect_make(half, half, half, half);
        for (int size = 5; size < 30; size += 4) {
            sprite->size = neo_v2((float)size, (float)size);
            capture();
            assert_area(0, 0, size, size, NEO_BLUE);
        }
    }
}

static void transparent_texels_do_not_tint_a_mipmap(void **state) {
    neo_color pixels[64];
    for (int i = 0; i < COUNT_OF(pixels); i++)
        pixels[i] = i % 2 ? NEO_RED : neo_rgba(0, 255, 0, 0);
    neo_texture texture = neo_texture_create(8, 8, pixels);
    neo_texture_set_mipmaps(texture, true);
    sprite_in(texture, 0, 0, 2, 2);
    capture();
    assert_area(0, 0, 2, 2, neo_rgb(128, 0, 0));
}

static void mipmaps_follow_an_update_and_a_device_reset(void **state) {
    static neo_color half[64 * 32];
    neo_texture texture = stripes(64);
    neo_texture_set_mipmaps(texture, true);
    sprite_in(texture, 0, 0, 8, 8);
    capture();
    for (int i = 0; i < COUNT_OF(half); i++)
        half[i] = NEO_RED;
    assert_true(neo_texture_update(texture, 0, 32, 64, 32, half));
    for (int i = 0; i < 2; i++) {
        capture();
        assert_area(0, 0, 8, 4, neo_rgb(64, 64, 64));
        assert_area(0, 4, 8, 4, NEO_RED);
        reset_device();
    }
}

static void a_targets_mipmaps_follow_each_frame(void **state) {
    neo_camera *camera = target_camera(64, 2);
    screen_camera(1);
    neo_texture_set_mipmaps(camera->target, true);
    neo_sprite *content = sprite_in(stripes(64), 0, 0, 64, 64);
    content->layer = 2;
    sprite_in(camera->target, 0, 0, 8, 8);
    capture();
    assert_area(0, 0, 8, 8, neo_rgb(64, 64, 64));
    content->color = NEO_RED;
    capture();
    assert_area(0, 0, 8, 8, neo_rgb(64, 0, 0));
}

static void a_repeating_texture_has_mipmaps_too(void **state) {
    neo_sprite *sprite = sprite_in(stripes(16), 0, 0, 64, 64);
    neo_texture_set_repeat(sprite->texture, true);
    neo_texture_set_mipmaps(sprite->texture, true);
    const float spans[] = {300, 1000, 100000};
    for (int i = 0; i < COUNT_OF(spans); i++) {
        sprite->source = neo_rect_make(-3, 0, spans[i], spans[i]);
        capture();
        assert_area(0, 0, 64, 64, neo_rgb(64, 64, 64));
    }
}

int main(void) {
    const struct CMUnitTest tests[] = {
        PIXEL_TEST(repeating_can_be_turned_on_and_off_between_draws),
        PIXEL_TEST(a_source_may_start_anywhere),
        PIXEL_TEST(a_huge_source_is_right_far_from_its_corner),
        PIXEL_TEST(a_turned_or_flipped_sprite_repeats),
        PIXEL_TEST(the_linear_filter_blends_across_the_seam),
        PIXEL_TEST(a_cell_of_a_repeating_sheet_does_not_bleed),
        PIXEL_TEST(a_mesh_and_a_target_repeat),
        PIXEL_TEST(mipmaps_end_the_shimmer_of_a_shrunk_sprite),
        PIXEL_TEST(at_full_size_mipmaps_change_nothing),
        PIXEL_TEST(a_shrunk_cell_takes_nothing_from_its_neighbours),
        PIXEL_TEST(transparent_texels_do_not_tint_a_mipmap),
        PIXEL_TEST(mipmaps_follow_an_update_and_a_device_reset),
        PIXEL_TEST(a_targets_mipmaps_follow_each_frame),
        PIXEL_TEST(a_repeating_texture_has_mipmaps_too),
    };
    return cmocka_run_group_tests(tests, NULL, NULL);
}
