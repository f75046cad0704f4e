/* Contact events: which listeners get an enter, a stay and an exit, and in what order, as the scene changes under
 * them. */
#include "support.h"

typedef struct {
    neo_component base;
    void (*react)(neo_component *self, const neo_collision *hit); /* runs on an enter */
    neo_collision last;
} ear;

static void note(neo_component *self, const neo_collision *hit, const char *sign) {
    assert_same(hit->collider->base.object, self->object);
    trace("%s%s%s", neo_object_name(self->object), sign, neo_object_name(hit->other));
    ((ear *)self)->last = *hit;
}

static void enter(neo_component *self, const neo_collision *hit) {
    note(self, hit, "+");
    if (((ear *)self)->react)
        ((ear *)self)->react(self, hit);
}
static void stay(neo_component *self, const neo_collision *hit) { note(self, hit, "="); }
static void leave(neo_component *self, const neo_collision *hit) { note(self, hit, "-"); }
NEO_DEFINE(ear, .on_collision_enter = enter, .on_collision_stay = stay, .on_collision_exit = leave);

static neo_collider *box_in(neo_world home, const char *name, float x) {
    neo_object object = neo_object_create(home, name, neo_v2(x, 0));
    NEO_ADD(object, ear);
    return neo_collider_add_box(object, neo_v2(10, 10));
}

static neo_collider *box(const char *name, float x) { return box_in(world, name, x); }
static ear *ear_of(const neo_collider *collider) { return NEO_GET(collider->base.object, ear); }

#define assert_tick(expected) (tick(1), assert_trace(expected))

static void enter_then_stay_then_exit(void **state) {
    neo_collider *a = box("a", 0);
    neo_collider *b = box("b", 10);
    assert_tick(""); /* they only touch */
    b->base.transform->position = neo_v2(8, 1);
    assert_tick("a+b b+a");
    assert_rect(ear_of(a)->last.overlap, 3, -4, 2, 9);
    assert_vec2(ear_of(a)->last.normal, -1, 0);
    assert_vec2(ear_of(b)->last.normal, 1, 0);
    assert_ptr_equal(ear_of(a)->last.other_collider, b);
    b->size.y = 30;
    assert_tick("a=b b=a");
    b->base.transform->position.x = 50;
    assert_tick("a-b b-a");
    assert_tick("");
}

static void exits_follow_all_enters_and_stays(void **state) {
    neo_collider *a = box("a", 0);
    box("b", 8);
    box("c", 16);
    assert_tick("a+b b+a b+c c+b");
    a->base.transform->position.x = 24;
    assert_tick("a+c c+a b=c c=b a-b b-a");
    neo_collider_pair pairs[1];
    assert_int_equal(neo_collision_pairs(pairs, 1), 2);
    assert_ptr_equal(pairs[0].earlier, a);
    neo_object_destroy(a->base.object);
    assert_int_equal(neo_collision_pairs(NULL, 0), 1);
}

static void filters_decide_which_pairs_count(void **state) {
    neo_collider *a = box("a", 0);
    neo_collider *b = box("b", 5);
    a->layer = 2;
    b->mask = 1;
    assert_tick("");
    b->mask = 2;
    a->is_static = true;
    assert_tick("a+b b+a");
    b->is_static = true;
    assert_tick("a-b b-a");
    neo_collider_add_box(a->base.object, neo_v2(1, 1))->offset.x = -4;
    assert_tick("");
}

static void the_box_follows_offset_scale_and_parents(void **state) {
    neo_collider *a = box("a", 100);
    a->offset = neo_v2(4, 0);
    *a->base.transform = (neo_transform){{100, 0}, 1, {-2, 3}, {0, 0}};
    a->ignore_rotation = true;
    assert_rect(neo_collider_bounds(a), 82, -15, 20, 30);
    a->ignore_scale = true;
    neo_object_set_parent(a->base.object, spawn("parent", -100, 0));
    assert_rect(neo_collider_bounds(a), -1, -5, 10, 10);
    box("b", 13);
    assert_tick("a+b b+a");
}

