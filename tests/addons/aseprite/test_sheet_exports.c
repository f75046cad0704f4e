/* Sheets as Aseprite's export settings and people's formatters leave them. */
#include "sheets.h"

#define TAG(name, from, to) "{'name': '" name "', 'from': " #from ", 'to': " #to "}"
#define ONE_FRAME "'frames': [{'frame': {'x': 0, 'y': 0, 'w': 1, 'h': 1}}]"

typedef enum form { ARRAY, HASH, SORTED_KEYS, ALL_SORTED } form;
typedef enum layout { ROWS, COLUMNS, PACKED } layout;

static int by_text(const void *a, const void *b) { return strcmp(a, b); }

/* Writes and loads a sheet. Each name ends in a bar. Frame i lasts i + 1 ms, by which it is recognised afterwards. */
static neo_sheet export_sheet(form kind, layout places, const char *names, const char *tags, const char *slices) {
    char frames[16][200];
    int count = 0;
    for (; *names; names = strchr(names, '|') + 1, count++) {
        int cell = places == PACKED ? count * 7 % 16 : count;
        char rect[80];
        char members[120];
        (void)snprintf(rect, sizeof rect, "'frame': {'x': %d, 'y': %d, 'w': 1, 'h': 1}",
                       places == COLUMNS ? cell / 4 : cell % 4, places == COLUMNS ? cell % 4 : cell / 4);
        if (kind == ALL_SORTED)
            (void)snprintf(members, sizeof members, "'duration': %d, %s", count + 1, rect);
        else
            (void)snprintf(members, sizeof members, "%s, 'duration': %d", rect, count + 1);
        (void)snprintf(frames[count], sizeof frames[0], kind == ARRAY ? "{'filename': '%.*s', %s}" : "'%.*s': {%s}",
                       (int)strcspn(names, "|"), names, members);
    }
    if (kind >= SORTED_KEYS)
        qsort(frames, (size_t)count, sizeof frames[0], by_text);
    char text[8192];
    int used = snprintf(text, sizeof text, "{'frames': %c", kind == ARRAY ? '[' : '{');
    for (int i = 0; i < count; i++)
        used += snprintf(text + used, sizeof text - (size_t)used, "%s%s", i ? "," : "", frames[i]);
    (void)snprintf(text + used, sizeof text - (size_t)used, "%c, 'meta': {'frameTags': [%s], 'slices': [%s]}}",
                   kind == ARRAY ? ']' : '}', tags, slices);
    return load_sheet(text);
}

/* Returns the exported frames that an animation plays, as a hexadecimal digit each. */
static const char *frames_of(neo_animation animation) {
    static char digits[17];
    memset(digits, 0, sizeof digits);
    for (int i = 0; i < neo_animation_frame_count(animation); i++)
        digits[i] = "0123456789abcdef"[lroundf(neo_animation_frame(animation, i).duration * 1000) - 1];
    return digits;
}

static void assert_order(form kind, layout places, const char *names, const char *tags) {
    neo_sheet sheet = export_sheet(kind, places, names, tags, "");
    const char *order = frames_of(neo_sheet_animation(sheet, NULL));
    if (strncmp(order, "0123456789abcdef", strlen(order)) != 0 || logged.complaints > 0)
        fail_msg("%s gave %s in form %d and layout %d; %s", names, order, kind, places, logged.last);
    char first[40];
    (void)snprintf(first, sizeof first, "%.*s", (int)strcspn(names, "|"), names);
    assert_int_equal(neo_sheet_find_frame(sheet, first), 0);
}

#define TWELVE(before, after)                                                                                       \
    before "0" after "|" before "1" after "|" before "2" after "|" before "3" after "|" before "4" after "|" before \
           "5" after "|" before "6" after "|" before "7" after "|" before "8" after "|" before "9" after "|" before \
           "10" after "|" before "11" after "|"

