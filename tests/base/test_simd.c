#include "simd_results.h"
#include "support.h"

static bool is_the_same(float a, float b) { return (isnan(a) && isnan(b)) || (a == b && !signbit(a) == !signbit(b)); }

static void the_vector_operations_equal_their_portable_twins(void **state) {
    const float awkward[] = {0, -0.0f, 1, -1, 0.1f, 1e-42f, 3e38f, -3e38f, INFINITY, -INFINITY, NAN};
    neo_random dice = neo_random_from_seed(1);
    unsigned orders_seen = 0;
    for (int round = 0; round < 20000; round++) {
        float inputs[8];
        for (int i = 0; i < COUNT_OF(inputs); i++)
            inputs[i] = neo_random_chance(&dice, 0.6f) ? awkward[neo_random_int(&dice, 0, COUNT_OF(awkward) - 1)]
                                                       : neo_random_float(&dice, -1000, 1000);
        simd_results vector = simd_results_of(inputs);
        simd_results portable = portable_simd_results_of(inputs);
        for (int i = 0; i < SIMD_OPERATIONS * 4; i++)
            assert_true(is_the_same(vector.lanes[i / 4][i % 4], portable.lanes[i / 4][i % 4]));
        assert_int_equal(vector.less, portable.less);
        assert_int_equal(vector.equal, portable.equal);
        orders_seen |= 1U << vector.less;
    }
    assert_int_equal(orders_seen, 0xFFFF);
}

int main(void) {
    const struct CMUnitTest tests[] = {cmocka_unit_test(the_vector_operations_equal_their_portable_twins)};
    return cmocka_run_group_tests(tests, NULL, NULL);
}
