/* Particles and jolts. None of them changes the game. */
#ifndef PLATFORMER_EFFECTS_H
#define PLATFORMER_EFFECTS_H

#include <neo/neo.h>

/* Sparks in all directions from the object. They are an object of their own, so they outlive it. */
void effects_burst(neo_object from, neo_color color, int count);
/* A low puff, so far under the object's centre. */
void effects_dust(neo_object from, float down);
/* Shakes the picture by so many pixels, and the gamepad to match. */
void effects_jolt(float strength);
/* Petals, fireflies or snow, all over what the camera sees. */
void effects_add_motes(neo_object camera, neo_color color);

#endif
