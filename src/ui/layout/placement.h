/* Where laid-out elements are on the screen, after their canvas's scale, scrolling, rotation and scale. */
#ifndef NEO_UI_LAYOUT_PLACEMENT_H
#define NEO_UI_LAYOUT_PLACEMENT_H

#include "ui/element.h"

/* Lays out what has changed, and places every visible element. */
void neo__ui_refresh(void);
/* The same for one element and its ancestors, as a query needs. It does nothing for a hidden one. */
void neo__refresh_element(neo__element *element);
/* The same, without looking for other elements' styles that were written through a kept address. */
void neo__place_element(neo__element *element);
/* Only for when no code of the game's has run since the last, for that can write to a style unseen. */
void neo__ui_refresh_if_stale(void);

/* A point of the screen, in the units that the element was laid out in. */
neo_vec2 neo__to_layout(const neo__element *element, neo_vec2 screen);
neo__aabb neo__screen_aabb(const neo__element *element, neo_rect rect);
/* What a click there goes to: the topmost element that stops the mouse, or the control that it is part of. */
neo__element *neo__element_at(neo_vec2 screen);

#endif
