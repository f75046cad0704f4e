/** @file
 * Each player's gamepad. Players count from 0. A pad takes the first free place when it is plugged in, and keeps it
 * whatever the others do. A player with no pad reads as one at rest. */
#ifndef NEO_PAD_H
#define NEO_PAD_H

#include <neo/buttons.h>
#include <neo/vec2.h>

NEO_BEGIN_C_

/** Which of a gamepad's two sticks. */
typedef enum neo_stick { NEO_STICK_LEFT = 0, NEO_STICK_RIGHT } neo_stick;

/** One more than the last player who has a pad. */
int neo_pad_count(void);
/** With NEO_ANY_PLAYER, whether any is. */
bool neo_pad_is_connected(int player);

/** @name Reading a pad
 * These also take NEO_ANY_PLAYER. A key or a mouse button is the same for every player. @{ */

/** Held, as of this tick. */
bool neo_pad_is_down(int player, neo_button button);
/** Went down this tick. */
bool neo_pad_is_pressed(int player, neo_button button);
/** Went up this tick. */
bool neo_pad_is_released(int player, neo_button button);
/** As neo_input_value. */
float neo_pad_value(int player, neo_button button);
/** Up to length 1, rising from 0 at the edge of the dead zone. */
neo_vec2 neo_pad_stick(int player, neo_stick stick);
/** @} */

/** @{ For all sticks, where it is round, and triggers: 0.2. From 0 to below 1. */
void neo_pad_set_dead_zone(float dead_zone);
float neo_pad_dead_zone(void);
/** @} */

/** The heavy and the light motor, from 0 to 1, in place of any rumble so far. With no pad or motor, and in a replay, it
 * does nothing, and the game cannot tell. */
void neo_pad_rumble(int player, float low, float high, float seconds);

/** @name Sending input
 * As neo_input_send_button, for players up to 255. A pad that is not there is connected by its first input. @{ */

/** Plugs a pad in, or pulls it out. */
void neo_pad_send_connected(int player, bool connected);
/** Presses or releases a button. */
void neo_pad_send_button(int player, neo_button button, bool down);
/** From -1 to 1 each way, before the dead zone. */
void neo_pad_send_stick(int player, neo_stick stick, neo_vec2 position);
/** @} */

NEO_END_C_

#endif
