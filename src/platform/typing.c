#include "platform/typing.h"

#include "base/text/utf8.h"
#include "platform/sdl.h"
#include "platform/web/web.h"
#include "platform/window.h"

#include <string.h>

neo__event neo__text_event(neo__event_kind kind, const char **utf8) {
    neo__event event = {.kind = kind, .text = ""};
    const char *start = *utf8;
    for (const char *next = start; *next && neo__utf8_next(&next) && next - start < NEO__EVENT_TEXT_SIZE;)
        *utf8 = next;
    memcpy(event.text, start, (size_t)(*utf8 - start));
    return event;
}

void neo__typing_begin(neo__event_kind kind, const char *text, int caret, neo__event *event) {
    SDL_utf8strlcpy(neo__platform.typed.text, text, sizeof neo__platform.typed.text);
    neo__platform.typed.rest = neo__platform.typed.text;
    neo__platform.typed.is_finished = kind == NEO__EVENT_TEXT;
    *event = neo__text_event(kind, &neo__platform.typed.rest);
    event->code = caret > 0 ? caret : 0;
}

bool neo__typing_continue(neo__event *event) {
    if (!neo__platform.typed.rest || !*neo__platform.typed.rest)
        return false;
    *event = neo__text_event(neo__platform.typed.is_finished ? NEO__EVENT_TEXT : NEO__EVENT_COMPOSE,
                             &neo__platform.typed.rest);
    event->down = true;
    return true;
}

void neo__set_text_entry(bool on) {
    if (on)
        SDL_StartTextInput();
    else
        SDL_StopTextInput();
}

void neo__set_caret_place(const neo_rect *caret) {
    const neo__viewport *viewport = &neo__platform.viewport;
    neo_rect place = {0};
    if (caret) {
        const neo_vec2 corner =
            neo_vec2_divide(neo__screen_to_window(viewport, neo_rect_min(*caret)), viewport->density);
        place = neo_rect_make(neo_clamp(corner.x, 0, 1e5f), neo_clamp(corner.y, 0, 1e5f), 1,
                              neo_clamp(caret->h * viewport->scale / viewport->density.y, 1, 1e3f));
    }
    if (neo_rect_equals(place, neo__platform.caret) || !isfinite(place.x + place.y + place.h))
        return;
    neo__platform.caret = place;
    if (neo__is_on_page())
        neo__web_place_caret((double)(place.x / (float)neo__platform.geometry.width),
                             (double)(place.y / (float)neo__platform.geometry.height), (double)place.h);
    else if (caret)
        SDL_SetTextInputRect(&(SDL_Rect){(int)place.x, (int)place.y, (int)place.w, (int)place.h});
}

int neo__key_by_letter(int key) {
    const SDL_Keycode letter = SDL_GetKeyFromScancode((SDL_Scancode)key);
    if (letter >= SDLK_a && letter <= SDLK_z)
        return NEO_KEY_A + letter - SDLK_a;
    return letter > ' ' && letter < 0x7F ? NEO_BUTTON_NONE : key;
}

void neo__clipboard_write(const char *text) {
    if (neo__is_on_page())
        neo__web_copy(text);
    else
        (void)SDL_SetClipboardText(text);
}

void neo__clipboard_read(neo__formatted *out) {
    if (neo__is_on_page()) {
        for (char part[NEO__WEB_TEXT_SIZE]; neo__web_take_paste(part, sizeof part);)
            neo__formatted_append(out, part, strlen(part));
        return;
    }
    char *text = SDL_GetClipboardText();
    if (text)
        neo__formatted_append(out, text, strlen(text));
    SDL_free(text);
}
