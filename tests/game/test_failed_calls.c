/* A call that fails for want of memory changes nothing that a game can see. Each call is tried with each of its
 * allocations refused in turn, and a description of the whole game is compared before and after. */
#include "support.h"

enum { MOST = 64, REPEATS = 40 };

typedef struct {
    neo_component base;
    float glow;
} lamp;
static void shine(neo_component *self, float dt) {}
NEO_DEFINE(lamp, .on_update = shine, .on_late_update = shine);

static neo_world elsewhere;
static neo_object hero, sword, crates[REPEATS];
static int repeat;
static neo_input_map controls;
static neo_ui menu, label;
static neo_text *caption;
static neo_tween fade;
static char name[300]; /* a new one for each call */

static char description[1 << 17];
static size_t described;

static void NEO_PRINTF_(1) say(const char *format, ...) {
    va_list arguments;
    va_start(arguments, format);
    described += (size_t)vsnprintf(description + described, sizeof description - described, format, arguments);
    va_end(arguments);
    assert_true(described < sizeof description);
}

static void describe_object(neo_object object) {
    neo_vec2 position = neo_object_world_position(object);
    say("\n%s#%s in %s under %u at %g,%g with %d children, tagged %d:", neo_object_name(object), neo_object_id(object),
        neo_world_name(neo_object_world(object)), (unsigned)neo_object_parent(object).index, (double)position.x,
        (double)position.y, neo_object_child_count(object), neo_object_has_tag(object, name));
    NEO_EACH_COMPONENT (component, object) {
        say(" %s", component->type->name);
    }
}

/* Free the result. */
static char *describe_game(void) {
    described = 0;
    for (int i = 0; i < 2; i++) {
        say("\n%s has %d", neo_world_name(i ? elsewhere : world), neo_world_object_count(i ? elsewhere : world));
        NEO_EACH (object, i ? elsewhere : world, .name = NULL) {
            describe_object(object);
        }
    }
    neo_button buttons[MOST];
    say("\n%d %d %s|%s|%s %d %d %d", neo_world_is_null(neo_world_find(name)), neo_object_is_null(neo_object_find(name)),
        neo_text_string(caption), neo_ui_text(label), neo_ui_name(label), neo_ui_children(menu, NULL, 0),
        neo_game_stats().ui_elements, neo_tween_is_alive(fade));
    say(" %d %d %d", neo_input_map_actions(controls, NULL, 0), neo_input_map_buttons(controls, "jump", buttons, MOST),
        neo_animator_clips(NEO_GET(hero, neo_animator), NULL, 0));
    return strdup(description);
}

static void build_game(void) {
    start_game((neo_game_desc){0});
    elsewhere = neo_world_create("elsewhere", NULL, NULL);
    hero = spawn("hero", 10, 20);
    sword = neo_object_create_child(hero, "sword", neo_v2(3, 0));
    neo_object_add_tag(sword, "sharp");
    neo_sprite_add(hero, neo_texture_white());
    neo_animator_add(hero);
    neo_machine_add_state(neo_controller_add(hero, NULL)->machine, "idle", NULL);
    neo_route_add(sword, (neo_vec2[]){{0, 0}, {9, 9}}, 2);
    neo_collider_add_box(sword, neo_v2(4, 4));
    caption = neo_text_add(sword, neo_font_default(), "Excalibur");
    fade = neo_tween_float(&NEO_ADD(hero, lamp)->glow, 1, &(neo_tween_desc){.seconds = 99});
    for (int i = 0; i < REPEATS; i++)
        crates[i] = spawn("crate", 0, (float)i);
    controls = neo_input_map_create(world);
    neo_input_map_bind(controls, "jump", NEO_KEY_SPACE);
    menu = neo_ui_menu_add(neo_ui_canvas_create(NULL));
    label = neo_ui_label_add(menu, "Paused");
    neo_world_find_object(world, "hero"); /* so that the indexes exist */
}

