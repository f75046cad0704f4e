/** @file
 * Each player's gamepad. Players count from 0. A pad takes the first free place when it is plugged in, and keeps it
 * whatever the others do. A player with no pad reads as one at rest. */
#ifndef NEO_PAD_H
#define NEO_PAD_H

#include <neo/buttons.h>
#include <neo/vec2.h>

NEO_BEGIN_C_

/** One of a gamepad's two sticks. */
typedef enum neo_stick { NEO_STICK_LEFT = 0, NEO_STICK_RIGHT } neo_stick;

/** Returns one more than the number of the last player who has a pad, or 0 if nobody has one. */
int neo_pad_count(void);
/** Returns whether a player has a pad or, with NEO_ANY_PLAYER, whether anybody has. */
bool neo_pad_is_connected(int player);
/** Returns whether the player is playing by gamepad: one is connected, and the latest press or push of a stick was a
 * gamepad's. Use it to choose which buttons to show. */
bool neo_input_uses_pad(void);

/** @name Reading a pad
 * These also take NEO_ANY_PLAYER. A key or a mouse button is the same for every player. @{ */

/** Returns whether a player's button is held, as of this tick. */
bool neo_pad_is_down(int player, neo_button button);
/** Returns whether a player's button went down this tick. */
bool neo_pad_is_pressed(int player, neo_button button);
/** Returns whether a player's button went up this tick. */
bool neo_pad_is_released(int player, neo_button button);
/** Returns how far a player's button, trigger or stick direction is pushed, from 0 to 1. */
float neo_pad_value(int player, neo_button button);
/** Returns a stick's position. Its length rises from 0 at the edge of the dead zone to 1. */
neo_vec2 neo_pad_stick(int player, neo_stick stick);
/** @} */

/** Sets the dead zone of all sticks and triggers, from 0 to below 1. A stick's is round. Default: 0.2. */
void neo_pad_set_dead_zone(float dead_zone);
/** Returns the dead zone of all sticks and triggers. */
float neo_pad_dead_zone(void);

/** Runs a pad's heavy (`low`) and light (`high`) motors at strengths from 0 to 1, in place of any rumble so far. With
 * no pad or motor, and in a replay, it does nothing, and the game cannot tell. */
void neo_pad_rumble(int player, float low, float high, float seconds);

/** @name Sending input
 * These queue input as neo_input_send_button does, for players up to 255. A pad that is not there is connected by its
 * first input. @{ */

/** Plugs a pad in, or pulls it out. */
void neo_pad_send_connected(int player, bool connected);
/** Presses or releases a button. */
void neo_pad_send_button(int player, neo_button button, bool down);
/** Moves a stick to a position from -1 to 1 on each axis, before the dead zone. */
void neo_pad_send_stick(int player, neo_stick stick, neo_vec2 position);
/** @} */

NEO_END_C_

#endif
