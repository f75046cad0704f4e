/* Reading Aseprite's sheets, and playing their tags. */
#include "sheets.h"

#include <locale.h>

#define FRAME(x, milliseconds) "'frame': {'x': " #x ", 'y': 0, 'w': 4, 'h': 4}, 'duration': " #milliseconds
#define FRAMES "'frames': [{" FRAME(0, 100) "}, {" FRAME(4, 100) "}, {" FRAME(8, 100) "}, {" FRAME(12, 100) "}]"
#define WITH_META(meta) "{" FRAMES ", 'meta': {" meta "}}"
#define WITH_TAG(tag) WITH_META("'frameTags': [{'name': 'run', " tag "}]")

static void assert_two_frames(neo_sheet sheet) {
    assert_int_equal(neo_sheet_frame_count(sheet), 2);
    assert_rect(neo_sheet_frame(sheet, 0).source, 8, 0, 4, 4);
    assert_near(neo_sheet_frame(sheet, 1).duration, 0.25);
    assert_int_equal(neo_sheet_find_frame(sheet, "é 10"), 1);
    assert_int_equal(neo_sheet_find_frame(sheet, "é"), -1);
    assert_near(neo_animation_duration(neo_sheet_animation(sheet, NULL)), 0.3);
    assert_vec2(neo_texture_size(neo_sheet_texture(sheet)), 16, 4);
}

static void hash_and_array_give_the_frames_in_the_order_of_the_file(void **state) {
    assert_two_frames(load_sheet("{'frames': {'é 9': {" FRAME(8, 50) "}, 'é 10': {" FRAME(0, 250) "}}}"));
    assert_two_frames(
        load_sheet("{'frames': [{'filename': 'é 9', " FRAME(8, 50) "}, {'filename': 'é 10', " FRAME(0, 250) "}]}"));
}

static void a_byte_order_mark_crlf_and_escapes_change_nothing(void **state) {
    assert_two_frames(load_sheet(
        "\xEF\xBB\xBF{\r\n\t'frames': {\r\n'é 9': {" FRAME(8, 50) "},\r\n'\\u00e9 10': {" FRAME(0, 250) "}}}\r\n"));
}

static void a_decimal_comma_locale_changes_nothing(void **state) {
    if (!setlocale(LC_ALL, "de_DE.UTF-8")) {
        print_message("the locale de_DE.UTF-8 is not installed\n");
        skip();
    }
    neo_sheet sheet = load_sheet("{'frames': [{" FRAME(0, 62.5) "}]}");
    assert_non_null(setlocale(LC_ALL, "C"));
    assert_within(neo_sheet_frame(sheet, 0).duration, 0.0625, 1e-6);
}

/* Returns which of the sheet's frames shows in each tenth of a second, with a dot once the animation is over. */
static const char *played(const char *text) {
    static char shown[11];
    neo_object object = spawn("runner", 0, 0);
    neo_animator *animator = neo_sheet_apply(load_sheet(text), object);
    assert_true(neo_animator_play_clip(animator, "run"));
    tick(3);
    for (int i = 0; i < 10; i++, tick(6))
        shown[i] = "0123."[neo_animator_is_finished(animator) ? 4 : (int)NEO_GET(object, neo_sprite)->source.x / 4];
    neo_object_destroy(object);
    return shown;
}

static void a_tag_loops_in_its_direction(void **state) {
    assert_string_equal(played(WITH_TAG("'from': 1, 'to': 3, 'direction': 'forward'")), "1231231231");
    assert_string_equal(played(WITH_TAG("'from': 1, 'to': 3, 'direction': 'reverse'")), "3213213213");
    assert_string_equal(played(WITH_TAG("'from': 1, 'to': 3, 'direction': 'pingpong'")), "1232123212");
    assert_string_equal(played(WITH_TAG("'from': 1, 'to': 3, 'direction': 'pingpong_reverse'")), "3212321232");
    assert_string_equal(played(WITH_TAG("'from': 0, 'to': 1, 'direction': 'pingpong'")), "0101010101");
    assert_string_equal(played(WITH_TAG("'from': 2, 'to': 2, 'direction': 'pingpong'")), "2222222222");
}

