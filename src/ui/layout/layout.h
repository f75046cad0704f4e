#ifndef NEO_UI_LAYOUT_LAYOUT_H
#define NEO_UI_LAYOUT_LAYOUT_H

#include "ui/element.h"

/* Marks every element to be measured again. */
void neo__invalidate_all(void);
/* Brings up to date what the elements of a visible canvas want, at that size. It visits only what has changed. */
void neo__measure(neo__element *canvas, neo_vec2 size);
/* Gives one element of a measured canvas its box. Its parent must have its own. */
void neo__arrange(neo__element *element);
/* Gives every visible element of a measured canvas its box, if anything has changed. */
void neo__lay_out(neo__element *canvas);

#endif
