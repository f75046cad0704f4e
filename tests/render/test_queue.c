/* The render queue with thousands of sprites, where it takes its quicker sorts. Each pixel of the window has a pile of
 * sprites, and must show the one that a plain comparison puts in front. */
#include "support.h"

enum { SIDE = 64, PILE = 3, COUNT = SIDE * SIDE * PILE };

static neo_sprite *sprites[COUNT];
static neo_random random_stream;

static bool is_in_front(const neo_sprite *later, const neo_sprite *earlier) {
    float ys[] = {later->base.transform->position.y, earlier->base.transform->position.y};
    if (later->depth != earlier->depth)
        return later->depth < earlier->depth;
    if (later->y_sort != earlier->y_sort)
        return later->y_sort;
    return later->y_sort && ys[0] != ys[1] ? ys[0] > ys[1] : later->order >= earlier->order;
}

/* `arrange` sets what a sprite is sorted by, and may move it down by less than a quarter of a pixel. */
static void assert_sorted(void (*arrange)(neo_sprite *sprite, int index)) {
    const neo_texture textures[] = {plain_texture(1, 1, NEO_WHITE), plain_texture(600, 1, NEO_WHITE)};
    random_stream = neo_random_from_seed(1);
    for (int i = 0; i < COUNT; i++) {
        const int pixel = i / PILE * 37 % (SIDE * SIDE);
        sprites[i] = neo_sprite_add(spawn(NULL, (float)(pixel % SIDE), (float)(pixel - pixel % SIDE) / SIDE),
                                    textures[i % 50 == 0]);
        sprites[i]->anchor = neo_v2(0, 0);
        sprites[i]->size = neo_v2(1, 1);
        sprites[i]->filter = NEO_FILTER_NEAREST;
        sprites[i]->color = neo_rgb(i % PILE * 100, 0, 255);
        arrange(sprites[i], i);
    }
    for (int draw = 0; draw < 2; draw++) {
        capture();
        for (int first = 0; first < COUNT; first += PILE) {
            const neo_sprite *front = sprites[first];
            for (int i = first + 1; i < first + PILE; i++)
                front = is_in_front(sprites[i], front) ? sprites[i] : front;
            assert_pixel((int)front->base.transform->position.x, (int)front->base.transform->position.y, front->color);
        }
    }
    assert_int_equal(neo_game_stats().quads, COUNT);
}

static void by_nothing(neo_sprite *sprite, int index) {}
static void by_a_few_depths(neo_sprite *sprite, int index) {
    sprite->depth = (float)neo_random_int(&random_stream, -3, 4);
}
static void by_any_depth(neo_sprite *sprite, int index) { sprite->depth = neo_random_float(&random_stream, -9, 9); }

static void by_close_depths_and_an_outlier(neo_sprite *sprite, int index) {
    sprite->depth = index == 7 ? 1e20f : neo_random_float(&random_stream, 0, 1e-3f);
}

/* Some differ only in the last place. */
static void by_y(neo_sprite *sprite, int index) {
    sprite->y_sort = index % 97 != 0;
    for (int steps = neo_random_int(&random_stream, 0, 2); steps > 0; steps--)
        sprite->base.transform->position.y = nextafterf(sprite->base.transform->position.y, 100);
    sprite->base.transform->position.y += index % 2 ? neo_random_float(&random_stream, 0, 0.2f) : 0;
}

static void by_everything(neo_sprite *sprite, int index) {
    by_y(sprite, index);
    sprite->depth = (float)neo_random_int(&random_stream, 0, 1);
    sprite->order = neo_random_int(&random_stream, -1, 1);
}

static void many_sprites_are_drawn_in_order(void **state) {
    void (*const arrangements[])(neo_sprite *, int) = {
        by_nothing, by_a_few_depths, by_any_depth, by_close_depths_and_an_outlier, by_y, by_everything};
    for (int i = 0; i < COUNT_OF(arrangements); i++) {
        start_game((neo_game_desc){0});
        assert_sorted(arrangements[i]);
    }
}

static void any_number_of_like_sprites_are_one_batch(void **state) {
    neo_texture texture = plain_texture(1, 1, NEO_RED);
    for (int i = 0; i < COUNT; i++)
        neo_sprite_add(spawn(NULL, (float)(i % SIDE) + 0.5f, 0.5f + (float)(i / SIDE % SIDE)), texture);
    for (int draw = 0; draw < 2; draw++) {
        capture();
        assert_area(0, 0, SIDE, SIDE, NEO_RED);
        assert_int_equal(neo_game_stats().draw_calls, 1);
    }
}

int main(void) {
    const struct CMUnitTest tests[] = {
        PIXEL_TEST(many_sprites_are_drawn_in_order),
        PIXEL_TEST(any_number_of_like_sprites_are_one_batch),
    };
    return cmocka_run_group_tests(tests, NULL, NULL);
}
