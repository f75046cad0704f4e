/* Plays Breakout through sent input, on each renderer. Any warning from the library fails the test. */
#include "support.h"

#include "breakout/ball.h"
#include "breakout/breakout.h"
#include "breakout/brick.h"
#include "breakout/layouts.h"
#include "breakout/paddle.h"
#include "breakout/pickup.h"
#include "breakout/progress.h"
#include "breakout/referee.h"
#include "breakout/theme.h"

enum { SECOND = 60, WINDOW_SCALE = 3 };
enum { FIRST_BUTTON_Y = 128, SECOND_BUTTON_Y = 148, THIRD_BUTTON_Y = 168, BUTTON_EDGE_X = CENTER_X - 48 };
enum { FIRST_LEVEL_BRICKS = 44, LOWEST_ROW_Y = 89 };
enum { INK = 0x120E24, GOLD = 0xF8D254, ROSE = 0xF0506E, CREAM = 0xFFF4E0 };

static void open_game(void) {
    neo_game_desc desc = breakout_desc();
    desc.asset_root = BREAKOUT_FOLDER "/assets";
    desc.seed = 1;
    start_game(desc);
    /* The mouse's first position is not a movement, so it starts in a corner. */
    neo_input_send_mouse(neo_v2(0, 0));
}

static void hold(neo_button button, int ticks) {
    neo_input_send_button(button, true);
    tick(ticks);
    neo_input_send_button(button, false);
    tick(1);
}

static void tap(neo_button button) { hold(button, 1); }

static void point_at(float x, float y) {
    neo_input_send_mouse(neo_v2(x * WINDOW_SCALE, y * WINDOW_SCALE));
    tick(1);
}

static void click_button(float y) {
    point_at(CENTER_X, y);
    tap(NEO_MOUSE_LEFT);
}

static neo_world level(void) { return neo_world_find("level"); }
static bool is_showing(const char *screen) { return neo_world_is_loaded(neo_world_find(screen)); }
static int count(const neo_component_type *type) { return neo_world_find_components(level(), type, NULL, 0); }
static neo_rect paddle_rect(void) { return paddle_bounds(NEO_FIND(level(), paddle)); }
static neo_vec2 paddle_position(void) { return neo_rect_center(paddle_rect()); }
static neo_vec2 ball_position(void) { return NEO_FIND(level(), ball)->base.transform->position; }

static const char *text_of(const char *screen, const char *name) {
    return neo_text_string(NEO_GET(neo_world_find_object(neo_world_find(screen), name), neo_text));
}

/* The colour of one of the game's pixels, as 0xRRGGBB, in the latest capture. */
static int captured(int x, int y) {
    neo_color color = pixel_at(x * WINDOW_SCALE + 1, y * WINDOW_SCALE + 1);
    return color.r << 16 | color.g << 8 | color.b;
}

static int pixel(int x, int y) {
    capture();
    return captured(x, y);
}

static int count_in_band(int top, int height, int hex) {
    capture();
    int matches = 0;
    for (int y = top; y < top + height; y++)
        for (int x = 0; x < SCREEN_WIDTH; x++)
            matches += captured(x, y) == hex;
    return matches;
}

static int hearts_drawn(void) {
    capture();
    int hearts = 0;
    for (int i = 0; i < MAX_LIVES; i++)
        hearts += captured(FIELD_RIGHT - 4 - 10 * i, 8) == ROSE;
    return hearts;
}

static void start_playing(void) {
    open_game();
    tap(NEO_KEY_ENTER);
    assert_true(is_showing("level"));
}

static void start_over(void) {
    tap(NEO_KEY_ESCAPE);
    tap(NEO_KEY_DOWN);
    tap(NEO_KEY_ENTER);
}

/* Launches, then keeps the paddle on the far side from the ball. */
static void lose_a_life(void) {
    int lives = progress.lives;
    tap(NEO_MOUSE_LEFT);
    for (int ticks = 0; progress.lives >= lives; ticks++) {
        assert_true(ticks < 60 * SECOND);
        point_at(ball_position().x < CENTER_X ? FIELD_RIGHT : FIELD_LEFT, PADDLE_Y);
    }
    tick(SECOND + 2);
}

