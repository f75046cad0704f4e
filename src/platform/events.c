#include "platform/events.h"

#include "platform/sdl.h"
#include "platform/window.h"

#include <neo/buttons.h>

static neo__event mouse_event(neo__event_kind kind, int x, int y) {
    neo_vec2 position = neo_vec2_multiply(neo_v2((float)x, (float)y), neo__current_viewport.density);
    return (neo__event){.kind = kind, .has_position = true, .position = position};
}

static bool translate_window_event(const SDL_WindowEvent *raw, neo__event *event) {
    switch (raw->event) {
    case SDL_WINDOWEVENT_FOCUS_LOST: event->kind = NEO__EVENT_FOCUS_LOST; return true;
    case SDL_WINDOWEVENT_MINIMIZED: event->kind = NEO__EVENT_MINIMIZED; return true;
    case SDL_WINDOWEVENT_RESTORED:
    case SDL_WINDOWEVENT_MAXIMIZED:
    case SDL_WINDOWEVENT_SHOWN: event->kind = NEO__EVENT_RESTORED; return true;
    case SDL_WINDOWEVENT_SIZE_CHANGED: neo__window_refresh_viewport(); return false;
    default: return false;
    }
}

static int pad_button(int raw) {
    switch (raw) {
    case SDL_CONTROLLER_BUTTON_A: return NEO_PAD_SOUTH;
    case SDL_CONTROLLER_BUTTON_B: return NEO_PAD_EAST;
    case SDL_CONTROLLER_BUTTON_X: return NEO_PAD_WEST;
    case SDL_CONTROLLER_BUTTON_Y: return NEO_PAD_NORTH;
    case SDL_CONTROLLER_BUTTON_BACK: return NEO_PAD_BACK;
    default: return NEO_BUTTON_NONE;
    }
}

static bool translate_pad_event(const SDL_Event *raw, neo__event *event) {
    /* "Added" carries a device index, and "removed" an instance id. */
    if (raw->type == SDL_CONTROLLERDEVICEADDED &&
        !SDL_GameControllerFromInstanceID(SDL_JoystickGetDeviceInstanceID(raw->cdevice.which)))
        SDL_GameControllerOpen(raw->cdevice.which);
    if (raw->type == SDL_CONTROLLERDEVICEREMOVED)
        SDL_GameControllerClose(SDL_GameControllerFromInstanceID(raw->cdevice.which));
    if (raw->type != SDL_CONTROLLERBUTTONDOWN && raw->type != SDL_CONTROLLERBUTTONUP)
        return false;
    *event =
        (neo__event){NEO__EVENT_BUTTON, pad_button(raw->cbutton.button), .down = raw->type == SDL_CONTROLLERBUTTONDOWN};
    return event->button != NEO_BUTTON_NONE;
}

static bool translate(const SDL_Event *raw, neo__event *event) {
    *event = (neo__event){0};
    switch (raw->type) {
    case SDL_QUIT: event->kind = NEO__EVENT_QUIT; return true;
    case SDL_RENDER_DEVICE_RESET: event->kind = NEO__EVENT_DEVICE_RESET; return true;
    case SDL_WINDOWEVENT: return translate_window_event(&raw->window, event);
    case SDL_MOUSEMOTION: *event = mouse_event(NEO__EVENT_MOUSE_MOVED, raw->motion.x, raw->motion.y); return true;
    case SDL_KEYDOWN:
    case SDL_KEYUP:
        /* SDL's scancodes are the USB usage ids, as our keys are. */
        *event = (neo__event){NEO__EVENT_BUTTON, (int)raw->key.keysym.scancode, .down = raw->type == SDL_KEYDOWN};
        return !raw->key.repeat && event->button > 0 && event->button < NEO_MOUSE_LEFT;
    case SDL_MOUSEBUTTONDOWN:
    case SDL_MOUSEBUTTONUP:
        *event = mouse_event(NEO__EVENT_BUTTON, raw->button.x, raw->button.y);
        event->button = NEO_MOUSE_LEFT + raw->button.button - SDL_BUTTON_LEFT;
        event->down = raw->type == SDL_MOUSEBUTTONDOWN;
        return event->button >= NEO_MOUSE_LEFT && event->button <= NEO_MOUSE_FORWARD;
    default: return translate_pad_event(raw, event);
    }
}

bool neo__event_poll(neo__event *event) {
    SDL_Event raw;
    while (SDL_PollEvent(&raw))
        if (!(neo__sdl.event_hook && neo__sdl.event_hook(&raw, neo__sdl.event_hook_user)) && translate(&raw, event))
            return true;
    return false;
}
