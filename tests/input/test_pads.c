/* Gamepads, through SDL's virtual joysticks: players, buttons, dead zones and rumble. */
#include "devices.h"

/* Replaces SDL's own function, because a virtual pad has no motor. */
int SDL_GameControllerRumble(SDL_GameController *gamecontroller, Uint16 low_frequency_rumble,
                             Uint16 high_frequency_rumble, Uint32 duration_ms) {
    trace("%d:%d,%d,%u", SDL_JoystickInstanceID(SDL_GameControllerGetJoystick(gamecontroller)), low_frequency_rumble,
          high_frequency_rumble, duration_ms);
    return 0;
}

static void frame(void) { assert_true(neo_game_frame(STEP)); }

static void assert_only_player_presses(int player, SDL_Joystick *pad, int players) {
    set_pad_button(pad, SDL_CONTROLLER_BUTTON_Y, true);
    frame();
    for (int i = 0; i <= players; i++)
        assert_int_equal(neo_pad_is_pressed(i, NEO_PAD_NORTH), i == player);
    set_pad_button(pad, SDL_CONTROLLER_BUTTON_Y, false);
    frame();
}

static void the_latest_device_says_which_prompts_to_show(void **state) {
    SDL_Joystick *pad = plug_pad();
    set_pad_axis(pad, SDL_CONTROLLER_AXIS_LEFTX, 9000);
    frame();
    assert_false(neo_input_uses_pad());
    set_pad_button(pad, SDL_CONTROLLER_BUTTON_A, true);
    frame();
    assert_true(neo_input_uses_pad());
    neo_input_send_button(NEO_KEY_A, true);
    frame();
    assert_false(neo_input_uses_pad());
    set_pad_button(pad, SDL_CONTROLLER_BUTTON_B, true);
    frame();
    neo_input_send_touch(0, neo_v2(5, 5));
    frame();
    assert_true(neo_input_uses_touch() && !neo_input_uses_pad());
    set_pad_axis(pad, SDL_CONTROLLER_AXIS_LEFTX, -30000);
    frame();
    assert_true(!neo_input_uses_touch() && neo_input_uses_pad());
    unplug_pad(pad);
    frame();
    assert_false(neo_input_uses_pad());
}

static void a_pad_keeps_its_player_while_others_come_and_go(void **state) {
    assert_false(neo_pad_is_connected(NEO_ANY_PLAYER));
    SDL_Joystick *a = plug_pad();
    SDL_Joystick *b = plug_pad();
    assert_only_player_presses(1, b, 2);
    set_pad_button(a, SDL_CONTROLLER_BUTTON_A, true);
    set_pad_axis(a, SDL_CONTROLLER_AXIS_LEFTX, 32767);
    frame();
    assert_true(neo_pad_is_down(0, NEO_PAD_SOUTH));
    unplug_pad(a);
    frame();
    assert_true(neo_pad_is_released(0, NEO_PAD_SOUTH));
    assert_vec2(neo_pad_stick(0, NEO_STICK_LEFT), 0, 0);
    assert_false(neo_pad_is_connected(0));
    assert_int_equal(neo_pad_count(), 2);
    assert_only_player_presses(1, b, 2);
    SDL_Joystick *c = plug_pad();
    assert_true(neo_pad_is_connected(0) && neo_pad_is_connected(NEO_ANY_PLAYER));
    assert_only_player_presses(0, c, 2);
    assert_only_player_presses(1, b, 2);
    unplug_pad(b);
    frame();
    assert_int_equal(neo_pad_count(), 1);
}

