#ifndef NEO_INPUT_BUTTON_NAMES_H
#define NEO_INPUT_BUTTON_NAMES_H

#include "base/text/tokenizer.h"

#include <neo/buttons.h>

/* Reports a word that is no button's name. */
bool neo__read_button(neo__tokenizer *reader, neo_button *out);

#endif
