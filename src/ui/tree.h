#ifndef NEO_UI_TREE_H
#define NEO_UI_TREE_H

#include "ui/element.h"

neo_ui_style neo__default_style(void);
/* These report their own failures. */
neo__element *neo__element_add(const char *caller, neo_ui parent, neo__ui_kind kind);
/* Linked to nothing yet. */
neo__element *neo__element_create(const char *caller, neo__ui_kind kind);
/* Last, or for a canvas, before `next` if that is not NULL. It leaves any parent that it had. */
void neo__element_link(neo__element *element, neo__element *parent, neo__element *next);
void neo__element_destroy(neo__element *element);

#endif
