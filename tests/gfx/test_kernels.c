/* The software rasteriser's kernels: every instruction set gives the same bits, and those are the right ones. */
#include "kernel_trial.h"
#include "support.h"

#include <SDL.h>

static void the_scalar_set_gives_the_stored_hash(void **state) {
    assert_int_equal(hash_of_trial(&neo__scalar_kernels), TRIAL_HASH);
}

static void this_builds_vector_set_gives_the_same(void **state) {
    assert_int_equal(hash_of_trial(&NEO__BASE_KERNELS), TRIAL_HASH);
}

#ifdef NEO__HAS_X86_KERNELS
static void avx2_gives_the_same(void **state) {
    if (!SDL_HasAVX2())
        skip();
    assert_int_equal(hash_of_trial(&neo__avx2_kernels), TRIAL_HASH);
}
#endif

/* Every target value under every alpha. The ends are exact, so that opaque and clear texels never change a colour. */
static void blending_is_within_half_a_step_of_the_real_number(void **state) {
    for (uint32_t alpha = 0; alpha < 256; alpha++) {
        uint32_t source[256 + NEO__ROW_SLACK] = {0};
        uint32_t target[256 + NEO__ROW_SLACK] = {0};
        for (uint32_t x = 0; x < 256; x++) {
            source[x] = alpha << 24 | alpha / 2;
            target[x] = 0xFF000000U | x;
        }
        NEO__BASE_KERNELS.blend(
            &(neo__blit){.to = target, .from = source, .width = 256, .height = 1, .tint = NEO__NO_TINT});
        for (uint32_t x = 0; x < 256; x++) {
            assert_within(target[x] & 0xFF, floor(alpha / 2.0) + x * (255.0 - alpha) / 255,
                          alpha % 255 == 0 ? 0 : 0.51);
            assert_int_equal(target[x] >> 8, 0xFF0000);
        }
    }
}

int main(void) {
    const struct CMUnitTest tests[] = {
        cmocka_unit_test(the_scalar_set_gives_the_stored_hash),
        cmocka_unit_test(this_builds_vector_set_gives_the_same),
#ifdef NEO__HAS_X86_KERNELS
        cmocka_unit_test(avx2_gives_the_same),
#endif
        cmocka_unit_test(blending_is_within_half_a_step_of_the_real_number),
    };
    return cmocka_run_group_tests(tests, NULL, NULL);
}
