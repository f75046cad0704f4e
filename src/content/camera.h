#ifndef NEO_CONTENT_CAMERA_H
#define NEO_CONTENT_CAMERA_H

#include "content/view.h"

#include <neo/camera.h>

/* Adds a camera to the list of cameras. False without memory. */
bool neo__camera_acquire(neo_component *component);
void neo__camera_release(neo_component *component);

/* A place in the drawing order of the cameras. All-zero is before the first. */
typedef struct neo__camera_iter {
    int order;
    uint32_t list_index;
} neo__camera_iter;

/* The next enabled camera after `turn`, which it moves on; NULL after the last. */
neo_camera *neo__next_camera(neo__camera_iter *iter);
neo_rect neo__camera_screen_area(const neo_camera *camera);
/* Shake and pixel snapping only count `as_drawn`. */
neo__view neo__camera_view(const neo_camera *camera, const neo__pose *pose, bool as_drawn);
/* As of now. */
neo__view neo__exact_view(const neo_camera *camera);
/* The main camera's as of now, or the screen's if there is none. */
neo__view neo__main_view(void);

/* Runs after a tick, and puts each follow that has yet to update on its target. If there are new worlds, whose building
 * may have moved targets and limits, the others catch up too. Returns whether any camera may have moved. */
bool neo__place_follows(bool has_new_worlds);

/* A whole number of steps to the world's pixel, so that tiles on whole pixels stay exactly where they are. */
static inline float neo__camera_snap_steps(const neo_camera *camera) {
    return neo_max(floorf(camera->private_.zoom), 1);
}

#endif
