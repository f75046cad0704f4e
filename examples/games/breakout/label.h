/* Text in the built-in font. */
#ifndef BREAKOUT_LABEL_H
#define BREAKOUT_LABEL_H

#include <neo/neo.h>

typedef struct label_desc {
    const char *name; /* of the object */
    neo_vec2 position;
    neo_color color;
    int scale;
} label_desc;

/* Centred on its position, in screen space. */
neo_text *label_add(neo_world world, const char *string, label_desc desc);
/* Floats up from a place in the level, and fades away. */
void label_add_floating(neo_world world, const char *string, label_desc desc);

#endif
