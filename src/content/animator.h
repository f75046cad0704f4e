#ifndef NEO_CONTENT_ANIMATOR_H
#define NEO_CONTENT_ANIMATOR_H

#include <neo/animator.h>

/* Gives a byte-for-byte copy its own list of clips. False without memory. */
bool neo__animator_acquire(neo_component *component);
void neo__animator_release(neo_component *component);

/* neo_animator_add_clip in another function's name. */
bool neo__animator_add_clip(const char *caller, neo_animator *animator, const char *name, neo_animation animation);
/* neo_animator_play_clip, but from the beginning even if it is playing. */
bool neo__animator_start_clip(const char *caller, neo_animator *animator, const char *name);
/* From the beginning, even if it is playing. */
bool neo__animator_start(const char *caller, neo_animator *animator, neo_animation animation);

/* Unless it is playing already. */
bool neo__animator_play(const char *caller, neo_animator *animator, neo_animation animation);

#endif
