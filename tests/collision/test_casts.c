/* Overlap queries, ray casts and box casts: particular cases, and random ones against brute force. */
#include "room.h"

static neo_hit hits[400];

static void a_ray_gives_the_nearest_first(void **state) {
    neo_collider *far = block(50, -5, 10, 10);
    neo_collider *round = neo_collider_add_circle(spawn("round", 30, 3), 5);
    neo_hit first[1];
    assert_int_equal(neo_cast_ray(neo_v2(0, 0), neo_v2(100, 0), NULL, first, 1), 2);
    assert_ptr_equal(first[0].collider, round);
    assert_vec2(first[0].point, 26, 0);
    assert_vec2(first[0].normal, -0.8, -0.6);
    assert_int_equal(neo_cast_ray(neo_v2(55, 0), neo_v2(0, 0), NULL, hits, 2), 2);
    assert_true(hits[0].collider == far && hits[0].distance == 0 && hits[0].normal.x == 0);
    assert_near(hits[1].distance, 21);
}

static void a_ray_cannot_slip_between_tiles(void **state) {
    room("   # |  # #|   # |");
    const neo_vec2 ends[][2] = {{{0, 16}, {99, 16}}, {{48, -9}, {48, 99}}, {{32, 0}, {64, 32}}};
    for (int i = 0; i < COUNT_OF(ends); i++)
        assert_int_equal(neo_cast_ray(ends[i][0], ends[i][1], NULL, hits, 1), 1);
    assert_int_equal(neo_cast_ray(neo_v2(56, 24), neo_v2(999, 24), NULL, hits, 1), 1);
    assert_true(hits[0].cell.column == 4 && hits[0].cell.row == 1);
    assert_near(hits[0].distance, 8);
}

static void a_ray_meets_a_slope_at_its_surface(void **state) {
    room("/|");
    assert_int_equal(neo_cast_ray(neo_v2(4, -10), neo_v2(4, 50), NULL, hits, 1), 1);
    assert_vec2(hits[0].point, 4, 12);
    assert_vec2(hits[0].normal, -0.70711, -0.70711);
    assert_true(neo_collision_nearest(neo_v2(0, 0), 12, NULL, hits));
    assert_vec2(hits[0].point, 8, 8);
    assert_false(neo_collision_nearest(neo_v2(0, 0), 11, NULL, NULL));
}

static int count_at(float x, const neo_hit_filter *filter) { return neo_overlap_point(neo_v2(x, 5), filter, NULL, 0); }

static void queries_see_the_latest_pass_and_new_colliders(void **state) {
    neo_collider *old = block(0, 0, 10, 10);
    tick(1);
    old->base.transform->position.x += 100;
    neo_collider *fresh = block(200, 0, 10, 10);
    assert_true(count_at(5, NULL) == 1 && count_at(105, NULL) == 0 && count_at(205, NULL) == 1);
    witness *seen = watch(block(100, 0, 3, 3));
    neo_collision_sync();
    assert_true(count_at(5, NULL) == 0 && count_at(105, NULL) == 1 && seen->enters == 0);
    old->base.enabled = false;
    neo_object_destroy(object_of(fresh));
    assert_true(count_at(105, NULL) == 0 && count_at(205, NULL) == 0);
}

static void a_filter_leaves_colliders_out(void **state) {
    neo_world apart = neo_world_create("apart", NULL, NULL);
    neo_world_load(apart);
    neo_world_set_collision_group(apart, "apart");
    block(0, 0, 10, 10)->layer = 2;
    block(0, 0, 10, 10)->is_trigger = true;
    neo_object moved = object_of(block(0, 0, 10, 10));
    neo_object_set_world(moved, apart);
    assert_int_equal(count_at(5, NULL), 3);
    assert_int_equal(count_at(5, &(neo_hit_filter){.mask = 2}), 1);
    assert_int_equal(count_at(5, &(neo_hit_filter){.ignore_triggers = true, .ignore = moved}), 1);
    assert_int_equal(count_at(5, &(neo_hit_filter){.world = world}), 2);
    assert_int_equal(count_at(NAN, NULL), 0);
    assert_complaint(NEO_ERROR_ARGUMENT, "NaN or infinite");
}

