/* The gamepads that are open, each in its player's place. */
#ifndef NEO_PLATFORM_PADS_H
#define NEO_PLATFORM_PADS_H

#include "platform/events.h"

union SDL_Event;

/* False if the event is not a gamepad's, or changes nothing. */
bool neo__pads_translate(const union SDL_Event *raw, neo__event *event);
void neo__pads_rumble(int player, float low, float high, float seconds);
void neo__pads_close(void);

#endif
