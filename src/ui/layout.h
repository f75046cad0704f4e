#ifndef NEO_UI_LAYOUT_H
#define NEO_UI_LAYOUT_H

#include "ui/element.h"

/* Lays a visible canvas out at that size, if it or anything on it has changed. */
void neo__lay_out(neo__element *canvas, neo_vec2 size);

#endif
