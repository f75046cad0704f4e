/* The inspector, which NEO_DEBUG=1 opens. It is no part of the game's UI, and looking changes nothing: it takes its
 * input before the queue does, and keeps its state outside the simulation. */
#ifndef NEO_GAME_INSPECTOR_INSPECTOR_H
#define NEO_GAME_INSPECTOR_INSPECTOR_H

#include "content/view.h"
#include "platform/events.h"

typedef enum neo__inspector_order { NEO__RUN, NEO__STAY, NEO__STEP } neo__inspector_order;

void neo__inspector_start(void);
void neo__inspector_shutdown(void);
/* Offers it a live event. Returns whether it has taken that from the game. */
bool neo__inspector_take_event(const neo__event *event);
/* Does what its user has asked for, between ticks. Returns what the loop is to do in this frame. */
neo__inspector_order neo__inspector_update(void);
/* Draws it in the current view, which is the overlay's. `top` is where the overlay's own panel ends. */
void neo__inspector_draw(const neo__view *view, float top);

#endif
