/* What the mouse does to the UI. */
#ifndef NEO_UI_INPUT_POINTER_H
#define NEO_UI_INPUT_POINTER_H

#include "platform/events.h"
#include "ui/element.h"

void neo__pointer_begin_tick(void);
/* True if the game is not to see it. */
bool neo__pointer_take(const neo__event *event);
/* Finds what it is over, after things may have moved under it. */
void neo__pointer_hover(void);
/* As a click on a button or a checkbox. */
void neo__click(neo__element *control);

#endif
