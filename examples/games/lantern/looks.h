/* Sprites, materials and small effects. */
#ifndef LANTERN_LOOKS_H
#define LANTERN_LOOKS_H

#include "theme.h"

/* A save finds each material again through this variable. */
typedef struct looks_state {
    neo_material dissolve, red_slime, ember_blade, angry_moth;
} looks_state;

extern looks_state looks;
extern bool looks_shake_is_on;

void looks_register(void);
/* Gives an object a sprite that plays a tag of an Aseprite file, with the file's "origin" on the object. */
neo_sprite *looks_dress(neo_object object, const char *file, const char *tag);
void looks_play(neo_object object, const char *tag);
/* Draws a tag's first frame about its middle. */
void looks_draw(const char *file, const char *tag, neo_vec2 position);
/* Returns where a tag's first frame is in its sheet's texture. */
neo_rect looks_source(neo_sheet sheet, const char *tag);
neo_light *looks_add_light(neo_object object, float radius, neo_color color);
/* Gives a flame's light an unsteady radius. */
void looks_flicker(neo_light *light, float radius);
void looks_burst(neo_object from, neo_color color, int count);
/* Burns an object's sprite away, and then destroys the object. */
void looks_dissolve(neo_object object, float seconds);
void looks_shake(float strength, float seconds);

#endif
