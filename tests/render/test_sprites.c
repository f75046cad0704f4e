/* Sprites, checked by their pixels: placement, order, source rectangles, filters and blend modes. */
#include "support.h"

static neo_sprite *sprite_at(float x, float y, neo_texture texture) {
    return neo_sprite_add(spawn("sprite", x, y), texture);
}

/* Asserts the colours of a square's four quarters, clockwise from the top left. */
static void assert_quarters(int x, int y, int side, neo_color a, neo_color b, neo_color c, neo_color d) {
    int half = side / 2;
    capture();
    assert_area(x, y, half, half, a);
    assert_area(x + half, y, half, half, b);
    assert_area(x + half, y + half, half, half, c);
    assert_area(x, y + half, half, half, d);
    assert_rect(extent_except(NEO_BLACK), x, y, side, side);
}

static void a_sprite_is_centred_on_its_object(void **state) {
    neo_sprite *sprite = sprite_at(20, 30, quartered_texture(8));
    assert_quarters(16, 26, 8, NEO_RED, NEO_GREEN, NEO_BLUE, NEO_YELLOW);
    assert_rect(neo_sprite_bounds(sprite), 16, 26, 8, 8);
    sprite->anchor = neo_v2(0, 1);
    sprite->base.transform->scale = neo_v2(2, 2);
    assert_quarters(20, 14, 16, NEO_RED, NEO_GREEN, NEO_BLUE, NEO_YELLOW);
    sprite->size = neo_v2(6, 6);
    assert_quarters(20, 18, 12, NEO_RED, NEO_GREEN, NEO_BLUE, NEO_YELLOW);
}

static void higher_depth_is_behind_and_ties_go_by_adding(void **state) {
    neo_sprite *red = sprite_at(10, 10, plain_texture(8, 8, NEO_RED));
    neo_sprite *green = sprite_at(10, 10, plain_texture(8, 8, NEO_GREEN));
    capture();
    assert_pixel(10, 10, NEO_GREEN);
    green->depth = 0.001f;
    capture();
    assert_pixel(10, 10, NEO_RED);
    green->depth = -1e30f;
    red->depth = -1e29f;
    capture();
    assert_pixel(10, 10, NEO_GREEN);
    red->depth = -0.0f;
    green->depth = 0.0f;
    capture();
    assert_pixel(10, 10, NEO_GREEN);
}

static void the_order_is_right_for_many_changing_sprites(void **state) {
    enum { SPRITES = 600 };
    neo_random random = neo_random_from_seed(3);
    neo_sprite *sprites[SPRITES];
    for (int i = 0; i < SPRITES; i++) {
        sprites[i] = sprite_at(32, 32, neo_texture_white());
        sprites[i]->size = neo_v2(20, 20);
        sprites[i]->color = neo_rgb((uint8_t)(i % 25 * 10), (uint8_t)(i / 25 * 10), 200);
    }
    for (int round = 0; round < 12; round++) {
        const neo_sprite *front = NULL;
        for (int i = 0; i < SPRITES; i++) {
            if (sprites[i] && neo_random_chance(&random, 0.15f)) {
                neo_object_destroy(sprites[i]->base.object);
                sprites[i] = NULL;
            }
            if (sprites[i] && round % 2)
                sprites[i]->depth = (float)neo_random_int(&random, -20, 20) / 4;
            if (sprites[i] && (!front || sprites[i]->depth <= front->depth))
                front = sprites[i];
        }
        capture();
        assert_pixel(32, 32, front ? front->color : NEO_BLACK);
    }
}

static void y_sorted_sprites_follow_the_others_of_their_depth(void **state) {
    neo_sprite *lower = sprite_at(10, 12, plain_texture(8, 8, NEO_RED));
    neo_sprite *upper = sprite_at(10, 10, plain_texture(8, 8, NEO_GREEN));
    neo_sprite *plain = sprite_at(10, 13, plain_texture(8, 8, NEO_BLUE));
    lower->y_sort = upper->y_sort = true;
    capture();
    assert_pixel(10, 11, NEO_RED);
    upper->base.transform->position.y = 14;
    capture();
    assert_pixel(10, 11, NEO_GREEN);
    plain->depth = -1;
    capture();
    assert_pixel(10, 11, NEO_BLUE);
}