static void a_sprite_collider_follows_the_frame(void **state) {
    box("a", 0);
    neo_object object = spawn("s", 0, 0);
    neo_collider *collider = neo_collider_add_sprite(object);
    assert_tick("");
    neo_sprite *sprite = neo_sprite_add(object, plain_texture(32, 8, NEO_RED));
    neo_object_transform(object)->position.x = 20;
    assert_rect(neo_collider_bounds(collider), 4, -4, 32, 8);
    assert_tick("a+s");
    sprite->source = neo_rect_make(0, 0, 8, 8);
    assert_tick("a-s");
}

static void the_survivor_hears_one_exit_at_the_teardown(void **state) {
    neo_world other = neo_world_create("other", NULL, NULL);
    neo_world_load(other);
    box("a", 0);
    neo_collider *destroyed = box("b", -8);
    neo_collider *removed = box("c", 8);
    box_in(other, "d", 0)->base.transform->position.y = 8;
    removed->size.y = destroyed->size.y = 2;
    assert_tick("a+b b+a a+c c+a a+d d+a");
    neo_object_destroy(destroyed->base.object);
    assert_trace("a-b");
    neo_component_remove(&removed->base);
    assert_trace("a-c c-a");
    neo_world_unload(other);
    assert_trace("a-d");
    assert_tick("");
}

static void unloading_and_shutdown_send_no_exits(void **state) {
    box("a", 0);
    box("b", 0);
    assert_tick("a+b b+a");
    neo_world_unload(world);
    neo_world other = neo_world_create("other", NULL, NULL);
    neo_world_load(world);
    neo_world_load(other);
    box("a", 0);
    box_in(other, "b", 0);
    assert_tick("a+b b+a");
    stop_game();
    assert_trace("");
}

static void disabling_sends_both_an_exit_at_the_next_pass(void **state) {
    neo_collider *a = box("a", 0);
    box("b", 0);
    assert_tick("a+b b+a");
    a->base.enabled = false;
    assert_trace("");
    assert_tick("a-b b-a");
    a->base.enabled = true;
    assert_tick("a+b b+a");
    neo_object_set_active(a->base.object, false);
    assert_tick("a-b b-a");
}

static void a_pause_freezes_contacts(void **state) {
    neo_collider *a = box("a", 0);
    neo_collider *b = box("b", 0);
    assert_tick("a+b b+a");
    neo_world_set_paused(world, true);
    a->base.transform->position.x = 100;
    box("c", 100);
    assert_tick("");
    neo_object_destroy(b->base.object);
    assert_trace("a-b");
    neo_world_set_paused(world, false);
    assert_tick("a+c c+a");
}

static void destroy_self(neo_component *self, const neo_collision *hit) { neo_object_destroy(self->object); }
static void destroy_self_now(neo_component *self, const neo_collision *hit) {
    neo_object_destroy_immediate(self->object);
}
static void destroy_other_now(neo_component *self, const neo_collision *hit) {
    neo_object_destroy_immediate(hit->other);
}

static void an_event_reaches_the_other_side_of_a_death(void **state) {
    void (*const reactions[])(neo_component *, const neo_collision *) = {destroy_self, destroy_self_now};
    for (int i = 0; i < COUNT_OF(reactions); i++) {
        start_game((neo_game_desc){0});
        ear_of(box("bullet", 0))->react = reactions[i];
        box("b", -8);
        box("c", 8);
        assert_tick("bullet+b b+bullet b-bullet");
    }
}

static void every_component_hears_the_enter_before_the_exit(void **state) {
    neo_collider *a = box("a", 0);
    ear_of(a)->react = destroy_other_now;
    NEO_ADD(a->base.object, ear);
    NEO_ADD(a->base.object, ear)->base.enabled = false;
    box("b", 0);
    assert_tick("a+b a+b a-b a-b");
}

