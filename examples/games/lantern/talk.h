/* The dialogue box, which goes through a conversation a line at a time. */
#ifndef LANTERN_TALK_H
#define LANTERN_TALK_H

#include "theme.h"

typedef enum speaker { NOBODY, WREN, MAREN, BRAM, PIP, SOOT } speaker;

typedef struct line {
    speaker who;
    const char *text; /* NULL ends a conversation */
    const char *answers[2];
    const struct line *replies[2]; /* where each answer leads */
} line;

void talk_register(void);
void talk_add_box(neo_world level);
/* Starts a conversation. `then` runs when it is over, and may be NULL. */
void talk_start(const line *lines, void (*then)(void));
/* Shows one text that nobody speaks. */
void talk_read(const char *text);
/* Shows an item's picture, name and description. */
void talk_show_item(int which, void (*then)(void));
bool talk_is_open(void);

#endif
