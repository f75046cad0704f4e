/** @file
 * Plays animations on its object's first sprite, by setting the source rectangle. Disable it to pause. */
#ifndef NEO_ANIMATOR_H
#define NEO_ANIMATOR_H

#include <neo/animation.h>
#include <neo/component.h>

NEO_BEGIN_C_

typedef struct neo_animator neo_animator;
/** The component. Its defaults come from neo_animator_add. */
struct neo_animator {
    neo_component base; /**< what every component has */
    /** When a one-shot's last frame has had its time, and its end is shown. Playing another from here works. */
    void (*on_finished)(neo_animator *animator, void *user);
    void *user; /**< given to both callbacks */
    /** For each frame that an update moves on to, even one that is passed within the tick. Pausing from here holds
     * that frame. */
    void (*on_frame)(neo_animator *animator, int frame, void *user);
    float speed; /**< 1; at 0 or less it stands still */
    struct {
        neo_animation animation;
        neo_texture own_texture, swapped_in;
        double time;
        int step, frame;
        uint32_t plays, named_clip, sprite_number;
        bool playing, finished;
        struct neo_clips_ *clips;
        neo_component *sprite;
    } private_;
};
NEO_DECLARE_BUILTIN_(neo_animator);

/** It plays nothing yet. NULL on failure. */
neo_animator *neo_animator_add(neo_object object);
/** Shows its first frame at once. Playing the one that is playing does nothing; one that is over starts again. A frame
 * that lies outside the sprite's texture is an error. */
bool neo_animator_play(neo_animator *animator, neo_animation animation);
/** Starts the current animation again, whatever it was doing. */
void neo_animator_restart(neo_animator *animator);
/** The frame stays. */
void neo_animator_stop(neo_animator *animator);
/** Shows a frame of the current animation at once, as if it had been showing for `seconds_into`, and runs no callback.
 * A ping-pong is then on its way out. One that is stopped or over stays stopped. */
bool neo_animator_seek(neo_animator *animator, int frame, float seconds_into);

/** Gives an animation a name on this animator, in place of any that had it. */
bool neo_animator_add_clip(neo_animator *animator, const char *name, neo_animation animation);
/** Only forgets the name: the animation stays, and plays on. An unknown name is an error. */
bool neo_animator_remove_clip(neo_animator *animator, const char *name);
/** Fills `out` with up to `capacity` names, in the order of adding, and returns how many there are. Each lasts as long
 * as its clip. */
int neo_animator_clips(const neo_animator *animator, const char **out, int capacity);
/** neo_animator_play by name. An unknown name is an error. */
bool neo_animator_play_clip(neo_animator *animator, const char *name);
/** The name of the current animation; "" if it has none. Of several, the one that it was last played by. */
const char *neo_animator_clip(const neo_animator *animator);

/** The one that was last played, even if it is over. */
neo_animation neo_animator_animation(const neo_animator *animator);
/** An index into the animation's frames. */
int neo_animator_frame(const neo_animator *animator);
/** The seconds for which that frame has been showing, by the animation's own clock. */
float neo_animator_frame_time(const neo_animator *animator);
/** False once it is stopped or over, or its animation is destroyed. Pausing does not change it. */
bool neo_animator_is_playing(const neo_animator *animator);
/** A one-shot ran to its end, and nothing was played or stopped since. */
bool neo_animator_is_finished(const neo_animator *animator);

/** Drives the object's animator from a state machine, which it updates. Add states here, then add transitions and start
 * it through the neo_machine calls. */
typedef struct neo_controller {
    neo_component base;  /**< what every component has */
    neo_machine machine; /**< read only; a clone gets a copy */
} neo_controller;
NEO_DECLARE_BUILTIN_(neo_controller);

/** The object needs an animator already. `user` is given to the machine's conditions. */
neo_controller *neo_controller_add(neo_object object, void *user);
/** A state that starts the animation from its beginning. It is also added to the animator as a clip of that name. */
bool neo_controller_add_state(neo_controller *controller, const char *name, neo_animation animation);

NEO_END_C_

#endif
