/* Drop-downs, tabs, modal dialogs and the dialogue box. */
#include "player.h"
#include "simulation.h"

static const char *const levels[] = {"Easy", "Rather hard", "Cruel"};
static void trace_choice(neo_ui element, int choice, void *user) { trace("%d", choice); }
static void trace_event(neo_ui box, const char *name, void *user) { trace("%s", name); }

static neo_ui add_levels(neo_ui parent) {
    return neo_ui_dropdown_add(parent, &(neo_ui_dropdown_desc){levels, 3, 1, .on_change = trace_choice});
}

static void a_dropdown_opens_on_its_choice_and_gives_the_focus_back(void **state) {
    const neo_ui dropdown = add_levels(neo_ui_menu_add(start_ui()));
    const float width = neo_ui_bounds(dropdown).w;
    tap(NEO_PAD_SOUTH);
    assert_false(neo_ui_equals(neo_ui_focus(), dropdown));
    assert_focus("Rather hard");
    tap(NEO_PAD_DOWN);
    tap(NEO_PAD_SOUTH);
    assert_trace("2");
    assert_ui(neo_ui_focus(), dropdown);
    assert_focus("Cruel");
    assert_near(neo_ui_bounds(dropdown).w, width);
    tap(NEO_KEY_ENTER);
    tap(NEO_KEY_UP);
    tap(NEO_KEY_ESCAPE);
    assert_int_equal(neo_ui_choice(dropdown), 2);
    assert_true(neo_ui_set_choice(dropdown, 0));
    assert_focus("Easy");
    assert_trace("");
    assert_false(neo_ui_set_choice(dropdown, 3));
    assert_complaint(NEO_ERROR_ARGUMENT, "choice");
}

static void a_click_outside_closes_the_list_and_reaches_nothing(void **state) {
    const neo_ui canvas = start_ui();
    const neo_ui dropdown = put(add_levels(canvas), 10, 10, 0, 0);
    const neo_ui other = put(button(canvas, "other"), 200, 10, 0, 0);
    click(dropdown);
    click(other);
    assert_trace("");
    assert_ui(neo_ui_focus(), NO_UI);
    click(dropdown);
    click_at(20, 33);
    assert_trace("0");
    click(dropdown);
    neo_ui_destroy(dropdown);
    tick(1);
    click(other);
    assert_trace("other");
}

static void a_long_list_at_the_bottom_opens_upward_and_scrolls(void **state) {
    const char *many[40];
    for (int i = 0; i < COUNT_OF(many); i++)
        many[i] = i == 30 ? "chosen" : "other";
    click(put(neo_ui_dropdown_add(start_ui(), &(neo_ui_dropdown_desc){many, COUNT_OF(many), .chosen = 30}), 0, 220, 0,
              0));
    assert_focus("chosen");
    const neo_rect option = neo_ui_screen_bounds(neo_ui_focus());
    assert_true(option.y >= 220 - 8 * 16 - 2 && option.y + option.h <= 220);
}

static void options_follow_the_language(void **state) {
    const neo_ui canvas = start_ui();
    const neo_ui dropdown =
        neo_ui_dropdown_add(canvas, &(neo_ui_dropdown_desc){(const char *[]){neo_tr("Yes"), neo_tr("No")}, .count = 2});
    load_language("fr", "msgid \"Yes\"\nmsgstr \"Oui\"\nmsgid \"No\"\nmsgstr \"Non\"\n");
    assert_string_equal(neo_ui_text(dropdown), "Oui");
    neo_ui_set_choice(dropdown, 1);
    assert_string_equal(neo_ui_text(dropdown), "Non");
}

static void tabs_show_one_page_and_turn_by_click_and_shoulder(void **state) {
    const neo_ui tabs = neo_ui_tabs_add(put(neo_ui_menu_add(start_ui()), 0, 0, 0, 0), trace_choice, NULL);
    assert_int_equal(neo_ui_choice(tabs), -1);
    neo_ui pages[3];
    for (int i = 0; i < 3; i++)
        button(pages[i] = neo_ui_tab_add(tabs, levels[i]), "inside");
    assert_true(neo_ui_bounds(pages[0]).h > 0 && neo_ui_bounds(pages[1]).h == 0);
    tap(NEO_PAD_LEFT_SHOULDER);
    assert_focus("Cruel");
    tap(NEO_KEY_PAGE_DOWN);
    tap(NEO_KEY_RIGHT);
    click(neo_ui_focus());
    click(neo_ui_focus());
    assert_trace("2 0 1");
    assert_true(neo_ui_bounds(pages[0]).h == 0 && neo_ui_bounds(pages[1]).h > 0);
    neo_ui_destroy(pages[1]);
    tick(2);
    assert_true(neo_ui_bounds(pages[2]).h > 0);
    assert_int_equal(neo_ui_choice(tabs), 1);
    assert_false(neo_ui_set_choice(tabs, 2));
    assert_complaint(NEO_ERROR_ARGUMENT, "choice");
}