static void a_repeat_counts_each_way_of_a_ping_pong(void **state) {
    assert_string_equal(played(WITH_TAG("'from': 1, 'to': 3, 'repeat': '2'")), "123123....");
    assert_string_equal(played(WITH_TAG("'from': 1, 'to': 3, 'direction': 'reverse', 'repeat': 1")), "321.......");
    assert_string_equal(played(WITH_TAG("'from': 1, 'to': 3, 'direction': 'pingpong', 'repeat': '1'")), "123.......");
    assert_string_equal(played(WITH_TAG("'from': 1, 'to': 3, 'direction': 'pingpong', 'repeat': '2'")), "12321.....");
    assert_string_equal(played(WITH_TAG("'from': 1, 'to': 3, 'direction': 'pingpong_reverse', 'repeat': '3'")),
                        "3212321...");
}

static void tags_can_be_listed_and_go_with_their_sheet(void **state) {
    neo_sheet sheet = load_sheet(WITH_TAG("'from': 1, 'to': 2, 'direction': 'reverse', 'repeat': '3', 'data': 'hi'"));
    assert_true(neo_sheet_equals(neo_sheet_load("./sheet.json"), sheet));
    assert_int_equal(neo_sheet_tag_count(sheet), 1);
    neo_sheet_tag tag = *neo_sheet_tag_at(sheet, 0);
    trace("%s %s %d-%d x%d", tag.name, tag.data, tag.from, tag.to, tag.passes);
    assert_trace("run hi 1-2 x3");
    assert_true(tag.direction == NEO_SHEET_REVERSE &&
                neo_animation_equals(neo_sheet_animation(sheet, "run"), tag.animation));
    assert_true(neo_animation_is_null(neo_sheet_animation(sheet, "fly")));
    assert_complaint(NEO_ERROR_NOT_FOUND, "no tag \"fly\"");
    assert_null(neo_sheet_tag_at(sheet, 1));
    assert_complaint(NEO_ERROR_ARGUMENT, "tag");
    neo_texture texture = neo_sheet_texture(sheet);
    neo_sheet_destroy(sheet);
    assert_true(!neo_animation_is_alive(tag.animation) && neo_texture_is_loaded(texture));
}

static void clips_of_two_sheets_on_one_object_show_their_own_images(void **state) {
    neo_sheet first = load_sheet(WITH_TAG("'from': 0, 'to': 1"));
    write_stripes("second.png");
    write_json("second.json", WITH_META(""));
    neo_sheet second = neo_sheet_load("second.json");
    neo_object object = spawn("hero", 0, 0);
    neo_animator_play_clip(neo_sheet_apply(first, object), "run");
    neo_animator *animator = neo_sheet_apply(second, object);
    assert_true(neo_texture_equals(NEO_GET(object, neo_sprite)->texture, neo_sheet_texture(second)));
    neo_animator_play_clip(animator, "run");
    assert_true(neo_texture_equals(NEO_GET(object, neo_sprite)->texture, neo_sheet_texture(first)));
}

static void a_slice_holds_from_each_key_to_the_next(void **state) {
    neo_sheet sheet = load_sheet(WITH_META("'slices': [{'name': 'fist', 'keys': ["
                                           "{'frame': 1, 'bounds': {'x': -1, 'y': 2, 'w': 3, 'h': 4}},"
                                           "{'frame': 3, 'bounds': {'x': 5, 'y': 6, 'w': 7, 'h': 8}}]}]"));
    assert_rect(neo_sheet_slice(sheet, "fist", 0), 0, 0, 0, 0);
    assert_rect(neo_sheet_slice(sheet, "fist", 2), -1, 2, 3, 4);
    assert_rect(neo_sheet_slice(sheet, "fist", 3), 5, 6, 7, 8);
    assert_rect(neo_sheet_slice(sheet, "foot", 3), 0, 0, 0, 0);
}

static void assert_image(const char *path, const char *text, const char *image) {
    write_stripes(image);
    write_json(path, text);
    assert_true(neo_texture_equals(neo_sheet_texture(neo_sheet_load(path)), neo_texture_load(image)));
}

static void the_image_is_found_wherever_the_artist_had_it(void **state) {
    mkdir("déjà vu", 0700);
    write_stripes("déjà vu/a.png");
    assert_image("déjà vu/a.json", WITH_META("'image': '..\\\\up é.png'"), "up é.png");
    assert_image("déjà vu/b.json", WITH_META("'image': 'C:\\\\Users\\\\Zoë\\\\art.png'"), "déjà vu/art.png");
    assert_image("déjà vu/c.json", WITH_META("'image': '/home/zoe/renamed.png'"), "déjà vu/c.png");
    assert_image("déjà vu/d.json", WITH_META(""), "déjà vu/d.png");
    assert_image("déjà vu/e.aseprite.json", "{" FRAMES "}", "déjà vu/e.png");
    write_json("alone.json", WITH_META("'image': 'lost.png'"));
    assert_true(neo_sheet_is_null(neo_sheet_load("alone.json")));
    assert_non_null(strstr(neo_error_message(), "alone.json"));
    assert_complaint(NEO_ERROR_NOT_FOUND, "lost.png");
}