static bool create_child(void) { return !neo_object_is_null(neo_object_create_child(hero, name, neo_v2(0, 0))); }
static bool clone(void) { return !neo_object_is_null(neo_object_clone(hero)); }
static bool rename_object(void) { return neo_object_set_name(sword, name); }
static bool set_id(void) { return neo_object_set_id(sword, name); }
static bool add_tag(void) { return neo_object_add_tag(sword, name); }
static bool add_lamp(void) { return NEO_ADD(sword, lamp) != NULL; }
static bool add_body(void) { return neo_body_add(crates[repeat]) != NULL; }
static bool add_collider(void) { return neo_collider_add_circle(hero, 3) != NULL; }
static bool add_text(void) { return neo_text_add(hero, neo_font_default(), name) != NULL; }
static bool add_route(void) { return neo_route_add(hero, (neo_vec2[]){{0, 0}, {9, 9}}, 2) != NULL; }
static bool create_world(void) { return !neo_world_is_null(neo_world_create(name, NULL, NULL)); }
static bool rename_world(void) { return neo_world_set_name(elsewhere, name); }
static bool bind(void) { return neo_input_map_bind(controls, name, NEO_KEY_A); }
static bool add_button(void) { return !neo_ui_is_null(neo_ui_button_add(menu, name, NULL, NULL)); }

static bool change_world(void) {
    return neo_object_set_world(hero, neo_world_equals(neo_object_world(hero), world) ? elsewhere : world);
}

static bool add_tween(void) {
    neo_vec2 *position = &neo_object_transform(crates[repeat])->position;
    return !neo_tween_is_null(neo_tween_vec2(position, neo_v2(9, 9), &(neo_tween_desc){.seconds = 9, .owner = sword}));
}

static bool add_clip(void) {
    neo_animation_grid grid = {.cell_width = 1, .cell_height = 1};
    neo_animation still = neo_animation_from_grid(&grid);
    return !neo_animation_is_null(still) && neo_animator_add_clip(NEO_GET(hero, neo_animator), name, still);
}

static bool set_caption(void) {
    neo_text_set(caption, name);
    return neo_error_last() == NEO_OK;
}

static bool set_label(void) {
    neo_ui_set_text(label, name);
    return neo_error_last() == NEO_OK;
}

static bool name_label(void) {
    neo_ui_set_name(label, name);
    return neo_error_last() == NEO_OK;
}

/* Refuses the first allocation, then the second and so on, until the call succeeds. Returns how often it failed. */
static int refuse_until_done(bool (*call)(void)) {
    for (int failures = 0;; failures++) {
        char *before = describe_game();
        neo_error_clear();
        memory.refuse_from = memory.refuse_to = memory.requests + failures + 1;
        bool is_done = call();
        memory.refuse_from = 0;
        if (!is_done) {
            assert_int_equal(neo_error_last(), NEO_ERROR_MEMORY);
            logged.complaints = 0;
            free(describe_game());
            assert_string_equal(description, before);
        }
        free(before);
        assert_true(!is_done || neo_error_last() == NEO_OK); /* it must not succeed in part */
        if (is_done)
            return failures;
    }
}

/* Each call is repeated, so that it meets arrays and pools when they are full. */
static void a_call_that_runs_out_of_memory_changes_nothing(void **state) {
    bool (*const calls[])(void) = {create_child, clone,        rename_object, set_id,     add_tag,
                                   add_lamp,     add_body,     add_collider,  add_text,   add_route,
                                   create_world, rename_world, bind,          add_button, change_world,
                                   add_clip,     set_caption,  set_label,     name_label, add_tween};
    for (int i = 0; i < COUNT_OF(calls); i++) {
        int failures = 0;
        build_game();
        for (repeat = 0; repeat < REPEATS; repeat++) {
            size_t length = 2 + 7 * (size_t)repeat;
            assert_true(length < sizeof name);
            memset(name, 'n', length);
            name[length] = '\0';
            failures += refuse_until_done(calls[i]);
        }
        if (failures == 0)
            fail_msg("call %d never needed memory, so it shows nothing", i);
        tick(1);
    }
}

int main(void) {
    const struct CMUnitTest tests[] = {GAME_TEST(a_call_that_runs_out_of_memory_changes_nothing)};
    return cmocka_run_group_tests(tests, NULL, NULL);
}
