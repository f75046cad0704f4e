#include "devices.h"

void push_event(SDL_Event event) { assert_int_equal(SDL_PushEvent(&event), 1); }

void skip_on_sdl2_compat(void) {
    SDL_version version;
    SDL_GetVersion(&version);
    if (version.minor >= 30 && version.patch >= 50)
        skip();
}

void push_key(SDL_Scancode scancode, bool down) {
    push_event((SDL_Event){.key = {down ? SDL_KEYDOWN : SDL_KEYUP, .keysym = {.scancode = scancode, .sym = 'z'}}});
}

void push_repeat(SDL_Scancode scancode) {
    push_event((SDL_Event){.key = {SDL_KEYDOWN, .repeat = 1, .keysym.scancode = scancode}});
}

void push_focus(bool gained) {
    Uint8 change = gained ? SDL_WINDOWEVENT_FOCUS_GAINED : SDL_WINDOWEVENT_FOCUS_LOST;
    push_event((SDL_Event){.window = {SDL_WINDOWEVENT, .event = change}});
}

int set_up_pads(void **state) {
    SDL_SetHint(SDL_HINT_JOYSTICK_ALLOW_BACKGROUND_EVENTS, "1"); /* a headless window never has the focus */
    assert_int_equal(SDL_InitSubSystem(SDL_INIT_GAMECONTROLLER), 0);
    SDL_FlushEvent(SDL_CONTROLLERDEVICEADDED); /* of any real pad on this computer */
    return set_up(state);
}

int tear_down_pads(void **state) {
    neo_game_shutdown();
    SDL_Quit();
    return tear_down(state);
}

SDL_Joystick *plug_pad(void) {
    SDL_Joystick *pad = SDL_JoystickOpen(SDL_JoystickAttachVirtual(
        SDL_JOYSTICK_TYPE_GAMECONTROLLER, SDL_CONTROLLER_AXIS_MAX, SDL_CONTROLLER_BUTTON_MAX, 0));
    assert_non_null(pad);
    set_pad_axis(pad, SDL_CONTROLLER_AXIS_TRIGGERLEFT, SDL_JOYSTICK_AXIS_MIN);
    set_pad_axis(pad, SDL_CONTROLLER_AXIS_TRIGGERRIGHT, SDL_JOYSTICK_AXIS_MIN);
    neo_game_frame(STEP);
    return pad;
}

void unplug_pad(SDL_Joystick *pad) {
    int device = 0;
    while (device < SDL_NumJoysticks() && SDL_JoystickGetDeviceInstanceID(device) != SDL_JoystickInstanceID(pad))
        device++;
    assert_int_equal(SDL_JoystickDetachVirtual(device), 0);
    SDL_JoystickClose(pad);
}

void set_pad_button(SDL_Joystick *pad, SDL_GameControllerButton button, bool down) {
    assert_int_equal(SDL_JoystickSetVirtualButton(pad, button, down), 0);
}

void set_pad_axis(SDL_Joystick *pad, SDL_GameControllerAxis axis, int value) {
    assert_int_equal(SDL_JoystickSetVirtualAxis(pad, axis, (Sint16)value), 0);
}

void trace_edges(bool down, bool pressed, bool released) {
    trace("%s%s%s.", down ? "d" : "", pressed ? "p" : "", released ? "r" : "");
}
