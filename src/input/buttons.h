#ifndef NEO_INPUT_BUTTONS_H
#define NEO_INPUT_BUTTONS_H

#include <neo/buttons.h>

enum { NEO__BUTTON_LIMIT = 640, NEO__PAD_BUTTONS = NEO__BUTTON_LIMIT - NEO_PAD_SOUTH, NEO__LAST_PLAYER = 255 };

static inline bool neo__is_pad_button(int button) { return button >= NEO_PAD_SOUTH; }
static inline bool neo__is_analog(int button) {
    return button >= NEO_PAD_LEFT_STICK_LEFT && button <= NEO_PAD_RIGHT_TRIGGER;
}

struct neo__tokenizer;
/* Reports a word that is no button's name. */
bool neo__read_button(struct neo__tokenizer *tokenizer, neo_button *out);

#endif
