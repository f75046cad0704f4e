/* The input bus, as the loop sees it. Between its two halves the UI takes what is meant for it. */
#ifndef NEO_INPUT_BUS_H
#define NEO_INPUT_BUS_H

#include "platform/events.h"

void neo__input_start(bool is_replaying);
/* Queued events become neo__happenings. */
void neo__input_begin_tick(void (*on_taken)(const neo__event *event));
/* Those that were not taken become the state that the game sees, and then a capture is reported. */
void neo__input_publish(void);
/* The UI's say in whether the keyboard types. */
void neo__input_set_ui_typing(bool is_typing);
void neo__input_shutdown(void);

#endif
