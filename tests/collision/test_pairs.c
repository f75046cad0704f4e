/* The broad phase's pairs, compared with a brute-force test of every pair, on scenes that keep changing. */
#include "support.h"

enum { MOST = 400, MOST_PAIRS = MOST * MOST / 2 };

typedef struct {
    neo_component base;
    int open; /* enters less exits */
} tally;

static void meddle(const neo_collision *hit);

static void count_enter(neo_component *self, const neo_collision *hit) {
    ((tally *)self)->open++;
    meddle(hit);
}

static void count_stay(neo_component *self, const neo_collision *hit) {
    assert_true(((tally *)self)->open > 0);
    meddle(hit);
}

static void count_exit(neo_component *self, const neo_collision *hit) {
    assert_true(((tally *)self)->open-- > 0);
    meddle(hit);
}
NEO_DEFINE(tally, .on_collision_enter = count_enter, .on_collision_stay = count_stay, .on_collision_exit = count_exit);

static neo_random dice;
static neo_collider *colliders[MOST]; /* in the order that they were added */
static neo_component_ref refs[MOST];
static bool is_round[MOST];
static int count;
static int meddling_scene = -1;
static long meddles;

/* Gives a collider a random place and size in whole and half numbers, so that edges often coincide and are exact. */
static void scatter(neo_collider *collider, int scene) {
    const neo_vec2 clusters[] = {{0, 0}, {-5000, 300}, {2e6f, -2e6f}, {40, 1e6f}};
    int spread = scene % 2 ? 40 : 300;
    neo_vec2 offset =
        neo_v2((float)neo_random_int(&dice, -spread, spread), (float)neo_random_int(&dice, -spread, spread));
    neo_object_teleport(collider->base.object, neo_vec2_add(clusters[neo_random_int(&dice, 0, scene % 4)], offset));
    int largest = neo_random_chance(&dice, scene % 3 ? 0.03f : 0.4f) ? 1000000 : 24;
    collider->size = neo_v2((float)neo_random_int(&dice, 0, largest), (float)neo_random_int(&dice, 0, largest));
}

static void add_one(int scene) {
    neo_object object = spawn(NULL, 0, 0);
    is_round[count] = scene % 7 > 3 && neo_random_chance(&dice, 0.4f);
    neo_collider *collider =
        is_round[count] ? neo_collider_add_circle(object, 1) : neo_collider_add_box(object, neo_v2(1, 1));
    colliders[count] = collider;
    refs[count++] = neo_component_to_ref(&collider->base);
    scatter(collider, scene);
    collider->is_static = neo_random_chance(&dice, (float)(scene % 5) / 4.5f);
    collider->layer = (uint32_t)neo_random_int(&dice, 1, 3);
    collider->mask = (uint32_t)neo_random_int(&dice, 1, 7);
    /* This scene has teams that collide only with other teams, which become filter groups once they are large. */
    if (scene % 6 == 5) {
        collider->layer = 1U << neo_random_int(&dice, 0, 2);
        collider->mask = ~collider->layer;
    }
    if (neo_random_chance(&dice, 0.5f))
        NEO_ADD(object, tally);
}

static void meddle(const neo_collision *hit) {
    if (meddling_scene < 0 || !neo_random_chance(&dice, 0.02f))
        return;
    neo_collider *victim = (neo_collider *)neo_component_resolve(refs[neo_random_int(&dice, 0, count - 1)]);
    victim = neo_random_chance(&dice, 0.5f) ? hit->other_collider : victim;
    if (!victim || !neo_object_is_alive(victim->base.object) || !NEO_GET(victim->base.object, neo_collider))
        return;
    int roll = neo_random_int(&dice, 0, 7);
    meddles++;
    if (roll == 0)
        neo_object_destroy(victim->base.object);
    else if (roll == 1)
        neo_object_destroy_immediate(victim->base.object);
    else if (roll == 2)
        neo_component_remove(&victim->base);
    else if (roll == 3)
        victim->base.enabled = !victim->base.enabled;
    else if (roll == 4)
        scatter(victim, meddling_scene);
    else if (count < MOST)
        add_one(meddling_scene);
}

static void forget_the_removed(void) {
    int kept = 0;
    for (int i = 0; i < count; i++) {
        if (!neo_component_resolve(refs[i]))
            continue;
        colliders[kept] = colliders[i];
        is_round[kept] = is_round[i];
        refs[kept++] = refs[i];
    }
    count = kept;
}

static void disturb(int scene) {
    for (int i = 0; i < count; i++) {
        neo_collider *collider = colliders[i];
        int roll = neo_random_int(&dice, 0, 99);
        if (roll < (collider->is_static ? 3 : 50))
            scatter(collider, scene);
        collider->base.enabled ^= roll == 60;
        collider->is_static ^= roll == 61;
        collider->mask ^= roll == 62;
        if (roll > 95)
            neo_object_destroy(collider->base.object);
    }
    forget_the_removed();
    for (int more = neo_random_int(&dice, 0, 30); more > 0 && count < MOST; more--)
        add_one(scene);
}

static double half_size(int i, bool across) {
    return (across || is_round[i] ? colliders[i]->size.x : colliders[i]->size.y) / 2.0;
}

