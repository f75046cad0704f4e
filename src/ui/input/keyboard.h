/* A keyboard on the screen, so that a text field works by mouse or gamepad alone. It is made of ordinary elements. */
#ifndef NEO_UI_INPUT_KEYBOARD_H
#define NEO_UI_INPUT_KEYBOARD_H

#include "ui/element.h"

void neo__keyboard_open(const neo__element *field);
bool neo__keyboard_is_open(void);
/* The field that it is open for, or else the one that has the focus, or NULL. */
neo__element *neo__typed_field(void);
void neo__keyboard_close(void);
/* Shows the field's text, or closes if the field has gone. */
void neo__keyboard_refresh(void);

#endif
