/* Placed sounds: the listener, and a voice's attenuation and pan from there. */
#include "addons/audio/audio_bus.h"
#include "content/camera.h"
#include "scene/scene.h"

#include <neo/object.h>
#include <neo/pose.h>
#include <neo/window.h>

/* A sound at the screen's edge is still a little in the other ear, as it would be in a room. */
#define WIDEST_PAN 0.8f
#define DISTANCE_RATIO 6
/* The seconds in which a loop fades out once its object has gone. */
#define ORPHAN_FADE 0.05

neo__listener neo__listener_now(void) {
    const neo_camera *camera = neo_render_main_camera();
    neo__listener listener = {neo_screen_center(), {1, 0}, neo_screen_size().x / 2};
    if (camera) {
        const neo__view view = neo__exact_view(camera);
        listener = (neo__listener){view.focus, view.rot, view.screen_area.w / 2 / neo_camera_zoom(camera)};
    }
    if (neo_object_is_alive(neo__audio.listener))
        listener.position = neo_object_world_position(neo__audio.listener);
    return listener;
}

/* It falls as a square, which sounds nearly even, and reaches silence, as a true inverse would not. */
float neo__distance_gain(const neo__listener *listener, const neo__voice *voice) {
    if (!voice->is_placed || voice->is_hushed)
        return voice->is_hushed ? 0 : 1;
    float silent_at = voice->max_distance > 0   ? voice->max_distance
                      : voice->min_distance > 0 ? voice->min_distance * DISTANCE_RATIO
                                                : listener->reach * 3;
    float full_at = voice->min_distance > 0 ? voice->min_distance : silent_at / DISTANCE_RATIO;
    float distance = neo_vec2_distance(voice->position, listener->position);
    float nearness = distance <= full_at    ? 1
                     : distance < silent_at ? (silent_at - distance) / (silent_at - full_at)
                                            : 0;
    return nearness >= 0 ? nearness * nearness : 0;
}

float neo__heard_pan(const neo__listener *listener, const neo__voice *voice) {
    float across =
        neo_vec2_dot(neo_vec2_subtract(voice->position, listener->position), listener->right) / listener->reach;
    return voice->is_placed && !isnan(across) ? neo_clamp(voice->pan + WIDEST_PAN * neo_clamp(across, -1, 1), -1, 1)
                                              : voice->pan;
}

void neo__voices_follow_objects(void) {
    NEO__EACH_VOICE (voice) {
        if (neo_object_is_alive(voice->follows)) {
            voice->position = neo_object_world_position(voice->follows);
            voice->is_hushed = voice->loops && !neo_object_is_active_in_hierarchy(voice->follows);
        } else if (!neo_object_is_null(voice->follows)) {
            voice->follows = NEO_NULL(neo_object);
            if (voice->loops)
                neo__voice_stop(NEO__THIS_VOICE, ORPHAN_FADE, false);
        }
    }
}

bool neo__require_place(const char *caller, neo_vec2 position) {
    return (isfinite(position.x) && isfinite(position.y)) ||
           neo__fail(caller, NEO_ERROR_ARGUMENT, "the position is (%g, %g)", (double)position.x, (double)position.y);
}

void neo_audio_set_listener(neo_object object) {
    if (!neo__audio_start(__func__) || (!neo_object_is_null(object) && !neo__require_object(__func__, object)))
        return;
    neo__audio.listener = object;
    neo__audio_changed();
}

void neo_voice_set_position(neo_voice voice, neo_vec2 position) {
    neo__voice *record = NEO__FIND(neo__audio.voices, voice);
    if (!neo__require_place(__func__, position) || !record)
        return;
    record->is_placed = true;
    record->is_hushed = false;
    record->follows = NEO_NULL(neo_object);
    record->position = position;
    neo__audio_changed();
}
