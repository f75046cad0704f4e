/* Worlds that are large and have been played in for long, so that the order of objects is no longer that of memory. */
#include "support.h"

enum { COUNT = 64 * 64 };

typedef struct {
    neo_component base;
    int number;
} numbered;

static neo_object objects[COUNT];
static int updated[2 * COUNT], update_count;

static void note_update(neo_component *self, float dt) { updated[update_count++] = ((numbered *)self)->number; }
NEO_DEFINE(numbered, .on_update = note_update);

static neo_color color_of(int number) { return neo_rgb((uint8_t)(number % 64 * 4), (uint8_t)(number / 64 * 4), 255); }

/* Creates an object whose sprite fills one pixel. */
static void create(neo_world in, int number) {
    int row = number / 64;
    objects[number] = neo_object_create(in, NULL, neo_v2((float)(number % 64) + 0.5f, (float)row + 0.5f));
    neo_sprite_add(objects[number], neo_texture_white())->color = color_of(number);
    NEO_ADD(objects[number], numbered, .number = number);
}

/* Replaces every object, in an order that it leaves in `order`. */
static void fill_and_churn(neo_world in, int *order) {
    neo_random dice = neo_random_from_seed(1);
    for (int i = 0; i < COUNT; i++) {
        create(in, i);
        order[i] = i;
    }
    neo_random_shuffle(&dice, order, COUNT, sizeof *order);
    for (int i = 0; i < COUNT; i++) {
        neo_object_destroy(objects[order[i]]);
        create(in, order[i]);
    }
}

static void assert_updates_in(const int *order, int count) {
    update_count = 0;
    tick(1);
    assert_int_equal(update_count, count);
    assert_memory_equal(updated, order, (size_t)count * sizeof *order);
}

static void a_churned_world_updates_in_order_and_draws_everything(void **state) {
    static int order[COUNT];
    fill_and_churn(world, order);
    assert_updates_in(order, COUNT);
    assert_updates_in(order, COUNT);
    capture();
    for (int row = 0; row < 64; row++)
        for (int column = 0; column < 64; column++)
            assert_pixel(column, row, color_of(row * 64 + column));
}

static void unloading_a_large_world_leaves_the_others_objects_alone(void **state) {
    static int order[COUNT];
    neo_world level = neo_world_create("level", NULL, NULL);
    neo_world_load(level);
    fill_and_churn(level, order);
    neo_object survivor = objects[100];
    neo_object_set_world(survivor, world);
    neo_object gone = objects[101];
    neo_world_unload(level);
    order[0] = 100;
    for (int i = 1; i < COUNT; i++)
        create(world, order[i] = COUNT - i);
    assert_updates_in(order, COUNT);
    assert_vec2(neo_object_world_position(survivor), 36.5, 1.5);
    assert_false(neo_object_is_alive(gone));
}

static void tens_of_thousands_can_be_reordered_in_one_tick(void **state) {
    enum { MANY = 20000 };
    static neo_component *components[MANY];
    for (int i = 0; i < MANY; i++) {
        neo_object object = spawn(NULL, 0, 0);
        components[i] = &NEO_ADD(object, numbered, .number = i)->base;
        components[i]->enabled = i % 5 == 0;
    }
    update_count = 0;
    tick(1);
    static int order[MANY / 5];
    for (int i = 0; i < MANY; i++) {
        neo_object_set_update_order(components[i]->object, -i);
        order[(MANY - 1 - i) / 5] = i - i % 5;
    }
    assert_updates_in(order, MANY / 5);
}

static void names_that_come_and_go_leave_no_memory_behind(void **state) {
    neo_object keeper = spawn("keeper", 0, 0);
    size_t early = 0;
    for (int i = 0; i < 5000; i++) {
        char name[16];
        (void)snprintf(name, sizeof name, "enemy %d", i);
        neo_object enemy = spawn(name, 0, 0);
        assert_same(neo_world_find_object(world, name), enemy);
        neo_object_destroy(enemy);
        early = i < 1000 && memory.bytes > early ? memory.bytes : early;
    }
    assert_true(memory.bytes <= early);
    assert_same(neo_world_find_object(world, "keeper"), keeper);
}

int main(void) {
    const struct CMUnitTest tests[] = {
        PIXEL_TEST(a_churned_world_updates_in_order_and_draws_everything),
        GAME_TEST(unloading_a_large_world_leaves_the_others_objects_alone),
        GAME_TEST(tens_of_thousands_can_be_reordered_in_one_tick),
        GAME_TEST(names_that_come_and_go_leave_no_memory_behind),
    };
    return cmocka_run_group_tests(tests, NULL, NULL);
}