static void assert_refused(const char *text, neo_error code, const char *cause) {
    assert_true(neo_sheet_is_null(load_sheet(text)));
    assert_non_null(strstr(neo_error_message(), "sheet.json"));
    assert_complaint(code, cause);
}

static void a_bad_sheet_is_refused_with_its_name_and_the_cause(void **state) {
    assert_refused("{\n'frames': [\n{,", NEO_ERROR_FORMAT, "line 3");
    assert_refused("{'frames': []}", NEO_ERROR_FORMAT, "no frames");
    assert_refused("<TextureAtlas/>", NEO_ERROR_FORMAT, "it is XML");
    assert_refused("{'frames': [7]}", NEO_ERROR_FORMAT, "x is missing");
    assert_refused("{'frames': [{'frame': {'x': 0, 'y': null, 'w': 4, 'h': 4}}]}", NEO_ERROR_FORMAT, "y is missing");
    assert_refused("{'frames': {'a': {" FRAME(0, 1) "}, 'a': {" FRAME(4, 1) "}}}", NEO_ERROR_FORMAT, "duplicate");
    assert_refused("{'frames': [{" FRAME(13, 1) "}]}", NEO_ERROR_FORMAT, "outside the image");
    assert_refused("{'frames': [{" FRAME(0, -5) "}]}", NEO_ERROR_FORMAT, "duration is -5");
    assert_refused("{'frames': [{'frame': {'x': 0, 'y': 0, 'w': 8, 'h': 4}, 'rotated': true}]}", NEO_ERROR_FORMAT,
                   "outside the image");
    assert_refused(WITH_TAG("'from': 0, 'to': 70000"), NEO_ERROR_FORMAT, "at \"run\": to is 70000");
    assert_refused(WITH_TAG("'from': 2, 'to': 1"), NEO_ERROR_FORMAT, "to is 1");
    assert_refused(WITH_TAG("'from': 0, 'to': 3, 'repeat': '2000000000'"), NEO_ERROR_LIMIT, "repeats");
    assert_true(neo_sheet_is_null(neo_sheet_load("missing.json")));
    assert_complaint(NEO_ERROR_NOT_FOUND, "missing.json");
}

static void each_allocation_may_fail(void **state) {
    load_sheet(WITH_TAG("'from': 0, 'to': 3"));
    int failures = 0;
    for (;; failures++) {
        start_game((neo_game_desc){0});
        neo_object object = spawn("hero", 0, 0);
        memory.refuse_from = memory.refuse_to = memory.requests + failures + 1;
        neo_sheet sheet = neo_sheet_load("sheet.json");
        if (!neo_sheet_is_null(sheet) && neo_sheet_apply(sheet, object)) {
            if (sweep_is_over())
                break;
            continue;
        }
        assert_complaint(NEO_ERROR_MEMORY, "neo_");
        assert_true(!NEO_GET(object, neo_sprite) && !NEO_GET(object, neo_animator));
        assert_true(neo_animator_play_clip(neo_sheet_apply(neo_sheet_load("sheet.json"), object), "run"));
    }
    assert_true(failures > 8);
}

int main(void) {
    const struct CMUnitTest tests[] = {
        GAME_TEST(hash_and_array_give_the_frames_in_the_order_of_the_file),
        GAME_TEST(a_byte_order_mark_crlf_and_escapes_change_nothing),
        GAME_TEST(a_decimal_comma_locale_changes_nothing),
        GAME_TEST(a_tag_loops_in_its_direction),
        GAME_TEST(a_repeat_counts_each_way_of_a_ping_pong),
        GAME_TEST(tags_can_be_listed_and_go_with_their_sheet),
        GAME_TEST(clips_of_two_sheets_on_one_object_show_their_own_images),
        GAME_TEST(a_slice_holds_from_each_key_to_the_next),
        GAME_TEST(the_image_is_found_wherever_the_artist_had_it),
        GAME_TEST(a_bad_sheet_is_refused_with_its_name_and_the_cause),
        GAME_TEST(each_allocation_may_fail),
    };
    return cmocka_run_group_tests(tests, NULL, NULL);
}