static void a_modal_dialog_shields_everything_and_closes_on_an_answer(void **state) {
    const neo_ui canvas = start_ui();
    const neo_ui behind = put(button(neo_ui_menu_add(canvas), "behind"), 0, 0, 0, 0);
    const neo_ui above = put(button(neo_ui_canvas_create(NULL), "above"), 0, 0, 0, 0);
    painted(put(neo_ui_panel_add(canvas), 300, 0, 20, 20), NEO_WHITE);
    const neo_ui_modal_desc question = {"Sure?", {"No", "Yes"}, .on_choice = trace_choice};
    neo_ui modal = neo_ui_modal_add(canvas, &question);
    click(above);
    click_at(5, 230);
    assert_false(neo_input_is_pressed(NEO_MOUSE_LEFT));
    capture();
    assert_pixel(310, 10, neo_rgb(105, 105, 105));
    tap(NEO_KEY_DOWN);
    tap(NEO_KEY_ENTER);
    assert_trace("1");
    assert_false(neo_ui_is_alive(modal));
    assert_ui(neo_ui_focus(), behind);
    modal = neo_ui_modal_add(canvas, &question);
    tap(NEO_PAD_EAST);
    assert_trace("-1");
    assert_false(neo_ui_is_alive(modal));
}

static neo_ui start_box(int lines) {
    return neo_ui_dialogue_add(start_ui(), &(neo_ui_dialogue_desc){lines, 10, trace_event, .on_done = trace_choice});
}

static int letters_seen(neo_color color) {
    capture();
    return count_pixels(color);
}

static void a_speech_is_revealed_skipped_and_closed(void **state) {
    const neo_ui box = start_box(0);
    assert_false(neo_ui_dialogue_is_open(box));
    assert_true(neo_ui_dialogue_say(box, NULL, "[color=red]HH[event=mid]HH[/color] %s", "[event=cheat]"));
    tick(7);
    const int letter = letters_seen(NEO_RED);
    assert_true(letter > 0);
    assert_trace("");
    tap(NEO_KEY_SPACE);
    assert_false(neo_input_is_pressed(NEO_KEY_SPACE));
    assert_trace("mid");
    assert_simulation_untouched(assert_int_equal(letters_seen(NEO_RED), 4 * letter));
    click_at(160, 215);
    assert_trace("-1");
    assert_false(neo_ui_dialogue_is_open(box));
    assert_ui(neo_ui_focus(), NO_UI);
}

static void a_long_speech_comes_in_pages(void **state) {
    const neo_ui box = start_box(2);
    neo_ui_dialogue_say(box, NULL, "[color=red]one\ntwo[/color]\n[event=second][color=blue]three[/color]");
    tick(200);
    const neo_rect first = (capture(), extent_of(NEO_RED));
    assert_int_equal(count_pixels(NEO_BLUE), 0);
    assert_trace("");
    tap(NEO_PAD_SOUTH);
    tick(60);
    assert_trace("second");
    assert_int_equal(letters_seen(NEO_RED), 0);
    assert_within(extent_of(NEO_BLUE).y, first.y, 3);
    tap(NEO_PAD_SOUTH);
    assert_trace("-1");
}

static void say_more(neo_ui box, int choice, void *user) {
    trace("%d", choice);
    if (choice == 1)
        neo_ui_dialogue_say(box, NULL, "Suit yourself.");
}

static void choices_come_after_the_text_and_lead_on(void **state) {
    const neo_ui box = neo_ui_dialogue_add(start_ui(), &(neo_ui_dialogue_desc){.on_done = say_more});
    const neo_ui_speech speech = {"Guard", plain_texture(30, 30, NEO_GREEN), .choices = {"Yes", "No"}};
    for (int choice = 1; choice >= 0; choice--) {
        neo_ui_dialogue_say(box, &speech, "Will you pay the toll?");
        tap(NEO_KEY_ENTER);
        assert_focus("Yes");
        if (choice)
            tap(NEO_KEY_DOWN);
        tap(NEO_KEY_ENTER);
        assert_int_equal(neo_ui_dialogue_is_open(box), choice);
    }
    assert_trace("1 0");
    assert_int_equal(neo_ui_choice(box), 0);
}

static void a_speech_changes_language_without_its_events_again(void **state) {
    const neo_ui box = start_box(0);
    neo_ui_dialogue_say(box, NULL, neo_tr("[event=gift]Take it, %s."), "Pip");
    tick(120);
    load_language("fr", "msgid \"[event=gift]Take it, %s.\"\nmsgstr \"[event=gift][color=red]Tiens[/color], %s.\"\n");
    tick(1);
    assert_true(letters_seen(NEO_RED) > 30);
    assert_trace("gift");
}

static void a_speech_from_a_file_is_no_format(void **state) {
    const neo_ui box = start_box(0);
    assert_true(neo_ui_dialogue_say(box, NULL, "[color=red]5%%n, 100%%s[/color]"));
    tick(120);
    const int expected = letters_seen(NEO_RED);
    assert_true(neo_ui_dialogue_say_text(box, NULL, neo_tr("100%s, 5%n")));
    tick(120);
    assert_int_equal(letters_seen(NEO_RED), 0);
    load_language("fr", "msgid \"100%s, 5%n\"\nmsgstr \"[color=red]5%n, 100%s[/color]\"\n");
    tick(120);
    assert_true(expected > 20 && letters_seen(NEO_RED) == expected);
    assert_true(neo_ui_dialogue_say_text(box, NULL, NULL));
    assert_int_equal(letters_seen(NEO_RED), 0);
}