static void a_repeated_arrival_and_an_unknown_pad_change_nothing(void **state) {
    SDL_Joystick *pad = plug_pad();
    set_pad_button(pad, SDL_CONTROLLER_BUTTON_A, true);
    frame();
    push_event((SDL_Event){.cdevice = {SDL_CONTROLLERDEVICEADDED, .which = SDL_NumJoysticks() - 1}});
    push_event((SDL_Event){.cdevice = {SDL_CONTROLLERDEVICEADDED, .which = 9999}});
    push_event((SDL_Event){.cdevice = {SDL_CONTROLLERDEVICEREMOVED, .which = 9999}});
    push_event((SDL_Event){.cbutton = {SDL_CONTROLLERBUTTONUP, .which = 9999, .button = SDL_CONTROLLER_BUTTON_A}});
    frame();
    assert_int_equal(neo_pad_count(), 1);
    assert_true(neo_pad_is_down(0, NEO_PAD_SOUTH));
    assert_only_player_presses(0, pad, 1);
}

static void there_is_room_for_many_players(void **state) {
    SDL_Joystick *pads[9];
    for (int i = 0; i < COUNT_OF(pads); i++)
        pads[i] = plug_pad();
    assert_int_equal(neo_pad_count(), COUNT_OF(pads));
    for (int i = 0; i < COUNT_OF(pads); i++)
        assert_only_player_presses(i, pads[i], COUNT_OF(pads));
}

static void each_button_is_named_by_its_place(void **state) {
    static const char *const names[][2] = {{"a", "pad_south"},
                                           {"b", "pad_east"},
                                           {"x", "pad_west"},
                                           {"y", "pad_north"},
                                           {"back", "pad_back"},
                                           {"start", "pad_start"},
                                           {"leftstick", "pad_left_stick_click"},
                                           {"rightstick", "pad_right_stick_click"},
                                           {"leftshoulder", "pad_left_shoulder"},
                                           {"rightshoulder", "pad_right_shoulder"},
                                           {"dpup", "pad_up"},
                                           {"dpdown", "pad_down"},
                                           {"dpleft", "pad_left"},
                                           {"dpright", "pad_right"},
                                           {"guide", "pad_guide"}};
    SDL_Joystick *pad = plug_pad();
    for (int i = 0; i < COUNT_OF(names); i++) {
        set_pad_button(pad, SDL_GameControllerGetButtonFromString(names[i][0]), true);
        frame();
        assert_true(neo_input_is_pressed(neo_button_from_name(names[i][1])));
    }
}

static neo_vec2 stick_at(SDL_Joystick *pad, int x, int y) {
    set_pad_axis(pad, SDL_CONTROLLER_AXIS_RIGHTX, x);
    set_pad_axis(pad, SDL_CONTROLLER_AXIS_RIGHTY, y);
    frame();
    assert_vec2(neo_pad_stick(0, NEO_STICK_LEFT), 0, 0);
    return neo_pad_stick(0, NEO_STICK_RIGHT);
}

/* Teaches SDL the virtual pad as its database has Nintendo's: by label, or by position if the hint says so. */
static void describe_a_nintendo_pad(void) {
    int device = SDL_JoystickAttachVirtual(SDL_JOYSTICK_TYPE_UNKNOWN, 0, 4, 0);
    SDL_JoystickGUID id = SDL_JoystickGetDeviceGUID(device);
    id.data[2] = id.data[3] = 0; /* the checksum of the name, which a mapping leaves out */
    char guid[33];
    SDL_JoystickGetGUIDString(id, guid, sizeof guid);
    assert_int_equal(SDL_JoystickDetachVirtual(device), 0);
    const char *const layouts[] = {"b:b0,a:b1,y:b2,x:b3,hint:", "a:b0,b:b1,x:b2,y:b3,hint:!"};
    for (int i = 0; i < COUNT_OF(layouts); i++) {
        char mapping[256];
        snprintf(mapping, sizeof mapping, "%s,Switch,%s%s:=1,", guid, layouts[i],
                 SDL_HINT_GAMECONTROLLER_USE_BUTTON_LABELS);
        assert_true(SDL_GameControllerAddMapping(mapping) >= 0);
    }
    frame();
}

