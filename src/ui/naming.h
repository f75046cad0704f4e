/* Finding elements by name. */
#ifndef NEO_UI_NAMING_H
#define NEO_UI_NAMING_H

#include "ui/element.h"

void neo__drop_name(neo__element *element);
void neo__naming_shutdown(void);

#endif