static void lose_the_game(void) {
    while (progress.lives > 0)
        lose_a_life();
}

static void catch_pickup(pickup_kind kind) {
    pickup_drop(level(), neo_v2(paddle_position().x, PADDLE_Y - 20), kind);
    tick(SECOND / 4);
    assert_int_equal(count(NEO_TYPE(pickup)), 0);
}

/* Fires an extra ball, and takes it away a few ticks after it has turned down. Returns its direction by then. */
static neo_vec2 shoot(neo_vec2 from, float angle) {
    ball *shot = ball_add(level(), from, neo_vec2_rotate(neo_v2(0, -1), angle), BALL_TOP_SPEED);
    for (int ticks = 0; shot->direction.y < 0; ticks++) {
        assert_true(ticks < SECOND);
        tick(1);
    }
    tick(3);
    neo_vec2 direction = shot->direction;
    neo_object_destroy(shot->base.object);
    return direction;
}

static void assert_ball_is_sound(const ball *flying) {
    neo_rect box = neo_rect_from_center(flying->clear_position, neo_v2(BALL_SIZE - 0.01f, BALL_SIZE - 0.01f));
    assert_true(box.x >= FIELD_LEFT && box.x + box.w <= FIELD_RIGHT && box.y >= FIELD_TOP);
    assert_true(fabsf(flying->direction.y) > 0.33f);
    NEO_EACH (block, level(), .name = "block") {
        assert_false(neo_rect_overlaps(box, neo_collider_bounds(NEO_GET(block, neo_collider))));
    }
}

/* Follows the lowest falling ball with the mouse, and meets it off centre so that the returns vary. */
static void play_one_tick(neo_random *aim) {
    neo_vec2 target = {CENTER_X, 0};
    NEO_EACH (object, level(), .type = NEO_TYPE(ball)) {
        const ball *flying = NEO_GET(object, ball);
        assert_ball_is_sound(flying);
        if (flying->direction.y > 0 && flying->clear_position.y > target.y && flying->clear_position.y < PADDLE_Y)
            target = flying->clear_position;
    }
    neo_input_send_button(NEO_MOUSE_LEFT, neo_time_ticks() % 2);
    point_at(target.x + neo_random_float(aim, -15, 15), PADDLE_Y);
}

static void clear_level(void) {
    neo_random aim = neo_random_from_seed(7);
    for (int ticks = 0; count(NEO_TYPE(brick)) > 0; ticks++) {
        assert_true(ticks < 600 * SECOND);
        play_one_tick(&aim);
    }
    neo_input_send_button(NEO_MOUSE_LEFT, false);
    tick(1);
    assert_string_equal(text_of("level", "banner"), "CLEAR!");
    tick(2 * SECOND);
}

static void the_title_menu_follows_keys_and_mouse(void **state) {
    open_game();
    assert_true(count_in_band(30, 60, ROSE) > 300);
    assert_int_equal(pixel(BUTTON_EDGE_X, FIRST_BUTTON_Y), GOLD);
    tap(NEO_KEY_DOWN);
    assert_int_equal(pixel(BUTTON_EDGE_X, FIRST_BUTTON_Y), INK);
    assert_int_equal(pixel(BUTTON_EDGE_X, SECOND_BUTTON_Y), GOLD);
    point_at(CENTER_X, FIRST_BUTTON_Y);
    assert_int_equal(pixel(BUTTON_EDGE_X, FIRST_BUTTON_Y), GOLD);
    assert_int_equal(pixel(BUTTON_EDGE_X, SECOND_BUTTON_Y), INK);

    click_button(20);
    assert_true(is_showing("title"));
    assert_true(neo_game_frame(0));
    click_button(SECOND_BUTTON_Y);
    assert_false(neo_game_frame(0));
}

