/* Where laid-out elements are on the screen, after their canvas's scale, scrolling, rotation and scale. */
#ifndef NEO_UI_PLACEMENT_H
#define NEO_UI_PLACEMENT_H

#include "ui/element.h"

/* Lays out what has changed, and places every visible element. */
void neo__ui_refresh(void);
/* The same for its canvas, unless this element's place is known to be right. */
void neo__refresh_element(const neo__element *element);
/* Only for when no code of the game's has run since the last, for that can write to a style unseen. */
void neo__ui_refresh_if_stale(void);

/* A point of the screen, in the units that the element was laid out in. */
neo_vec2 neo__to_layout(const neo__element *element, neo_vec2 screen);
neo__box neo__screen_box(const neo__element *element, neo_rect rect);
/* What a click there goes to: the topmost element that stops the mouse, or the control that it is part of. */
neo__element *neo__element_at(neo_vec2 screen);

#endif
