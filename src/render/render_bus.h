/* The render bus, as the loop sees it. */
#ifndef NEO_RENDER_RENDER_BUS_H
#define NEO_RENDER_RENDER_BUS_H

#include "base/bus.h"

#include <neo/color.h>
#include <neo/component.h>

typedef struct neo__frame {
    neo_color bar_color, clear_color;
    float blend; /* how far from the previous tick to the latest, 0 to 1 */
    void (*on_draw)(void *user);
    void *user;
} neo__frame;

extern const neo__bus neo__render_bus;

/* The bars, the clear colour, every camera and the screen-space objects. What is drawn after it, until
 * neo__render_finish, is in screen coordinates. */
void neo__render_scene(const neo__frame *frame);
void neo__render_finish(void);

#endif