static void a_game_starts_with_the_ball_on_the_paddle(void **state) {
    open_game();
    tap(NEO_KEY_SPACE);
    tick(SECOND);
    assert_false(is_showing("title"));
    assert_string_equal(text_of("hud", "score"), "000000");
    assert_string_equal(text_of("hud", "level"), "1/5  SUNDOWN");
    assert_int_equal(count(NEO_TYPE(brick)), FIRST_LEVEL_BRICKS);
    assert_int_equal(hearts_drawn(), STARTING_LIVES);
    assert_int_equal(pixel(CENTER_X, LOWEST_ROW_Y), GOLD);
    assert_int_equal(pixel(CENTER_X, PADDLE_Y - 7), CREAM);
    assert_int_equal(pixel(1, 1), INK);
}

static void keys_and_mouse_move_the_paddle_between_the_walls(void **state) {
    start_playing();
    hold(NEO_KEY_LEFT, SECOND);
    assert_near(paddle_rect().x, FIELD_LEFT);
    hold(NEO_KEY_D, 2 * SECOND);
    assert_near(paddle_rect().x, FIELD_RIGHT - PADDLE_WIDTH);
    tick(SECOND);
    point_at(100, 50);
    tick(SECOND);
    assert_near(paddle_position().x, 100);
    assert_near(ball_position().x, 100);
    hold(NEO_KEY_A, 5);
    assert_true(paddle_position().x < 95);
}

static void the_first_shot_breaks_one_brick(void **state) {
    start_playing();
    tap(NEO_KEY_SPACE);
    tick(SECOND + SECOND / 4);
    assert_int_equal(progress.score, BREAK_POINTS);
    assert_string_equal(text_of("hud", "score"), "000050");
    assert_int_equal(count(NEO_TYPE(brick)), FIRST_LEVEL_BRICKS - 1);
    assert_true(NEO_FIND(level(), ball)->direction.y > 0);
}

static void a_seam_gives_one_bounce_and_one_hit(void **state) {
    start_playing();
    for (int degrees = -60; degrees <= 60; degrees += 20) {
        for (int half_pixels = 0; half_pixels < 2 * BRICK_WIDTH; half_pixels++) {
            float angle = neo_radians((float)degrees);
            neo_vec2 direction = shoot(neo_v2(CENTER_X + (float)half_pixels / 2, LOWEST_ROW_Y + 20), angle);
            assert_near(direction.x, neo_sin(angle));
            assert_near(direction.y, neo_cos(angle));
            assert_int_equal(progress.score, BREAK_POINTS);
            start_over();
        }
    }
}

static void a_corner_sends_the_ball_back(void **state) {
    start_playing();
    neo_vec2 direction = shoot(neo_v2(FIELD_LEFT + 20, FIELD_TOP + 20), neo_radians(-45));
    assert_true(direction.x > 0.6f && direction.y > 0.6f);
}

static void a_tough_brick_cracks_before_it_breaks(void **state) {
    start_playing();
    brick_add(level(), '3', neo_v2(60, 125));
    int whole = count_in_band(120, BRICK_HEIGHT, 0xD89C30);
    for (int hits = 1; hits <= 2; hits++) {
        shoot(neo_v2(60, 150), 0);
        tick(SECOND);
        assert_int_equal(progress.score, hits * CRACK_POINTS);
        int left = count_in_band(120, BRICK_HEIGHT, 0xD89C30);
        assert_in_range(left, 1, whole - 1);
        whole = left;
    }
    shoot(neo_v2(60, 150), 0);
    tick(SECOND);
    assert_int_equal(progress.score, 2 * CRACK_POINTS + 3 * BREAK_POINTS);
    assert_int_equal(count_in_band(120, BRICK_HEIGHT, 0xD89C30), 0);
}

static void pausing_freezes_and_dims_the_level(void **state) {
    start_playing();
    tap(NEO_KEY_SPACE);
    tap(NEO_KEY_ESCAPE);
    neo_vec2 frozen = ball_position();
    hold(NEO_KEY_LEFT, SECOND);
    assert_true(neo_vec2_equals(ball_position(), frozen));
    assert_near(paddle_position().x, CENTER_X);
    assert_in_range(pixel(60, LOWEST_ROW_Y) >> 16, 0x48, 0x50);
    assert_int_equal(pixel(BUTTON_EDGE_X, FIRST_BUTTON_Y), GOLD);

    tap(NEO_KEY_P);
    assert_false(is_showing("pause"));
    assert_true(ball_position().y < frozen.y);
    assert_int_equal(pixel(60, LOWEST_ROW_Y), GOLD);
}

