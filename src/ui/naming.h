/* Finding elements by name. */
#ifndef NEO_UI_NAMING_H
#define NEO_UI_NAMING_H

#include "ui/element.h"

void neo__drop_name(neo__element *element);
/* Call before an element moves in the drawing order. */
void neo__naming_reordered(void);
/* Call just before an element loses its parent. */
void neo__naming_unlinking(const neo__element *element);
void neo__naming_shutdown(void);

#endif