static void a_nintendo_pad_goes_by_position_too(void **state) {
    describe_a_nintendo_pad();
    SDL_Joystick *pad = SDL_JoystickOpen(SDL_JoystickAttachVirtual(SDL_JOYSTICK_TYPE_UNKNOWN, 0, 4, 0));
    frame();
    const neo_button places[] = {NEO_PAD_SOUTH, NEO_PAD_EAST, NEO_PAD_WEST, NEO_PAD_NORTH};
    for (int i = 0; i < COUNT_OF(places); i++) {
        assert_int_equal(SDL_JoystickSetVirtualButton(pad, i, 1), 0);
        frame();
        assert_true(neo_input_is_pressed(places[i]));
    }
}

static void the_dead_zone_is_round_and_keeps_the_angle(void **state) {
    SDL_Joystick *pad = plug_pad();
    assert_near(neo_pad_dead_zone(), 0.2);
    assert_vec2(stick_at(pad, 3277, 3277), 0, 0);
    assert_vec2(stick_at(pad, 19660, 0), 0.5, 0);
    neo_vec2 aim = stick_at(pad, -3277, 29490);
    assert_near(aim.x / aim.y, -0.1 / 0.9);
    assert_near(neo_vec2_length(aim), (hypot(0.1, 0.9) - 0.2) / 0.8);
    assert_vec2(stick_at(pad, -32768, -32768), -0.7071, -0.7071);
    neo_pad_set_dead_zone(0);
    assert_vec2(stick_at(pad, 3277, 3277), 0.1, 0.1);
    assert_vec2(stick_at(pad, 0, 0), 0, 0);
}

static void a_trigger_has_a_value_and_is_down_from_half_way(void **state) {
    SDL_Joystick *pad = plug_pad();
    const double pulls[] = {0.1, 0.56, 0.64, 0.58, 1, 0};
    for (int i = 0; i < COUNT_OF(pulls); i++) {
        set_pad_axis(pad, SDL_CONTROLLER_AXIS_TRIGGERRIGHT, (int)(pulls[i] * 65535) - 32768);
        frame();
        assert_near(neo_pad_value(0, NEO_PAD_RIGHT_TRIGGER), fmax(pulls[i] - 0.2, 0) / 0.8);
        assert_near(neo_pad_value(0, NEO_PAD_LEFT_TRIGGER), 0);
        trace_edges(neo_pad_is_down(0, NEO_PAD_RIGHT_TRIGGER), neo_pad_is_pressed(0, NEO_PAD_RIGHT_TRIGGER),
                    neo_pad_is_released(0, NEO_PAD_RIGHT_TRIGGER));
    }
    assert_trace(". . dp. d. d. r.");
}

static void all_pads_together_act_as_one(void **state) {
    for (int i = 0; i < 4; i++) {
        neo_pad_send_button(i % 2, NEO_PAD_START, i < 2);
        tick(1);
        trace_edges(neo_input_is_down(NEO_PAD_START), neo_input_is_pressed(NEO_PAD_START),
                    neo_input_is_released(NEO_PAD_START));
    }
    assert_trace("dp. d. d. r.");
    neo_pad_send_stick(0, NEO_STICK_LEFT, neo_v2(0.6f, 0));
    neo_pad_send_stick(1, NEO_STICK_LEFT, neo_v2(5, 0));
    neo_input_send_button(NEO_KEY_A, true);
    tick(1);
    assert_vec2(neo_pad_stick(NEO_ANY_PLAYER, NEO_STICK_LEFT), 1, 0);
    assert_vec2(neo_pad_stick(7, NEO_STICK_LEFT), 0, 0);
    assert_true(neo_pad_is_down(7, NEO_KEY_A));
}

static void losing_focus_releases_pads_but_keeps_them_connected(void **state) {
    neo_pad_send_stick(1, NEO_STICK_LEFT, neo_v2(0, 1));
    frame();
    push_focus(false);
    frame();
    assert_true(neo_pad_is_released(1, NEO_PAD_LEFT_STICK_DOWN) && neo_pad_is_connected(1));
    assert_vec2(neo_pad_stick(1, NEO_STICK_LEFT), 0, 0);
}