/* A shape for the brute-force answers: a rectangle with rounded corners. The Minkowski sum of any two is one too. */

typedef struct shape {
    double x, y, half_w, half_h, radius;
} shape;

enum { MOST = 150, CELLS = 12, NO_HIT = -1 };
static const double margin = 1e-6;
static neo_random dice;
static neo_collider *colliders[MOST];
static int count;

static shape shape_of(neo_rect box, bool is_round) {
    shape plain = {box.x + box.w / 2.0, box.y + box.h / 2.0, box.w / 2.0, box.h / 2.0, 0};
    return is_round ? (shape){plain.x, plain.y, 0, 0, plain.half_w} : plain;
}

/* Returns the distance between two shapes at a time of the move, which is negative when they overlap. */
static double gap_between(shape a, shape b, neo_vec2 move, double time) {
    double x = fabs(a.x + move.x * time - b.x) - a.half_w - b.half_w;
    double y = fabs(a.y + move.y * time - b.y) - a.half_h - b.half_h;
    return hypot(fmax(x, 0), fmax(y, 0)) + fmin(fmax(x, y), 0) - a.radius - b.radius;
}

/* Finds the time of impact. The gap is convex in time, so a ternary search finds its least, and bisection its first
 * zero. */
static double time_of_impact(shape a, shape b, neo_vec2 move) {
    double low = 0;
    double high = 1;
    for (int i = 0; i < 60 && (move.x != 0 || move.y != 0); i++) {
        double third = (high - low) / 3;
        if (gap_between(a, b, move, low + third) <= gap_between(a, b, move, high - third))
            high -= third;
        else
            low += third;
    }
    if (gap_between(a, b, move, high) >= -margin)
        return NO_HIT;
    low = 0;
    for (int i = 0; i < 40; i++)
        *(gap_between(a, b, move, (low + high) / 2) < 0 ? &high : &low) = (low + high) / 2;
    return low;
}

/* Finds the earliest impact on any of a collider's child shapes, and the least distance from the centre to one. */
static double ask_collider(const neo_collider *collider, shape asked, neo_vec2 move, double *distance) {
    const neo_tilemap *map = NEO_GET(collider->base.object, neo_tilemap);
    double earliest = NO_HIT;
    *distance = INFINITY;
    for (int i = 0; i < (map ? CELLS * CELLS : 1) && collider->base.enabled; i++) {
        if (map && neo_tilemap_get(map, i % CELLS, i / CELLS) != 0)
            continue;
        neo_rect box = map ? neo_rect_from_center(neo_tilemap_cell_center(map, i % CELLS, i / CELLS), neo_v2(16, 16))
                           : neo_collider_bounds(collider);
        shape piece = shape_of(box, neo_object_has_tag(collider->base.object, "round"));
        double time = time_of_impact(asked, piece, move);
        earliest = time != NO_HIT && (earliest == NO_HIT || time < earliest) ? time : earliest;
        *distance = fmin(*distance, fmax(gap_between((shape){asked.x, asked.y, 0, 0, 0}, piece, move, 0), 0));
    }
    return earliest;
}

static int compare(int found, shape asked, neo_vec2 move, uint32_t mask) {
    bool is_cast = move.x != 0 || move.y != 0;
    int expected = 0;
    for (int i = 0; i < count; i++) {
        double distance = 0;
        double time = colliders[i]->layer & mask ? ask_collider(colliders[i], asked, move, &distance) : NO_HIT;
        if (time == NO_HIT)
            continue;
        int at = 0;
        while (at < found && hits[at].collider != colliders[i])
            at++;
        assert_true(at < found && (is_cast || at == expected));
        if (is_cast || !NEO_GET(object_of(colliders[i]), neo_tilemap))
            assert_within(hits[at].distance, is_cast ? time * neo_vec2_length(move) : distance, 0.05);
        assert_true(!is_cast || at == 0 || hits[at - 1].distance <= hits[at].distance);
        expected++;
    }
    assert_int_equal(found, expected);
    return found;
}

