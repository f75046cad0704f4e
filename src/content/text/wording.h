/* Wording: making the string of a text or a label from what the game gave. If that came from neo_tr, or has an argument
 * that did, it also gives a *phrase*: the messages and a copy of the arguments, packed into bytes, from which the
 * string can be made again in another language. What neo_tr returned is known by its address, so a player's name is
 * never taken for a message. */
#ifndef NEO_CONTENT_TEXT_WORDING_H
#define NEO_CONTENT_TEXT_WORDING_H

#include "base/text/directives.h"

/* A text that the game has asked neo_tr for. They last until shutdown. */
typedef struct neo__message {
    const char *context, *one, *many; /* the first and the last may be NULL */
    int64_t count;                    /* the latest that was asked for */
    uint32_t number;                  /* from 1 */
} neo__message;

/* What language.c offers once a game has used it, so that no other game links that. */
typedef struct neo__translator {
    const neo__message *(*message_at)(const char *address);
    const neo__message *(*message_numbered)(uint32_t number);
    const char *(*translate)(const neo__message *message, int64_t count);
    bool (*signature_of)(const char *one, const char *many, neo__signature *out);
    void (*shut_down)(void);
} neo__translator;

/* It must not be copied. */
typedef struct neo__wording {
    neo__formatted string, phrase; /* the phrase is empty if there is none */
} neo__wording;

/* Returns the message that neo_tr gave a text for, or NULL. */
const neo__message *neo__message_at(const char *text);
/* These are false after reporting a failure. Otherwise, free the result. With `escapes`, arguments stay text in markup.
 */
bool neo__word_plainly(const char *caller, neo__wording *out, const char *text);
bool neo__word_message(const char *caller, neo__wording *out, const neo__message *message, int64_t count);
bool neo__word_format(const char *caller, neo__wording *out, bool escapes, const char *format, va_list arguments)
    NEO__VPRINTF(4);
bool neo__word_again(const char *caller, neo__wording *out, bool escapes, const char *phrase, size_t size);
void neo__wording_free(neo__wording *wording);

#endif
