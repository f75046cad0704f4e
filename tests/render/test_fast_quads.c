/* Plain sprites take the fast path to the batch. One with a render feature takes the general path, and must look the
 * same. */
#include "support.h"

enum { SPRITES = 12, SIDE = 64 };

typedef struct {
    neo_component base;
} feature;

static void draw_nothing(neo_component *self, const neo_sprite_draw_info *sprite) {}
NEO_DEFINE(feature, .on_draw_behind = draw_nothing);

static neo_random random_stream;

static bool sometimes(void) { return neo_random_chance(&random_stream, 0.25f); }
static float between(float low, float high) { return neo_random_float(&random_stream, low, high); }

static neo_vec2 pair_between(float low, float high) {
    float x = between(low, high);
    return neo_v2(x, between(low, high));
}

static neo_object random_sprite(neo_texture texture) {
    neo_object object = neo_object_create(world, NULL, pair_between(-25, 25));
    neo_sprite *sprite = neo_sprite_add(object, texture);
    if (sometimes())
        sprite->base.transform->scale = pair_between(-3, 3);
    if (sometimes())
        sprite->anchor = pair_between(-0.5f, 1.5f);
    if (sometimes())
        sprite->size = neo_v2(between(-20, 20), sometimes() ? 0 : between(-20, 20));
    if (sometimes()) {
        neo_vec2 corner = neo_vec2_round(pair_between(-1, 5));
        neo_vec2 size = sometimes() ? pair_between(-1, 5) : neo_v2(3, 4);
        sprite->source = neo_rect_make(corner.x, corner.y, size.x, size.y);
    }
    sprite->flip_x = sometimes();
    sprite->flip_y = sometimes();
    sprite->filter = sometimes() ? NEO_FILTER_LINEAR : NEO_FILTER_DEFAULT;
    sprite->blend = sometimes() ? NEO_BLEND_ADD : sometimes() ? NEO_BLEND_MULTIPLY : NEO_BLEND_ALPHA;
    sprite->color = sometimes() ? neo_rgba(200, 100, 255, 128) : NEO_WHITE;
    return object;
}

static void the_fast_and_general_paths_draw_the_same_pixels(void **state) {
    static neo_color expected[SIDE * SIDE];
    neo_texture texture = quartered_texture(8);
    random_stream = neo_random_from_seed(1);
    for (int scene = 0; scene < 60; scene++) {
        neo_object sprites[SPRITES];
        neo_camera *camera = neo_camera_add(neo_object_create(world, NULL, pair_between(-9, 9)));
        neo_camera_set_zoom(camera, sometimes() ? 1 : between(0.7f, 2));
        for (int i = 0; i < SPRITES; i++)
            sprites[i] = random_sprite(texture);
        capture();
        assert_true(count_pixels(NEO_BLACK) < SIDE * SIDE);
        memcpy(expected, picture.pixels, sizeof expected);
        int quads = neo_game_stats().quads;
        for (int i = 0; i < SPRITES; i++)
            NEO_ADD(sprites[i], feature);
        capture();
        assert_memory_equal(picture.pixels, expected, sizeof expected);
        assert_int_equal(neo_game_stats().quads, quads);
        neo_world_unload(world);
        neo_world_load(world);
    }
}

int main(void) {
    const struct CMUnitTest tests[] = {PIXEL_TEST(the_fast_and_general_paths_draw_the_same_pixels)};
    return cmocka_run_group_tests(tests, NULL, NULL);
}
