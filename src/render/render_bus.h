/* The render bus, as the loop sees it. */
#ifndef NEO_RENDER_RENDER_BUS_H
#define NEO_RENDER_RENDER_BUS_H

#include <neo/color.h>
#include <neo/component.h>

typedef struct neo__frame {
    neo_color bar_color, clear_color;
    float blend; /* how far from the previous tick to the latest, 0 to 1 */
    void (*on_draw)(void *user);
    void *user;
} neo__frame;

void neo__render_start(void);
bool neo__render_is_concerned(const neo_component_type *type);
bool neo__render_component_added(neo_component *component);
void neo__render_component_removed(neo_component *component);

/* The bars, the clear colour, every camera and the screen-space objects. What is drawn after it, until
 * neo__render_finish, is in screen coordinates. */
void neo__render_scene(const neo__frame *frame);
void neo__render_finish(void);
void neo__render_shutdown(void);

#endif
