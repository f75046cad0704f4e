/* Making, moving and destroying elements, from anywhere and with any memory. */
#include "player.h"

static void children_keep_their_order(void **state) {
    neo_ui canvas = start_ui();
    neo_ui first = neo_ui_panel_add(canvas);
    neo_ui second = neo_ui_panel_add(canvas);
    neo_ui found[2] = {0};
    assert_int_equal(neo_ui_children(canvas, found, 1), 2);
    assert_ui(found[0], first);
    assert_ui(found[1], NO_UI);
    assert_true(neo_ui_set_parent(first, canvas));
    neo_ui_children(canvas, found, 2);
    assert_ui(found[0], second);
    assert_ui(found[1], first);
    assert_ui(neo_ui_parent(first), canvas);
    assert_ui(neo_ui_parent(canvas), NO_UI);
}

static void cycles_and_canvases_as_children_are_refused(void **state) {
    neo_ui canvas = start_ui();
    neo_ui outer = neo_ui_panel_add(canvas);
    assert_false(neo_ui_set_parent(outer, neo_ui_panel_add(outer)));
    assert_complaint(NEO_ERROR_ARGUMENT, "own ancestor");
    assert_false(neo_ui_set_parent(outer, outer));
    assert_complaint(NEO_ERROR_ARGUMENT, "own ancestor");
    assert_false(neo_ui_set_parent(neo_ui_canvas_create(NULL), outer));
    assert_complaint(NEO_ERROR_ARGUMENT, "canvas");
    assert_ui(neo_ui_parent(outer), canvas);
}

static void a_subtree_moves_to_another_canvas(void **state) {
    neo_ui canvas = start_ui();
    neo_ui outer = neo_ui_panel_add(canvas);
    neo_ui inner = box(outer, 10, 10);
    neo_ui_set_parent(outer, neo_ui_canvas_create(&(neo_ui_canvas_desc){.scale = 2}));
    neo_ui_destroy(canvas);
    assert_rect(neo_ui_screen_bounds(inner), 150, 110, 20, 20);
    neo_ui_destroy(outer);
    assert_false(neo_ui_is_alive(inner));
    assert_int_equal(neo_game_stats().ui_elements, 1);
}

static void find_goes_in_drawing_order(void **state) {
    neo_ui above = neo_ui_panel_add(start_ui());
    neo_ui below = neo_ui_panel_add(neo_ui_canvas_create(&(neo_ui_canvas_desc){.order = -1}));
    neo_ui_set_name(above, "it");
    neo_ui_set_name(below, "it");
    assert_ui(neo_ui_find("it"), below);
    neo_ui_set_name(below, NULL);
    assert_ui(neo_ui_find("it"), above);
    assert_ui(neo_ui_find("other"), NO_UI);
    assert_ui(neo_ui_find(NULL), NO_UI);
}

static void a_tree_may_be_very_deep(void **state) {
    neo_ui canvas = start_ui();
    neo_ui top = neo_ui_menu_add(canvas);
    const neo_ui_style *style = neo_ui_style_of(top);
    neo_ui parent = top;
    for (int i = 0; i < 100000; i++)
        parent = neo_ui_panel_add(parent);
    neo_ui leaf = sized(button(parent, "leaf"), 40, 20);
    assert_ptr_equal(neo_ui_style_of(top), style);
    assert_bounds(leaf, 140, 110, 40, 20);
    click(leaf);
    tap(NEO_KEY_TAB);
    tap(NEO_KEY_DOWN);
    tap(NEO_KEY_ENTER);
    neo_game_draw();
    assert_trace("leaf leaf");
    neo_ui_destroy(top);
    assert_int_equal(neo_game_stats().ui_elements, 1);
}

static void meddle(neo_ui element, neo_rect bounds, void *user) {
    neo_ui_destroy(element);
    assert_complaint(NEO_ERROR_STATE, "draw hook");
    assert_ui(neo_ui_panel_add(element), NO_UI);
    assert_complaint(NEO_ERROR_STATE, "draw hook");
    assert_false(neo_ui_set_parent(element, neo_ui_parent(element)));
    assert_complaint(NEO_ERROR_STATE, "draw hook");
    assert_false(neo_ui_set_focus(NO_UI));
    assert_complaint(NEO_ERROR_STATE, "draw hook");
    trace("%g", (double)neo_ui_bounds(element).w);
}

static void a_draw_hook_cannot_change_the_tree(void **state) {
    sized(neo_ui_custom_add(start_ui(), &(neo_ui_custom_desc){.on_draw = meddle}), 7, 7);
    neo_game_draw();
    assert_trace("7");
}

static void replace_the_next(neo_ui element, float dt, void *user) {
    neo_ui *next = user;
    trace("%s", next ? "first" : "new");
    if (next && neo_ui_is_alive(*next)) {
        neo_ui_destroy(*next);
        neo_ui_custom_add(neo_ui_parent(element), &(neo_ui_custom_desc){.on_update = replace_the_next});
    }
}

