/* The state of every button, as of this tick. */
#ifndef NEO_INPUT_BUTTONS_H
#define NEO_INPUT_BUTTONS_H

#include <neo/input.h>

enum { NEO__BUTTON_LIMIT = 640 };

typedef struct neo__input_state {
    bool down[NEO__BUTTON_LIMIT], pressed[NEO__BUTTON_LIMIT], released[NEO__BUTTON_LIMIT];
    neo_vec2 mouse, mouse_delta; /* in screen coordinates */
    bool mouse_is_known;
} neo__input_state;

extern neo__input_state neo__input;

/* NEO_BUTTON_NONE passes. */
bool neo__require_button(const char *caller, neo_button button);

#endif
