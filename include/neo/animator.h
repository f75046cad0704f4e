/** @file
 * The animator, which plays animations on its object's first sprite by setting the source rectangle, and the
 * controller, which drives an animator from a state machine. Disable an animator to pause it. */
#ifndef NEO_ANIMATOR_H
#define NEO_ANIMATOR_H

#include <neo/animation.h>
#include <neo/component.h>

NEO_BEGIN_C_

typedef struct neo_animator neo_animator;
/** The animator component. Its defaults come from neo_animator_add. */
struct neo_animator {
    neo_component base; /**< The fields that every component has. */
    /** Called when a one-shot's last frame has had its time, and its end is shown. It may play another animation.
     * Default: NULL. */
    void (*on_finished)(neo_animator *animator, void *user);
    void *user; /**< The pointer given to both callbacks. Default: NULL. */
    /** Called for each frame that an update moves on to, even one that is passed within the tick. Pausing from here
     * holds that frame. Default: NULL. */
    void (*on_frame)(neo_animator *animator, int frame, void *user);
    float speed; /**< The playback speed. At 0 or less it stands still. Default: 1. */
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

/** Adds an animator to an object. It plays nothing yet. Returns NULL on failure. */
neo_animator *neo_animator_add(neo_object object);
/** Plays an animation, and shows its first frame at once. Playing the one that is playing does nothing; one that is
 * over starts again. A frame that lies outside the sprite's texture is an error. */
bool neo_animator_play(neo_animator *animator, neo_animation animation);
/** Starts the current animation again, whether it was playing, stopped or over. */
void neo_animator_restart(neo_animator *animator);
/** Stops the animation. The sprite keeps its frame. */
void neo_animator_stop(neo_animator *animator);
/** Shows a frame of the current animation at once, as if it had been showing for `seconds_into`, and runs no callback.
 * A ping-pong then goes forwards. An animation that is stopped or over stays stopped. */
bool neo_animator_seek(neo_animator *animator, int frame, float seconds_into);

/** Adds a clip: an animation with a name on this animator. It replaces any clip of that name. */
bool neo_animator_add_clip(neo_animator *animator, const char *name, neo_animation animation);
/** Removes a clip's name. The animation itself stays, and plays on. An unknown name is an error. */
bool neo_animator_remove_clip(neo_animator *animator, const char *name);
/** Fills `out` with up to `capacity` clip names, in the order of adding, and returns how many clips there are. Each
 * name lasts as long as its clip. */
int neo_animator_clips(const neo_animator *animator, const char **out, int capacity);
/** Plays a clip by name, as neo_animator_play does. An unknown name is an error. */
bool neo_animator_play_clip(neo_animator *animator, const char *name);
/** Returns the current animation's clip name, or "" if it has none. Of several, it is the one last played. */
const char *neo_animator_clip(const neo_animator *animator);

/** Returns the current animation: the one that was last played, even if it is over. */
neo_animation neo_animator_animation(const neo_animator *animator);
/** Returns the current frame, as an index into the animation's frames. */
int neo_animator_frame(const neo_animator *animator);
/** Returns the seconds for which the current frame has been showing, by the animation's own clock. */
float neo_animator_frame_time(const neo_animator *animator);
/** Returns whether an animation is playing: false once it is stopped, over or destroyed. Pausing does not change
 * this. */
bool neo_animator_is_playing(const neo_animator *animator);
/** Returns whether a one-shot ran to its end, with nothing played or stopped since. */
bool neo_animator_is_finished(const neo_animator *animator);

/** The controller component, which drives its object's animator from a state machine, and updates that machine. Add
 * states here, then add transitions and start it through the neo_machine calls. */
typedef struct neo_controller {
    neo_component base;  /**< The fields that every component has. */
    neo_machine machine; /**< The state machine. Read only; a clone gets a copy. */
} neo_controller;
NEO_DECLARE_BUILTIN_(neo_controller);

/** Adds a controller to an object, which must have an animator already. `user` is given to the machine's conditions.
 * Returns NULL on failure. */
neo_controller *neo_controller_add(neo_object object, void *user);
/** Adds a state that starts an animation from its beginning. The animator also gets it as a clip of that name. */
bool neo_controller_add_state(neo_controller *controller, const char *name, neo_animation animation);

NEO_END_C_

#endif