static void the_removed_are_skipped_and_the_added_wait(void **state) {
    neo_ui canvas = start_ui();
    neo_ui second;
    neo_ui_custom_add(canvas, &(neo_ui_custom_desc){.on_update = replace_the_next, .user = &second});
    second = neo_ui_custom_add(canvas, &(neo_ui_custom_desc){.on_update = replace_the_next, .user = &second});
    tick(1);
    assert_trace("first");
    tick(1);
    assert_trace("first new");
}

enum { KINDS = 11, KEPT = 40 };
static neo_ui kept[KEPT];
static neo_ui_callback *on_anything;
static int callbacks;

static void on_update(neo_ui element, float dt, void *user) {
    if (on_anything && neo_random_int(NULL, 0, 20) == 0)
        on_anything(element, user);
}

static neo_ui add_kind(neo_ui parent, int kind) {
    switch (kind) {
    case 0: return neo_ui_menu_add(parent);
    case 1: return neo_ui_scroll_add(parent, 30);
    case 2: return neo_ui_flex_add(parent, NEO_UI_ROW, 2);
    case 3: return neo_ui_panel_add(parent);
    case 4: return neo_ui_label_add(parent, "label");
    case 5: return neo_ui_progress_add(parent, 0.5f);
    case 6: return neo_ui_button_add(parent, "button", on_anything, NULL);
    case 7: return neo_ui_checkbox_add(parent, "checkbox", true, on_anything, NULL);
    case 8: return neo_ui_slider_add(parent, &(neo_ui_slider_desc){.on_change = on_anything});
    case 9: return neo_ui_custom_add(parent, &(neo_ui_custom_desc){.on_update = on_update, .on_click = on_anything});
    default:
        return neo_ui_field_add(parent, &(neo_ui_field_desc){"text", "hint", 0, on_anything, on_anything, NULL, 0});
    }
}

static neo_ui any_element(void) {
    neo_ui *slot = &kept[neo_random_int(NULL, 0, KEPT - 1)];
    neo_ui *parent = &kept[neo_random_int(NULL, 0, KEPT - 1)];
    if (!neo_ui_is_alive(*parent))
        *parent = neo_ui_canvas_create(&(neo_ui_canvas_desc){.owner = world, .order = neo_random_int(NULL, 0, 2)});
    if (!neo_ui_is_alive(*slot)) {
        *slot = add_kind(*parent, neo_random_int(NULL, 0, KINDS));
        neo_ui_style_of(*slot)->position.y = (float)neo_random_int(NULL, -30, 30);
    }
    return *slot;
}

static bool is_under(neo_ui element, neo_ui top) {
    while (!neo_ui_is_null(element) && !neo_ui_equals(element, top))
        element = neo_ui_parent(element);
    return !neo_ui_is_null(element);
}

static void wreak_havoc(neo_ui element, void *user) {
    assert_true(neo_ui_is_alive(element));
    callbacks++;
    neo_ui target = neo_random_int(NULL, 0, 1) ? element : any_element();
    neo_ui other = any_element();
    int choice = neo_random_int(NULL, 0, 40);
    if (choice == 0) {
        neo_world_unload(world);
        neo_world_load(world);
    } else if (choice < 10) {
        neo_ui_destroy(target);
    } else if (choice < 14) {
        neo_ui_style_of(target)->visible ^= true;
    } else if (choice < 18) {
        neo_ui_style_of(target)->enabled ^= true;
    } else if (!neo_ui_is_null(neo_ui_parent(target)) && !is_under(other, target)) {
        assert_true(neo_ui_set_parent(target, other));
    }
}

static void assert_focus_can_be_used(void) {
    for (neo_ui each = neo_ui_focus(); !neo_ui_is_null(each); each = neo_ui_parent(each))
        assert_true(neo_ui_style_of(each)->visible && neo_ui_style_of(each)->enabled);
}

static void callbacks_may_change_anything(void **state) {
    const neo_button buttons[] = {NEO_MOUSE_LEFT, NEO_MOUSE_LEFT, NEO_KEY_ENTER,    NEO_KEY_TAB,
                                  NEO_KEY_DOWN,   NEO_KEY_UP,     NEO_KEY_LEFT,     NEO_PAD_RIGHT,
                                  NEO_PAD_SOUTH,  NEO_PAD_EAST,   NEO_KEY_BACKSPACE};
    on_anything = wreak_havoc;
    for (uint64_t seed = 1; seed <= 20; seed++) {
        start_game((neo_game_desc){.width = 160, .height = 120, .seed = seed});
        for (int i = 0; i < 1000; i++) {
            neo_input_send_mouse(neo_rect_center(neo_ui_screen_bounds(any_element())));
            for (int k = 0; k < 4; k++) {
                int choice = neo_random_int(NULL, 0, 2 * COUNT_OF(buttons) - 1);
                neo_input_send_button(buttons[choice / 2], choice % 2);
            }
            neo_input_send_text(i % 5 ? "" : "é");
            neo_ui_style *revived = neo_ui_style_of(any_element());
            revived->visible = revived->enabled = true;
            turn_wheel(0, (float)neo_random_int(NULL, -1, 1));
            assert_focus_can_be_used();
            if (i % 50 == 0)
                neo_game_draw();
        }
        neo_world_unload(world);
        assert_int_equal(neo_game_stats().ui_elements, 0);
    }
    on_anything = NULL;
    assert_true(callbacks > 500);
}