static void a_listener_added_mid_contact_starts_with_an_enter(void **state) {
    box("a", 0);
    neo_object deaf = spawn("b", 0, 0);
    neo_collider_add_box(deaf, neo_v2(4, 4));
    assert_tick("a+b");
    NEO_ADD(deaf, ear);
    assert_tick("a=b b+a");
    NEO_ADD(deaf, ear);
    assert_tick("a=b b=a b+a");
    NEO_ADD(deaf, ear);
    neo_object_transform(deaf)->position.x = 99;
    assert_tick("a-b b-a b-a");
}

static void a_box_that_is_not_finite_is_skipped(void **state) {
    neo_collider *a = box("a", 0);
    box("b", 0);
    assert_tick("a+b b+a");
    a->base.transform->position.y = NAN;
    assert_tick("a-b b-a");
    assert_complaint(NEO_ERROR_ARGUMENT, "the collider of \"a\"");
    a->base.transform->position.y = 0;
    a->size.x = INFINITY;
    assert_tick("");
    assert_complaint(NEO_ERROR_ARGUMENT, "NaN or infinite");
}

typedef struct {
    neo_component base;
} avenger;
NEO_DEFINE(avenger, .on_collision_exit = destroy_other_now);

static void exits_are_all_sent_before_the_removed_collider_is_gone(void **state) {
    neo_collider *x = neo_collider_add_box(spawn("x", 0, 0), neo_v2(10, 10));
    NEO_ADD(box("a", -8)->base.object, avenger);
    box("b", 8);
    assert_tick("a+x b+x");
    neo_component_remove(&x->base);
    assert_trace("a-x b-x");
}

static void a_lone_listener_may_be_replaced_mid_contact(void **state) {
    neo_collider *a = box("a", 0);
    neo_collider_add_box(spawn("deaf", 8, 0), neo_v2(10, 10));
    assert_tick("a+deaf");
    neo_sprite_add(a->base.object, neo_texture_white());
    assert_tick("a=deaf");
    NEO_REMOVE(a->base.object, ear);
    assert_tick("");
    NEO_ADD(a->base.object, ear);
    assert_tick("a+deaf");
    a->base.transform->position.x = 50;
    assert_tick("a-deaf");
}

typedef struct {
    neo_component base;
    int enters, exits;
} tally;

static void count_enter(neo_component *self, const neo_collision *hit) {
    assert_true(self->enabled);
    ((tally *)self)->enters++;
}
static void count_exit(neo_component *self, const neo_collision *hit) { ((tally *)self)->exits++; }
NEO_DEFINE(tally, .on_collision_enter = count_enter, .on_collision_exit = count_exit);

static void a_listener_hears_the_enter_once_enabled_and_nothing_while_disabled(void **state) {
    neo_collider *a = box("a", 0);
    neo_collider_add_box(spawn("b", 0, 0), neo_v2(4, 4));
    ear_of(a)->base.enabled = false;
    assert_tick("");
    ear_of(a)->base.enabled = true;
    assert_tick("a+b");
    ear_of(a)->base.enabled = false;
    assert_tick("");
    ear_of(a)->base.enabled = true;
    assert_tick("a=b");
    ear_of(a)->base.enabled = false;
    a->base.transform->position.x = 99;
    assert_tick("");
    a->base.transform->position.x = 0;
    assert_tick("");
    ear_of(a)->base.enabled = true;
    a->base.transform->position.x = 99;
    assert_tick("a-b");
}

/* Tries every way of enabling three listeners over three ticks of contact. */
static void listeners_balance_however_they_are_toggled(void **state) {
    for (unsigned plan = 0; plan < 1U << 9; plan++) {
        neo_object object = spawn("a", 0, 0);
        tally *tallies[3];
        for (int i = 0; i < 3; i++)
            tallies[i] = NEO_ADD(object, tally);
        neo_collider_add_box(object, neo_v2(4, 4));
        neo_collider *other = neo_collider_add_box(spawn("b", 0, 0), neo_v2(4, 4));
        unsigned heard = 0;
        for (unsigned turn = 0; turn < 3; turn++) {
            unsigned enabled = plan >> 3 * turn;
            for (int i = 0; i < 3; i++)
                tallies[i]->base.enabled = enabled >> i & 1;
            tick(1);
            heard |= enabled;
            for (int i = 0; i < 3; i++)
                assert_int_equal(tallies[i]->enters, heard >> i & 1);
        }
        for (int i = 0; i < 3; i++)
            tallies[i]->base.enabled = true;
        neo_object_destroy(other->base.object);
        for (int i = 0; i < 3; i++)
            assert_int_equal(tallies[i]->exits, tallies[i]->enters);
        neo_object_destroy(object);
    }
}

