/* Bindings: action maps to and from text, and the names and labels of buttons. */
#include "support.h"

static const char *text_of(neo_input_map map) {
    static char text[32768];
    assert_in_range(neo_input_map_to_text(map, text, sizeof text), 1, sizeof text - 1);
    return text;
}

#define DEFAULTS "neo-bindings 1\njump space pad_south\nfire mouse_left\n"

static neo_input_map default_map(void) {
    neo_input_map map = neo_input_map_create(world);
    neo_input_map_bind(map, "jump", NEO_KEY_SPACE);
    neo_input_map_bind(map, "jump", NEO_PAD_SOUTH);
    neo_input_map_bind(map, "fire", NEO_MOUSE_LEFT);
    return map;
}

static void text_that_does_not_fit_is_only_measured(void **state) {
    neo_input_map map = default_map();
    char text[sizeof DEFAULTS] = "old";
    assert_int_equal(neo_input_map_to_text(map, NULL, 0), strlen(DEFAULTS));
    assert_int_equal(neo_input_map_to_text(map, text, sizeof text - 1), strlen(DEFAULTS));
    assert_string_equal(text, "");
    assert_int_equal(neo_input_map_to_text(map, text, sizeof text), strlen(DEFAULTS));
    assert_string_equal(text, DEFAULTS);
}

static void text_sets_the_actions_that_it_names_and_leaves_the_rest(void **state) {
    neo_input_map map = default_map();
    assert_true(neo_input_map_from_text(map, "neo-bindings 1\ndash\njump w w\njump up\n"));
    assert_string_equal(text_of(map), "neo-bindings 1\njump w up\nfire mouse_left\ndash\n");
}

static void text_typed_on_windows_is_read(void **state) {
    neo_input_map map = neo_input_map_create(world);
    assert_true(neo_input_map_from_text(map, "\xEF\xBB\xBF# mine\r\nNEO-Bindings 1\r\n\r\n  jump\tSPACE  Pad_South "
                                             "# high\r\n\"fire\" MOUSE_LEFT"));
    assert_string_equal(text_of(map), DEFAULTS);
}

static void any_name_survives_the_round_trip(void **state) {
    static const char alphabet[] = "aA \t\r\n\"\\#x1\x01\x7F\xC3\xA9\xFF";
    neo_input_map map = neo_input_map_create(world);
    neo_random random = neo_random_from_seed(1);
    for (int i = 0; i < 300; i++) {
        char name[6] = "";
        for (int j = neo_random_int(&random, 0, 4); j >= 0; j--)
            name[j] = alphabet[neo_random_int(&random, 0, sizeof alphabet - 2)];
        assert_true(neo_input_map_bind(map, name, (neo_button)(i + 1)));
    }
    neo_input_map copy = neo_input_map_create(world);
    assert_true(neo_input_map_from_text(copy, text_of(map)));
    const char *names[300];
    int count = neo_input_map_actions(map, names, COUNT_OF(names));
    assert_int_equal(neo_input_map_actions(copy, NULL, 0), count);
    for (int i = 0; i < count; i++) {
        neo_button buttons[2][32] = {0};
        neo_input_map_buttons(map, names[i], buttons[0], 32);
        neo_input_map_buttons(copy, names[i], buttons[1], 32);
        assert_memory_equal(buttons[0], buttons[1], sizeof buttons[0]);
    }
}

static void every_button_has_a_name_that_leads_back_to_it(void **state) {
    int named = 0;
    for (int code = 0; code < 1000; code++) {
        const char *name = neo_button_name((neo_button)code);
        named += name[0] != '\0';
        assert_int_equal(neo_button_from_name(name), name[0] ? code : NEO_BUTTON_NONE);
    }
    assert_int_equal(named, 511 + 9 + 21 + 10);
    assert_int_equal(neo_button_from_name("Left_SHIFT"), NEO_KEY_LEFT_SHIFT);
    assert_int_equal(neo_button_from_name(NULL), NEO_BUTTON_NONE);
    assert_string_equal(neo_button_name((neo_button)135), "key_135");
}

#define START "neo-bindings 1\njump w\nnew x\n"