static void compare_nearest(neo_vec2 point, const neo_hit_filter *filter) {
    double least = INFINITY;
    for (int i = 0; i < count; i++) {
        double distance = 0;
        ask_collider(colliders[i], (shape){point.x, point.y, 0, 0, 0}, neo_v2(0, 0), &distance);
        least = colliders[i]->layer & filter->mask ? fmin(least, distance) : least;
    }
    assert_int_equal(neo_collision_nearest(point, INFINITY, filter, hits), isfinite(least) != 0);
    if (isfinite(least))
        assert_within(hits[0].distance, least, 0.01 + least * 1e-6);
}

static float whole(int low, int high) { return (float)neo_random_int(&dice, low, high); }

static neo_vec2 somewhere(void) {
    const neo_vec2 clusters[] = {{0, 0}, {0, 0}, {-5000, 300}, {1e5f, -2e5f}};
    neo_vec2 offset = {whole(-200, 200), whole(-200, 200)};
    return neo_vec2_add(clusters[neo_random_int(&dice, 0, 3)], offset);
}

static void add_one(void) {
    neo_vec2 at = somewhere();
    int largest = neo_random_chance(&dice, 0.03f) ? 20000 : 40;
    int kind = neo_random_int(&dice, 0, 40);
    neo_object object = kind == 0 ? object_of(empty_room(CELLS, CELLS, at)) : spawn(NULL, at.x, at.y);
    for (int i = 0; i < 40 && kind == 0; i++)
        neo_tilemap_set(NEO_GET(object, neo_tilemap), (int)whole(0, CELLS - 1), (int)whole(0, CELLS - 1), i % 2 * 2);
    if (kind > 25 && neo_object_add_tag(object, "round"))
        neo_collider_add_circle(object, whole(1, largest));
    else if (kind > 0)
        neo_collider_add_box(object, (neo_vec2){whole(1, largest), whole(1, largest)});
    neo_collider *collider = colliders[count++] = NEO_GET(object, neo_collider);
    collider->is_static = neo_random_chance(&dice, 0.5f);
    collider->layer = 1U << neo_random_int(&dice, 0, 1);
    collider->mask = (uint32_t)neo_random_int(&dice, 0, 3);
}

/* Runs each kind of query, off the grid that the colliders are on, so that nothing only just touches. */
static int ask_everything(void) {
    neo_hit_filter filter = {.mask = (uint32_t)neo_random_int(&dice, 1, 3)};
    neo_vec2 at = neo_vec2_add(somewhere(), neo_v2(0.125f, 0.3125f));
    neo_rect box = {at.x, at.y, whole(1, 60), whole(1, 60)};
    neo_vec2 move = {whole(-300, 300) + 0.0625f, whole(-1, 1) * (whole(1, 300) + 0.03125f)};
    const neo_vec2 still = {0, 0};
    shape point = {at.x, at.y, 0, 0, 0};
    compare_nearest(at, &filter);
    int total = compare(neo_overlap_point(at, &filter, hits, MOST), point, still, filter.mask);
    total += compare(neo_overlap_box(box, &filter, hits, MOST), shape_of(box, false), still, filter.mask);
    total += compare(neo_overlap_circle(at, box.w, &filter, hits, MOST), (shape){at.x, at.y, 0, 0, box.w}, still,
                     filter.mask);
    total += compare(neo_cast_ray(at, neo_vec2_add(at, move), &filter, hits, MOST), point, move, filter.mask);
    return total + compare(neo_cast_box(box, move, &filter, hits, MOST), shape_of(box, false), move, filter.mask);
}