static void rumble_reaches_the_players_own_pad(void **state) {
    int a = SDL_JoystickInstanceID(plug_pad());
    int b = SDL_JoystickInstanceID(plug_pad());
    neo_pad_rumble(1, 1, 0.2f, 0.25f);
    neo_pad_rumble(5, 1, 1, 1);
    neo_pad_rumble(NEO_ANY_PLAYER, -1, 9, 1);
    neo_pad_rumble(0, 1, 1, 0);
    char expected[128];
    (void)snprintf(expected, sizeof expected, "%d:65535,13107,250 %d:0,65535,1000 %d:0,65535,1000 %d:0,0,0", b, a, b,
                   a);
    assert_trace(expected);
}

static void a_replay_neither_hears_nor_shakes_a_real_pad(void **state) {
    const char *text = "neo-replay 1\n0 plug 0\n9 end\n";
    write_file("pad.replay", text, strlen(text));
    start_game((neo_game_desc){.replay = "pad.replay"});
    set_pad_button(plug_pad(), SDL_CONTROLLER_BUTTON_A, true);
    frame();
    neo_pad_rumble(0, 1, 1, 1);
    assert_false(neo_pad_is_down(0, NEO_PAD_SOUTH));
    assert_trace("");
}

static void bad_arguments_are_named(void **state) {
    const float zones[] = {-0.1f, 1, NAN};
    for (int i = 0; i < COUNT_OF(zones); i++) {
        neo_pad_set_dead_zone(zones[i]);
        assert_complaint(NEO_ERROR_ARGUMENT, "dead zone");
    }
    assert_near(neo_pad_dead_zone(), 0.2);
    assert_false(neo_pad_is_connected(-2));
    assert_complaint(NEO_ERROR_ARGUMENT, "-2 is not a player");
    assert_vec2(neo_pad_stick(0, (neo_stick)2), 0, 0);
    assert_complaint(NEO_ERROR_ARGUMENT, "2 is not a neo_stick");
    neo_pad_rumble(0, NAN, 0, 1);
    assert_complaint(NEO_ERROR_ARGUMENT, "neo_pad_rumble");
    neo_pad_send_connected(256, true);
    assert_complaint(NEO_ERROR_ARGUMENT, "player 256");
    neo_pad_send_button(NEO_ANY_PLAYER, NEO_PAD_SOUTH, true);
    assert_complaint(NEO_ERROR_ARGUMENT, "player -1");
    neo_pad_send_stick(0, NEO_STICK_LEFT, neo_v2(0, NAN));
    assert_complaint(NEO_ERROR_ARGUMENT, "neo_pad_send_stick");
    tick(1);
    assert_int_equal(neo_pad_count(), 0);
}

int main(void) {
    const struct CMUnitTest tests[] = {
        PAD_TEST(a_pad_keeps_its_player_while_others_come_and_go),
        PAD_TEST(the_latest_device_says_which_prompts_to_show),
        PAD_TEST(a_repeated_arrival_and_an_unknown_pad_change_nothing),
        PAD_TEST(there_is_room_for_many_players),
        PAD_TEST(each_button_is_named_by_its_place),
        PAD_TEST(a_nintendo_pad_goes_by_position_too),
        PAD_TEST(the_dead_zone_is_round_and_keeps_the_angle),
        PAD_TEST(a_trigger_has_a_value_and_is_down_from_half_way),
        PAD_TEST(all_pads_together_act_as_one),
        PAD_TEST(losing_focus_releases_pads_but_keeps_them_connected),
        PAD_TEST(rumble_reaches_the_players_own_pad),
        PAD_TEST(a_replay_neither_hears_nor_shakes_a_real_pad),
        PAD_TEST(bad_arguments_are_named),
    };
    return cmocka_run_group_tests(tests, NULL, NULL);
}
