/* The drawing order with `order` and sort groups, and picking's agreement with the picture. */
#include "support.h"

static neo_sprite *square_on(neo_object object, neo_color color, float depth) {
    neo_sprite *sprite = neo_sprite_add(object, neo_texture_white());
    sprite->size = neo_v2(16, 16);
    sprite->color = color;
    sprite->depth = depth;
    return sprite;
}

static neo_object child_of(neo_object parent) { return neo_object_create_child(parent, "child", neo_v2(0, 0)); }

static neo_object middle(void) { return spawn("object", 32, 32); }

/* Asserts that a sprite is the one seen in the middle of the screen, and the one picked there. */
#define assert_in_front(sprite)                                            \
    do {                                                                   \
        capture();                                                         \
        assert_pixel(32, 32, (sprite)->color);                             \
        assert_ptr_equal(neo_render_pick(neo_v2(32.5f, 32.5f)), (sprite)); \
    } while (0)

static void order_counts_after_depth_and_y_and_before_age(void **state) {
    neo_sprite *red = square_on(middle(), NEO_RED, 0);
    neo_sprite *green = square_on(middle(), NEO_GREEN, 0);
    assert_in_front(green);
    red->order = 1;
    assert_in_front(red);
    red->order = INT32_MAX;
    green->order = INT32_MIN;
    assert_in_front(red);
    red->y_sort = green->y_sort = true;
    assert_in_front(red);
    green->base.transform->position.y++;
    assert_in_front(green);
    green->depth = 1;
    assert_in_front(red);
}

static neo_text *word_on(neo_object object, neo_color color) {
    neo_text *text = neo_text_add(object, neo_font_default(), "I");
    text->anchor = neo_v2(0.5f, 0.5f);
    text->color = color;
    return text;
}

static bool shows(neo_color color) {
    capture();
    return count_pixels(color) > 0;
}

static void texts_have_an_order_too(void **state) {
    neo_text *red = word_on(middle(), NEO_RED);
    word_on(middle(), NEO_GREEN);
    assert_false(shows(NEO_RED));
    red->order = 1;
    assert_false(shows(NEO_GREEN));
    neo_sprite *sprite = square_on(middle(), NEO_BLUE, 0);
    sprite->order = 2;
    assert_true(shows(NEO_RED));
    neo_object_destroy_immediate(sprite->base.object);
    red->base.transform->position.x = 8;
    red->sort_among_sprites = true;
    square_on(spawn("cover", 8, 32), NEO_BLUE, 0);
    assert_true(shows(NEO_RED));
    red->order = -1;
    assert_false(shows(NEO_RED));
}

static void nothing_comes_between_the_parts_of_a_group(void **state) {
    neo_object hero = middle();
    neo_sort_group *group = neo_sort_group_add(hero);
    neo_sprite *hat = square_on(child_of(child_of(hero)), NEO_RED, -5);
    square_on(hero, NEO_GREEN, 5);
    neo_sprite *other = square_on(middle(), NEO_BLUE, 0);
    assert_in_front(other);
    group->order = 1;
    assert_in_front(hat);
    group->depth = 1;
    assert_in_front(other);
    group->base.enabled = false;
    assert_in_front(hat);
    group->base.enabled = true;
    neo_object_set_parent_in_place(hat->base.object, NEO_NULL(neo_object));
    assert_in_front(hat);
}

static void groups_are_sorted_by_their_own_y_and_nest(void **state) {
    neo_object party = middle();
    neo_sort_group_add(party)->depth = 1;
    neo_sprite *parts[2];
    for (int i = 0; i < 2; i++) {
        neo_object member = child_of(party);
        neo_sort_group_add(member)->y_sort = true;
        parts[i] = square_on(child_of(member), i ? NEO_GREEN : NEO_RED, (float)(-9 * i));
        parts[i]->y_sort = true;
    }
    parts[1]->base.transform->position.y = 4;
    neo_object_transform(neo_object_parent(parts[0]->base.object))->position.y = 1;
    assert_in_front(parts[0]);
    neo_object copy = neo_object_clone(party);
    NEO_GET(copy, neo_sort_group)->depth = 2;
    assert_in_front(parts[0]);
    neo_sprite *other = square_on(middle(), NEO_BLUE, 0.5f);
    assert_in_front(other);
}

typedef struct {
    neo_component base;
} sketch;
static void draw_sketch(neo_component *self) { neo_draw_rect(neo_rect_make(28, 28, 8, 8), NEO_YELLOW); }
NEO_DEFINE(sketch, .on_draw = draw_sketch);