static void the_mouse_alone_works_the_pause_menu(void **state) {
    open_game();
    click_button(FIRST_BUTTON_Y);
    tap(NEO_MOUSE_RIGHT);
    assert_true(neo_world_is_paused(level()));
    click_button(FIRST_BUTTON_Y);
    tick(2 * SECOND);
    assert_false(neo_world_is_paused(level()));
    assert_int_equal(progress.score, 0); /* neither click launched the ball */

    tap(NEO_MOUSE_RIGHT);
    click_button(THIRD_BUTTON_Y);
    assert_true(is_showing("title"));
    assert_false(is_showing("level") || is_showing("hud") || is_showing("pause"));
}

static void a_gamepad_alone_works_the_menus(void **state) {
    open_game();
    tap(NEO_PAD_SOUTH);
    tap(NEO_PAD_START);
    assert_true(neo_world_is_paused(level()));
    tap(NEO_PAD_SOUTH);
    tick(2 * SECOND);
    assert_false(neo_world_is_paused(level()));
    assert_int_equal(progress.score, 0); /* neither choice launched the ball */
    tap(NEO_PAD_SOUTH);
    tick(2 * SECOND);
    assert_int_equal(progress.score, BREAK_POINTS);

    tap(NEO_PAD_START);
    tap(NEO_PAD_DOWN);
    tap(NEO_PAD_LEFT_STICK_DOWN);
    tap(NEO_PAD_SOUTH);
    assert_true(is_showing("title"));
}

static void a_stick_moves_the_paddle_as_fast_as_it_leans(void **state) {
    start_playing();
    hold(NEO_PAD_LEFT, SECOND);
    assert_near(paddle_rect().x, FIELD_LEFT);
    neo_pad_send_stick(0, NEO_STICK_LEFT, neo_v2(0.4f, 0));
    tick(SECOND);
    assert_within(paddle_rect().x, FIELD_LEFT + 65, 10);
    neo_pad_send_stick(0, NEO_STICK_LEFT, neo_v2(1, 0));
    tick(SECOND);
    assert_near(paddle_rect().x, FIELD_RIGHT - PADDLE_WIDTH);
}

static void a_miss_costs_a_life_and_serves_again(void **state) {
    start_playing();
    lose_a_life();
    assert_int_equal(progress.lives, STARTING_LIVES - 1);
    assert_int_equal(hearts_drawn(), STARTING_LIVES - 1);
    assert_int_equal(count(NEO_TYPE(ball)), 1);
    assert_near(ball_position().x, paddle_position().x);
}

static void the_last_miss_ends_the_game_and_it_restarts(void **state) {
    start_playing();
    lose_the_game();
    int score = progress.score;
    assert_true(score > 0);
    assert_false(is_showing("level") || is_showing("hud"));
    assert_string_equal(text_of("results", "heading"), "GAME OVER");
    assert_string_equal(text_of("results", "best"), "A new best!");
    assert_true(count_in_band(30, 36, ROSE) > 500);

    tap(NEO_KEY_ENTER);
    assert_false(is_showing("results"));
    assert_int_equal(progress.score, 0);
    assert_int_equal(progress.best_score, score);
    assert_int_equal(hearts_drawn(), STARTING_LIVES);
    assert_int_equal(count(NEO_TYPE(brick)), FIRST_LEVEL_BRICKS);
}

static void a_wide_paddle_wears_off_but_not_while_paused(void **state) {
    start_playing();
    catch_pickup(PICKUP_WIDE);
    tick(5 * SECOND);
    catch_pickup(PICKUP_WIDE);
    assert_int_equal(progress.score, 2 * PICKUP_POINTS);
    tap(NEO_KEY_P);
    tick(WIDE_PADDLE_SECONDS * SECOND);
    tap(NEO_KEY_P);
    tick((WIDE_PADDLE_SECONDS - 1) * SECOND);
    assert_near(paddle_rect().w, WIDE_PADDLE_WIDTH);
    tick(SECOND);
    assert_near(paddle_rect().w, PADDLE_WIDTH);
}