static void sorted_keys_are_put_back_by_their_names(void **state) {
    const char *const formats[] = {
        TWELVE("hero ", ".aseprite"),        TWELVE("", ""),
        TWELVE("hero2_", " (Layer 1).ase"),  TWELVE("hero #walk ", "") "hero #idle 0|hero #idle 1|",
        TWELVE("walk", "") "idle12|idle13|",
    };
    const char *tags = TAG("walk", 0, 11) "," TAG("idle", 12, 13);
    for (int kind = HASH; kind <= ALL_SORTED; kind++) {
        for (int i = 0; i < COUNT_OF(formats); i++)
            assert_order((form)kind, PACKED, formats[i], i < 3 ? TAG("walk", 2, 5) : tags);
        assert_order((form)kind, PACKED, formats[0], "");
        assert_order((form)kind, PACKED, "walk_001|walk_002|idle_001|idle_002|",
                     TAG("walk", 0, 1) "," TAG("idle", 2, 3));
        assert_order((form)kind, PACKED, "hit2 0|hit2 1|hit1 0|hit1 1|", TAG("hit2", 0, 1) "," TAG("hit1", 2, 3));
        assert_order((form)kind, PACKED, "x #run 0|x #run 1|x # 2|x #jump|", TAG("run", 0, 1) "," TAG("jump", 3, 3));
    }
}

static void split_layers_are_put_back_by_their_positions_or_warned_of(void **state) {
    const char *names = "h (Top) 0|h (Top) 1|h (Top) 2|h (Top) 3|h (Arm) 0|h (Arm) 1|h (Arm) 2|h (Arm) 3|";
    assert_order(ALL_SORTED, ROWS, names, TAG("run", 1, 2));
    assert_order(ALL_SORTED, COLUMNS, names, TAG("run", 1, 2));
    assert_order(HASH, PACKED, names, TAG("run", 1, 2));
    assert_order(HASH, PACKED, "a 0|a 1|a 2|a 3|b 0|b 1|b 2|b 3|", TAG("run", 1, 2));
    assert_true(neo_sheet_is_loaded(export_sheet(ALL_SORTED, PACKED, names, TAG("run", 1, 2), "")));
    assert_complaint(NEO_ERROR_FORMAT, "as an Array");
}

static void an_array_and_an_alphabetical_atlas_keep_their_order(void **state) {
    assert_order(ARRAY, PACKED, "a 1|a 10|a 2|", TAG("run", 0, 1));
    assert_order(HASH, PACKED, "coin32.png|key16.png|tree1.png|", "");
}

static void assert_tags(const char *names, const char *tags, const char *played, const char *setting) {
    neo_sheet sheet = export_sheet(ARRAY, ROWS, names, tags, "");
    assert_complaint(NEO_ERROR_FORMAT, setting);
    for (int i = 0; i < neo_sheet_tag_count(sheet); i++)
        trace("%s:%s", neo_sheet_tag_at(sheet, i)->name, frames_of(neo_sheet_tag_at(sheet, i)->animation));
    assert_trace(played);
}

static void tags_past_the_end_play_what_is_known_and_name_the_setting(void **state) {
    const char *tags = TAG("idle", 0, 1) "," TAG("run", 2, 4) "," TAG("die", 5, 8);
    assert_tags("h 0|h 3|h 4|h 5|h 8|", tags, "idle:0 run:12 die:34", "of Ignore Empty (--ignore-empty);");
    assert_tags("h 0|h 1|h 2|h 3|h 4|h 5|", tags, "idle:01 run:234 die:5", "--frame-range");
    assert_tags("h 3|h 4|h 5|", tags, "run:01 die:2", "1 with none is left out");
    assert_tags("h #run 0|h #run 1|h #run 2|", tags, "run:012", "Frames set to a tag");
    assert_tags("h 0|h 1|h 2|h 3|", tags, "die:0123", "Frames set to a tag (--tag);");
    assert_tags("|||", tags, "idle:01 run:2", "the tag \"run\"");
    assert_tags("h #a 0|h #a 1|h #b 0|", TAG("a", 1, 2) "," TAG("b", 6, 6), "a:01 b:2", "Split Tags");
    assert_tags("h 0|h 3|", TAG("a", 0, 0) "," TAG("gap", 1, 0) "," TAG("b", 1, 1), "a:0 b:1", "Ignore Empty");
}

static void gaps_in_the_names_renumber_tags_that_seem_to_fit(void **state) {
    assert_tags("h 0|h 1|h 3|h 4|h 5|h 6|h 7|", TAG("run", 3, 5), "run:234", "names have gaps");
    neo_sheet sheet = export_sheet(ARRAY, ROWS, "h 0|h 10|h 20|", TAG("run", 1, 2), "");
    assert_string_equal(frames_of(neo_sheet_animation(sheet, "run")), "12");
}