static void disturb(void) {
    int kept = 0;
    for (int i = 0; i < count; i++) {
        int roll = neo_random_int(&dice, 0, 99);
        colliders[i]->base.enabled ^= roll < 4;
        if (roll < (colliders[i]->is_static ? 10 : 60))
            colliders[i]->base.transform->position = somewhere();
        if (roll > 88)
            neo_object_destroy(object_of(colliders[i]));
        else
            colliders[kept++] = colliders[i];
    }
    count = kept;
}

static void every_query_matches_brute_force(void **state) {
    int total = 0;
    for (int seed = 0; seed < 6; seed++) {
        dice = neo_random_from_seed((uint64_t)seed);
        start_game((neo_game_desc){0});
        count = 0;
        for (int round = 0; round < 15; round++) {
            disturb();
            if (round % 3)
                tick(1);
            else
                neo_collision_sync();
            while (count < 25 * (seed + 1))
                add_one();
            for (int i = 0; i < 4; i++)
                total += ask_everything();
        }
    }
    assert_true(total > 2000);
}

static void a_ray_can_go_on_from_where_it_hit(void **state) {
    neo_collider_add_circle(spawn("orb", 1000, 0), 8);
    for (int i = 0; i < 100; i++) {
        neo_hit hit;
        float y = (float)(i - 50) * 0.15f;
        assert_int_equal(neo_cast_ray(neo_v2(900, y), neo_v2(1100, y), NULL, &hit, 1), 1);
        assert_int_equal(neo_cast_ray(hit.point, neo_vec2_add(hit.point, hit.normal), NULL, NULL, 0), 0);
    }
}

static void a_box_cast_along_the_floor_meets_the_slope(void **state) {
    room("  /|###|");
    neo_hit hit;
    assert_int_equal(neo_cast_box(neo_rect_make(0, 8, 8, 8), neo_v2(40, 0), NULL, &hit, 1), 1);
    assert_vec2(hit.normal, -0.7071, -0.7071);
}

static void one_that_wakes_is_seen_at_once_and_one_that_moves_after_a_sync(void **state) {
    neo_object object = object_of(block(0, 0, 10, 10));
    neo_object_set_active(object, false);
    tick(1);
    neo_object_set_active(object, true);
    assert_int_equal(neo_overlap_point(neo_v2(5, 5), NULL, NULL, 0), 1);
    tick(1);
    neo_object_transform(object)->position.x = 50;
    neo_collision_sync();
    assert_int_equal(neo_overlap_point(neo_v2(50, 5), NULL, NULL, 0), 1);
}

static void tiles_collide_at_the_scale_that_they_are_drawn(void **state) {
    neo_collider *collider = NEO_GET(object_of(room("#|")), neo_collider);
    collider->ignore_scale = true;
    collider->base.transform->scale = neo_v2(2, 2);
    assert_rect(neo_collider_bounds(collider), 0, 0, 32, 32);
}

int main(void) {
    const struct CMUnitTest tests[] = {
        GAME_TEST(a_ray_gives_the_nearest_first),
        GAME_TEST(a_ray_cannot_slip_between_tiles),
        GAME_TEST(a_ray_meets_a_slope_at_its_surface),
        GAME_TEST(queries_see_the_latest_pass_and_new_colliders),
        GAME_TEST(a_filter_leaves_colliders_out),
        GAME_TEST(every_query_matches_brute_force),
        GAME_TEST(a_ray_can_go_on_from_where_it_hit),
        GAME_TEST(a_box_cast_along_the_floor_meets_the_slope),
        GAME_TEST(one_that_wakes_is_seen_at_once_and_one_that_moves_after_a_sync),
        GAME_TEST(tiles_collide_at_the_scale_that_they_are_drawn),
    };
    return cmocka_run_group_tests(tests, NULL, NULL);
}