static void pickups_add_lives_and_split_and_slow_the_ball(void **state) {
    start_playing();
    for (int i = 0; i < MAX_LIVES; i++)
        catch_pickup(PICKUP_LIFE);
    assert_int_equal(progress.lives, MAX_LIVES);
    assert_int_equal(hearts_drawn(), MAX_LIVES);
    tap(NEO_KEY_SPACE);
    catch_pickup(PICKUP_SPLIT);
    assert_int_equal(count(NEO_TYPE(ball)), 3);
    catch_pickup(PICKUP_SLOW);
    NEO_EACH (object, level(), .type = NEO_TYPE(ball)) {
        assert_true(NEO_GET(object, ball)->speed < layouts[0].ball_speed);
    }
}

static void clearing_every_level_wins(void **state) {
    open_game();
    click_button(FIRST_BUTTON_Y);
    int previous_sky = -1;
    for (int i = 0; i < LEVEL_COUNT; i++) {
        assert_int_equal(progress.level, i);
        assert_non_null(strstr(text_of("hud", "level"), layouts[i].name));
        assert_int_not_equal(pixel(20, 180), previous_sky);
        previous_sky = pixel(20, 180);
        int least_score = progress.score + count(NEO_TYPE(brick)) * BREAK_POINTS + LEVEL_BONUS;
        clear_level();
        assert_true(progress.score >= least_score);
    }
    assert_string_equal(text_of("results", "heading"), "YOU WIN!");
    assert_true(count_in_band(30, 36, GOLD) > 500);
    click_button(FIRST_BUTTON_Y);
    assert_string_equal(text_of("hud", "level"), "1/5  SUNDOWN");
}

static void the_same_input_gives_the_same_game(void **state) {
    start_playing();
    clear_level();
    int score = progress.score;
    uint64_t ticks = neo_time_ticks();

    start_playing();
    clear_level();
    assert_int_equal(progress.score, score);
    assert_int_equal(neo_time_ticks(), ticks);
}

/* Its hashes only say that it plays as it did when it was made. This says that it is worth replaying. */
static void the_playthrough_clears_the_first_level(void **state) {
    neo_game_desc desc = breakout_desc();
    desc.asset_root = BREAKOUT_FOLDER "/assets";
    desc.replay = BREAKOUT_FOLDER "/playthrough.replay";
    start_game(desc);
    assert_true(is_showing("title"));
    while (neo_game_frame(SECOND * STEP))
        assert_true(neo_time_ticks() < 4000);
    assert_string_equal(text_of("hud", "level"), "2/5  NIGHT OWL");
    assert_true(progress.score >= FIRST_LEVEL_BRICKS * BREAK_POINTS + LEVEL_BONUS);
}

int main(void) {
    const struct CMUnitTest tests[] = {
        PIXEL_TEST(the_title_menu_follows_keys_and_mouse),
        PIXEL_TEST(a_game_starts_with_the_ball_on_the_paddle),
        GAME_TEST(keys_and_mouse_move_the_paddle_between_the_walls),
        PIXEL_TEST(the_first_shot_breaks_one_brick),
        GAME_TEST(a_seam_gives_one_bounce_and_one_hit),
        GAME_TEST(a_corner_sends_the_ball_back),
        PIXEL_TEST(a_tough_brick_cracks_before_it_breaks),
        PIXEL_TEST(pausing_freezes_and_dims_the_level),
        PIXEL_TEST(the_mouse_alone_works_the_pause_menu),
        GAME_TEST(a_gamepad_alone_works_the_menus),
        GAME_TEST(a_stick_moves_the_paddle_as_fast_as_it_leans),
        PIXEL_TEST(a_miss_costs_a_life_and_serves_again),
        PIXEL_TEST(the_last_miss_ends_the_game_and_it_restarts),
        GAME_TEST(a_wide_paddle_wears_off_but_not_while_paused),
        PIXEL_TEST(pickups_add_lives_and_split_and_slow_the_ball),
        PIXEL_TEST(clearing_every_level_wins),
        GAME_TEST(the_same_input_gives_the_same_game),
        GAME_TEST(the_playthrough_clears_the_first_level),
    };
    return cmocka_run_group_tests(tests, NULL, NULL);
}
