/* The event pump: polls SDL, and translates the events of the window, the keyboard and the mouse. Gamepads' events go
 * on to gamepads.c. */
#include "platform/events.h"

#include "platform/sdl.h"
#include "platform/window.h"

#include <string.h>

/* Makes a mouse event. SDL's position is in the window system's units, and ours is in real pixels. */
static neo__event mouse_event(neo__event_kind kind, int x, int y) {
    neo_vec2 position = neo_vec2_multiply(neo_v2((float)x, (float)y), neo__platform.viewport.density);
    return (neo__event){.kind = kind, .has_position = true, .position = position};
}

static bool translate_window_event(const SDL_WindowEvent *raw, neo__event *event) {
    switch (raw->event) {
    case SDL_WINDOWEVENT_FOCUS_GAINED:
    case SDL_WINDOWEVENT_FOCUS_LOST:
        *event = (neo__event){.kind = NEO__EVENT_FOCUS, .down = raw->event == SDL_WINDOWEVENT_FOCUS_GAINED};
        return true;
    case SDL_WINDOWEVENT_LEAVE: event->kind = NEO__EVENT_MOUSE_GONE; return true;
    case SDL_WINDOWEVENT_MINIMIZED: event->kind = NEO__EVENT_MINIMIZED; return true;
    case SDL_WINDOWEVENT_RESTORED:
    case SDL_WINDOWEVENT_MAXIMIZED:
    case SDL_WINDOWEVENT_SHOWN: event->kind = NEO__EVENT_RESTORED; return true;
    case SDL_WINDOWEVENT_SIZE_CHANGED: neo__window_refresh_viewport(); return false;
    default: return false;
    }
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
        *event = (neo__event){.kind = raw->key.repeat ? NEO__EVENT_REPEAT : NEO__EVENT_BUTTON,
                              .code = (int)raw->key.keysym.scancode,
                              .down = raw->type == SDL_KEYDOWN};
        return event->code > 0 && event->code < NEO_MOUSE_LEFT;
    case SDL_TEXTINPUT:
        *event = (neo__event){.kind = NEO__EVENT_TEXT, .text = ""};
        memcpy(event->text, raw->text.text, NEO__EVENT_TEXT_SIZE - 1);
        return true;
    case SDL_MOUSEWHEEL: /* SDL has reversed it already, if the user has asked the system for that */
        *event = (neo__event){.kind = NEO__EVENT_WHEEL, .notches = {raw->wheel.preciseX, 0 - raw->wheel.preciseY}};
        return neo_vec2_is_finite(event->notches);
    case SDL_MOUSEBUTTONDOWN:
    case SDL_MOUSEBUTTONUP:
        *event = mouse_event(NEO__EVENT_BUTTON, raw->button.x, raw->button.y);
        event->code = NEO_MOUSE_LEFT + raw->button.button - SDL_BUTTON_LEFT;
        event->down = raw->type == SDL_MOUSEBUTTONDOWN;
        return event->code >= NEO_MOUSE_LEFT && event->code <= NEO_MOUSE_FORWARD;
    default: return neo__gamepads_translate(raw, event);
    }
}

bool neo__event_poll(neo__event *event) {
    SDL_Event raw;
    while (SDL_PollEvent(&raw))
        if (!(neo__platform.event_hook && neo__platform.event_hook(&raw, neo__platform.event_hook_user)) &&
            translate(&raw, event))
            return true;
    return false;
}

void neo__set_text_entry(bool on) {
    if (on)
        SDL_StartTextInput();
    else
        SDL_StopTextInput();
}
