/* Finding the styles that have changed. A style is plain fields, so it is compared with a copy. Only one whose address
 * the game has been given can change unseen, so those elements and their ancestors are linked in a tree of their own.
 */
#ifndef NEO_UI_LAYOUT_WATCH_H
#define NEO_UI_LAYOUT_WATCH_H

#include "ui/element.h"

/* Notes that the game is being given its style's address, so that the next query compares it. */
void neo__watch(neo__element *element);
/* Just after it gets a parent, and just before it loses one. */
void neo__watch_linked(neo__element *element);
void neo__watch_unlinking(neo__element *element);

/* Compares its style with the copy, puts what is out of range right, and marks what a change has made stale. */
void neo__compare_style(neo__element *element);
/* Compares every style of the canvas. */
void neo__compare_canvas(neo__element *canvas);
/* Compares the styles that could have moved the element, for a query about it. If they are many and there have been
 * many queries since the last tick or draw, only the likeliest are compared, so that the total work stays linear. */
void neo__compare_around(neo__element *element);
/* The same for a call about `element`, or NULL, whose result any style of any canvas can change. */
void neo__compare_everywhere(const neo__element *element);
/* Forgets the queries so far, once every style has been compared. So those of a draw hook cannot affect a tick's. */
void neo__watch_restart(void);

#endif
