/* How each kind of element looks. */
#ifndef NEO_UI_WIDGETS_DRAW_H
#define NEO_UI_WIDGETS_DRAW_H

#include "ui/element.h"

/* Through the current view, which is the element's own. A field's text, which is clipped, is apart. */
void neo__draw_element(const neo__element *element);
void neo__draw_field_text(const neo__element *field);

#endif