/* Whether two colliders overlap. A box is a core with no radius, and a circle a radius with no core. */
static bool shapes_overlap(int a, int b) {
    neo_vec2 gap =
        neo_vec2_abs(neo_vec2_subtract(colliders[a]->base.transform->position, colliders[b]->base.transform->position));
    if (gap.x >= half_size(a, true) + half_size(b, true) || gap.y >= half_size(a, false) + half_size(b, false))
        return false;
    double radius = is_round[a] * half_size(a, true) + is_round[b] * half_size(b, true);
    double x = fmax(gap.x - !is_round[a] * half_size(a, true) - !is_round[b] * half_size(b, true), 0);
    double y = fmax(gap.y - !is_round[a] * half_size(a, false) - !is_round[b] * half_size(b, false), 0);
    return radius == 0 || x * x + y * y < radius * radius;
}

static bool should_pair(int first, int second) {
    const neo_collider *a = colliders[first];
    const neo_collider *b = colliders[second];
    return a->base.enabled && b->base.enabled && a->layer & b->mask && b->layer & a->mask &&
           !(a->is_static && b->is_static) && shapes_overlap(first, second);
}

static void check_contacts_of(int asker, int expected) {
    neo_collider *contacts[MOST];
    assert_int_equal(neo_collider_contacts(colliders[asker], contacts, MOST), expected);
    for (int other = 0, next = 0; next < expected; other++)
        if (other != asker && should_pair(asker, other))
            assert_ptr_equal(contacts[next++], colliders[other]);
}

static int compare_with_brute_force(void) {
    static neo_collider_pair pairs[MOST_PAIRS];
    int touching[MOST] = {0};
    int found = neo_collision_pairs(pairs, MOST_PAIRS);
    int expected = 0;
    for (int a = 0; a < count; a++) {
        for (int b = a + 1; b < count; b++) {
            if (!should_pair(a, b))
                continue;
            assert_true(expected < found && pairs[expected].earlier == colliders[a] &&
                        pairs[expected].later == colliders[b]);
            expected++;
            touching[a]++;
            touching[b]++;
        }
        check_contacts_of(a, touching[a]);
        const tally *listener = NEO_GET(colliders[a]->base.object, tally);
        assert_true(!listener || listener->open == touching[a]);
    }
    assert_int_equal(found, expected);
    return found;
}

static void pairs_and_events_match_brute_force(void **state) {
    long pairs = 0;
    for (int scene = 0; scene < 30; scene++) {
        dice = neo_random_from_seed((uint64_t)scene);
        for (count = 0; count < scene * 10;)
            add_one(scene);
        for (int round = 0; round < 25; round++) {
            tick(1);
            pairs += compare_with_brute_force();
            disturb(scene);
        }
        neo_world_unload(world);
        neo_world_load(world);
    }
    assert_true(pairs > 100000);
}

/* Thousands side by side are sorted in other ways than a few are: spread out, and in tight groups. */
static void a_long_row_pairs_each_box_with_its_neighbours(void **state) {
    const int lengths[] = {700, 5000};
    const float gaps_between_groups[] = {0, 1e5f};
    for (int scene = 0; scene < 4; scene++) {
        int length = lengths[scene % 2];
        for (int i = 0; i < length; i++) {
            int place = i * 37 % length;
            int group = place / 100;
            float x = (float)place * 10 + (float)group * gaps_between_groups[scene / 2];
            neo_collider_add_box(spawn(NULL, x, 0), neo_v2(12, 12));
        }
        tick(1);
        assert_int_equal(neo_collision_pairs(NULL, 0), scene / 2 ? length - length / 100 : length - 1);
        neo_world_unload(world);
        neo_world_load(world);
    }
}

static void contacts_are_listed_even_without_memory(void **state) {
    neo_collider *row[3];
    neo_collider *found[3];
    for (int i = 0; i < 3; i++)
        row[i] = neo_collider_add_box(spawn(NULL, (float)i * 6, 0), neo_v2(8, 8));
    tick(1);
    memory.refuse_from = memory.requests + 1;
    assert_int_equal(neo_collider_contacts(row[1], found, 3), 2);
    assert_true(found[0] == row[0] && found[1] == row[2]);
}

static void two_colliders_on_one_object_never_pair(void **state) {
    neo_object both = spawn("both", 0, 0);
    neo_collider_add_box(both, neo_v2(8, 8));
    neo_collider_add_box(spawn("other", 0, 0), neo_v2(8, 8));
    tick(1);
    neo_collider_add_box(both, neo_v2(8, 8));
    tick(1);
    assert_int_equal(neo_collision_pairs(NULL, 0), 2);
}

static void they_still_match_after_hooks_have_changed_the_scene(void **state) {
    for (int scene = 0; scene < 30; scene++) {
        dice = neo_random_from_seed(100 + (uint64_t)scene);
        for (count = 0; count < 20 + scene * 10;)
            add_one(scene);
        for (int round = 0; round < 12; round++) {
            meddling_scene = scene;
            tick(2);
            meddling_scene = -1;
            forget_the_removed();
            tick(1);
            compare_with_brute_force();
            disturb(scene);
        }
        neo_world_unload(world);
        neo_world_load(world);
    }
    assert_true(meddles > 1000);
}

int main(void) {
    const struct CMUnitTest tests[] = {
        GAME_TEST(pairs_and_events_match_brute_force),
        GAME_TEST(a_long_row_pairs_each_box_with_its_neighbours),
        GAME_TEST(contacts_are_listed_even_without_memory),
        GAME_TEST(two_colliders_on_one_object_never_pair),
        GAME_TEST(they_still_match_after_hooks_have_changed_the_scene),
    };
    return cmocka_run_group_tests(tests, NULL, NULL);
}