static void an_enter_that_cannot_be_recorded_comes_later(void **state) {
    neo_object object = neo_collider_add_box(spawn("a", 0, 0), neo_v2(4, 4))->base.object;
    neo_collider_add_box(spawn("b", 0, 0), neo_v2(4, 4));
    NEO_ADD(object, tally)->base.enabled = false;
    tally *second = NEO_ADD(object, tally);
    second->base.enabled = false;
    tick(3);
    second->base.enabled = true;
    memory.refuse_from = memory.requests + 1;
    tick(1);
    memory.refuse_from = 0;
    assert_complaint(NEO_ERROR_MEMORY, "enter is put off");
    assert_int_equal(second->enters, 0);
    tick(2);
    assert_int_equal(second->enters, 1);
}

typedef struct {
    neo_component base;
} syncer;

static void sync_on_exit(neo_component *self, const neo_collision *hit) {
    neo_collision_sync();
    assert_complaint(NEO_ERROR_STATE, "while collision hooks are running");
    trace("%d", neo_collision_pairs(NULL, 0));
}
NEO_DEFINE(syncer, .on_collision_exit = sync_on_exit);

static void a_sync_in_the_exit_hook_of_a_removal_changes_nothing(void **state) {
    neo_object watcher = spawn("watcher", 0, 0);
    neo_collider_add_box(watcher, neo_v2(10, 10));
    NEO_ADD(watcher, syncer);
    for (int way = 0; way < 2; way++) {
        neo_collider *other = neo_collider_add_box(spawn("other", 2, 0), neo_v2(10, 10));
        tick(2);
        if (way == 0)
            neo_component_remove(&other->base);
        else
            neo_object_destroy(other->base.object);
        assert_trace("0");
        neo_collision_sync();
        assert_int_equal(neo_error_last(), NEO_OK);
    }
}

int main(void) {
    const struct CMUnitTest tests[] = {
        GAME_TEST(enter_then_stay_then_exit),
        GAME_TEST(exits_follow_all_enters_and_stays),
        GAME_TEST(filters_decide_which_pairs_count),
        GAME_TEST(the_box_follows_offset_scale_and_parents),
        GAME_TEST(a_sprite_collider_follows_the_frame),
        GAME_TEST(the_survivor_hears_one_exit_at_the_teardown),
        GAME_TEST(unloading_and_shutdown_send_no_exits),
        GAME_TEST(disabling_sends_both_an_exit_at_the_next_pass),
        GAME_TEST(a_pause_freezes_contacts),
        GAME_TEST(an_event_reaches_the_other_side_of_a_death),
        GAME_TEST(every_component_hears_the_enter_before_the_exit),
        GAME_TEST(a_listener_added_mid_contact_starts_with_an_enter),
        GAME_TEST(a_box_that_is_not_finite_is_skipped),
        GAME_TEST(exits_are_all_sent_before_the_removed_collider_is_gone),
        GAME_TEST(a_lone_listener_may_be_replaced_mid_contact),
        GAME_TEST(a_listener_hears_the_enter_once_enabled_and_nothing_while_disabled),
        GAME_TEST(listeners_balance_however_they_are_toggled),
        GAME_TEST(an_enter_that_cannot_be_recorded_comes_later),
        GAME_TEST(a_sync_in_the_exit_hook_of_a_removal_changes_nothing),
    };
    return cmocka_run_group_tests(tests, NULL, NULL);
}
