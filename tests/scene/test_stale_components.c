/* Pointers to removed components. Only builds with assertions promise to catch them. */
#include "support.h"

static void a_removed_components_block_is_not_reused_at_once(void **state) {
#ifdef NDEBUG
    skip();
#endif
    neo_text *stale = neo_text_add(spawn("old", 0, 0), neo_font_builtin(1), "old");
    neo_object_destroy(stale->base.object);
    for (int i = 0; i < 2000; i++) {
        neo_text *text = neo_text_add(spawn("new", 0, 0), neo_font_builtin(1), "new");
        assert_ptr_not_equal(text, stale);
        if (i % 2)
            neo_object_destroy(text->base.object);
    }
    neo_world_unload(world); /* which would put the free lists in order */
    neo_world_load(world);
    assert_ptr_not_equal(neo_text_add(spawn("newer", 0, 0), neo_font_builtin(1), "newer"), stale);
    assert_false(neo_component_is_alive(&stale->base));
    neo_text_set(stale, "wrong");
    assert_complaint(NEO_ERROR_STALE, "this neo_text has been removed");
    assert_true(neo_tween_is_null(neo_tween_color(&stale->color, NEO_RED, &(neo_tween_desc){0})));
    assert_complaint(NEO_ERROR_STALE, "this neo_text has been removed");
}

static void blocks_are_reused_in_the_end(void **state) {
    neo_object holder = spawn("holder", 0, 0);
    size_t settled = 0;
    for (int i = 0; i < 60000; i++) {
        neo_component_remove(&neo_sprite_add(holder, NEO_NULL(neo_texture))->base);
        settled = i == 30000 ? memory.bytes : settled;
    }
    assert_int_equal(memory.bytes, settled);
}

int main(void) {
    const struct CMUnitTest tests[] = {
        GAME_TEST(a_removed_components_block_is_not_reused_at_once),
        GAME_TEST(blocks_are_reused_in_the_end),
    };
    return cmocka_run_group_tests(tests, NULL, NULL);
}
