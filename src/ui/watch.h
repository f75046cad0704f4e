/* Telling, without going over a canvas, that one element is still where it was last placed. Only a style whose address
 * the game has been given can change unseen, so those elements and their ancestors are linked in a tree of their own.
 */
#ifndef NEO_UI_WATCH_H
#define NEO_UI_WATCH_H

#include "ui/element.h"

void neo__watch(neo__element *element);
/* Just after it gets a parent, and just before it loses one. */
void neo__watch_linked(neo__element *element);
void neo__watch_unlinking(neo__element *element);

/* Whether a style that has a say in the element's place differs from when its canvas was last refreshed. */
bool neo__may_have_moved(const neo__element *element);

#endif
