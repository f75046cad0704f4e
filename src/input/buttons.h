/* What the library needs to know about neo_button codes. Keys come first, then the mouse's buttons, then a gamepad's.
 * A trigger, and each direction of a stick, is an *analog* button: it has a value, and is down past a threshold. */
#ifndef NEO_INPUT_BUTTONS_H
#define NEO_INPUT_BUTTONS_H

#include <neo/buttons.h>

enum {
    NEO__BUTTON_LIMIT = 640, /* every button's code is below this */
    NEO__PAD_BUTTONS = NEO__BUTTON_LIMIT - NEO_PAD_SOUTH,
    NEO__LAST_PLAYER = 255 /* the highest player that sent or replayed input may name */
};

static inline bool neo__is_pad_button(int button) { return button >= NEO_PAD_SOUTH; }
static inline bool neo__is_analog(int button) {
    return button >= NEO_PAD_LEFT_STICK_LEFT && button <= NEO_PAD_RIGHT_TRIGGER;
}

/* Expands to one string literal for each key code: `prefix` followed by 0, 1 and so on to 511. A key with no constant
 * of its own goes by its number, and these make that a constant string. */
#define NEO__NUMBERED_KEYS(prefix)                                                             \
    NEO__TEN(prefix), NEO__NINETY(prefix), NEO__HUNDRED(prefix "1"), NEO__HUNDRED(prefix "2"), \
        NEO__HUNDRED(prefix "3"), NEO__HUNDRED(prefix "4"), NEO__TEN(prefix "50"), prefix "510", prefix "511"
#define NEO__TEN(p) p "0", p "1", p "2", p "3", p "4", p "5", p "6", p "7", p "8", p "9"
#define NEO__NINETY(p)                                                                                    \
    NEO__TEN(p "1"), NEO__TEN(p "2"), NEO__TEN(p "3"), NEO__TEN(p "4"), NEO__TEN(p "5"), NEO__TEN(p "6"), \
        NEO__TEN(p "7"), NEO__TEN(p "8"), NEO__TEN(p "9")
#define NEO__HUNDRED(p) NEO__TEN(p "0"), NEO__NINETY(p)

struct neo__tokenizer;
/* Reads the next token as a button's name. False after reporting that it is missing, or names no button. */
bool neo__read_button(struct neo__tokenizer *tokenizer, neo_button *out);

#endif