static void flips_and_negative_scales_mirror_about_the_anchor(void **state) {
    neo_sprite *sprite = sprite_at(32, 32, quartered_texture(16));
    sprite->anchor = neo_v2(0.25f, 0.25f);
    sprite->flip_x = true;
    assert_quarters(20, 28, 16, NEO_GREEN, NEO_RED, NEO_YELLOW, NEO_BLUE);
    assert_rect(neo_sprite_bounds(sprite), 20, 28, 16, 16);
    sprite->flip_x = false;
    sprite->base.transform->scale = neo_v2(-1, 1);
    assert_quarters(20, 28, 16, NEO_GREEN, NEO_RED, NEO_YELLOW, NEO_BLUE);
    sprite->flip_x = sprite->flip_y = true;
    assert_quarters(28, 20, 16, NEO_YELLOW, NEO_BLUE, NEO_GREEN, NEO_RED);
    assert_rect(neo_sprite_bounds(sprite), 28, 20, 16, 16);
}

static void quarter_turns_are_exact_and_clockwise(void **state) {
    const neo_color ring[] = {NEO_RED, NEO_GREEN, NEO_BLUE, NEO_YELLOW};
    neo_sprite *sprite = sprite_at(32, 32, quartered_texture(8));
    for (int scale = 1; scale <= 3; scale++) {
        for (int turns = 0; turns < 8; turns++) {
            sprite->base.transform->scale = neo_v2((float)scale, (float)scale);
            sprite->base.transform->rotation = (float)turns * NEO_PI / 2;
            assert_quarters(32 - 4 * scale, 32 - 4 * scale, 8 * scale, ring[(8 - turns) % 4], ring[(9 - turns) % 4],
                            ring[(10 - turns) % 4], ring[(11 - turns) % 4]);
        }
    }
}

static void a_turned_sprite_that_is_not_square_lands_where_it_should(void **state) {
    neo_sprite *sprite = sprite_at(32, 32, plain_texture(21, 6, NEO_RED));
    sprite->anchor = neo_v2(0, 0);
    sprite->base.transform->rotation = NEO_PI / 2;
    capture();
    assert_rect(extent_of(NEO_RED), 26, 32, 6, 21);
}

static void any_angle_turns_about_the_anchor_or_the_pivot(void **state) {
    neo_sprite *sprite = sprite_at(32, 32, quartered_texture(32));
    sprite->base.transform->rotation = NEO_PI / 4;
    capture();
    assert_area(30, 19, 4, 4, NEO_RED);
    assert_area(41, 30, 4, 4, NEO_GREEN);
    assert_area(30, 41, 4, 4, NEO_BLUE);
    assert_area(19, 30, 4, 4, NEO_YELLOW);
    assert_area(14, 14, 4, 4, NEO_BLACK);
    assert_in_range(64 * 64 - count_pixels(NEO_BLACK), 32 * 32 - 70, 32 * 32 + 70);
    sprite->flip_x = true;
    capture();
    assert_area(30, 19, 4, 4, NEO_GREEN);
    assert_area(19, 30, 4, 4, NEO_BLUE);

    *sprite->base.transform = (neo_transform){{20, 20}, NEO_PI, {0.25f, 0.25f}, {8, 0}};
    sprite->flip_x = false;
    assert_quarters(26, 16, 8, NEO_BLUE, NEO_YELLOW, NEO_RED, NEO_GREEN);
}

static void the_source_picks_a_part(void **state) {
    neo_sprite *sprite = sprite_at(32, 32, quartered_texture(16));
    sprite->source = neo_rect_make(8, 0, 8, 8);
    assert_quarters(28, 28, 8, NEO_GREEN, NEO_GREEN, NEO_GREEN, NEO_GREEN);
    sprite->source = neo_rect_make(12, 12, 8, 8); /* three quarters of it are outside the texture */
    assert_quarters(28, 28, 4, NEO_BLUE, NEO_BLUE, NEO_BLUE, NEO_BLUE);
    sprite->source = neo_rect_make(4, 4, 0, 8);
    capture();
    assert_int_equal(count_pixels(NEO_BLACK), 64 * 64);
    assert_rect(neo_sprite_bounds(sprite), 32, 32, 0, 0);
}

