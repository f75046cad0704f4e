#ifndef NEO_CONTENT_TEXT_H
#define NEO_CONTENT_TEXT_H

#include <neo/text.h>

/* A copy of a text shares its string until one of them changes it, so this cannot fail. */
bool neo__text_acquire(neo_component *component);
void neo__text_release(neo_component *component);
void neo__text_draw(neo_component *component);

#endif