static void slices_are_renumbered_with_the_tags(void **state) {
    neo_sheet sheet = export_sheet(ARRAY, ROWS, "h 0|h 3|h 4|", TAG("run", 0, 4),
                                   "{'name': 's', 'keys': [{'frame': 4, 'bounds': {'x': 1, 'y': 2, 'w': 3, 'h': 4}}]}");
    assert_complaint(NEO_ERROR_FORMAT, "Ignore Empty");
    assert_rect(neo_sheet_slice(sheet, "s", 1), 0, 0, 0, 0);
    assert_rect(neo_sheet_slice(sheet, "s", 2), 1, 2, 3, 4);
}

static const char *data_read(const char *line_end, const char *data) {
    char text[4096];
    (void)snprintf(text, sizeof text,
                   "{%s" ONE_FRAME ", 'meta': {'layers': [{'data': 'a\nb'}], "
                   "'frameTags': [{'from': 0, 'to': 0, 'data': '%s'}]}}",
                   line_end, data);
    return neo_sheet_tag_at(load_sheet(text), 0)->data;
}

static void user_data_may_have_raw_control_characters(void **state) {
    char controls[2000] = {0};
    for (int i = 0; i < COUNT_OF(controls) - 1; i++)
        controls[i] = (char)(1 + i % 32);
    assert_string_equal(data_read("\n", controls), controls);
    assert_string_equal(data_read("\n", "\\'\n\\\\\r\n\\n"), "\"\n\\\r\n\n");
    assert_string_equal(data_read("\r\n", "a\r\nb\rc"), "a\nb\rc");
    assert_true(neo_sheet_is_null(load_sheet("{'a': '\t\t\x7F\n\n',\n,\n\n\n\n\n\n}")));
    assert_complaint(NEO_ERROR_FORMAT, "line 4");
}

static void a_frame_of_no_time_lasts_a_millisecond_as_in_aseprite(void **state) {
    neo_sheet sheet = load_sheet("{'frames': [{'frame': {'x': 0, 'y': 0, 'w': 1, 'h': 1}, 'duration': 0}]}");
    assert_within(neo_sheet_frame(sheet, 0).duration, 0.001, 1e-6);
}

static void an_image_in_the_wrong_case_is_named(void **state) {
    skip_where_case_is_ignored();
    write_stripes("Hero.PNG");
    write_json("hero.json", "{" ONE_FRAME ", 'meta': {'image': 'C:/art/old.png'}}");
    assert_true(neo_sheet_is_null(neo_sheet_load("hero.json")));
    assert_complaint(NEO_ERROR_NOT_FOUND, "on disk it is \"Hero.PNG\"");
}

static void each_allocation_may_fail(void **state) {
    export_sheet(ALL_SORTED, ROWS, "h 0|h 10|h 2|", TAG("run", 0, 10), "");
    assert_complaint(NEO_ERROR_FORMAT, "Ignore Empty");
    for (int refused = 1;; refused++) {
        start_game((neo_game_desc){0});
        memory.refuse_from = memory.refuse_to = memory.requests + refused;
        bool is_loaded = neo_sheet_is_loaded(neo_sheet_load("sheet.json"));
        logged.complaints = 0;
        assert_int_equal(neo_error_last(), is_loaded ? NEO_ERROR_FORMAT : NEO_ERROR_MEMORY);
        if (is_loaded && sweep_is_over())
            break;
    }
}

int main(void) {
    const struct CMUnitTest tests[] = {
        GAME_TEST(sorted_keys_are_put_back_by_their_names),
        GAME_TEST(split_layers_are_put_back_by_their_positions_or_warned_of),
        GAME_TEST(an_array_and_an_alphabetical_atlas_keep_their_order),
        GAME_TEST(tags_past_the_end_play_what_is_known_and_name_the_setting),
        GAME_TEST(slices_are_renumbered_with_the_tags),
        GAME_TEST(user_data_may_have_raw_control_characters),
        GAME_TEST(a_frame_of_no_time_lasts_a_millisecond_as_in_aseprite),
        GAME_TEST(an_image_in_the_wrong_case_is_named),
        GAME_TEST(each_allocation_may_fail),
        GAME_TEST(gaps_in_the_names_renumber_tags_that_seem_to_fit),
    };
    return cmocka_run_group_tests(tests, NULL, NULL);
}
