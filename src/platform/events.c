/* The event pump: polls SDL, and translates the events of the window, the keyboard and the mouse. Fingers' events go
 * on to fingers.c, and gamepads' to gamepads.c. */
#include "platform/events.h"

#include "platform/sdl.h"
#include "platform/typing.h"
#include "platform/web/web.h"
#include "platform/window.h"

#include <neo/utf8.h>

/* Makes a mouse event. Our position is in real pixels. SDL's is in the window system's units, except on a page. */
static neo__event mouse_event(neo__event_kind kind, int x, int y) {
    neo_vec2 position = neo_v2((float)x, (float)y);
    if (!neo__is_on_page())
        position = neo_vec2_multiply(position, neo__platform.viewport.density);
    return (neo__event){.kind = kind, .has_position = true, .position = position};
}

/* Turns a mouse event into one of a finger, which is down while the left button is. False if there is none. */
static bool touch_with_mouse(const SDL_Event *raw, neo__event *event) {
    bool is_lift = event->kind == NEO__EVENT_BUTTON && !event->down;
    bool is_touch = raw->type == SDL_MOUSEMOTION ? raw->motion.state & SDL_BUTTON_LMASK : event->code == NEO_MOUSE_LEFT;
    *event = (neo__event){.kind = is_lift ? NEO__EVENT_FINGER_LIFTED : NEO__EVENT_FINGER, .position = event->position};
    return is_touch;
}

/* SDL also sends a finger as the mouse, and that is dropped. */
static bool translate_mouse_event(const SDL_Event *raw, neo__event *event) {
    bool is_move = raw->type == SDL_MOUSEMOTION;
    if ((is_move ? raw->motion.which : raw->button.which) == SDL_TOUCH_MOUSEID)
        return false;
    *event = is_move ? mouse_event(NEO__EVENT_MOUSE_MOVED, raw->motion.x, raw->motion.y)
                     : mouse_event(NEO__EVENT_BUTTON, raw->button.x, raw->button.y);
    event->code = is_move ? 0 : NEO_MOUSE_LEFT + raw->button.button - SDL_BUTTON_LEFT;
    event->down = raw->type == SDL_MOUSEBUTTONDOWN;
    if (neo__platform.mouse_touches)
        return touch_with_mouse(raw, event);
    return is_move || (event->code >= NEO_MOUSE_LEFT && event->code <= NEO_MOUSE_FORWARD);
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
    case SDL_KEYDOWN:
    case SDL_KEYUP:
        /* SDL's scancodes are the USB usage ids, as our keys are. */
        *event = (neo__event){.kind = raw->key.repeat ? NEO__EVENT_REPEAT : NEO__EVENT_BUTTON,
                              .code = (int)raw->key.keysym.scancode,
                              .down = raw->type == SDL_KEYDOWN};
        return event->code > 0 && event->code < NEO_MOUSE_LEFT;
    case SDL_TEXTINPUT: neo__typing_begin(NEO__EVENT_TEXT, raw->text.text, 0, event); return true;
    case SDL_TEXTEDITING: neo__typing_begin(NEO__EVENT_COMPOSE, raw->edit.text, raw->edit.start, event); return true;
    case SDL_TEXTEDITING_EXT:
        neo__typing_begin(NEO__EVENT_COMPOSE, raw->editExt.text ? raw->editExt.text : "", raw->editExt.start, event);
        return true;
    case SDL_MOUSEWHEEL: /* SDL has reversed it already, if the user has asked the system for that */
        *event = (neo__event){.kind = NEO__EVENT_WHEEL, .notches = {raw->wheel.preciseX, 0 - raw->wheel.preciseY}};
        if (neo__is_on_page())
            event->notches.x /= 100; /* there SDL leaves this axis in pixels */
        return neo_vec2_is_finite(event->notches);
    case SDL_MOUSEMOTION:
    case SDL_MOUSEBUTTONDOWN:
    case SDL_MOUSEBUTTONUP: return translate_mouse_event(raw, event);
    case SDL_FINGERDOWN:
    case SDL_FINGERMOTION:
    case SDL_FINGERUP: return neo__fingers_translate(raw, event);
    default: return neo__gamepads_translate(raw, event);
    }
}

/* Takes the next of the page's events that SDL does not report. */
static bool poll_page(neo__event *event) {
    char text[NEO__WEB_TEXT_SIZE];
    neo__web_news news = neo__web_take_news(text, sizeof text);
    if (news == NEO__WEB_COMPOSING || news == NEO__WEB_COMPOSED) {
        neo__typing_begin(news == NEO__WEB_COMPOSED ? NEO__EVENT_TEXT : NEO__EVENT_COMPOSE, text, neo_utf8_length(text),
                          event);
        return true;
    }
    *event = (neo__event){.kind = news == NEO__WEB_TOUCH_SCREEN       ? NEO__EVENT_TOUCH_SCREEN
                                  : news == NEO__WEB_CONTEXT_RESTORED ? NEO__EVENT_DEVICE_RESET
                                                                      : NEO__EVENT_FULLSCREEN,
                          .down = news == NEO__WEB_ENTERED_FULLSCREEN};
    return news != NEO__WEB_NO_NEWS;
}

bool neo__event_poll(neo__event *event) {
    if (neo__typing_continue(event))
        return true;
    for (SDL_Event raw; SDL_PollEvent(&raw);) {
        bool is_ours = !(neo__platform.event_hook && neo__platform.event_hook(&raw, neo__platform.event_hook_user)) &&
                       translate(&raw, event);
        if (raw.type == SDL_TEXTEDITING_EXT)
            SDL_free(raw.editExt.text);
        if (is_ours)
            return true;
    }
    return neo__is_on_page() && poll_page(event);
}