static void texts_and_hooks_stay_inside_their_group(void **state) {
    neo_object hero = middle();
    neo_sort_group_add(hero)->depth = 1;
    word_on(child_of(hero), NEO_RED);
    neo_component *hook = &NEO_ADD(child_of(hero), sketch)->base;
    neo_component_set_draw_depth(hook, -9);
    neo_sprite *body = square_on(hero, NEO_GREEN, 0);
    assert_true(shows(NEO_RED) && shows(NEO_YELLOW));
    body->depth = -10;
    assert_true(shows(NEO_RED) && !shows(NEO_YELLOW));
    body->depth = 0;
    square_on(middle(), NEO_BLUE, 0);
    assert_false(shows(NEO_RED) || shows(NEO_YELLOW));
}

static void a_part_in_screen_space_is_drawn_over_the_world(void **state) {
    neo_object hero = middle();
    neo_sort_group_add(hero)->depth = 9;
    neo_sprite *badge = square_on(child_of(hero), NEO_RED, 0);
    neo_object_set_screen_space(badge->base.object, true);
    square_on(middle(), NEO_BLUE, 0);
    assert_in_front(badge);
}

static void groups_nest_to_any_depth(void **state) {
    neo_object object = middle();
    neo_sprite *last = NULL;
    for (int i = 0; i < 200; i++, object = child_of(object)) {
        neo_sort_group_add(object)->order = 1;
        last = square_on(object, neo_rgb((uint8_t)i, i == 199 ? 255 : 0, 0), 0);
    }
    assert_in_front(last);
}

/* ---- Random scenes ---- */

static int below(neo_random *random, int end) { return (int)(neo_random_bits(random) % (uint32_t)end); }

static void furnish(neo_random *random, neo_object object, int number) {
    if (below(random, 3) == 0) {
        neo_sort_group *group = neo_sort_group_add(object);
        group->depth = (float)below(random, 2);
        group->y_sort = below(random, 4) == 0;
        group->order = below(random, 2);
    }
    if (below(random, 6) == 0) {
        neo_mask *mask = neo_mask_add(object);
        mask->inverted = below(random, 3) == 0;
        mask->hides_sprite = below(random, 3) == 0;
    }
    for (int i = 0, count = (below(random, 6) + 3) / 4; i < count; i++) {
        neo_sprite *sprite = square_on(object, neo_rgb((uint8_t)(number * 8), (uint8_t)(i * 100), 255), 0);
        sprite->depth = (float)below(random, 2);
        sprite->size.x += (float)(below(random, 10) * 2);
        sprite->size.y += (float)(below(random, 10) * 2);
        sprite->y_sort = below(random, 4) == 0;
        sprite->order = below(random, 2);
        sprite->base.enabled = below(random, 10) > 0;
        sprite->layer = below(random, 10) > 0 ? 1 : 2;
    }
    neo_object_set_visible(object, below(random, 20) > 0);
    neo_object_set_screen_space(object, below(random, 20) == 0);
}

static void build_random_scene(neo_random *random) {
    neo_object objects[24];
    neo_camera_add(middle())->culling_mask = 1;
    for (int i = 0; i < COUNT_OF(objects); i++) {
        neo_vec2 place = {(float)(below(random, 5) * 4 - 8), 0};
        place.y = (float)(below(random, 5) * 4 - 8);
        objects[i] = i < 4 ? spawn("root", 32 + place.x, 32 + place.y)
                           : neo_object_create_child(objects[below(random, i)], "part", place);
    }
    neo_random_shuffle(random, objects, COUNT_OF(objects), sizeof *objects);
    for (int i = 0; i < COUNT_OF(objects); i++)
        furnish(random, objects[i], i);
}

static void picking_agrees_with_the_picture(void **state) {
    for (int seed = 0; seed < 300; seed++) {
        neo_random random = neo_random_from_seed((uint64_t)seed);
        neo_world_unload(world);
        neo_world_load(world);
        build_random_scene(&random);
        tick(seed % 2);
        capture();
        for (int i = 0; i < 16 * 16; i++) {
            const neo_cell at = {i % 16 * 4 + 1, i / 16 * 4 + 1};
            const neo_sprite *picked = neo_render_pick(neo_v2((float)at.column + 0.5f, (float)at.row + 0.5f));
            if (!colors_match(pixel_at(at.column, at.row), picked ? picked->color : NEO_BLACK))
                print_error("seed %d\n", seed);
            assert_pixel(at.column, at.row, picked ? picked->color : NEO_BLACK);
        }
    }
}

int main(void) {
    const struct CMUnitTest tests[] = {
        PIXEL_TEST(order_counts_after_depth_and_y_and_before_age),
        PIXEL_TEST(texts_have_an_order_too),
        PIXEL_TEST(nothing_comes_between_the_parts_of_a_group),
        PIXEL_TEST(groups_are_sorted_by_their_own_y_and_nest),
        PIXEL_TEST(texts_and_hooks_stay_inside_their_group),
        PIXEL_TEST(a_part_in_screen_space_is_drawn_over_the_world),
        GAME_TEST(groups_nest_to_any_depth),
        PIXEL_TEST(picking_agrees_with_the_picture),
    };
    return cmocka_run_group_tests(tests, NULL, NULL);
}
