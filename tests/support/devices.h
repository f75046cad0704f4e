/* Input as SDL delivers it: pushed events and virtual gamepads. The next neo_game_frame polls them. */
#ifndef NEO_TESTS_DEVICES_H
#define NEO_TESTS_DEVICES_H

#include "support.h"

#include <SDL.h>

void push_event(SDL_Event event);
/* sdl2-compat, which runs on SDL3, crashes on a pushed text event and drops the fractions of a pushed wheel event. Real
 * ones are fine. */
void skip_on_sdl2_compat(void);
/* Its keycode is always 'z', so only its position can tell which key it is. */
void push_key(SDL_Scancode scancode, bool down);
void push_repeat(SDL_Scancode scancode);
void push_focus(bool gained);

/* A headless game leaves SDL's gamepads alone, so such a test starts them itself. */
int set_up_pads(void **state);
int tear_down_pads(void **state);
#define PAD_TEST(test) cmocka_unit_test_setup_teardown(test, set_up_pads, tear_down_pads)

/* Also runs the frame in which the game finds it. */
SDL_Joystick *plug_pad(void);
void unplug_pad(SDL_Joystick *pad);
void set_pad_button(SDL_Joystick *pad, SDL_GameControllerButton button, bool down);
/* From -32768 to 32767, for a trigger too. */
void set_pad_axis(SDL_Joystick *pad, SDL_GameControllerAxis axis, int value);

/* Leaves one word in the trace, of d for down, p for pressed and r for released, and a full stop. */
void trace_edges(bool down, bool pressed, bool released);

#endif
