/* Typing: text entry, the input method (IME), the keyboard's layout and the clipboard. */
#ifndef NEO_PLATFORM_TYPING_H
#define NEO_PLATFORM_TYPING_H

#include "base/text/format.h"
#include "platform/events.h"

#include <neo/rect.h>

/* Makes an event of as many whole characters as fit in one, and advances `utf8` past them. */
neo__event neo__text_event(neo__event_kind kind, const char **utf8);
/* Keeps a text that may be too long for one event, and gives its first. */
void neo__typing_begin(neo__event_kind kind, const char *text, int caret, neo__event *event);
/* Gives the next event of that text. False if there is no more. */
bool neo__typing_continue(neo__event *event);

/* Turns the system's text input on or off. The keyboard sends text events only while it is on. */
void neo__set_text_entry(bool on);
/* Tells the input method where a field's caret is, in screen coordinates, or with NULL that no field is being edited.
 */
void neo__set_caret_place(const neo_rect *caret);
/* Returns the key that has a key's letter on a US keyboard. A key with no Latin letter or sign is itself. */
int neo__key_by_letter(int key);

void neo__clipboard_write(const char *text);
/* Appends the clipboard's text. */
void neo__clipboard_read(neo__formatted *out);

#endif