static void a_fault_names_its_line_and_changes_nothing(void **state) {
    static const char *const cases[][2] = {{"", "line 1: it must start with \"neo-bindings 1\""},
                                           {"neo-replay 1\n", "line 1: it must start with"},
                                           {"neo-bindings\n", "line 1: the version is missing"},
                                           {"neo-bindings 0\n", "line 1: the version must be"},
                                           {"\nneo-bindings 2\n", "line 2: version 2 needs a newer libneo"},
                                           {"neo-bindings 1 jump\n", "line 1: \"jump\" is one word too many"},
                                           {START "fire spcae", "line 4: \"spcae\" is not a button"},
                                           {START "\r\n\rfire key_512", "line 6: \"key_512\" is not a button"},
                                           {START "\"\" a", "line 4: an action's name is empty"},
                                           {START "\"fire a\nb\"", "line 4: a closing quote is missing"},
                                           {START "\"a\\n\" a", "line 4: a backslash"},
                                           {START "\"a\\x00\" a", "line 4: a backslash"},
                                           {START "\"a\\x4", "line 4: a backslash"},
                                           {START "fi\x01re a", "line 4: the byte 0x01"}};
    neo_input_map map = default_map();
    for (int i = 0; i < COUNT_OF(cases); i++) {
        assert_false(neo_input_map_from_text(map, cases[i][0]));
        assert_complaint(NEO_ERROR_FORMAT, cases[i][1]);
        assert_string_equal(text_of(map), DEFAULTS);
    }
    assert_false(neo_input_map_from_text(map, NULL));
    assert_complaint(NEO_ERROR_ARGUMENT, "the text");
}

static void text_holds_up_to_ten_thousand_actions(void **state) {
    static char text[65536] = "neo-bindings 1\n";
    size_t length = strlen(text);
    for (int i = 0; i < 10000; i++)
        length += (size_t)snprintf(text + length, sizeof text - length, "%d\n", i);
    neo_input_map map = neo_input_map_create(world);
    assert_true(neo_input_map_from_text(map, text));
    text[length] = 'x';
    assert_false(neo_input_map_from_text(map, text));
    assert_complaint(NEO_ERROR_FORMAT, "line 10002: there are more than 10000 actions");
}

static bool load_more(neo_input_map map) {
    return neo_input_map_from_text(map, START "a\nb\nc\nd\ne\nf\ng\nrather_a_long_name a b c d e f g h i j\n");
}

static bool rebind_a_new_action(neo_input_map map) { return neo_input_map_rebind(map, "new", NEO_KEY_N); }

static void a_refused_allocation_changes_nothing(void **state) {
    bool (*const edits[])(neo_input_map) = {load_more, rebind_a_new_action};
    for (int i = 0; i < COUNT_OF(edits); i++) {
        int refused = 0;
        for (;; refused++) {
            start_game((neo_game_desc){0});
            neo_input_map map = default_map();
            memory.refuse_from = memory.refuse_to = memory.requests + 1 + refused;
            if (edits[i](map))
                break;
            assert_complaint(NEO_ERROR_MEMORY, "neo_input_map_");
            assert_string_equal(text_of(map), DEFAULTS);
        }
        assert_true(refused > 0 && memory.requests < memory.refuse_from);
    }
}

static void every_button_has_a_device_and_a_label(void **state) {
    int counts[NEO_DEVICE_PAD + 1] = {0};
    for (int code = -1; code < 1000; code++) {
        neo_button button = (neo_button)code;
        counts[neo_button_device(button)]++;
        assert_int_equal(neo_button_label(button)[0] != '\0', neo_button_device(button) != NEO_DEVICE_NONE);
        assert_true(strlen(neo_button_label(button)) + strlen("pad_") >= strlen(neo_button_name(button)));
        assert_null(strchr(neo_button_label(button), '_'));
    }
    assert_int_equal(counts[NEO_DEVICE_KEYBOARD], 511);
    assert_int_equal(counts[NEO_DEVICE_MOUSE], 9);
    assert_int_equal(counts[NEO_DEVICE_PAD], 21 + 10);
    trace("%s, %s, %s, %s, %s, %s", neo_button_label(NEO_KEY_1), neo_button_label(NEO_KEY_LEFT_SHIFT),
          neo_button_label((neo_button)135), neo_button_label(NEO_MOUSE_WHEEL_RIGHT), neo_button_label(NEO_PAD_UP),
          neo_button_label(NEO_PAD_RIGHT_STICK_RIGHT));
    assert_trace("1, Left shift, Key 135, Mouse wheel right, D-pad up, Right stick right");
}

int main(void) {
    const struct CMUnitTest tests[] = {
        GAME_TEST(text_that_does_not_fit_is_only_measured),
        GAME_TEST(text_sets_the_actions_that_it_names_and_leaves_the_rest),
        GAME_TEST(text_typed_on_windows_is_read),
        GAME_TEST(any_name_survives_the_round_trip),
        GAME_TEST(every_button_has_a_name_that_leads_back_to_it),
        GAME_TEST(a_fault_names_its_line_and_changes_nothing),
        GAME_TEST(text_holds_up_to_ten_thousand_actions),
        GAME_TEST(a_refused_allocation_changes_nothing),
        GAME_TEST(every_button_has_a_device_and_a_label),
    };
    return cmocka_run_group_tests(tests, NULL, NULL);
}