static void tints_and_blend_modes(void **state) {
    start_game((neo_game_desc){.clear_color = {100, 100, 200, 255}});
    neo_texture textures[] = {plain_texture(4, 4, NEO_WHITE), neo_texture_white()};
    for (int i = 0; i < COUNT_OF(textures); i++) {
        neo_sprite *sprite = sprite_at(8, 8, textures[i]);
        sprite->size = neo_v2(4, 4);
        sprite->color = neo_rgba(200, 0, 100, 128);
        capture();
        assert_area(6, 6, 4, 4, neo_rgb(150, 50, 150));
        sprite->blend = NEO_BLEND_ADD;
        capture();
        assert_area(6, 6, 4, 4, neo_rgb(200, 100, 250));
        sprite->blend = NEO_BLEND_MULTIPLY;
        capture();
        assert_area(6, 6, 4, 4, neo_rgb(89, 50, 139));
        neo_object_destroy(sprite->base.object);
    }
    sprite_at(8, 8, plain_texture(4, 4, neo_rgba(255, 255, 255, 0)))->blend = NEO_BLEND_MULTIPLY;
    capture();
    assert_area(6, 6, 4, 4, neo_rgb(100, 100, 200));
}

static void what_is_hidden_or_has_no_texture_is_skipped(void **state) {
    neo_texture red = plain_texture(4, 4, NEO_RED);
    neo_texture doomed = plain_texture(4, 4, NEO_RED);
    sprite_at(8, 8, red)->base.enabled = false;
    neo_object_set_visible(sprite_at(8, 8, red)->base.object, false);
    neo_object_set_active(sprite_at(8, 8, red)->base.object, false);
    neo_sprite_add(neo_object_create(neo_world_create("unloaded", NULL, NULL), NULL, neo_v2(8, 8)), red);
    neo_object hidden_parent = spawn("parent", 0, 0);
    neo_object_set_visible(hidden_parent, false);
    neo_object_set_parent(sprite_at(8, 8, red)->base.object, hidden_parent);
    assert_rect(neo_sprite_bounds(sprite_at(8, 8, NEO_NULL(neo_texture))), 0, 0, 0, 0);
    sprite_at(8, 8, doomed);
    neo_texture_destroy(doomed);
    capture();
    assert_int_equal(count_pixels(NEO_BLACK), 64 * 64);
    assert_false(neo_object_is_visible(hidden_parent));
    neo_object_set_visible(hidden_parent, true);
    neo_world_set_paused(world, true);
    capture();
    assert_int_equal(count_pixels(NEO_RED), 16);
}

static void numbers_that_are_not_finite_skip_the_sprite_alone(void **state) {
    sprite_at(8, 8, plain_texture(4, 4, NEO_GREEN));
    neo_sprite *broken = sprite_at(30, 30, plain_texture(4, 4, NEO_RED));
    neo_transform *transform = broken->base.transform;
    float *fields[] = {&transform->position.x, &transform->scale.y, &transform->rotation, &transform->pivot.x,
                       &broken->depth,         &broken->size.x,     &broken->anchor.y};
    for (int i = 0; i < 2 * COUNT_OF(fields); i++) {
        float before = *fields[i / 2];
        *fields[i / 2] = i % 2 ? NAN : INFINITY;
        capture();
        assert_complaint(NEO_ERROR_ARGUMENT, "NaN or infinite");
        assert_rect(extent_except(NEO_BLACK), 6, 6, 4, 4);
        *fields[i / 2] = before;
    }
}

static void a_huge_sprite_is_cut_to_the_view(void **state) {
    neo_sprite *sprite = sprite_at(32, 32, quartered_texture(2));
    sprite->size = neo_v2(100000, 100000);
    assert_quarters(0, 0, 64, NEO_RED, NEO_GREEN, NEO_BLUE, NEO_YELLOW);
    sprite->base.transform->rotation = NEO_PI / 2;
    assert_quarters(0, 0, 64, NEO_YELLOW, NEO_RED, NEO_GREEN, NEO_BLUE);
    sprite->base.transform->rotation = 0.01f;
    capture();
    assert_area(0, 0, 28, 28, NEO_RED);
    assert_area(36, 36, 28, 28, NEO_BLUE);
    assert_int_equal(count_pixels(NEO_BLACK), 0);
}

