/* Every shape against every other, for events, overlaps and casts, compared with brute force. */
#include "figures.h"

enum { SAMPLES = 24 };

static neo_random dice;
static sample samples[SAMPLES];

static void scatter_samples(int seed) {
    start_game((neo_game_desc){0});
    dice = neo_random_from_seed((uint64_t)seed);
    for (int i = 0; i < SAMPLES; i++)
        samples[i] = random_sample(&dice, 70, 20);
    tick(seed % 2); /* so that half of the queries are of colliders that no pass has seen */
}

static const neo_hit *hit_on(const neo_collider *collider, const neo_hit *hits, int count) {
    for (int i = 0; i < count; i++)
        if (hits[i].collider == collider)
            return &hits[i];
    return NULL;
}

static void pairs_match_brute_force(void **state) {
    int overlaps = 0;
    for (int seed = 1; seed < 60; seed += 2) {
        scatter_samples(seed);
        for (int a = 0; a < SAMPLES; a++) {
            neo_collider *contacts[SAMPLES];
            const int count = neo_collider_contacts(samples[a].collider, contacts, SAMPLES);
            for (int b = 0, next = 0; b < SAMPLES; b++) {
                const bool is_listed = next < count && contacts[next] == samples[b].collider;
                const double gap = gap_between(figure_of(&samples[a]), figure_of(&samples[b]));
                assert_true(a == b || fabs(gap) < 1e-3 || is_listed == (gap < 0));
                next += is_listed;
            }
            overlaps += count;
        }
    }
    assert_true(overlaps > 1000);
}

static int check_overlaps(figure query, const neo_hit *hits, int count, int first) {
    for (int i = first; i < SAMPLES; i++) {
        const double gap = gap_between(query, figure_of(&samples[i]));
        assert_true(fabs(gap) < 1e-3 || (hit_on(samples[i].collider, hits, count) != NULL) == (gap < 0));
    }
    return count;
}

static void overlap_queries_match_brute_force(void **state) {
    int found = 0;
    neo_hit hits[SAMPLES];
    for (int seed = 0; seed < 60; seed++) {
        scatter_samples(seed);
        const neo_vec2 a = random_point(&dice, 60);
        const neo_vec2 b = neo_vec2_add(a, neo_v2(30, 12));
        const figure dart = {{a, b, {a.x, a.y + 30}, {a.x + 14, a.y + 14}}, 4, 0};
        found += check_overlaps((figure){{a}, 1, 0}, hits, neo_overlap_point(a, NULL, hits, SAMPLES), 0);
        found += check_overlaps((figure){{a}, 1, 15}, hits, neo_overlap_circle(a, 15, NULL, hits, SAMPLES), 0);
        found += check_overlaps((figure){{a, b}, 2, 6}, hits, neo_overlap_capsule(a, b, 6, NULL, hits, SAMPLES), 0);
        found += check_overlaps((figure){{a, {b.x, a.y}, b, {a.x, b.y}}, 4, 0}, hits,
                                neo_overlap_box(neo_rect_from_corners(a, b), NULL, hits, SAMPLES), 0);
        found += check_overlaps(dart, hits, neo_overlap_polygon(dart.points, 4, NULL, hits, SAMPLES), 0);
        found += check_overlaps(figure_of(&samples[0]), hits,
                                neo_overlap_collider(samples[0].collider, NULL, hits, SAMPLES), 1);
    }
    assert_true(found > 400);
}

/* The sector lies between a fan whose rim is inside its arc, and one whose rim is outside. */
static void a_sector_finds_what_is_in_it(void **state) {
    int found = 0;
    neo_hit hits[SAMPLES];
    for (int seed = 0; seed < 60; seed++) {
        scatter_samples(seed);
        const float direction = neo_random_float(&dice, -4, 4);
        const float spread = neo_random_float(&dice, 0.1f, 5.5f);
        figure inner = {{random_point(&dice, 40)}, MOST_FIGURE_POINTS, 0};
        figure outer = inner;
        for (int i = 1; i < MOST_FIGURE_POINTS; i++) {
            const neo_vec2 way =
                neo_vec2_from_angle(direction + spread * ((float)(i - 1) / (MOST_FIGURE_POINTS - 2) - 0.5f));
            inner.points[i] = neo_vec2_add(inner.points[0], neo_vec2_scale(way, 50));
            outer.points[i] = neo_vec2_add(inner.points[0], neo_vec2_scale(way, 52.1f));
        }
        const int count = neo_overlap_sector(inner.points[0], 50, direction, spread, NULL, hits, SAMPLES);
        for (int i = 0; i < SAMPLES; i++) {
            const bool is_found = hit_on(samples[i].collider, hits, count);
            assert_true(is_found ? gap_between(outer, figure_of(&samples[i])) < 1e-3
                                 : gap_between(inner, figure_of(&samples[i])) > -1e-3);
        }
        found += count;
    }
    assert_true(found > 200);
}

