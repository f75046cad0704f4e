/* Touch events. The system's ids for fingers are large and never repeat, so each finger is given the lowest free number
 * while it is down. */
#include "platform/events.h"

#include "platform/sdl.h"
#include "platform/web/web.h"

/* Returns the number of a finger that is down, or else with `is_new` a free one. -1 if there is none. */
static int number_of(const SDL_TouchFingerEvent *raw, bool is_new) {
    int first_free = -1;
    for (int i = NEO_MAX_FINGERS - 1; i >= 0; i--) {
        const neo__finger_id *id = &neo__platform.fingers[i];
        if (id->is_down && id->device == raw->touchId && id->finger == raw->fingerId)
            return i;
        first_free = id->is_down ? first_free : i;
    }
    return is_new ? first_free : -1;
}

bool neo__fingers_translate(const SDL_Event *raw, neo__event *event) {
    const SDL_TouchFingerEvent *finger = &raw->tfinger;
    /* A laptop's touchpad reports fingers too, but they are not on the screen. */
    SDL_TouchDeviceType type = SDL_GetTouchDeviceType(finger->touchId);
    bool is_on_screen = type != SDL_TOUCH_DEVICE_INDIRECT_ABSOLUTE && type != SDL_TOUCH_DEVICE_INDIRECT_RELATIVE;
    int number = number_of(finger, raw->type == SDL_FINGERDOWN && is_on_screen);
    if (number < 0)
        return false;
    neo__platform.fingers[number] = (neo__finger_id){finger->touchId, finger->fingerId, raw->type != SDL_FINGERUP};
    *event = (neo__event){.kind = NEO__EVENT_FINGER,
                          .code = number,
                          .position = {finger->x * (float)neo__platform.viewport.output_width,
                                       finger->y * (float)neo__platform.viewport.output_height}};
    if (raw->type == SDL_FINGERUP)
        event->kind = NEO__IS_WEB && neo__web_was_cancelled((int)finger->fingerId) ? NEO__EVENT_FINGER_CANCELLED
                                                                                   : NEO__EVENT_FINGER_LIFTED;
    return raw->type == SDL_FINGERUP || neo_vec2_is_finite(event->position);
}