static void an_add_without_memory_leaves_nothing(void **state) {
    int failures = 0;
    for (int i = 0; i < 4 * KINDS; i++) {
        neo_ui canvas = start_ui();
        memory.refuse_from = memory.requests + 1 + i % 4;
        int made = 0;
        while (!neo_ui_is_null(add_kind(canvas, i / 4)))
            made++;
        failures += made == 0;
        assert_complaint(NEO_ERROR_MEMORY, "_add");
        assert_int_equal(neo_ui_children(canvas, NULL, 0), made);
        assert_int_equal(neo_game_stats().ui_elements, made + 1);
    }
    assert_true(failures >= 5);
}

static void text_that_cannot_grow_stays(void **state) {
    neo_ui label = neo_ui_label_add(start_ui(), "old");
    memory.refuse_from = memory.requests + 1;
    assert_false(neo_ui_set_textf(label, "%100d", 1));
    assert_complaint(NEO_ERROR_MEMORY, "neo_ui_set_textf");
    assert_string_equal(neo_ui_text(label), "old");
}

static void the_keyboard_opens_whole_or_not_at_all(void **state) {
    int whole = 0;
    for (int refused = 60; refused > 0; refused--) {
        neo_ui field = neo_ui_field_add(start_ui(), NULL);
        neo_ui_set_focus(field);
        tap(NEO_PAD_NORTH);
        memory.refuse_from = memory.refuse_to = memory.requests + refused;
        tap(NEO_PAD_SOUTH);
        whole = whole ? whole : neo_game_stats().ui_elements;
        assert_true(whole > 44);
        assert_int_equal(neo_game_stats().ui_elements, neo_ui_equals(neo_ui_focus(), field) ? 2 : whole);
        assert_true(logged.complaints <= 1);
        logged.complaints = 0;
    }
}

static void a_steady_frame_allocates_nothing(void **state) {
    neo_ui menu = neo_ui_menu_add(start_ui());
    neo_ui score = neo_ui_label_add(menu, "");
    for (int kind = 1; kind < KINDS; kind++)
        add_kind(menu, kind);
    neo_debug_set_overlay(true);
    neo_ui_label_add(menu, "0123456789");
    long requests = 0;
    for (int i = 0; i < 100; i++) {
        requests = i == 50 ? memory.requests : requests;
        neo_ui_set_textf(score, "%d", i % 10);
        neo_input_send_mouse(neo_v2(160, (float)(i % 50) * 4));
        neo_input_send_button(NEO_KEY_DOWN, i % 2);
        neo_game_frame(STEP);
    }
    assert_int_equal(memory.requests, requests);
}

static void a_tween_of_a_style_ends_with_its_element(void **state) {
    neo_ui canvas = neo_ui_canvas_create(NULL);
    neo_ui panel = neo_ui_panel_add(canvas);
    neo_tween growing = neo_tween_float(&neo_ui_style_of(panel)->scale, 5, &(neo_tween_desc){.seconds = 4 * STEP});
    neo_tween_float(&neo_ui_style_of(panel)->rotation, 1, &(neo_tween_desc){.after = growing});
    tick(1);
    assert_near(neo_ui_style_of(panel)->scale, 2);
    neo_ui_destroy(panel);
    assert_false(neo_tween_is_alive(growing));
    neo_ui successor = neo_ui_panel_add(canvas);
    tick(6);
    assert_near(neo_ui_style_of(successor)->scale, 1);
    assert_near(neo_ui_style_of(successor)->rotation, 0);
}

static void an_element_tells_its_name(void **state) {
    neo_ui canvas = neo_ui_canvas_create(NULL);
    assert_string_equal(neo_ui_name(canvas), "");
    neo_ui_set_name(canvas, "hud");
    assert_string_equal(neo_ui_name(canvas), "hud");
}

int main(void) {
    const struct CMUnitTest tests[] = {
        GAME_TEST(children_keep_their_order),
        GAME_TEST(cycles_and_canvases_as_children_are_refused),
        GAME_TEST(a_subtree_moves_to_another_canvas),
        GAME_TEST(find_goes_in_drawing_order),
        GAME_TEST(a_tree_may_be_very_deep),
        GAME_TEST(a_draw_hook_cannot_change_the_tree),
        GAME_TEST(the_removed_are_skipped_and_the_added_wait),
        GAME_TEST(callbacks_may_change_anything),
        GAME_TEST(an_add_without_memory_leaves_nothing),
        GAME_TEST(text_that_cannot_grow_stays),
        GAME_TEST(the_keyboard_opens_whole_or_not_at_all),
        GAME_TEST(a_steady_frame_allocates_nothing),
        GAME_TEST(a_tween_of_a_style_ends_with_its_element),
        GAME_TEST(an_element_tells_its_name),
    };
    return cmocka_run_group_tests(tests, NULL, NULL);
}