static int check_cast(figure query, neo_vec2 move, const neo_hit *hits, int count, int first) {
    int checked = 0;
    for (int i = first; i < SAMPLES; i++) {
        const double distance = distance_to_hit(query, move, figure_of(&samples[i]));
        const neo_hit *hit = hit_on(samples[i].collider, hits, count);
        assert_true(isnan(distance) || (hit != NULL) == isfinite(distance));
        if (!hit || !isfinite(distance))
            continue;
        assert_within(hit->distance, distance, 0.05);
        assert_near(neo_vec2_length(hit->normal), 1);
        assert_true(neo_vec2_dot(hit->normal, move) < 0);
        checked++;
    }
    return checked;
}

static void casts_match_brute_force(void **state) {
    int checked = 0;
    neo_hit hits[SAMPLES];
    for (int seed = 0; seed < 40; seed++) {
        scatter_samples(seed);
        const neo_vec2 a = random_point(&dice, 100);
        const neo_vec2 b = neo_vec2_add(a, neo_v2(9, 5));
        const neo_vec2 move = neo_vec2_subtract(random_point(&dice, 30), a);
        const int count = neo_cast_ray(a, neo_vec2_add(a, move), NULL, hits, SAMPLES);
        neo_hit first;
        assert_int_equal(neo_cast_ray_first(a, neo_vec2_add(a, move), NULL, &first), count > 0);
        assert_true(count == 0 || (first.collider == hits[0].collider && first.distance == hits[0].distance));
        checked += check_cast((figure){{a}, 1, 0}, move, hits, count, 0);
        checked += check_cast((figure){{a}, 1, 7}, move, hits, neo_cast_circle(a, 7, move, NULL, hits, SAMPLES), 0);
        checked += check_cast((figure){{a, {b.x, a.y}, b, {a.x, b.y}}, 4, 0}, move, hits,
                              neo_cast_box(neo_rect_from_corners(a, b), move, NULL, hits, SAMPLES), 0);
        checked += check_cast(figure_of(&samples[0]), move, hits,
                              neo_cast_collider(samples[0].collider, move, NULL, hits, SAMPLES), 1);
    }
    assert_true(checked > 300);
}

static void a_contact_s_depth_and_normal_part_a_convex_pair(void **state) {
    int checked = 0;
    for (int seed = 0; seed < 300; seed++) {
        dice = neo_random_from_seed((uint64_t)seed);
        sample pair[2];
        for (int i = 0; i < 2; i++) {
            const neo_vec2 at = random_point(&dice, 12);
            pair[i] = add_sample(&dice, spawn("convex", at.x, at.y), (i ? seed / 3 : seed) % 3, 16);
            pair[i].collider->base.transform->rotation = seed % 4 ? neo_random_float(&dice, 0, 7) : 0;
        }
        const witness *seen = watch(pair[seed % 2].collider);
        tick(1);
        if (seen->enters) {
            const neo_collision hit = seen->first;
            const figure other = figure_of(&pair[1 - seed % 2]);
            assert_within(
                gap_between(moved_by(figure_of(&pair[seed % 2]), neo_vec2_scale(hit.normal, hit.depth + 0.1f)), other),
                0.1, 0.005);
            assert_true(gap_between((figure){{hit.point}, 1, 0}, other) < hit.depth / 2 + 0.01);
            checked++;
        }
        neo_world_unload(world);
        neo_world_load(world);
    }
    assert_true(checked > 150);
}

static void a_collider_and_its_offset_turn_unless_it_opts_out(void **state) {
    neo_collider *blade = neo_collider_add_box(spawn("sword", 0, 0), neo_v2(20, 4));
    blade->offset.x = 10;
    blade->base.transform->rotation = NEO_TAU / 4;
    assert_rect(neo_collider_bounds(blade), -2, 0, 4, 20);
    blade->ignore_rotation = true;
    assert_rect(neo_collider_bounds(blade), 0, -2, 20, 4);
}