static void texels_stay_even_between_pixels(void **state) {
    neo_color stripes[9];
    for (int i = 0; i < 9; i++)
        stripes[i] = i % 2 ? NEO_BLUE : NEO_RED;
    neo_sprite *sprite = sprite_at(0, 8.5f, neo_texture_create(9, 1, stripes));
    sprite->filter = NEO_FILTER_NEAREST;
    for (int step = 0; step <= 20; step++) {
        sprite->base.transform->position.x = 20 + (float)step / 20;
        capture();
        int left = (int)extent_except(NEO_BLACK).x;
        for (int i = 0; i < 9; i++)
            assert_pixel(left + i, 8, stripes[i]);
    }
}

static void smooth_edges_have_no_dark_fringe(void **state) {
    start_game((neo_game_desc){.clear_color = {255, 255, 255, 255}});
    neo_color pixels[16] = {[5] = NEO_WHITE, [6] = NEO_WHITE};
    sprite_at(32, 32, neo_texture_create(4, 4, pixels))->base.transform->scale = neo_v2(9.3f, 9.3f);
    capture();
    assert_area(0, 0, 64, 64, NEO_WHITE);
}

static void mixed_textures_are_one_batch_and_the_unseen_are_culled(void **state) {
    for (int i = 0; i < 64; i++) {
        neo_texture texture = plain_texture(8, 8, neo_rgb((uint8_t)(i * 4), 255, 0));
        sprite_at((float)(i % 8 * 8 + 4), (float)(i - i % 8 + 4), texture);
        sprite_at(-4, 20, texture);
        sprite_at(20, 68, texture);
    }
    capture();
    assert_int_equal(neo_game_stats().draw_calls, 1);
    assert_int_equal(neo_game_stats().quads, 64);
    for (int i = 0; i < 64; i++)
        assert_area(i % 8 * 8, i - i % 8, 8, 8, neo_rgb((uint8_t)(i * 4), 255, 0));
}

static void a_texture_with_its_own_page_draws_in_order(void **state) {
    sprite_at(32, 32, plain_texture(8, 8, NEO_WHITE));
    sprite_at(32, 32, quartered_texture(600));
    sprite_at(4, 4, plain_texture(8, 8, NEO_CYAN));
    capture();
    assert_area(0, 0, 8, 8, NEO_CYAN);
    assert_area(8, 8, 24, 24, NEO_RED);
    assert_area(32, 32, 32, 32, NEO_BLUE);
}

int main(void) {
    const struct CMUnitTest tests[] = {
        PIXEL_TEST(a_sprite_is_centred_on_its_object),
        PIXEL_TEST(higher_depth_is_behind_and_ties_go_by_adding),
        PIXEL_TEST(the_order_is_right_for_many_changing_sprites),
        PIXEL_TEST(y_sorted_sprites_follow_the_others_of_their_depth),
        PIXEL_TEST(flips_and_negative_scales_mirror_about_the_anchor),
        PIXEL_TEST(quarter_turns_are_exact_and_clockwise),
        PIXEL_TEST(a_turned_sprite_that_is_not_square_lands_where_it_should),
        PIXEL_TEST(any_angle_turns_about_the_anchor_or_the_pivot),
        PIXEL_TEST(the_source_picks_a_part),
        PIXEL_TEST(tints_and_blend_modes),
        PIXEL_TEST(what_is_hidden_or_has_no_texture_is_skipped),
        PIXEL_TEST(numbers_that_are_not_finite_skip_the_sprite_alone),
        PIXEL_TEST(a_huge_sprite_is_cut_to_the_view),
        PIXEL_TEST(texels_stay_even_between_pixels),
        PIXEL_TEST(smooth_edges_have_no_dark_fringe),
        PIXEL_TEST(mixed_textures_are_one_batch_and_the_unseen_are_culled),
        PIXEL_TEST(a_texture_with_its_own_page_draws_in_order),
    };
    return cmocka_run_group_tests(tests, NULL, NULL);
}
