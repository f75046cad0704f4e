/* Cameras as the rest of the library uses them: iterating over them in drawing order, and getting each one's view. */
#ifndef NEO_CONTENT_CAMERA_H
#define NEO_CONTENT_CAMERA_H

#include "content/view.h"

#include <neo/camera.h>

/* Adds a camera to the list of cameras. False without memory. */
bool neo__camera_acquire(neo_component *component);
void neo__camera_release(neo_component *component);

/* Notes each camera's zoom and shake as they are before a tick, for draws to interpolate from. */
void neo__cameras_remember(void);

/* An iterator over the screen's cameras in drawing order. All-zero is before the first. */
typedef struct neo__camera_iter {
    bool is_offscreen; /* it goes over those that have a target instead */
    int order;
    uint32_t list_index;
} neo__camera_iter;

/* Advances the iterator, and returns the next enabled camera; NULL after the last. */
neo_camera *neo__next_camera(neo__camera_iter *iter);
/* Returns a camera's viewport in screen coordinates. */
neo_rect neo__camera_screen_area(const neo_camera *camera);
/* Returns the view that a camera is drawn through in the current pass over the poses: interpolated, shaken and snapped.
 */
neo__view neo__drawn_view(const neo_camera *camera);
/* Returns a camera's view at its current pose, with no interpolation, shake or snapping. */
neo__view neo__exact_view(const neo_camera *camera);
/* Returns the main camera's exact view, or the screen's view if there is no camera. */
neo__view neo__main_view(void);

/* Runs after a tick, and puts each follow that has yet to update on its target. If there are new worlds, whose building
 * may have moved targets and limits, the others catch up too. Returns whether any camera may have moved. */
bool neo__place_follows(bool has_new_worlds);

/* Returns the steps per world pixel that a pixel-snapping camera rounds to. It is a whole number, so that tiles on
 * whole pixels stay exactly where they are. */
static inline float neo__camera_snap_steps(const neo_camera *camera) {
    return neo_max(floorf(camera->private_.zoom), 1);
}

#endif