static void a_bad_polygon_is_refused_with_its_cause(void **state) {
    neo_object object = spawn("shape", 0, 0);
    assert_null(neo_collider_add_polygon(object, (neo_vec2[]){{0, 0}, {9, 9}, {9, 0}, {0, 9}}, 4));
    assert_complaint(NEO_ERROR_ARGUMENT, "crosses");
    assert_null(neo_collider_add_polygon(object, (neo_vec2[]){{0, 0}, {4, 4}, {9, 9}}, 3));
    assert_complaint(NEO_ERROR_ARGUMENT, "no area");
    assert_null(neo_collider_add_polygon(object, (neo_vec2[]){{0, 0}, {NAN, 4}, {9, 9}}, 3));
    assert_complaint(NEO_ERROR_ARGUMENT, "NaN");
    assert_null(neo_collider_add_capsule(object, 5, 9));
    assert_complaint(NEO_ERROR_ARGUMENT, "height");
    assert_null(NEO_GET(object, neo_collider));
    /* As tools write one: with a point twice, one on a straight line, and the first again at the end. */
    assert_non_null(neo_collider_add_polygon(object, (neo_vec2[]){{0, 0}, {4, 0}, {8, 0}, {8, 0}, {8, 8}, {0, 0}}, 6));
    neo_object copy = neo_object_clone(object);
    neo_object_destroy_immediate(object);
    assert_rect(neo_collider_bounds(NEO_GET(copy, neo_collider)), 0, 0, 8, 8);
}

static void no_cast_gives_the_normal_of_a_seam(void **state) {
    room("      |      |      |######|      |      |      |");
    neo_collider_add_polygon(spawn("ell", 200, 0), (neo_vec2[]){{0, 0}, {16, 0}, {16, 48}, {64, 48}, {64, 64}, {0, 64}},
                             6);
    tick(1);
    for (int i = 0; i < 4; i++) {
        const neo_vec2 way = neo_v2(i & 1 ? -1 : 1, i & 2 ? -1 : 1);
        const neo_vec2 seam = neo_v2(48, way.y > 0 ? 48 : 64);
        const neo_vec2 from = neo_vec2_subtract(seam, neo_vec2_scale(way, 24));
        neo_hit hit;
        assert_true(neo_cast_ray_first(from, neo_vec2_add(seam, neo_vec2_scale(way, 24)), NULL, &hit));
        assert_vec2(hit.normal, 0, -way.y);
        const neo_rect box = neo_rect_from_corners(from, neo_vec2_subtract(from, neo_vec2_scale(way, 4)));
        assert_int_equal(neo_cast_box(box, neo_vec2_scale(way, 48), NULL, &hit, 1), 1);
        assert_vec2(hit.normal, 0, -way.y);
    }
    neo_hit hit;
    assert_true(neo_cast_ray_first(neo_v2(236, 28), neo_v2(206, 58), NULL, &hit));
    assert_near(neo_vec2_dot(hit.normal, neo_v2(1, -1)), 1);
}

static void queries_see_what_has_just_been_placed(void **state) {
    neo_object pooled = object_of(block(0, 0, 10, 10));
    neo_object placed = object_of(block(50, 0, 10, 10));
    tick(1);
    neo_object_teleport(pooled, neo_v2(100, 100));
    neo_object_set_world_position(placed, neo_v2(200, 200));
    assert_int_equal(neo_overlap_box(neo_rect_make(0, 0, 60, 10), NULL, NULL, 0), 0);
    assert_int_equal(neo_overlap_point(neo_v2(100, 100), NULL, NULL, 0), 1);
    assert_int_equal(neo_overlap_point(neo_v2(200, 200), NULL, NULL, 0), 1);
    for (int i = 0; i < 1200; i++) {
        const neo_vec2 spot =
            neo_v2((float)(i % 30 * 20), (float)(300 + i % 600 / 30 * 20)); /* NOLINT(bugprone-integer-division) */
        assert_int_equal(neo_overlap_circle(spot, 5, NULL, NULL, 0), i >= 600);
        if (i < 600)
            block(spot.x - 4, spot.y - 4, 8, 8);
    }
}

int main(void) {
    const struct CMUnitTest tests[] = {
        GAME_TEST(pairs_match_brute_force),
        GAME_TEST(overlap_queries_match_brute_force),
        GAME_TEST(a_sector_finds_what_is_in_it),
        GAME_TEST(casts_match_brute_force),
        GAME_TEST(a_contact_s_depth_and_normal_part_a_convex_pair),
        GAME_TEST(a_collider_and_its_offset_turn_unless_it_opts_out),
        GAME_TEST(a_bad_polygon_is_refused_with_its_cause),
        GAME_TEST(no_cast_gives_the_normal_of_a_seam),
        GAME_TEST(queries_see_what_has_just_been_placed),
    };
    return cmocka_run_group_tests(tests, NULL, NULL);
}
