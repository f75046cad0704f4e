/* A style is plain fields, so its values are checked where they are read. */
#ifndef NEO_UI_LAYOUT_SANITIZE_H
#define NEO_UI_LAYOUT_SANITIZE_H

#include <neo/ui_style.h>

/* Each puts what is out of range right, with a warning: the fields that the layout reads, and the rest. */
void neo__sanitize_layout(neo_ui_style *style);
void neo__sanitize_looks(neo_ui_style *style);

#endif
