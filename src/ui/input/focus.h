/* Which element the keys go to, and moving that about. */
#ifndef NEO_UI_INPUT_FOCUS_H
#define NEO_UI_INPUT_FOCUS_H

#include "ui/element.h"

static inline neo__element *neo__focused(void) { return neo__find_element(neo__ui.focused); }

/* For a visible element, as of the latest refresh. */
bool neo__can_focus(neo__element *element);
/* NULL for none. `reveal` scrolls it into view. */
void neo__set_focus(neo__element *element, bool reveal);
/* Hands on a focus that can no longer be held, and gives it to a menu that has come to the top. It needs a refresh
 * first. */
void neo__settle_focus(void);

/* For when something has the focus. Both go round at the end. */
void neo__move_focus(int axis, float sign);
void neo__tab_focus(bool backwards);
void neo__focus_shutdown(void);

#endif
