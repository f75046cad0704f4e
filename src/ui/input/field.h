/* Editing a text field at its cursor. */
#ifndef NEO_UI_INPUT_FIELD_H
#define NEO_UI_INPUT_FIELD_H

#include "ui/element.h"

/* As much of it as fits, without control characters. */
void neo__field_type(neo__element *field, const char *text);
/* Does nothing for a key that is not for editing. */
void neo__field_press(neo__element *field, int key);
/* Puts the cursor nearest to an x in layout units. */
void neo__field_point_at(neo__element *field, float x);

#endif