static void destroy_box(neo_ui box, const char *name, void *user) { neo_ui_destroy(box); }

static void a_dialogue_rewinds_and_may_be_destroyed_by_its_event(void **state) {
    const neo_ui box = neo_ui_dialogue_add(start_ui(), &(neo_ui_dialogue_desc){.speed = 10, .on_event = destroy_box});
    neo_ui_dialogue_say(box, NULL, "abc[event=x]d[event=y]");
    tick(10);
    const neo_snapshot snapshot = neo_snapshot_take();
    for (int round = 0; round < 2; round++) {
        tick(7);
        assert_true(neo_ui_is_alive(box));
        tick(1);
        assert_false(neo_ui_is_alive(box));
        assert_true(neo_snapshot_restore(snapshot));
    }
}

static void a_modal_dialog_with_no_choices_takes_the_focus_away(void **state) {
    const neo_ui shop = neo_ui_menu_add(start_ui());
    const neo_ui buy = button(shop, "buy");
    tick(1);
    const neo_ui modal = neo_ui_modal_add(buy, &(neo_ui_modal_desc){.text = "Saving"});
    assert_ui(neo_ui_parent(modal), neo_ui_parent(shop));
    tap(NEO_KEY_ENTER);
    tap(NEO_PAD_SOUTH);
    assert_trace("");
    neo_ui_destroy(modal);
    tap(NEO_KEY_ENTER);
    assert_trace("buy");
}

static void a_dialogue_opens_over_a_later_menu(void **state) {
    const neo_ui box = start_box(0);
    button(neo_ui_menu_add(neo_ui_parent(box)), "buy");
    tick(1);
    neo_ui_dialogue_say(box, NULL, "Thanks.");
    for (int i = 0; i < 3; i++)
        tap(NEO_KEY_ENTER);
    assert_trace("-1 buy");
}

static void assert_last_choice_is_reached(neo_ui menu) {
    tap(NEO_KEY_UP);
    assert_focus("8");
    const neo_rect whole = neo_ui_screen_bounds(menu);
    const neo_rect last = neo_ui_screen_bounds(neo_ui_focus());
    assert_true(whole.y >= 0 && whole.y + whole.h <= 150 && last.y + last.h <= whole.y + whole.h);
    tap(NEO_KEY_ENTER);
    assert_trace("7");
}

static void choices_wrap_and_scroll_on_a_small_screen(void **state) {
    const char *const wordy = "An answer that is much too long to go on one line of this small screen.";
    start_game((neo_game_desc){.width = 240, .height = 150});
    const neo_ui canvas = neo_ui_canvas_create(NULL);
    const neo_ui box = neo_ui_dialogue_add(canvas, &(neo_ui_dialogue_desc){.on_done = trace_choice});
    neo_ui_dialogue_say(box, &(neo_ui_speech){"Who", .choices = {wordy, "2", "3", "4", "5", "6", "7", "8"}}, "Well?");
    tap(NEO_KEY_ENTER);
    assert_near(neo_ui_bounds(neo_ui_focus()).h, 28);
    assert_last_choice_is_reached(box);
    assert_last_choice_is_reached(neo_ui_modal_add(
        canvas, &(neo_ui_modal_desc){"Well?", {wordy, "2", "3", "4", "5", "6", "7", "8"}, .on_choice = trace_choice}));
}

int main(void) {
    const struct CMUnitTest tests[] = {
        GAME_TEST(a_dropdown_opens_on_its_choice_and_gives_the_focus_back),
        GAME_TEST(a_click_outside_closes_the_list_and_reaches_nothing),
        GAME_TEST(a_long_list_at_the_bottom_opens_upward_and_scrolls),
        GAME_TEST(options_follow_the_language),
        GAME_TEST(tabs_show_one_page_and_turn_by_click_and_shoulder),
        PIXEL_TEST(a_modal_dialog_shields_everything_and_closes_on_an_answer),
        PIXEL_TEST(a_speech_is_revealed_skipped_and_closed),
        PIXEL_TEST(a_long_speech_comes_in_pages),
        GAME_TEST(choices_come_after_the_text_and_lead_on),
        PIXEL_TEST(a_speech_changes_language_without_its_events_again),
        PIXEL_TEST(a_speech_from_a_file_is_no_format),
        GAME_TEST(a_dialogue_rewinds_and_may_be_destroyed_by_its_event),
        GAME_TEST(a_modal_dialog_with_no_choices_takes_the_focus_away),
        GAME_TEST(a_dialogue_opens_over_a_later_menu),
        GAME_TEST(choices_wrap_and_scroll_on_a_small_screen),
    };
    return cmocka_run_group_tests(tests, NULL, NULL);
}
